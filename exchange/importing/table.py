"""Finds the one table of games in a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import NamedTuple

from config import limits
from config.errors import Invalid, Refusal, TooLarge
from config.text import fold, listed_in_words
from exchange.importing import texts, workbooks
from exchange.importing.cells import plain
from exchange.importing.columns import (
    Columns,
    headings_of,
    layout_of,
    place_of,
    places_of,
    read_columns,
)
from exchange.importing.cross_table import CrossTable, find_cross_table
from exchange.importing.grids import Cells, Grid, NumberedRow, too_many_rows
from exchange.importing.headings import readings_of, squeeze
from exchange.importing.layouts import HOME_AND_AWAY, LAYOUTS
from exchange.importing.shapes import is_a_figure, team_pairs

ROWS_ABOVE_THE_HEADER = 50
ROWS_SAMPLED = 200
# How sure it is that a row is the header. Each layout has a step between these, in its order.
_NAMED = -1
_CROSS_TABLE, _BY_ITS_CELLS, _GUESSED = range(len(LAYOUTS), len(LAYOUTS) + 3)

# Pairs of a role and a heading.
ColumnChoices = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    grid: Grid
    header: NumberedRow
    rows: Sequence[NumberedRow]
    columns: Columns
    cross_table: CrossTable | None
    warnings: Sequence[str]

    def with_roles(self, chosen: Mapping[int, str]) -> "Table":
        sample = [row for _, row in self.rows[:ROWS_SAMPLED]]
        return replace(self, columns=read_columns(self.header, sample, chosen))


class _Header(NamedTuple):
    doubt: tuple[int, ...]
    grid: Grid
    # The header, and the rows below it that have been read.
    rows: Sequence[NumberedRow]


def find_table(file: bytes, sheet: str | None = None, columns: ColumnChoices = ()) -> Table:
    found, warnings = _choose(list(_headers(file, sheet, columns)), sheet)
    (number, cells), *top = found.rows
    if found.doubt[0] >= _BY_ITS_CELLS and _holds_a_game(cells, [row for _, row in top]):
        number, cells, top = 0, [], list(found.rows)
    rows = list(islice(chain(top, found.grid.rows), limits.FILE_ROWS + 1))
    if len(rows) > limits.FILE_ROWS:
        raise too_many_rows()
    sample = [row for _, row in rows[:ROWS_SAMPLED]]
    # A last column may have no heading.
    widths = sorted(map(len, sample)) or [0]
    width = widths[len(widths) // 2] if number else widths[-1]
    header = (number, [*cells, *[None] * (width - len(cells))])
    cross_table = find_cross_table(cells, sample) if found.doubt[0] == _CROSS_TABLE else None
    chosen = {place_of(name, headings_of(header[1]), "columns"): role for role, name in columns}
    if len(chosen) < len(columns):
        raise Invalid("A column can be read as only one thing.", "columns")
    return Table(
        found.grid, header, rows, read_columns(header, sample, chosen), cross_table, warnings
    )


def _holds_a_game(row: Cells, below: Sequence[Cells]) -> bool:
    """A row of headings has no figure, and names no team."""
    names = {plain(cell) for other in below[:ROWS_SAMPLED] if other != row for cell in other}
    return any(is_a_figure(cell) or (cell and plain(cell) in names) for cell in row)


def grids_of(file: bytes) -> Iterable[Grid]:
    if len(file) > limits.FILE_BYTES:
        raise TooLarge("A file has at most 10 MB.", "file")
    if not file.strip():
        raise Invalid("The file is empty.", "file")
    if file.startswith(b"\xd0\xcf\x11\xe0"):
        raise Invalid(
            "This is an old or encrypted workbook. Save it as plain .xlsx or CSV.", "file"
        )
    return workbooks.sheets(file) if file.startswith(b"PK\x03\x04") else texts.separated(file)


def _headers(file: bytes, sheet: str | None, columns: ColumnChoices) -> Iterator[_Header]:
    """The likeliest header of each grid."""
    names, faults, is_found = [], [], False
    for grid in grids_of(file):
        names.append(f"“{grid.sheet}”")
        if sheet and grid.sheet and fold(grid.sheet) != fold(sheet):
            continue
        try:
            top = list(islice(grid.rows, ROWS_ABOVE_THE_HEADER + limits.TEAMS_IN_SEASON))
        except Refusal as refusal:
            if grid.sheet:
                raise
            faults.append(refusal)  # It may be no fault under the right separator.
            continue
        if header := _likeliest(grid, top, columns):
            if faults and header.doubt[0] == _GUESSED and header.doubt[1:] >= (0, -1):
                continue
            is_found = True
            yield header
            if grid.sheet is None and header.doubt[0] <= LAYOUTS.index(HOME_AND_AWAY):
                return
    if not is_found:
        detail = f"No sheet named “{sheet}” has rows. The sheets are {listed_in_words(names, 10)}."
        raise (
            faults[0]
            if faults
            else Invalid(detail if sheet else "The file is empty.", "file", "no_header")
        )


def _likeliest(grid: Grid, top: Sequence[NumberedRow], columns: ColumnChoices) -> _Header | None:
    named = [name for _, name in columns if not name.startswith("#")]
    cells, best = [row for _, row in top], None
    start = 0
    for index, row in enumerate(cells[:ROWS_ABOVE_THE_HEADER]):
        below, headings = cells[index + 1 :], headings_of(row)
        known = sum(bool(readings_of(squeeze(heading))) for heading in headings if len(heading) > 1)
        layout = layout_of(row, below[:20])
        if layout and all(places_of(name, headings) for name in named):
            step = LAYOUTS.index(layout)
        elif named and len(row) > 1 and all(places_of(name, headings) for name in named):
            step = _NAMED
        else:
            step = _CROSS_TABLE if not columns and find_cross_table(row, below) else _GUESSED
        if step <= LAYOUTS.index(HOME_AND_AWAY):
            return _Header((max(step, 0) if layout else step,), grid, top[index:])
        # A title has fewer cells than the rows below it.
        width = min(sum(map(bool, headings)), 3, max(map(len, below[:3]), default=3))
        is_data = any(map(is_a_figure, row))
        doubt = (step, 0 if is_data else -known * (width > 1), -width)
        if best is None or doubt < best.doubt:
            best, start = _Header(doubt, grid, top[index:]), index
    if best is None or best.doubt[0] != _GUESSED:
        return best
    # No heading is known, so the table starts where the rows get their width.
    while start and sum(map(bool, headings_of(cells[start - 1]))) >= max(2, -best.doubt[2]):
        start -= 1
    has_teams = team_pairs(cells[start:], range(max(map(len, cells))))
    return _Header((_BY_ITS_CELLS if has_teams else _GUESSED, *best.doubt[1:]), grid, top[start:])


def _choose(headers: Sequence[_Header], sheet: str | None) -> tuple[_Header, list[str]]:
    if headers[0].grid.sheet is None:
        best = min(headers, key=lambda header: header.doubt)
        return best, list(filter(None, [best.grid.warning]))
    with_games = [header for header in headers if header.doubt[0] < _BY_ITS_CELLS] or [
        header for header in headers if header.doubt[0] == _BY_ITS_CELLS
    ]
    hidden = [header for header in with_games if header.grid.is_hidden and not sheet]
    shown = [header for header in with_games if header not in hidden]
    # "Team, Home, Away" heads a table of home and away figures, not one of games.
    shown = [
        h for h in shown if h.doubt[0] > 0 or "team" not in map(squeeze, h.rows[0][1])
    ] or shown
    surest = [h for h in shown if h.doubt[0] == min(other.doubt[0] for other in shown)]
    if len(surest) > 1:
        names = ", ".join(f"“{header.grid.sheet}”" for header in surest[:10])
        raise Invalid(f"Several sheets hold games: {names}. Name the sheet to read.", "sheet")
    if hidden and not surest:
        detail = f"Only the hidden sheet “{hidden[0].grid.sheet}” holds games. Name it to read it."
        raise Invalid(detail, "sheet")
    best = surest[0] if surest else min(headers, key=lambda h: (h.grid.is_hidden, h.doubt))
    return best, [
        f"The {'hidden ' * other.grid.is_hidden}sheet “{other.grid.sheet}” may hold games "
        "too, and was not read."
        for other in (*hidden, *shown)
        if other is not best and (other.grid.is_hidden or other.doubt[0] > best.doubt[0])
    ][:10]


def short_table(file: bytes, most: int, fits: Callable[[Cells], object]) -> list[NumberedRow]:
    """Up to `most` rows and one more, from the sheet or under the separator where most rows fit."""
    readings, faults = [], []
    for grid in (grid for grid in grids_of(file) if not grid.is_hidden):
        try:
            readings.append(list(islice(grid.rows, most + 1)))
        except Refusal as refusal:
            faults.append(refusal)
    if not readings:
        raise faults[0] if faults else Invalid("Every sheet is hidden.", "file")
    return max(readings, key=lambda rows: sum(bool(fits(row)) for _, row in rows))
