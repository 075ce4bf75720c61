"""The few things that the ORM does not do, written once for SQLite and PostgreSQL."""

import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import chain
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections, transaction
from django.db.models import Model

_MIGRATION_LOCK = 0xCA4D
# One thread of a worker queues at a time, so workers take turns: one writes while another parses.
_WORKERS_PLACE_IN_QUEUE = threading.Lock()
# The most that an old SQLite takes.
_VALUES_A_STATEMENT = 999


def migrate() -> None:
    """Servers that start together on one PostgreSQL take turns."""
    is_shared = connection.vendor == "postgresql"
    if is_shared:
        fetch_one("SELECT pg_advisory_lock(%s)", _MIGRATION_LOCK)
    call_command("migrate", verbosity=0, skip_checks=True)
    if is_shared:
        fetch_one("SELECT pg_advisory_unlock(%s)", _MIGRATION_LOCK)


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that will write."""
    database = connections["default"]
    is_queued = database.vendor == "sqlite" and not database.in_atomic_block
    with _turn_to_write() if is_queued else nullcontext(), transaction.atomic():
        yield


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite's writers sleep and poll. A lock on the folder wakes the next one at once."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    with _WORKERS_PLACE_IN_QUEUE:
        folder = os.open(settings.DATA_DIR, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network disks have no locks. SQLite's own still hold.
                fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the same moment, and no writer has to wait for it."""
    if connection.in_atomic_block:
        yield
        return
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        connection.rollback()


def fetch_all(sql: str, *params: Any) -> list[Any]:
    """For lookups on every request, where building a queryset costs more than the query."""
    with connections["default"].cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def fetch_one(sql: str, *params: Any) -> Any:
    return next(iter(fetch_all(sql, *params)), None)


def insert_rows(rows: Sequence[Model]) -> None:
    """`bulk_create` without its compiler: several times faster, but it reads no id back."""
    if rows:
        meta = rows[0]._meta
        fields = [field for field in meta.concrete_fields if rows[0].pk or not field.primary_key]
        insert_values(type(rows[0]), [field.attname for field in fields], _values(rows, fields))


def insert_values(
    model: type[Model], columns: Sequence[str], rows: Sequence[Sequence[Any]]
) -> None:
    """For rows that the database takes as they are, where building a model is the main cost."""
    names = ", ".join(f'"{column}"' for column in columns)
    marks = f"({', '.join(['%s'] * len(columns))})"
    size = _VALUES_A_STATEMENT // len(columns)
    for batch in (rows[start : start + size] for start in range(0, len(rows), size)):
        values = ", ".join([marks] * len(batch))
        sql = f'INSERT INTO "{model._meta.db_table}" ({names}) VALUES {values}'
        with connections["default"].cursor() as cursor:
            cursor.execute(sql, list(chain.from_iterable(batch)))


def update_rows(rows: Sequence[Model], names: Sequence[str]) -> None:
    """`bulk_update` in linear time: one prepared statement, where it builds a CASE for each row."""
    if rows:
        meta = rows[0]._meta
        fields = [field for field in meta.concrete_fields if field.name in names]
        columns = ", ".join(f'"{field.column}" = %s' for field in fields)
        sql = f'UPDATE "{meta.db_table}" SET {columns} WHERE id = %s'
        with connections["default"].cursor() as cursor:
            cursor.executemany(sql, _values(rows, [*fields, meta.pk]))


def _values(rows: Sequence[Model], fields: Sequence[Any]) -> list[list[Any]]:
    database = connections["default"]
    return [[f.get_db_prep_save(getattr(row, f.attname), database) for f in fields] for row in rows]
