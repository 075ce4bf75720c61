"""CSV and its kin, as one grid for each separator that the text may use."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bs4 import UnicodeDammit

from config.errors import Invalid
from config.spreadsheets import unguard
from exchange.importing.cells.grids import LAST_COLUMN, LAST_ROW, Grid, filled, too_many_rows

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
LONGEST_LINE = 100_000
WHAT_IS_TAKEN = "Send a table as CSV, TSV or an .xlsx workbook."

_OTHER_FORMATS = {
    "JSON": re.compile(r'\s*(\[\s*)*(\{\s*"|\[\s*("|\d+\s*,))'),
    "HTML or XML": re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE),
    "A calendar": re.compile("BEGIN:VCALENDAR"),
}
# A StringIO would copy the whole text, at four bytes a character, for each separator tried.
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)?")
# The line under the headings of a Markdown table.
_RULE = re.compile(r"[-|: ]+\s*")
_END = "\x1eend"


class _Text(NamedTuple):
    text: str
    encoding: str
    warnings: Sequence[str]


def _decoded(file: bytes) -> _Text:
    decoded = UnicodeDammit(file, user_encodings=["utf-8", "windows-1252"])
    text, encoding = decoded.unicode_markup or "", str(decoded.original_encoding).upper()
    if "\0" in text or file.startswith(b"%PDF"):
        raise Invalid(
            "The file is neither a workbook nor plain text. Save it as CSV UTF-8, or as .xlsx.",
            "file",
        )
    for name, start_of_one in _OTHER_FORMATS.items():
        if start_of_one.match(text[:200]):
            raise Invalid(f"{name} is not taken here. {WHAT_IS_TAKEN}", "file", "wrong_format")
    if max(text.count("\n"), text.count("\r")) > LAST_ROW:
        raise too_many_rows()
    if encoding.startswith("UTF"):
        return _Text(text, encoding.removesuffix("LE").removesuffix("BE"), ())
    name = encoding.capitalize()
    warning = f"The file was read as {name}. If accents look wrong, save it as CSV UTF-8."
    return _Text(text, encoding, [warning])


def separated(file: bytes) -> Iterator[Grid]:
    text, encoding, warnings = _decoded(file)
    separators, start = list(SEPARATORS), 1
    if declared := re.match(r'"?sep=([^\w\r\n"])"?[,;]*(?:\r\n?|\n)', text, re.IGNORECASE):
        text, separators, start = text[declared.end() :], [declared[1]], 2
    for separator in separators:
        description = f"{encoding} text separated by {SEPARATORS.get(separator, separator)}"
        yield Grid(description, filled(_records(text, separator, start), start), warnings=warnings)


def lines(file: bytes) -> Grid:
    """Each line as one cell, without what a spreadsheet puts round a lone column."""
    text, encoding, warnings = _decoded(file)
    rows = ([line[0].strip('\r\n\t ,;"')] for line in _LINE.finditer(text) if line[0])
    return Grid(f"{encoding} text with a game on each line", filled(rows), warnings=warnings)


def _records(text: str, separator: str, start: int) -> Iterator[Sequence[str]]:
    place, number = 0, start
    # The lines of the record that is being read. A quoted cell may span several.
    lines: list[str] = []

    def next_line() -> str:
        nonlocal place
        line = next(_LINE.finditer(text, place, place + LONGEST_LINE + 1))[0]
        place += len(line)
        # A quote that is never closed swallows the rest of the file, this last line included.
        lines.append(line or ("" if lines[-1:] == [_END] else _END))
        if len(lines[-1]) > LONGEST_LINE:
            raise Invalid(f"A row is too wide: it has over {LONGEST_LINE:,} characters.", "file")
        return lines[-1]

    while True:
        lines.clear()
        record_start = place
        try:
            cells: list[str] | None = next(
                csv.reader(iter(next_line, ""), delimiter=separator, skipinitialspace=True)
            )
        except csv.Error:
            cells = None
        if lines == [_END]:
            return
        if cells is None or _END in lines or _swallows_a_row(lines, separator):
            cells = _with_ditto_marks(lines[0], separator, number)
            place = record_start + len(lines[0])
        is_a_rule = separator == "|" and _RULE.fullmatch(lines[0])
        yield [] if is_a_rule else [unguard(cell) for cell in cells[:LAST_COLUMN]]
        number += 1


def _swallows_a_row(lines: Sequence[str], separator: str) -> bool:
    """Whether a later line of a quoted cell starts as the row itself does, numbers and all."""
    if len(lines) == 1:
        return False

    def numbers_in(line: str) -> list[bool | None]:
        cells = (cell.strip(' "\r\n') for cell in line.split(separator))
        return [any(map(str.isdigit, cell)) if cell else None for cell in cells]

    own = numbers_in(lines[0])
    before_the_quote = lines[0].rpartition('"')[0].count(separator)
    own = own[:before_the_quote] if before_the_quote > 1 else own
    if len(own) < 2:
        return False
    return any(
        len(other) >= len(own)
        # With no number to go by, only a line of the same width is taken for a row.
        and (any(own) or line.count(separator) == lines[0].count(separator))
        and all(None in pair or pair[0] == pair[1] for pair in zip(own, other, strict=False))
        for line in lines[1:]
        for other in [numbers_in(line)]
    )


def _with_ditto_marks(line: str, separator: str, number: int) -> list[str]:
    """A quote that is alone in its cell stands for the cell above. Any other is a fault."""
    cells = [cell.strip() for cell in line.split(separator)]
    if '"' in cells and all(cell == '"' or '"' not in cell for cell in cells):
        return cells
    detail = f"Row {number} has a quote that is never closed in that row, or a huge cell."
    raise Invalid(detail, f"rows.{number}")
