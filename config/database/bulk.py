"""Rows that are made ready for the database before a write lock is taken.

`bulk_create` does that work while it stores, and would hold the lock for most of a large import.
The `import_lock` benchmark measures both.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from itertools import chain, starmap
from typing import Any

from django.db import connections
from django.db.models import Model

from config.database.fields import column_fields

# Well under the 32,766 that an SQLite with RETURNING takes.
VALUES_A_STATEMENT = 4000

Row = list[object]


class PreparedRows:
    def __init__(self, model: type[Model]) -> None:
        self._database = connections["default"]
        self._table = model._meta.db_table
        self._fields = column_fields(model)
        self._places = {field.attname: place for place, field in enumerate(self._fields)}
        # Rows share one copy of each text, which keeps a long import small.
        self._texts: dict[str, str] = {}
        self.rows: list[Row] = []

    def place(self, column: str) -> int:
        return self._places[column]

    def prepare(self, column: str, value: object) -> object:
        ready = self._fields[self._places[column]].get_db_prep_save(value, self._database)
        return self._texts.setdefault(ready, ready) if isinstance(ready, str) else ready

    def add(self, instance: Model) -> None:
        self.rows.append([self.prepare(name, getattr(instance, name)) for name in self._places])

    def save(self, may_replace: bool = True) -> list[int]:
        """Gives every row's id. A row that has one replaces the stored row of that id."""
        new = [row for row in self.rows if row[0] is None]
        stored = [row for row in self.rows if row[0] is not None]
        columns = [f'"{field.column}"' for field in self._fields]
        changes = ", ".join(f"{column} = excluded.{column}" for column in columns[1:])
        on_conflict = f"ON CONFLICT (id) DO UPDATE SET {changes}" if may_replace else ""
        self._insert(stored, columns, on_conflict)
        new_ids = iter(self._insert(new, columns[1:], "RETURNING id"))
        return [row[0] if isinstance(row[0], int) else next(new_ids) for row in self.rows]

    def _insert(self, rows: Sequence[Row], columns: Sequence[str], ending: str) -> list[int]:
        ids: list[int] = []
        marks = f"({', '.join(['%s'] * len(columns))})"
        size = VALUES_A_STATEMENT // len(columns)
        start = f'INSERT INTO "{self._table}" ({", ".join(columns)}) VALUES'
        for first in range(0, len(rows), size):
            batch = rows[first : first + size]
            values: list[Any] = list(chain.from_iterable(row[-len(columns) :] for row in batch))
            with self._database.cursor() as cursor:
                cursor.execute(f"{start} {', '.join([marks] * len(batch))} {ending}", values)
                if cursor.description:
                    # Ids rise in the order of the rows, but SQLite may return them in any order.
                    ids += sorted(pk for (pk,) in cursor.fetchall())
        return ids


def update_rows(
    model: type[Model], columns: Sequence[str], values_by_id: Mapping[int, Sequence[Hashable]]
) -> None:
    """Gives each row its own values. `bulk_update` takes a millisecond a row to build its query."""
    database = connections["default"]
    fields = {field.attname: field for field in column_fields(model)}
    changed = [fields[column] for column in columns]

    @cache
    def prepared(place: int, value: Hashable) -> Any:
        return changed[place].get_db_prep_save(value, database)

    rows = [[*starmap(prepared, enumerate(values)), pk] for pk, values in values_by_id.items()]
    assignments = ", ".join(f'"{field.column}" = %s' for field in changed)
    with database.cursor() as cursor:
        cursor.executemany(f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE id = %s', rows)
