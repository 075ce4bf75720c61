"""Rows that are made ready for the database before a write lock is taken.

`bulk_create` does that work while it stores, and would hold the lock for most of a large import.
The `import_lock` benchmark measures both.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import chain
from typing import Any

from django.db import connections
from django.db.models import JSONField, Model

# Well under the 32,766 that SQLite takes.
VALUES_A_STATEMENT = 4000

Row = list[object]


class PreparedRows:
    def __init__(self, model: type[Model]) -> None:
        self._database = connections["default"]
        self._table = model._meta.db_table
        self._fields = {field.attname: field for field in model._meta.fields}
        self._places = {name: place for place, name in enumerate(self._fields)}
        self._json = {name for name, field in self._fields.items() if isinstance(field, JSONField)}
        # Rows share one copy of each text and each time, which keeps a long import small and quick.
        self._shared: dict[object, object] = {}
        self.rows: list[Row] = []

    def place(self, column: str) -> int:
        return self._places[column]

    def prepare(self, column: str, value: object) -> object:
        is_json = column in self._json
        if value is None or (isinstance(value, int) and not is_json):
            return value
        if isinstance(value, (str, datetime)) and not is_json:
            if value not in self._shared:
                self._shared[value] = self._fields[column].get_db_prep_save(value, self._database)
            return self._shared[value]
        ready = self._fields[column].get_db_prep_save(value, self._database)
        return self._shared.setdefault(ready, ready) if isinstance(ready, str) else ready

    def row_of(self, values: Mapping[str, object]) -> Row:
        """`values` has every column, as `vars` of a model does."""
        return [self.prepare(column, values[column]) for column in self._places]

    def add(self, values: Mapping[str, object]) -> None:
        self.rows.append(self.row_of(values))

    def save(self, may_replace: bool = False) -> None:
        """With `may_replace`, a row replaces the stored row of its id."""
        columns = [f'"{field.column}"' for field in self._fields.values()]
        ending = ""
        if may_replace:
            changes = ", ".join(f"{column} = excluded.{column}" for column in columns[1:])
            ending = f"ON CONFLICT (id) DO UPDATE SET {changes}"
        self._insert([row for row in self.rows if row[0] is not None], columns, ending)
        self._insert([row for row in self.rows if row[0] is None], columns[1:], "")

    def _insert(self, rows: Sequence[Row], columns: Sequence[str], ending: str) -> None:
        marks, size = f"({', '.join(['%s'] * len(columns))})", VALUES_A_STATEMENT // len(columns)
        start = f'INSERT INTO "{self._table}" ({", ".join(columns)}) VALUES'
        for first in range(0, len(rows), size):
            batch = rows[first : first + size]
            values: list[Any] = list(chain.from_iterable(row[-len(columns) :] for row in batch))
            with self._database.cursor() as cursor:
                cursor.execute(f"{start} {', '.join([marks] * len(batch))} {ending}", values)

    def update(
        self, columns: Sequence[str], values_by_id: Iterable[tuple[int, Mapping[str, object]]]
    ) -> None:
        """Gives each stored row its own values. `bulk_update` takes a millisecond a row."""
        rows: list[list[Any]] = [
            [*(self.prepare(column, values[column]) for column in columns), pk]
            for pk, values in values_by_id
        ]
        if not (rows and columns):
            return
        assignments = ", ".join(f'"{self._fields[column].column}" = %s' for column in columns)
        with self._database.cursor() as cursor:
            cursor.executemany(f'UPDATE "{self._table}" SET {assignments} WHERE id = %s', rows)
