"""Reads the players in a file. Each row is a player, is left out with a reason, or is an error."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from config import limits
from config.errors import Invalid
from config.text import fold
from exchange.importing.cells.files import short_table
from exchange.importing.cells.grids import Cells, NumberedRow, cell_at
from exchange.importing.choices import column_roles_in
from exchange.importing.games.rows import Findings, LeftOut
from exchange.importing.mapping.columns import headings_of, place_of
from exchange.importing.mapping.squad_headings import squad_columns
from exchange.importing.questions import columns_choice
from exchange.importing.values.shapes import is_a_name, is_a_small_number, mostly, values_in
from exchange.importing.values.text import BadCell, read_name, shown, text_of, whole_number
from players.models import SHIRTS

MOST_ROWS = 10_000
ROLES = ("team", "number", "name", "first_name", "last_name", "position", "ignored")


class PlayerRow(NamedTuple):
    row: int
    team: str
    number: int
    name: str
    # None if the file has no such column.
    position: str | None


class SquadsFile(NamedTuple):
    players: list[PlayerRow]
    left_out: list[LeftOut]
    warnings: list[str]


class SquadsTable(NamedTuple):
    rows: list[NumberedRow]
    warnings: list[str]

    @property
    def wide_rows(self) -> list[Cells]:
        return [row for _, row in self.rows if len(row) > 2]

    def known_columns(self) -> dict[str, int] | None:
        return next(filter(None, map(squad_columns, self.wide_rows)), None)

    def guessed_columns(self) -> dict[str, int]:
        """Names differ from row to row, and a team's name stands beside different shirts."""
        sample = self.wide_rows
        indexes = range(max(map(len, sample), default=0))
        numbers = [index for index in indexes if mostly(sample, index, _is_a_shirt)]
        words = [index for index in indexes if mostly(sample, index, is_a_name)]
        if not numbers or len(words) < 2:
            return {}
        name = max(reversed(words), key=lambda index: len(set(values_in(sample, index))))
        words.remove(name)
        team = max(
            words, key=lambda i: len({(cell_at(r, i), cell_at(r, numbers[0])) for r in sample})
        )
        words.remove(team)
        columns = {"team": team, "number": numbers[0], "name": name}
        return columns | {"position": words[0]} if words else columns


def _is_a_shirt(text: str) -> bool:
    return is_a_small_number(text.removeprefix("#"))


def squads_table(file: bytes) -> SquadsTable:
    table = short_table(
        file, MOST_ROWS, lambda row: MOST_ROWS if squad_columns(row) else len(row) > 2
    )
    if len(table.rows) > MOST_ROWS:
        raise Invalid(f"A file of players has at most {MOST_ROWS:,} rows.", "file", "too_many_rows")
    return SquadsTable(*table)


def read_squads(file: bytes, choice: str = "") -> SquadsFile:
    """`choice` says what the columns hold, as in `team:#1,number:#2,name:#3`."""
    table = squads_table(file)
    headings = headings_of(next(iter(table.wide_rows), []))
    roles = column_roles_in(choice, ROLES)
    chosen = {role: place_of(name, headings, "columns") for role, name in roles}
    if not (chosen or table.known_columns()):
        refusal = Invalid("Head the columns Team, Shirt, Name and Position.", "file", "no_header")
        guess = {index: role for role, index in table.guessed_columns().items()}
        refusal.proposal = columns_choice(guess).as_query()
        raise refusal
    return players_in(table, chosen)


def players_in(table: SquadsTable, chosen: Mapping[str, int]) -> SquadsFile:
    """With no columns chosen, each row of headings says what those below it hold."""
    rows, findings = table.rows, Findings()
    columns = chosen or table.known_columns() or {}
    if not ({"team", "number"} <= columns.keys() and columns.keys() & {"name", "last_name"}):
        raise Invalid("The file needs a column for the team, the shirt and the name.", "columns")
    has_begun = False
    team = ""
    # "Rovers." is "Rovers", if the file has that too.
    spellings = {fold(cell): cell for _, row in rows for cell in row if isinstance(cell, str)}
    players: dict[tuple[str, int], PlayerRow] = {}
    teams = Counter(cell_at(row, columns["team"]) for row in table.wide_rows)
    for number, row in rows:
        has_a_shirt = _is_a_shirt(text_of(cell_at(row, columns["number"])))
        is_of_a_team = (own := cell_at(row, columns["team"])) and teams[own] > 1
        is_a_player = len(row) > 2 and (has_a_shirt or is_of_a_team)
        if headed := squad_columns(row):
            columns, has_begun = chosen or headed, True
        elif not (has_begun or is_a_player):
            continue  # A title, or headings that are not known.
        elif len(row) > 1:
            has_begun = True
            # A merged cell names its team only in the first row.
            written = str(cell_at(row, columns["team"]) or "").strip() or team
            team = written
            if written.endswith("."):
                team = spellings.get(fold(written)[:-1], written)
            if player := _player_in(number, row, team, columns, findings):
                _add(player, players, findings)
        else:
            findings.leave_out(number, "a note")
            team = ""
    findings.raise_faults()
    if not players:
        raise Invalid("The file has no player with a shirt from 1 to 11.", "file", "no_rows")
    if len({key[0] for key in players}) > limits.TEAMS_IN_LEAGUE:
        raise Invalid(
            f"A league has at most {limits.TEAMS_IN_LEAGUE:,} teams.", "file", "too_many_teams"
        )
    return SquadsFile(list(players.values()), findings.left_out, table.warnings)


def _player_in(
    number: int, row: Cells, team: str, columns: Mapping[str, int], findings: Findings
) -> PlayerRow | None:
    def cell(role: str) -> str:
        found = cell_at(row, columns.get(role))
        return "" if found is None else str(found).strip()

    parts = ["first_name", "last_name" if "last_name" in columns else "name"]
    written = cell("name") if {"name", "last_name"} <= columns.keys() else ""
    written = written or " ".join(filter(None, map(cell, parts)))
    shirt = findings.read(number, "Shirt", cell("number"), _read_shirt)
    if not written or shirt not in SHIRTS:
        has = "no shirt" if shirt is None else f"shirt {shirt}"
        reason = f"{shown(written)} has {has}, and a squad is shirts 1 to 11"
        findings.leave_out(number, reason if written else "it names no player")
        return None
    team_name = findings.read(number, "Team", team, read_name)
    name = findings.read(number, "Name", written, read_name)
    position = cell("position") and findings.read(number, "Position", cell("position"), read_name)
    if not (team_name and name and shirt):
        return None
    return PlayerRow(number, team_name, shirt, name, position if "position" in columns else None)


def _read_shirt(cell: object) -> int | None:
    text = text_of(cell).lower().removeprefix("#").strip("-– ")
    if text and whole_number(text) is None:
        raise BadCell(f"{shown(cell)} is not a shirt number.")
    return whole_number(text)


def _add(player: PlayerRow, players: dict[tuple[str, int], PlayerRow], findings: Findings) -> None:
    first = players.setdefault((fold(player.team), player.number), player)
    if first is player:
        return
    if fold(first.name) == fold(player.name):
        findings.leave_out(player.row, f"row {first.row} is the same player")
    else:
        reason = (
            f"{player.name} has shirt {player.number} of {player.team}, which row {first.row} gives"
            f" to {first.name}."
        )
        findings.fault(player.row, "Shirt", reason)
