"""Transactions for writing and for reading, and bringing the schema up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction

from config.database.sqlite_lock import sqlite_write_lock


def migrate() -> None:
    call_command("migrate", verbosity=0, skip_checks=True)


@contextmanager
def write_transaction(first_step: Callable[[], None] | None = None) -> Iterator[None]:
    """Waits at most `WAIT_SECONDS` for another writer."""
    is_queued = connection.vendor == "sqlite" and not connection.in_atomic_block
    needs_timeout = connection.vendor == "postgresql" and not connection.in_atomic_block
    with sqlite_write_lock() if is_queued else nullcontext(), transaction.atomic():
        if needs_timeout:
            with connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = %s", [f"{settings.WAIT_SECONDS}s"])
        if first_step:
            first_step()
        yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the same moment, and no writer has to wait for it."""
    if connection.in_atomic_block or _is_in_transaction():
        yield
        return
    # Not `atomic`, which on SQLite is set to take the write lock.
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    try:
        yield
    finally:
        connection.rollback()


def _is_in_transaction() -> bool:
    """Asks the driver, because Django does not know of a transaction that `snapshot` began."""
    if (driver := connection.connection) is None:
        return False
    if connection.vendor == "sqlite":
        return bool(driver.in_transaction)
    return bool(driver.info.transaction_status.name == "INTRANS")
