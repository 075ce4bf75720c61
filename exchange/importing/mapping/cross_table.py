"""The grid of results that people draw on paper: a row and a column for each team."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from config.text import fold
from exchange.importing.cells.grids import Cells, NumberedRow, cell_at
from exchange.importing.games.rows import Findings, GameRow
from exchange.importing.values.headings import readings_of, squeeze
from exchange.importing.values.text import (
    looks_like_a_score,
    may_be_a_score,
    plain,
    read_name,
    read_score,
    text_of,
    whole_number,
)


class CrossTable(NamedTuple):
    # The index of the column that names each row's team.
    names: int
    # The name of each other column's team, by index.
    teams: Mapping[int, str]
    # What the corner says the rows are, `home` or `away`, if it says.
    rows_are: str | None

    def role_at(self, index: int) -> str:
        sides = ("away", "home") if self.rows_are == "away" else ("home", "away")
        return sides[0] if index == self.names else sides[1] if index in self.teams else "ignored"


def find_cross_table(header: Cells, below: Sequence[Cells]) -> CrossTable | None:
    # Positions may stand before the names.
    for first in (0, 1):
        names = [str(cell_at(row, first) or "") for row in below]
        by_key = {fold(name[:200]): name for name in names if name.strip()}
        headings = {
            index: fold(text_of(cell)) for index, cell in enumerate(header) if index > first
        }
        teams = {index: by_key[key] for index, key in headings.items() if key in by_key}
        sides = [
            side
            for word in re.findall(r"[^\W\d]{3,}", plain(cell_at(header, first)))
            for side in ("home", "away")
            if side in readings_of(squeeze(word))
        ]
        numbered = sum(_number_in(key) == index - first for index, key in headings.items())
        if numbered > 1 and not teams and any(may_be_a_score(c) for row in below for c in row):
            teams = _in_the_same_order(first, numbered, _by_their_numbers(below[:numbered]))
        elif len(teams) < len(headings) and len(sides) == 2:
            in_order = _in_the_same_order(first, len(headings), below)
            teams = in_order if teams.items() <= in_order.items() else teams
        is_numbers = all(_number_in(name) is not None for name in teams.values())
        cells = [text_of(cell_at(row, index)) for row in below for index in teams]
        names_in_cells = sum(fold(cell) in by_key for cell in cells)
        is_a_grid = names_in_cells <= sum(bool(re.search(r"\d", cell)) for cell in cells)
        if len(set(teams.values())) == len(teams) >= 2 and is_a_grid and not is_numbers:
            return CrossTable(first, teams, sides[0] if sides else None)
    return None


def _number_in(cell: object) -> int | None:
    return whole_number(text_of(cell))


def _by_their_numbers(rows: Sequence[Cells]) -> list[Cells]:
    """The rows may have been sorted by points since the teams were numbered."""
    return sorted(rows, key=lambda row: _number_in(row[0]) or 0)


def _in_the_same_order(first: int, count: int, below: Sequence[Cells]) -> dict[int, str]:
    """For columns headed by short names or numbers. An empty diagonal shows that they fit."""
    names = [str(cell_at(row, first) or "") for row in below[:count]]
    teams = dict(enumerate(names, first + 1))
    diagonal = (cell_at(row, index) for index, row in zip(teams, below, strict=False))
    return teams if len(teams) == count and not any(map(may_be_a_score, diagonal)) else {}


def read_cross_table(
    table: CrossTable, headings: Sequence[str], rows: Sequence[NumberedRow], findings: Findings
) -> list[GameRow]:
    games = []
    for number, row in rows:
        own = list(_games_in(table, headings, number, row, findings))
        games += own
        if not own:
            findings.leave_out(number, "it holds no result")
        for index in range(table.names + 1, len(row)):
            heading = text_of(cell_at(headings, index)) or f"#{index + 1}"
            if index not in table.teams and _is_lone_score(row[index], heading):
                findings.fault(number, heading, "it holds a score, but no row has that team.")
    if table.rows_are == "away":
        findings.warnings.append("The rows are the away teams, but each score was read home first.")
        return [game._replace(home=game.away, away=game.home) for game in games]
    if table.rows_are is None:
        once = _without_mirror_images(games, findings)
        findings.warnings.append(
            "Each result stands twice in the grid, and counts once."
            if len(once) < len(games)
            else "Each row's team was taken to be at home."
        )
        return once
    return games


def _is_lone_score(cell: object, heading: str) -> bool:
    """A column such as "Goals" may hold a team's goals for and against."""
    return may_be_a_score(cell) and not readings_of(squeeze(heading))


def _games_in(
    table: CrossTable, headings: Sequence[str], number: int, row: Cells, findings: Findings
) -> Iterator[GameRow]:
    name = cell_at(row, table.names)
    for index, other in table.teams.items():
        cell, heading = cell_at(row, index), headings[index]
        if fold(str(name or "")[:200]) == fold(other[:200]):
            if looks_like_a_score(cell):
                findings.fault(number, heading, "a team cannot play itself.")
            continue
        # Teams that meet more than twice have several scores in a cell.
        for part in (
            re.split(r"[,;\n]| / |(?<=\d) (?=\d+\S\d)", cell) if isinstance(cell, str) else [cell]
        ):
            if score := findings.read(number, heading, part, read_score):
                home = findings.read(number, headings[table.names], name, read_name)
                away = findings.read(number, heading, other, read_name)
                yield GameRow(number, home or "", away or "", score)


def _without_mirror_images(games: list[GameRow], findings: Findings) -> list[GameRow]:
    """Where teams meet once, a grid may show each result from both sides."""
    place = {(game.home, game.away, game.score): index for index, game in enumerate(games)}
    images = [place.get((g.away, g.home, g.score and g.score[::-1])) for g in games]
    if None in images or len(place) < len(games):
        return games
    once = [game for index, game in enumerate(games) if index < (images[index] or 0)]
    for number in {game.number for game in games} - {game.number for game in once}:
        findings.leave_out(number, "its results stand in the rows above")
    return once
