"""One portable file with everything. `docs/files.md` states the format."""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection
from django.db.models import Model
from django.utils import timezone

from config.database.bulk import PreparedRows
from config.database.fields import column_fields
from config.database.ids import last_ids, reserve_ids
from config.database.transactions import migrate, snapshot, write_transaction
from config.errors import Conflict, Invalid
from exchange.backups.formats import (
    FORMATS,
    VERSION,
    Schema,
    format_of,
    migrate_to,
    stored_schema,
    tables_of,
)
from exchange.backups.lines import Heading, read_tables, write_lines
from exchange.webhooks.services import pause_restored_webhooks
from league.models import League

FORMAT = "cardleague-backup"
ROWS_AT_ONCE = 500
# A row may hold a logo or a deleted team's games, and one statement can take only so much.
BYTES_AT_ONCE = 8 * 1024 * 1024
# Format 1 does not say which ids its deleted rows had, so new ids start well past its last.
IDS_SKIPPED = 100_000


class Batch(NamedTuple):
    model: type[Model]
    rows: list[Model]
    last_id: int


def _lines(schema: Schema) -> Iterator[Heading | tuple[object, ...]]:
    """The header, and then each table's heading and its rows. A row is a tuple."""
    yield {"format": FORMAT, "version": format_of(schema), "schema": schema}
    models = tables_of(schema)
    ids = last_ids([model._meta.db_table for model in models.values()])
    for label, model in models.items():
        columns = [field.attname for field in column_fields(model)]
        yield {"table": label, "columns": columns, "last_id": ids.get(model._meta.db_table, 0)}
        rows = model._default_manager.order_by("pk").values_list(*columns)
        last_written = 0
        while batch := list(rows.filter(pk__gt=last_written)[:ROWS_AT_ONCE]):
            yield from batch
            last_written = batch[-1][columns.index("id")]


def write_backup(path: Path) -> int:
    """Gives the number of rows. It writes a draft and reads that back before it renames it, so a
    failure leaves an older backup whole.
    """
    schema = stored_schema()
    if not schema:
        raise Invalid("This database is new. Start the server once, then back up.")
    if path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise Invalid(f"{path} is the database itself. Choose another name.")
    handle, draft_name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    draft = Path(draft_name)
    try:
        with os.fdopen(handle, "wb") as file, snapshot():
            write_lines(file, _lines(schema))
            file.flush()
            os.fsync(file.fileno())
        try:
            rows = _read_through(draft)[1]
        except Invalid as fault:
            raise Invalid(f"{path} was not kept, because it could not be read back.") from fault
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return rows


def _read_through(path: Path) -> tuple[Schema, int]:
    """Reads every row as a restore would, and stores none. Gives the schema and the row count."""
    with _opened(path) as (schema, batches):
        return schema, sum(len(batch.rows) for batch in batches)


def restore_backup(path: Path) -> int:
    """Loads the rows into the schema of their own format, so that data migrations see them."""
    # Read through once first, so that a bad file leaves even a new database untouched.
    schema, rows = _read_through(path)
    _check_empty()
    migrate_to(schema)
    try:
        with write_transaction(), _opened(path) as (_, batches):
            _check_empty()
            reserve_ids({batch.model._meta.db_table: _load(batch) for batch in batches})
            connection.check_constraints()
    except (IntegrityError, DataError) as error:
        raise Invalid(f"{path} is damaged: its rows do not fit together.") from error
    finally:
        migrate()
    with write_transaction():
        pause_restored_webhooks()
        _leave_a_gap_in_each_feed()
    return rows


def _leave_a_gap_in_each_feed() -> None:
    """The original may have gone on, and nobody knows how far. No league makes an event each
    millisecond, so the clock gives a number that it cannot have reached.
    """
    now = round(timezone.now().timestamp() * 1000)
    for league in League.with_deleted.all():
        league.event_gaps.append([league.last_event, max(now, league.last_event)])
        league.save(update_fields=["event_gaps"])


def holds_data() -> bool:
    """Every other row belongs to a user or to a league. The schema may be an old one."""
    for table in {"accounts_user", "league_league"} & {*connection.introspection.table_names()}:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def _check_empty() -> None:
    if holds_data():
        raise Conflict("The database is not empty. Restore into a new one.")


def _load(batch: Batch) -> int:
    prepared = PreparedRows(batch.model)
    for row in batch.rows:
        prepared.add(vars(row))
    prepared.save()
    return batch.last_id


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Schema, Iterator[Batch]]]:
    try:
        with gzip.open(path, "rb") as file:
            header = json.loads(file.readline() or "null")
            schema = _schema_in(header, path)
            yield schema, _read_tables(file, tables_of(schema))
    except (gzip.BadGzipFile, zlib.error, EOFError, RecursionError, ValidationError) as error:
        raise Invalid(f"{path} is damaged, or is not a Cardleague backup.") from error
    except (ValueError, LookupError, TypeError) as error:
        raise Invalid(f"{path} is damaged: it is incomplete, or has been edited.") from error


def _schema_in(header: object, path: Path) -> Schema:
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise Invalid(f"{path} is not a Cardleague backup.")
    if header["version"] > VERSION:
        detail = f"{path} has format {header['version']}, newer than this Cardleague's {VERSION}."
        raise Invalid(f"{detail} Upgrade Cardleague first.")
    return dict(header.get("schema") or FORMATS[header["version"]])


def _read_tables(lines: Iterator[bytes], models: Mapping[str, type[Model]]) -> Iterator[Batch]:
    for heading, rows in read_tables(lines):
        model = models[heading["table"]]
        fields_by_column = {field.attname: field for field in column_fields(model)}
        fields = [fields_by_column[column] for column in heading["columns"]]
        batch: list[Model] = []
        batch_bytes = highest_id = 0
        for line in rows:
            values = zip(fields, json.loads(line), strict=True)
            row = model(**{field.attname: field.to_python(value) for field, value in values})
            batch.append(row)
            batch_bytes += len(line)
            highest_id = max(highest_id, row.pk)
            if len(batch) == ROWS_AT_ONCE or batch_bytes > BYTES_AT_ONCE:
                yield Batch(model, batch, highest_id)
                batch = []
                batch_bytes = 0
        last_id = heading.get("last_id", highest_id + IDS_SKIPPED)
        yield Batch(model, batch, max(highest_id, last_id))
