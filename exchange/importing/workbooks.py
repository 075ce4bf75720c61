"""An .xlsx workbook, as one grid for each sheet."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from config import limits
from config.errors import Invalid, Refusal, TooLarge
from exchange.importing.cells import UNCALCULATED
from exchange.importing.grids import (
    LAST_COLUMN,
    Cells,
    Grid,
    NumberedRow,
    filled,
    too_many_rows,
)

# A workbook is read a row or a string at a time, and its other parts whole.
LARGEST_PIECE = 2 * limits.MEGABYTE
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")

_END_OF_A_FILLED_ROW = re.compile(rb"</v></c></row>(?<=\d</v></c></row>)")


def sheets(file: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    def opened(data_only: bool) -> Any:
        return load_workbook(BytesIO(file), read_only=True, data_only=data_only, keep_links=False)

    def rows_of(sheet: Any) -> Iterator[NumberedRow]:
        with _as_workbook():
            if has_formulas:
                rows = _checked_rows(sheet, opened(False)[sheet.title], awaits_calculation)
            else:
                rows = _rows(sheet, values_only=True)
            yield from filled(rows)

    with _as_workbook(), zipfile.ZipFile(BytesIO(file)) as archive:
        _check_unpacked_size(archive)
        _check_has_a_short_sheet(archive)
        names = archive.namelist()
        about = archive.read("xl/workbook.xml") if "xl/workbook.xml" in names else b""
        if b"purl.oclc.org/ooxml" in about or "content.xml" in names:
            kind = "a Strict Open XML" if about else "an OpenDocument"
            detail = f"This is {kind} spreadsheet. Save it as an Excel Workbook (.xlsx) or as CSV."
            raise Invalid(detail, "file", "wrong_format")
        awaits_calculation = bool(re.search(rb'fullCalcOnLoad="(1|true)"', about))
        has_formulas = any(_FORMULA.search(archive.read(n)) for n in names if "worksheets/" in n)
        book = opened(True)
        return [
            Grid(
                f"the sheet “{s.title}”",
                rows_of(s),
                s.title,
                s.sheet_state != "visible",
                book.epoch,
            )
            for s in book.worksheets
        ]


def _rows(sheet: Any, values_only: bool) -> Any:
    sheet.reset_dimensions()  # Some programs declare too small a range.
    return sheet.iter_rows(max_col=LAST_COLUMN, values_only=values_only)


def _checked_rows(values: Any, formulas: Any, awaits_calculation: bool) -> Iterator[Cells]:
    """A program that writes formulas but cannot work them out stores no value, or else 0."""

    def value_of(cell: Any, written: Any) -> object:
        is_missing = cell.value is None and cell.data_type != "str"
        is_stand_in = awaits_calculation and cell.value == 0
        return (
            UNCALCULATED if written.data_type == "f" and (is_missing or is_stand_in) else cell.value
        )

    for row, written in zip(_rows(values, False), _rows(formulas, False), strict=True):
        yield list(map(value_of, row, written))


@contextmanager
def _as_workbook() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        detail = "The file is not an .xlsx workbook, or is damaged. Save it again as .xlsx or CSV."
        raise Invalid(detail, "file") from error


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    """`zipfile` never unpacks more than a part declares, so the declared sizes can be trusted."""
    if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
        raise TooLarge("A workbook has at most 50 MB unpacked.", "file")
    for part in archive.infolist():
        name = part.filename
        if part.file_size <= LARGEST_PIECE or re.search("media/|calcChain|pivot|drawings/", name):
            continue
        content = archive.read(part) if re.search("worksheets/|sharedStrings", name) else b""
        starts = range(0, part.file_size - LARGEST_PIECE, LARGEST_PIECE)
        end_of_piece = re.compile(rb"</(?:\w+:)?(?:row|si)>|<(?:\w+:)?row [^<]*/>")
        if not all(end_of_piece.search(content, at, at + LARGEST_PIECE) for at in starts):
            raise TooLarge("One row or part of the workbook is over 2 MB unpacked.", "file")


def _check_has_a_short_sheet(archive: zipfile.ZipFile) -> None:
    """Counting rows is far quicker than reading them up to the limit."""
    parts = [name for name in archive.namelist() if re.search(r"worksheets/[^/]+\.xml$", name)]
    counts = (len(_END_OF_A_FILLED_ROW.findall(archive.read(name))) for name in parts)
    # The reader finds the exact limit, which leaves out titles and headings.
    if min(counts, default=0) > 2 * limits.FILE_ROWS:
        raise too_many_rows()
