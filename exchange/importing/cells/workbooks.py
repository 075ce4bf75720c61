"""An .xlsx workbook, as one grid for each sheet."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import Any

from config import limits
from config.errors import Invalid, Refusal, TooLarge
from exchange.importing.cells.grids import (
    LAST_COLUMN,
    Cells,
    Grid,
    NumberedRow,
    filled,
    too_many_rows,
)
from exchange.importing.values.text import UNCALCULATED

# A workbook is read a row or a string at a time, and its other parts whole.
LARGEST_PIECE = 2 * limits.MEGABYTE
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_FORMULA_WITH_A_VALUE = re.compile(rb"(?:</f>|<f [^<>]*/>)<v>[^<]")
_END_OF_A_PIECE = re.compile(rb"</(?:\w+:)?(?:row|si)>|<(?:\w+:)?row [^<]*/>")
_END_OF_A_FILLED_ROW = re.compile(rb"</v></c></row>(?<=\d</v></c></row>)")


def sheets(file: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    @cache
    def opened(data_only: bool) -> Any:
        return load_workbook(BytesIO(file), read_only=True, data_only=data_only, keep_links=False)

    def rows_of(sheet: Any) -> Iterator[NumberedRow]:
        with _as_workbook():
            if may_lack_values:
                rows = _checked_rows(sheet, opened(False)[sheet.title], awaits_calculation)
            else:
                rows = _rows(sheet, values_only=True)
            yield from filled(rows)

    with _as_workbook(), zipfile.ZipFile(BytesIO(file)) as archive:
        formulas, with_values = _survey(archive)
        names = archive.namelist()
        about = archive.read("xl/workbook.xml") if "xl/workbook.xml" in names else b""
        if b"purl.oclc.org/ooxml" in about or "content.xml" in names:
            kind = "a Strict Open XML" if about else "an OpenDocument"
            detail = f"This is {kind} spreadsheet. Save it as an Excel Workbook (.xlsx) or as CSV."
            raise Invalid(detail, "file", "wrong_format")
        awaits_calculation = bool(re.search(rb'fullCalcOnLoad="(1|true)"', about))
        may_lack_values = formulas > (0 if awaits_calculation else with_values)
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


def _survey(archive: zipfile.ZipFile) -> tuple[int, int]:
    """Checks the limits in one look at each part. Counts the formulas, and those with a value."""
    # `zipfile` never unpacks more than a part declares, so the declared sizes can be trusted.
    if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
        raise TooLarge("A workbook has at most 50 MB unpacked.", "file")
    row_counts, formulas, with_values = [], 0, 0
    for part in archive.infolist():
        name = part.filename
        if re.search("media/|calcChain|pivot|drawings/", name):
            continue
        content = archive.read(part) if re.search("worksheets/|sharedStrings", name) else b""
        starts = range(0, part.file_size - LARGEST_PIECE, LARGEST_PIECE)
        if not all(_END_OF_A_PIECE.search(content, at, at + LARGEST_PIECE) for at in starts):
            raise TooLarge("One row or part of the workbook is over 2 MB unpacked.", "file")
        if re.search(r"worksheets/[^/]+\.xml$", name):
            row_counts.append(_count(_END_OF_A_FILLED_ROW, content))
        if own := _count(_FORMULA, content):
            formulas += own
            with_values += _count(_FORMULA_WITH_A_VALUE, content)
    # Counting is far quicker than reading. The reader finds the exact limit, without the titles.
    if min(row_counts, default=0) > 2 * limits.FILE_ROWS:
        raise too_many_rows()
    return formulas, with_values


def _count(pattern: re.Pattern[bytes], content: bytes) -> int:
    return sum(1 for _ in pattern.finditer(content))
