"""Finds where a file's table of games is: on which sheet, or under which separator, and from
which row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from config import limits
from config.errors import Invalid, Refusal
from config.text import fold, listed_in_words
from exchange.importing.cells import texts
from exchange.importing.cells.files import grids_of, is_a_workbook
from exchange.importing.cells.grids import Cells, Grid, NumberedRow, too_many_rows
from exchange.importing.choices import Choices, ColumnChoices
from exchange.importing.games.rows import LeftOut
from exchange.importing.mapping import lists, titles
from exchange.importing.mapping.columns import headings_of, layout_of, places_of
from exchange.importing.mapping.cross_table import find_cross_table
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values.headings import readings_of, squeeze
from exchange.importing.values.layouts import HOME_AND_AWAY, LAYOUTS, split_pairing
from exchange.importing.values.shapes import is_a_figure, is_a_name, team_pairs
from exchange.importing.values.text import plain, text_of

ROWS_ABOVE_THE_HEADER = 50
ROWS_LOOKED_AT = ROWS_ABOVE_THE_HEADER + limits.TEAMS_IN_SEASON

# How sure it is that a row is the header. Each layout has a step between these, in its order.
_NAMED = -1
CROSS_TABLE, _BY_ITS_CELLS, _GUESSED = range(len(LAYOUTS), len(LAYOUTS) + 3)


@dataclass
class Sheet:
    grid: Grid
    doubt: tuple[int, ...]
    above: Sequence[NumberedRow]
    # Its number is 0 if the file has no such row.
    header: NumberedRow
    # Those that have been read from the grid so far.
    first_rows: Sequence[NumberedRow]
    is_a_list: bool = False
    # The lines of a list that are neither a game nor a title.
    left_out: Sequence[LeftOut] = ()

    @cached_property
    def rows(self) -> Sequence[NumberedRow]:
        return _within_limit(chain(self.first_rows, self.grid.rows))


class Sheets(NamedTuple):
    likeliest: Sheet
    # Other sheets of a workbook: those that are as likely, and all that may hold games.
    as_likely: Sequence[Sheet] = ()
    with_games: Sequence[Sheet] = ()


def find_sheets(file: bytes, choices: Choices) -> Sheets:
    columns = choices.column_roles
    try:
        sheets = _choose(list(_sheets_in(file, choices.sheet, columns)), choices.sheet)
    except Invalid:
        # A stray quote is a fault in a table, and none in a chat.
        if file.strip() and (typed := _typed_list(file, None, choices)):
            return Sheets(typed)
        raise
    is_split_by_hand = any(role in HOME_AND_AWAY.teams for role, _ in columns)
    if sheets.likeliest.doubt[0] > CROSS_TABLE and not is_split_by_hand:
        typed = _typed_list(file, sheets.likeliest, choices)
        return sheets._replace(likeliest=typed or sheets.likeliest)
    return sheets


def _within_limit(rows: Iterator[NumberedRow]) -> list[NumberedRow]:
    taken = list(islice(rows, limits.FILE_ROWS + 1))
    if len(taken) > limits.FILE_ROWS:
        raise too_many_rows()
    return taken


def _typed_list(file: bytes, sheet: Sheet | None, choices: Choices) -> Sheet | None:
    """The file as a table that is made of its lines, if it has a game on each."""
    if not is_a_workbook(file):
        grid = texts.lines(file)
        top = list(islice(grid.rows, ROWS_LOOKED_AT))
    elif sheet:
        grid = sheet.grid
        top = [row for row in (*sheet.above, sheet.header, *sheet.first_rows) if row[0]]
    else:
        return None
    if not lists.is_a_typed_list(top):
        return None
    headings, rows, left_out = lists.as_table(_within_limit(chain(top, grid.rows)), choices.lines)
    return Sheet(grid, (0,), (), (0, headings), rows, is_a_list=True, left_out=left_out)


def _sheets_in(file: bytes, name: str, columns: ColumnChoices) -> Iterator[Sheet]:
    names, faults, is_found = [], [], False
    for grid in grids_of(file):
        names.append(f"“{grid.sheet}”")
        if name and grid.sheet and fold(grid.sheet) != fold(name):
            continue
        try:
            top = list(islice(grid.rows, ROWS_LOOKED_AT))
        except Refusal as refusal:
            if grid.sheet:
                raise
            faults.append(refusal)  # It may be no fault under the right separator.
            continue
        if not top:
            continue
        sheet = _with_its_header(grid, top, columns)
        is_one_column = sheet.doubt[0] == _GUESSED and sheet.doubt[1:] >= (0, -1)
        if faults and is_one_column:
            continue
        is_found = True
        yield sheet
        if grid.sheet is None and sheet.doubt[0] <= LAYOUTS.index(HOME_AND_AWAY):
            return
    if is_found:
        return
    if faults:
        raise faults[0]
    detail = f"No sheet named “{name}” has rows. The sheets are {listed_in_words(names, 10)}."
    raise Invalid(detail if name else "The file is empty.", "file", "no_header")


def _with_its_header(grid: Grid, top: Sequence[NumberedRow], columns: ColumnChoices) -> Sheet:
    of_titles = set(map(fold, (*titles.HEADINGS, titles.DATE_HEADING)))
    named = [n for _, n in columns if not n.startswith("#") and fold(n) not in of_titles]
    cells = [row for _, row in top]
    doubts: list[tuple[int, ...]] = []
    for index, row in enumerate(cells[:ROWS_ABOVE_THE_HEADER]):
        below, headings = cells[index + 1 :], headings_of(row)
        layout = layout_of(row, below[:20])
        has_the_named = all(places_of(name, headings) for name in named)
        if layout and has_the_named:
            step = LAYOUTS.index(layout)
        elif named and len(row) > 1 and has_the_named:
            step = _NAMED
        else:
            step = CROSS_TABLE if not columns and find_cross_table(row, below) else _GUESSED
        if step <= LAYOUTS.index(HOME_AND_AWAY):
            return Sheet(grid, (step,), top[:index], top[index], top[index + 1 :])
        # A title has fewer cells than the rows below it.
        width = min(sum(map(bool, headings)), 3, max(map(len, below[:3]), default=3))
        known = sum(bool(readings_of(squeeze(heading))) for heading in headings if len(heading) > 1)
        if width < 2 or any(map(is_a_figure, row)):
            known = 0
        doubts.append((step, -known, -width))
    doubt = min(doubts)
    start = doubts.index(doubt)
    if doubt[0] == _GUESSED:
        # No heading is known, so the table starts where the rows get their width.
        while start and sum(map(bool, headings_of(cells[start - 1]))) >= max(2, -doubt[2]):
            start -= 1
        if team_pairs(cells[start:], range(max(map(len, cells)))):
            doubt = (_BY_ITS_CELLS, *doubt[1:])
        if _holds_a_game(cells[start], cells[start + 1 :]):
            return Sheet(grid, doubt, top[:start], (0, []), top[start:])
    return Sheet(grid, doubt, top[:start], top[start], top[start + 1 :])


def _holds_a_game(row: Cells, below: Sequence[Cells]) -> bool:
    """A row of headings has no figure, names no team, and pairs no two."""
    names = {plain(cell) for other in below if other != row for cell in other}
    for cell in row:
        sides = split_pairing(text_of(cell))[::2]
        is_a_pairing = all(is_a_name(side) and not readings_of(squeeze(side)) for side in sides)
        if is_a_pairing or is_a_figure(cell) or (cell and plain(cell) in names):
            return True
    return False


def _choose(sheets: Sequence[Sheet], name: str) -> Sheets:
    if sheets[0].grid.sheet is None or name:
        return Sheets(min(sheets, key=lambda sheet: sheet.doubt))
    with_games = [sheet for sheet in sheets if sheet.doubt[0] <= _BY_ITS_CELLS]
    headed = [sheet for sheet in with_games if sheet.doubt[0] < _BY_ITS_CELLS] or with_games
    shown = [sheet for sheet in headed if not sheet.grid.is_hidden]
    if headed and not shown:
        hidden = str(headed[0].grid.sheet)
        answer = Answer(hidden, Choices(sheet=hidden))
        ask = Ask("sheet", "Which sheet do you want?", [answer], answer)
        doubt = f"Only the hidden sheet “{hidden}” holds games."
        raise Question(doubt, "Name it to read it.", "sheet", "invalid", ask)
    # "Team, Home, Away" heads a table of home and away figures, not one of games.
    shown = [s for s in shown if s.doubt[0] > 0 or "team" not in map(squeeze, s.header[1])] or shown
    best = min(shown or sheets, key=lambda sheet: (sheet.grid.is_hidden, sheet.doubt))
    return Sheets(
        best,
        [sheet for sheet in shown if sheet is not best and sheet.doubt[0] == best.doubt[0]],
        [sheet for sheet in with_games if sheet is not best],
    )
