"""Asks which sheet is wanted, when another holds results that the likeliest one lacks."""

import re
from collections.abc import Iterator, Sequence

from config.text import listed_in_words
from exchange.importing.cells.grids import cell_at
from exchange.importing.choices import SHEETS, Choices
from exchange.importing.mapping.other_rows import reason_to_skip
from exchange.importing.mapping.sheets import CROSS_TABLE, Sheets
from exchange.importing.mapping.table import Table, table_of
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values.layouts import ONE_CELL, split_pairing
from exchange.importing.values.shapes import is_a_name
from exchange.importing.values.text import may_be_a_score, plain, text_of

SHEETS_NAMED = 10

# Two teams and their scores, in no order, since a sheet may show a game from either side.
_Game = tuple[frozenset[str], tuple[str, ...]]


def sheets_with_results(table: Table, sheets: Sheets, warnings: list[str]) -> list[str]:
    """The names of those that the table's own sheet cannot stand for, and its own first."""
    others = [table_of(sheet, sheet.first_rows, ()) for sheet in sheets.with_games]
    own = set(_games_in(table)) if others else set()
    own |= {(teams, ()) for teams, _ in own}
    names, unread = [str(table.sheet.grid.sheet)], []
    for other in others:
        # A word such as "Against" beside unknown headings is more often a list of records.
        if other.sheet.doubt[0] > CROSS_TABLE and other.columns.layout.has_venue:
            continue
        grid, new = other.sheet.grid, set(_games_in(other)) - own
        has_results = any(score for _, score in new) and not grid.is_hidden
        if has_results or any(other.sheet is sheet for sheet in sheets.as_likely):
            names.append(str(grid.sheet))
        elif new:
            kind = "hidden sheet" if grid.is_hidden else "sheet"
            unread.append(f"The {kind} “{grid.sheet}” may hold games too, and was not read.")
    warnings += unread[:SHEETS_NAMED]
    return names


def which_sheet(names: Sequence[str], may_be_seasons: bool) -> Question:
    answers = [Answer(name, Choices(sheet=name)) for name in names]
    how = f"Choose one, as with sheet={names[0]}."
    if may_be_seasons:
        answers.insert(0, Answer("All, each as a season", Choices(seasons=SHEETS)))
        how += f" To make a season of each, add seasons={SHEETS}."
    return Question(
        f"Several sheets hold games: {listed_in_words([f'“{name}”' for name in names], 10)}.",
        how,
        "sheet",
        "several_competitions",
        Ask("sheet", "Which sheet do you want?", answers, answers[0]),
    )


def _games_in(table: Table) -> Iterator[_Game]:
    """Roughly, and with no question about a sheet that may not be wanted."""
    columns, grid = table.columns, table.cross_table
    for _, row in table.rows:
        if grid:
            for index, other in grid.teams.items():
                if may_be_a_score(cell := cell_at(row, index)):
                    yield _game([text_of(cell_at(row, grid.names)), other], text_of(cell))
            continue
        teams = [text_of(columns.cell(row, role)) for role in columns.layout.teams]
        scores = [text_of(columns.cell(row, role)) for role in ("score", *columns.layout.scores)]
        if columns.layout is ONE_CELL:
            first, between, second = split_pairing(teams[0])
            teams, scores = [first, second], [*scores, between]
        if all(map(is_a_name, teams)) and reason_to_skip(columns, row) is None:
            yield _game(teams, " ".join(scores))


def _game(teams: list[str], score: str) -> _Game:
    figures = re.findall(r"(?<![\d.])\d+", score)[:2]
    return frozenset(map(plain, teams)), tuple(sorted(figures))
