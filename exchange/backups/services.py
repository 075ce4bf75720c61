"""One portable file with everything. `docs/files.md` states the format."""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection
from django.db.models import Model
from django.utils import timezone

from config.database.bulk import PreparedRows
from config.database.ids import last_ids, reserve_ids
from config.database.transactions import migrate, snapshot, write_transaction
from config.errors import Conflict, Invalid
from exchange.backups.formats import FORMATS, VERSION, Schema, migrate_to, stored_schema, tables_of
from exchange.webhooks.services import pause_restored_webhooks
from league.models import League

FORMAT = "cardleague-backup"
ROWS_AT_ONCE = 500
LONGEST_LINE = 8 * 1024 * 1024
# Format 1 does not say which ids its deleted rows had, so new ids start well past its last.
IDS_SKIPPED = 100_000


class Batch(NamedTuple):
    model: type[Model]
    rows: list[Model]
    last_id: int


def _plain(value: datetime | UUID | bytes) -> str:
    if isinstance(value, datetime):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else base64.b64encode(value).decode()


def _lines(schema: Schema) -> Iterator[object]:
    version = next((number for number, own in FORMATS.items() if own == schema), None)
    yield {"format": FORMAT, "version": version or VERSION} | (
        {} if version else {"schema": schema}
    )
    ids = last_ids()
    for label, model in tables_of(schema).items():
        columns = [field.attname for field in model._meta.concrete_fields]
        yield {"table": label, "columns": columns, "last_id": ids.get(model._meta.db_table, 0)}
        rows, last = model._default_manager.order_by("pk").values_list(*columns), 0
        while batch := list(rows.filter(pk__gt=last)[:ROWS_AT_ONCE]):
            yield from batch
            last = batch[-1][columns.index("id")]


def write_backup(path: Path) -> int:
    """Writes beside `path` and then renames, so a failure leaves an older backup whole."""
    if not (schema := stored_schema()):
        raise Invalid("This database is new. Start the server once, then back up.")
    if path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise Invalid(f"{path} is the database itself. Choose another name.")
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    rows = 0
    try:
        with os.fdopen(handle, "wb") as file, snapshot():
            with gzip.open(file, "wt", compresslevel=6, encoding="utf-8", newline="\n") as text:
                for line in _lines(schema):
                    rows += isinstance(line, tuple)
                    print(json.dumps(line, default=_plain, separators=(",", ":")), file=text)
                print(json.dumps({"rows": rows}), file=text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return rows


def restore_backup(path: Path) -> int:
    """Loads the rows into the schema of their own format, so that data migrations see them."""
    # Read through once first, so that a bad file leaves even a new database untouched.
    with _opened(path) as (schema, batches):
        rows = sum(len(batch.rows) for batch in batches)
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
        prepared.add(row)
    prepared.save(may_replace=False)
    return batch.last_id


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Schema, Iterator[Batch]]]:
    try:
        with gzip.open(path, "rb") as file:
            lines = map(json.loads, iter(lambda: file.readline(LONGEST_LINE), b""))
            schema = _schema_in(next(lines, None), path)
            yield schema, _read_tables(lines, tables_of(schema))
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


def _read_tables(lines: Iterator[Any], models: Mapping[str, type[Model]]) -> Iterator[Batch]:
    line: Any = next(lines, {})
    rows = 0
    while "table" in line:
        model, stated, highest = models[line["table"]], line.get("last_id"), 0
        known = {field.attname: field for field in model._meta.concrete_fields}
        fields = [known[column] for column in line["columns"]]
        batch: list[Model] = []
        while isinstance(line := next(lines, {}), list):
            batch.append(
                model(**{f.attname: f.to_python(v) for f, v in zip(fields, line, strict=True)})
            )
            rows, highest = rows + 1, max(highest, batch[-1].pk)
            if len(batch) == ROWS_AT_ONCE:
                yield Batch(model, batch, highest)
                batch = []
        yield Batch(model, batch, highest + IDS_SKIPPED if stated is None else max(highest, stated))
    # Reading on to the end is what makes gzip verify its checksum.
    if line["rows"] != rows or next(lines, None) is not None:
        raise ValueError("The row count is wrong.")
