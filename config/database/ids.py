"""Each table's last id. A calendar or a client may still hold the id of a deleted row."""

from collections.abc import Collection, Mapping, Sequence

from django.db import connection


def last_ids(tables: Collection[str]) -> dict[str, int]:
    """For those of the tables that have ever had a row.

    The database may hold other programs' tables too, whose sequences we may not read.
    """
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT t.relname, pg_sequence_last_value(d.objid) FROM pg_depend d "
                "JOIN pg_class s ON s.oid = d.objid AND s.relkind = 'S' "
                "JOIN pg_class t ON t.oid = d.refobjid AND d.deptype IN ('a', 'i') "
                "WHERE pg_table_is_visible(t.oid) AND t.relname = ANY(%s)",
                [list(tables)],
            )
        elif "django_migrations" in connection.introspection.table_names():
            cursor.execute("SELECT name, seq FROM sqlite_sequence")
        else:
            return {}
        return {table: last for table, last in cursor.fetchall() if last and table in tables}


def reserve_ids(wanted: Mapping[str, int]) -> None:
    """Makes each table's next id higher than the one given."""
    current = last_ids(wanted.keys())
    tables = connection.introspection.table_names()
    with connection.cursor() as cursor:
        for table, last in wanted.items():
            if table not in tables or last <= current.get(table, 0):
                continue
            if connection.vendor == "postgresql":
                cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
            else:
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])


def take_ids(table: str, count: int) -> Sequence[int]:
    """Unused ids, for rows that this write is about to insert. On SQLite there is one writer."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)",
                [table, count],
            )
            return sorted(pk for (pk,) in cursor.fetchall())
        cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [table])
        (last,) = cursor.fetchone() or (0,)
        return range(last + 1, last + 1 + count)
