"""Builds a league that many tests start from once, and then only repeats its SQL."""

from copy import copy

from django.db import connection

from tests.nights import Night

_recordings = {}


def usual_night(api, **options):
    """The same as `Night(api, **options)` in a twentieth of the time.

    It is for fixtures. Inside a test, a patched clock or limit would get into the recording.
    """
    # Only SQLite gives the same ids again after a rollback.
    if connection.vendor != "sqlite" or not connection.in_atomic_block:
        return Night(api, **options)
    key = repr((options, _last_ids()))
    if key in _recordings:
        recorded, statements = _recordings[key]
        with connection.cursor() as cursor:
            for sql, params, many in statements:
                (cursor.executemany if many else cursor.execute)(sql, params)
    else:
        recorded, statements = _recordings[key] = _record(api, options)
    night = copy(recorded)
    night.api, night.ids = api, dict(recorded.ids)
    return night


def _last_ids():
    with connection.cursor() as cursor:
        return cursor.execute("SELECT name, seq FROM sqlite_sequence ORDER BY name").fetchall()


def _record(api, options):
    statements = []

    def note(execute, sql, params, many, context):
        if not sql.startswith("SELECT"):
            statements.append((sql, params, many))
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note):
        return Night(api, **options), statements
