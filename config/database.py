"""The few things that the ORM does not do, written once for SQLite and PostgreSQL."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.core.management import call_command
from django.db import connection, connections
from django.db.models import Model

_MIGRATION_LOCK = 0xCA4D


def migrate() -> None:
    """Servers that start together on one PostgreSQL take turns."""
    is_shared = connection.vendor == "postgresql"
    if is_shared:
        fetch_one("SELECT pg_advisory_lock(%s)", _MIGRATION_LOCK)
    call_command("migrate", verbosity=0, skip_checks=True)
    if is_shared:
        fetch_one("SELECT pg_advisory_unlock(%s)", _MIGRATION_LOCK)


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


def fetch_one(sql: str, *params: Any) -> Any:
    """For lookups on every request, where building a queryset costs more than the query."""
    with connections["default"].cursor() as cursor:
        cursor.execute(sql, params)
        return cursor.fetchone()


def insert_rows(rows: Sequence[Model]) -> None:
    """`bulk_create` as one prepared statement: several times faster, but it reads no id back."""
    if rows:
        meta = rows[0]._meta
        fields = [field for field in meta.concrete_fields if rows[0].pk or not field.primary_key]
        columns = ", ".join(f'"{field.column}"' for field in fields)
        marks = ", ".join(["%s"] * len(fields))
        _for_each(f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({marks})', rows, fields)


def update_rows(rows: Sequence[Model], names: Sequence[str]) -> None:
    """`bulk_update` in linear time: one prepared statement, where it builds a CASE for each row."""
    if rows:
        meta = rows[0]._meta
        fields = [field for field in meta.concrete_fields if field.name in names]
        columns = ", ".join(f'"{field.column}" = %s' for field in fields)
        _for_each(f'UPDATE "{meta.db_table}" SET {columns} WHERE id = %s', rows, [*fields, meta.pk])


def _for_each(sql: str, rows: Sequence[Model], fields: Sequence[Any]) -> None:
    database = connections["default"]
    values = [
        [f.get_db_prep_save(getattr(row, f.attname), database) for f in fields] for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(sql, values)
