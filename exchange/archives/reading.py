"""Reads an archive's rows. It comes from a user, so each value must be of its type, and each id
is replaced."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from datetime import date, datetime
from io import BytesIO
from string import Formatter
from typing import Any

import msgspec
from django.db.models import JSONField, Model

from config import limits
from config.errors import Invalid, TooLarge
from exchange.archives import shapes
from exchange.backups.formats import VERSION
from exchange.backups.lines import read_tables
from exchange.backups.services import FORMAT as BACKUP
from games.engine.records import GridironRecord, ScoreRecord, SoccerRecord, WalkoverRecord
from league.events.wording import Wording, a_person, a_team, for_programs, sentence
from league.models import Person, Team

LONGEST_LINE = 8 * limits.MEGABYTE
LONGEST_SENTENCE = 10 * limits.NOTES_LENGTH
DEEPEST_SENTENCE = 8
_RECORDS = {
    "score": ScoreRecord,
    "walkover": WalkoverRecord,
    "soccer_table": SoccerRecord,
    "soccer_deal": SoccerRecord,
    "gridiron_log": GridironRecord,
}

Row = dict[str, Any]
# Gives the id that a row of a table has here, for the one that it has in the archive.
NewId = Callable[[type[Model], int], int]


class Damaged(Invalid):
    default_code = "damaged_archive"

    def __init__(self, cause: str) -> None:
        super().__init__(f"The archive is damaged, so nothing was stored: {cause}", "file")


def rows_in(file: bytes, new_id: NewId) -> Iterator[tuple[type[Model], Row]]:
    """Each row has the columns that the archive gives, and can be stored as it is."""
    if len(file) > limits.ARCHIVE_BYTES:
        raise TooLarge("An archive has at most 50 MB.", "file")
    if not file.startswith(b"\x1f\x8b"):
        raise Invalid("This is not a league's archive.", "file", "wrong_format")
    lines, where = _lines_of(file), "its first line"
    models = {model._meta.label_lower: model for model in shapes.TABLES}
    try:
        _check_header(json.loads(next(lines, b"null")))
        for heading, rows in read_tables(lines):
            where = "a table's heading"
            model = models.pop(heading["table"])
            read = _reader_of(model, heading["columns"], new_id)
            for number, line in enumerate(rows, 1):
                where = f"row {number:,} of {heading['table']}"
                yield model, read(line)
            where = f"the end of {heading['table']}"
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise Damaged("it is incomplete, or some of its bytes have changed.") from error
    except (ValueError, LookupError, TypeError, RecursionError, msgspec.DecodeError) as error:
        raise Damaged(f"{where} cannot be read.") from error


def _lines_of(file: bytes) -> Iterator[bytes]:
    size = count = 0
    with gzip.open(BytesIO(file)) as unpacked:
        while line := unpacked.readline(LONGEST_LINE + 1):
            size, count = size + len(line), count + 1
            if len(line) > LONGEST_LINE or size > limits.ARCHIVE_UNPACKED_BYTES:
                raise TooLarge("Unpacked, an archive has at most 500 MB, and a row 8 MB.", "file")
            if count > limits.ARCHIVE_ROWS + len(shapes.TABLES) + 2:
                raise TooLarge(f"An archive has at most {limits.ARCHIVE_ROWS:,} rows.", "file")
            yield line


def _check_header(header: object) -> None:
    if not isinstance(header, dict) or header.get("format") not in (shapes.FORMAT, BACKUP):
        raise Invalid("This is not a league's archive.", "file", "wrong_format")
    if header["format"] == BACKUP:
        detail = "This is a backup of a whole server. Load it with `cardleague restore`."
        raise Invalid(detail, "file", "wrong_format")
    if header["version"] > VERSION:
        detail = "This archive is from a newer Cardleague. Upgrade this server first."
        raise Invalid(detail, "file", "wrong_format")


def _reader_of(model: type[Model], columns: list[str], new_id: NewId) -> Callable[[bytes], Row]:
    known = shapes.fields_of(model)
    fields = [known.pop(column) for column in columns]
    # Only a column that a later release has added may be missing.
    if any(not (field.has_default() or field.null) for field in known.values()):
        raise LookupError
    types = tuple(shapes.type_of(model, field) for field in fields)
    values = _Values(new_id)
    decoder = msgspec.json.Decoder(tuple.__class_getitem__(types), dec_hook=values.read)

    def read(line: bytes) -> Row:
        row = {}
        for field, value in zip(fields, decoder.decode(line), strict=True):
            if isinstance(field, JSONField):
                value = _as_json(value)
            elif isinstance(value, date):
                _check_year(value)
            row[field.attname] = int(value) if isinstance(value, shapes.Id) else value
        return row

    return read


def _check_year(day: date) -> None:
    if not limits.YEARS[0] - 1 <= day.year <= limits.YEARS[-1] + 1:
        raise ValueError(day)


def _as_json(value: Any) -> Any:
    if isinstance(value, shapes.Checked):
        return value.value
    if isinstance(value, dict):
        return {str(key): _as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_as_json, value))
    if isinstance(value, date | datetime):
        _check_year(value)
        return value.isoformat()
    return int(value) if isinstance(value, shapes.Id) else value


class _Values:
    """Reads the types that msgspec does not know."""

    def __init__(self, new_id: NewId) -> None:
        self.new_id = new_id

    def read(self, kind: Any, value: Any) -> object:
        if kind is shapes.StoredWording:
            return kind(self._wording(value, DEEPEST_SENTENCE)[0])
        if kind is shapes.StoredRecord:
            return kind(msgspec.convert(value, _RECORDS[value["kind"]]))
        if kind is shapes.TeamKey:
            return kind(self._id(Team, int(value)))
        return kind(self._id(kind.model, value))

    def _id(self, model: type[Model], value: object) -> int:
        if type(value) is not int or not 0 < value < 2**63:
            raise ValueError(value)
        return self.new_id(model, value)

    def _wording(self, value: Any, depth: int) -> tuple[Wording, int]:
        """And the most characters that it can be spelt in."""
        if isinstance(value, str):
            return msgspec.convert(value, shapes.Text), len(value)
        if not isinstance(value, dict) or not depth:
            raise ValueError(value)
        if "person" in value:
            return a_person(self._id(Person, value["person"])), limits.NAME_LENGTH
        if "team" in value:
            name = msgspec.convert(value["name"], shapes.Name)
            return a_team(self._id(Team, value["team"]), name), len(name)
        if "detail" in value:
            detail = msgspec.convert(value["detail"], shapes.Text)
            return for_programs(detail), len(detail)
        words = msgspec.convert(value["words"], shapes.Text)
        given = msgspec.convert(value["facts"], dict[shapes.Name, Any])
        facts = {key: self._wording(fact, depth - 1) for key, fact in given.items()}
        length = len(words)
        for _, key, padding, conversion in Formatter().parse(words):
            # Anything but a fact's bare name could read an attribute, or fill the memory.
            if key is not None and (padding or conversion or not key.isidentifier()):
                raise ValueError(words)
            length += facts[key][1] if key else 0
        if length > LONGEST_SENTENCE:
            raise ValueError(words)
        return sentence(words, **{key: fact for key, (fact, _) in facts.items()}), length
