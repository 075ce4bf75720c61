"""One portable file with everything. `docs/files.md` states the format."""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import UUID

from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Model

from config.database import insert_rows, migrate, snapshot
from config.errors import Conflict, Invalid

FORMAT = "cardleague-backup"
VERSION = 1
TABLES = (
    *("accounts.user", "accounts.token", "league.league", "league.member", "league.team"),
    *("league.logo", "league.season", "league.entry", "league.adjustment", "league.withdrawal"),
    *("league.link", "league.fixture", "league.playoff", "players.player"),
    *("games.revision", "games.goals"),
)
ROWS_A_WRITE = 500
LONGEST_LINE = 8 * 1024 * 1024


def _models() -> list[type[Model]]:
    return [apps.get_model(label) for label in TABLES]


def _plain(value: Any) -> str:
    if isinstance(value, datetime):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else base64.b64encode(value).decode()


def _lines() -> Iterator[Any]:
    yield {"format": FORMAT, "version": VERSION}
    for model in _models():
        columns = [field.attname for field in model._meta.concrete_fields]
        yield {"table": model._meta.label_lower, "columns": columns}
        yield from (
            model._default_manager.order_by("pk").values_list(*columns).iterator(ROWS_A_WRITE)
        )


def write_backup(path: Path) -> int:
    """Writes beside `path` and then renames, so a failure leaves an older backup whole."""
    if "league_league" not in connection.introspection.table_names():
        raise Invalid("This database is new, so there is nothing to back up.")
    if path.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise Invalid(f"{path} is the database itself. Choose another name.")
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    rows = 0
    try:
        with os.fdopen(handle, "wb") as file, snapshot():
            with gzip.open(file, "wt", compresslevel=6, encoding="utf-8", newline="\n") as text:
                for line in _lines():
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
    # Read through once first, so that a bad file leaves even a new database untouched.
    rows = sum(map(len, _batches(path)))
    migrate()
    try:
        with transaction.atomic():
            if any(model._default_manager.exists() for model in _models()):
                raise Conflict("The database is not empty. Restore into a new one.")
            for batch in _batches(path):
                insert_rows(batch)
            connection.check_constraints()
            with connection.cursor() as cursor:
                for statement in connection.ops.sequence_reset_sql(no_style(), _models()):
                    cursor.execute(statement)
    except (IntegrityError, DataError) as error:
        raise Invalid(f"{path} is damaged: its rows do not fit together.") from error
    return rows


def _batches(path: Path) -> Iterator[list[Model]]:
    try:
        with gzip.open(path, "rb") as file:
            lines = map(json.loads, iter(lambda: file.readline(LONGEST_LINE), b""))
            _check_header(next(lines, None), path)
            yield from _read_tables(lines)
    except (gzip.BadGzipFile, zlib.error, EOFError, RecursionError, ValidationError) as error:
        raise Invalid(f"{path} is damaged, or is not a Cardleague backup.") from error
    except (ValueError, LookupError, TypeError) as error:
        raise Invalid(f"{path} is damaged: it is incomplete, or has been edited.") from error


def _check_header(header: Any, path: Path) -> None:
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise Invalid(f"{path} is not a Cardleague backup.")
    if header["version"] > VERSION:
        detail = f"{path} has format {header['version']}, newer than this Cardleague's {VERSION}."
        raise Invalid(f"{detail} Upgrade Cardleague first.")


def _read_tables(lines: Iterator[Any]) -> Iterator[list[Model]]:
    models = dict(zip(TABLES, _models(), strict=True))
    line: Any = next(lines, {})
    rows = 0
    while "table" in line:
        model = models[line["table"]]
        known = {field.attname: field for field in model._meta.concrete_fields}
        fields = [known[column] for column in line["columns"]]
        batch: list[Model] = []
        while isinstance(line := next(lines, {}), list):
            batch.append(
                model(**{f.attname: f.to_python(v) for f, v in zip(fields, line, strict=True)})
            )
            rows += 1
            if len(batch) == ROWS_A_WRITE:
                yield batch
                batch = []
        yield batch
    # Reading on to the end is what makes gzip verify its checksum.
    if line["rows"] != rows or next(lines, None) is not None:
        raise ValueError("The row count is wrong.")
