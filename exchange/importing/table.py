"""Finds the one table of games in a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import NamedTuple

from config import limits
from config.errors import Invalid, Refusal, TooLarge
from config.text import fold, listed_in_words
from exchange.importing import labels, texts, titles, workbooks
from exchange.importing.cells import DASHES, plain, text_of
from exchange.importing.columns import (
    Columns,
    headings_of,
    layout_of,
    place_of,
    places_of,
    read_columns,
)
from exchange.importing.cross_table import CrossTable, find_cross_table
from exchange.importing.grids import Cells, Grid, NumberedRow, cell_at, rows_listed, too_many_rows
from exchange.importing.headings import readings_of, squeeze
from exchange.importing.layouts import HOME_AND_AWAY, LAYOUTS, looks_like_a_pairing, split_pairing
from exchange.importing.other_rows import with_titles_whole
from exchange.importing.questions import Answer, Choice, Question
from exchange.importing.shapes import is_a_figure, team_pairs
from exchange.importing.unheaded import names_a_season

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
    # By row, the title over it that says it is no league game.
    outside: Mapping[int, str]
    # The tops of the other sheets that look like games.
    rivals: Sequence["Table"] = ()

    def is_outside_the_league(self, index: int, label: str) -> bool:
        """A title may name its cup, but a note that only mentions one says nothing."""
        if index in self.columns.titles:
            return labels.is_outside_the_league(label)
        is_over = self.columns.role_at(index) == "notes" and plain(label) == "final"
        return labels.titles_games_outside_the_league(label) and not is_over

    def with_roles(self, chosen: Mapping[int, str]) -> "Table":
        columns = read_columns(self.header, _sample(self.rows), chosen, self.columns.titles)
        return replace(self, columns=columns)


class _Header(NamedTuple):
    doubt: tuple[int, ...]
    grid: Grid
    # The header, and the rows below it that have been read.
    rows: Sequence[NumberedRow]
    above: Sequence[NumberedRow]


def find_table(file: bytes, sheet: str | None = None, columns: ColumnChoices = ()) -> Table:
    found, others = _choose(list(_headers(file, sheet, columns)), sheet)
    above = [(number, row) for number, row in found.above if any(map(is_a_figure, row))]
    if team_pairs([row for _, row in above], range(max((len(row) for _, row in above), default=0))):
        detail = (
            f"There seem to be games above the headings: {rows_listed([n for n, _ in above])}. "
            "Move the headings to the top, or save those rows as a file of their own."
        )
        raise Invalid(detail, "file")
    rivals = [_table(other, iter(()), ()) for other in others]
    return replace(_table(found, found.grid.rows, columns), rivals=rivals)


def _table(found: _Header, rest: Iterator[NumberedRow], columns: ColumnChoices) -> Table:
    (number, cells), *top = found.rows
    if found.doubt[0] >= _BY_ITS_CELLS and _holds_a_game(cells, [row for _, row in top]):
        number, cells, top = 0, [], list(found.rows)
    rows = list(islice(chain(top, rest), limits.FILE_ROWS + 1))
    if len(rows) > limits.FILE_ROWS:
        raise too_many_rows()
    sample = [row for _, row in rows[:ROWS_SAMPLED]]
    # A last column may have no heading.
    widths = sorted(map(len, sample)) or [0]
    width = widths[len(widths) // 2] if number else widths[-1]
    header = (number, [*cells, *[None] * (width - len(cells))])
    cross_table = find_cross_table(cells, sample) if found.doubt[0] == _CROSS_TABLE else None
    own = [(role, name) for role, name in columns if places_of(name, headings_of(header[1]))]
    titled = titles.Titled(header, rows)
    if not cross_table:
        untitled = _columns(titled, own)
        titled = titles.with_titles(
            found.above, header, with_titles_whole(untitled, rows), untitled
        )
    read = _columns(titled, columns)
    return Table(found.grid, titled.header, titled.rows, read, cross_table, titled.outside)


def _columns(table: titles.Titled, columns: ColumnChoices) -> Columns:
    header = table.header
    chosen = {place_of(name, headings_of(header[1]), "columns"): role for role, name in columns}
    if len(chosen) < len(columns):
        raise Invalid("A column can be read as only one thing.", "columns")
    return read_columns(header, _sample(table.rows), chosen, table.columns)


def _sample(rows: Sequence[NumberedRow]) -> list[Cells]:
    """A title says nothing about the column that it happens to stand in."""
    top = [row for _, row in rows[:ROWS_SAMPLED]]
    return [row for row in top if any(row[:-1]) or looks_like_a_pairing(row[-1])] or top


def _holds_a_game(row: Cells, below: Sequence[Cells]) -> bool:
    """A row of headings has no figure, and names no team."""
    names = {plain(cell) for other in below[:ROWS_SAMPLED] if other != row for cell in other}
    if any(is_a_figure(cell) or (cell and plain(cell) in names) for cell in row):
        return True
    return any(_is_a_game_like(cell, index, below) for index, cell in enumerate(row))


def _is_a_game_like(cell: object, column: int, below: Sequence[Cells]) -> bool:
    """Whether it is a whole game, such as "Alder 2-1 Birch", written as one below it is."""
    first, between, second = split_pairing(text_of(cell))
    if not between or (readings_of(squeeze(first)) and readings_of(squeeze(second))):
        return False
    others = [split_pairing(text_of(cell_at(row, column))) for row in below[:ROWS_SAMPLED]]
    teams = {fold(team) for other in others for team in (other[0], other[2])}
    if fold(first) in teams or fold(second) in teams:
        return True
    # A dash alone, or a span of years, is as likely to be a title's: "Season 26-27 results".
    if between in DASHES or names_a_season(f"20{between}"):
        return False
    return not below or _sign_of(between) in {_sign_of(other[1]) for other in others}


def _sign_of(between_teams: str) -> str:
    """What stands between two teams, without the figures of a score."""
    return between_teams.strip("0123456789 ").casefold()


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
    of_titles = set(map(fold, (*titles.HEADINGS, titles.DATE_HEADING)))
    named = [n for _, n in columns if not n.startswith("#") and fold(n) not in of_titles]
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
            return _Header((max(step, 0) if layout else step,), grid, top[index:], top[:index])
        # A title has fewer cells than the rows below it.
        width = min(sum(map(bool, headings)), 3, max(map(len, below[:3]), default=3))
        is_data = any(map(is_a_figure, row))
        doubt = (step, 0 if is_data else -known * (width > 1), -width)
        if best is None or doubt < best.doubt:
            best, start = _Header(doubt, grid, top[index:], top[:index]), index
    if best is None or best.doubt[0] != _GUESSED:
        return best
    # No heading is known, so the table starts where the rows get their width.
    while start and sum(map(bool, headings_of(cells[start - 1]))) >= max(2, -best.doubt[2]):
        start -= 1
    has_teams = team_pairs(cells[start:], range(max(map(len, cells))))
    step = _BY_ITS_CELLS if has_teams else _GUESSED
    return _Header((step, *best.doubt[1:]), grid, top[start:], top[:start])


def _choose(headers: Sequence[_Header], sheet: str | None) -> tuple[_Header, list[_Header]]:
    """The one to read, and the other sheets that may hold games."""
    if headers[0].grid.sheet is None or sheet:
        return min(headers, key=lambda header: header.doubt), []
    with_games = [header for header in headers if header.doubt[0] <= _BY_ITS_CELLS]
    headed = [header for header in with_games if header.doubt[0] < _BY_ITS_CELLS] or with_games
    shown = [header for header in headed if not header.grid.is_hidden]
    # "Team, Home, Away" heads a table of home and away figures, not one of games.
    shown = [
        h for h in shown if h.doubt[0] > 0 or "team" not in map(squeeze, h.rows[0][1])
    ] or shown
    if headed and not shown:
        detail = f"Only the hidden sheet “{headed[0].grid.sheet}” holds games. Name it to read it."
        raise Invalid(detail, "sheet")
    best = min(shown or headers, key=lambda h: (h.grid.is_hidden, h.doubt))
    if surest := [h.grid for h in shown if h is not best and h.doubt[0] == best.doubt[0]]:
        raise which_sheet([best.grid, *surest])
    return best, [header for header in with_games if header is not best]


def which_sheet(grids: Sequence[Grid]) -> Question:
    names = [str(grid.sheet) for grid in grids]
    return Question(
        f"Several sheets hold games: {listed_in_words([f'“{name}”' for name in names], 10)}.",
        f"Choose one, as with sheet={names[0]}.",
        "sheet",
        "several_competitions",
        Choice("Which sheet do you want?", [Answer(n, value=n) for n in names], field="of_sheets"),
    )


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
