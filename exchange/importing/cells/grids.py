"""A file as grids of cells: one for each sheet, or for each separator that a text may use."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from config import limits
from config.errors import Invalid

EXCEL_EPOCH = datetime(1899, 12, 30)
LAST_ROW = 1_048_576
LAST_COLUMN = 256

Cells = Sequence[object]
NumberedRow = tuple[int, Cells]


@dataclass(frozen=True)
class Grid:
    """`rows` leaves out the empty ones, and can be read once."""

    description: str
    rows: Iterator[NumberedRow]
    sheet: str | None = None
    is_hidden: bool = False
    epoch: datetime = EXCEL_EPOCH
    warnings: Sequence[str] = ()


def too_many_rows() -> Invalid:
    return Invalid(f"A file has at most {limits.FILE_ROWS:,} rows.", "file", "too_many_rows")


def filled(rows: Iterable[Cells], start: int = 1) -> Iterator[NumberedRow]:
    """Each row that has content, up to its last cell that has some."""
    for number, cells in enumerate(rows, start):
        if number > LAST_ROW:
            raise too_many_rows()
        end = len(cells) if cells.count(None) < len(cells) else 0
        while end and (cells[end - 1] is None or not str(cells[end - 1]).strip()):
            end -= 1
        if end:
            yield number, cells[:end]


def cell_at(row: Cells, index: int | None) -> object:
    return row[index] if index is not None and index < len(row) else None


def rows_listed(numbers: Sequence[int]) -> str:
    distinct = list(dict.fromkeys(numbers))
    listed = ", ".join(map(str, distinct[:10]))
    more = f" and {len(distinct) - 10:,} more" if len(distinct) > 10 else ""
    return f"{'row' if len(distinct) == 1 else 'rows'} {listed}{more}"
