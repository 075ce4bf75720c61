"""Asks which sheet is wanted, when another holds results that the likeliest one lacks."""

import re
from collections.abc import Iterator

from exchange.importing.cells import may_be_a_score, plain, text_of
from exchange.importing.grids import cell_at
from exchange.importing.layouts import ONE_CELL, split_pairing
from exchange.importing.other_rows import reason_to_skip
from exchange.importing.rows import Findings
from exchange.importing.shapes import is_a_name
from exchange.importing.table import Table, which_sheet

SHEETS_NAMED = 10

# Two teams and their scores, in no order, since a sheet may show a game from either side.
_Game = tuple[frozenset[str], tuple[str, ...]]


def check_other_sheets(table: Table, findings: Findings) -> None:
    if not table.rivals:
        return
    own = set(_games_in(table))
    own |= {(teams, ()) for teams, _ in own}
    with_results, unread = [], []
    for other in table.rivals:
        new = set(_games_in(other)) - own
        # Fixtures change no table, but a sheet whose columns are in doubt may have results.
        has_results = any(score or other.columns.problem for _, score in new)
        if has_results and not other.grid.is_hidden:
            with_results.append(other.grid)
        elif new:
            unread.append(other.grid)
    if with_results:
        raise which_sheet([table.grid, *with_results])
    findings.warnings += [
        f"The {'hidden ' * grid.is_hidden}sheet “{grid.sheet}” may hold games too, "
        "and was not read."
        for grid in unread[:SHEETS_NAMED]
    ]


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
