"""A file of any kind that is taken, as grids."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from config import limits
from config.errors import Invalid, Refusal, TooLarge
from exchange.importing.cells import texts, workbooks
from exchange.importing.cells.grids import Cells, Grid, NumberedRow


class ShortTable(NamedTuple):
    rows: list[NumberedRow]
    warnings: list[str]


def is_a_workbook(file: bytes) -> bool:
    return file.startswith(b"PK\x03\x04")


def grids_of(file: bytes) -> Iterable[Grid]:
    if len(file) > limits.FILE_BYTES:
        raise TooLarge("A file has at most 10 MB.", "file")
    if not file.strip():
        raise Invalid("The file is empty.", "file")
    if file.startswith(b"\xd0\xcf\x11\xe0"):
        raise Invalid(
            "This is an old or encrypted workbook. Save it as plain .xlsx or CSV.", "file"
        )
    return workbooks.sheets(file) if is_a_workbook(file) else texts.separated(file)


def short_table(file: bytes, most: int, fits: Callable[[Cells], int]) -> ShortTable:
    """Up to `most` rows and one more, from the sheet or with the separator that fits best."""
    tables, faults = [], []
    for grid in grids_of(file):
        if grid.is_hidden:
            continue
        try:
            tables.append(ShortTable(list(islice(grid.rows, most + 1)), list(grid.warnings)))
        except Refusal as refusal:
            faults.append(refusal)
    if not tables:
        raise faults[0] if faults else Invalid("Every sheet is hidden.", "file")
    return max(tables, key=lambda table: sum(fits(row) for _, row in table.rows))
