"""Looks at the test database directly."""

from django.apps import apps
from django.db import connection

from exchange.backups.formats import FORMATS, NOT_BACKED_UP, VERSION


def everything():
    """Every row that a backup would hold, by table. What is in the trash is there too."""
    tables = {}
    # In plain SQL, because some tests ask after every request, and the ORM takes ten times as long.
    with connection.cursor() as cursor:
        for model in apps.get_models():
            meta = model._meta
            if meta.app_label in FORMATS[VERSION] and meta.label_lower not in NOT_BACKED_UP:
                cursor.execute(f"SELECT * FROM {meta.db_table} ORDER BY {meta.pk.column}")
                columns = [column[0] for column in cursor.description]
                rows = [dict(zip(columns, row, strict=True)) for row in cursor.fetchall()]
                tables[meta.label_lower] = rows
    return tables
