"""The lines of a backup or an archive: a header, each table's heading and rows, and a count."""

import base64
import gzip
import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import IO, Any
from uuid import UUID

Heading = dict[str, Any]


def _plain(value: datetime | UUID | bytes) -> str:
    if isinstance(value, datetime):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else base64.b64encode(value).decode()


def write_lines(file: IO[bytes], lines: Iterable[Heading | tuple[object, ...]]) -> int:
    """A row is a tuple. Gives the number of bytes before they are packed."""
    rows = size = 0
    with gzip.open(file, "wt", compresslevel=6, encoding="utf-8", newline="\n") as text:
        for line in lines:
            if isinstance(line, tuple):
                rows += 1
            size += text.write(json.dumps(line, default=_plain, separators=(",", ":")) + "\n")
        return size + text.write(json.dumps({"rows": rows}) + "\n")


def read_tables(lines: Iterator[bytes]) -> Iterator[tuple[Heading, Iterator[bytes]]]:
    """For the lines after the header. Read all of a table's rows before taking the next."""
    line, count = next(lines, b"{}"), 0

    def rows() -> Iterator[bytes]:
        nonlocal line, count
        while (line := next(lines, b"{}")).startswith(b"["):
            count += 1
            yield line

    while "table" in (heading := json.loads(line)):
        yield heading, rows()
    # Reading on to the end is what makes gzip verify its checksum.
    if heading["rows"] != count or next(lines, None) is not None:
        raise ValueError("The row count is wrong.")
