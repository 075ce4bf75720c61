"""Reads the players in a file. Each row is a player, is left out with a reason, or is an error."""

from collections.abc import Mapping
from typing import NamedTuple

from config import limits
from config.errors import Invalid
from config.text import fold
from exchange.importing.cells import BadCell, read_name, shown, text_of, whole_number
from exchange.importing.grids import Cells, cell_at
from exchange.importing.rows import Findings, LeftOut
from exchange.importing.squad_headings import squad_columns
from exchange.importing.table import short_table
from players.models import SHIRTS

MOST_ROWS = 10_000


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


def read_squads(file: bytes) -> SquadsFile:
    rows = short_table(file, MOST_ROWS, squad_columns)
    if len(rows) > MOST_ROWS:
        raise Invalid(f"A file of players has at most {MOST_ROWS:,} rows.", "file", "too_many_rows")
    findings = Findings()
    columns = None
    team = ""
    # "Rovers." is "Rovers", if the file has that too.
    spellings = {fold(cell): cell for _, row in rows for cell in row if isinstance(cell, str)}
    players: dict[tuple[str, int], PlayerRow] = {}
    for number, row in rows:
        if headed := squad_columns(row):
            columns = headed
        elif columns and len(row) > 1:
            # A merged cell names its team only in the first row.
            written = str(cell_at(row, columns["team"]) or "").strip() or team
            team = written
            if written.endswith("."):
                team = spellings.get(fold(written)[:-1], written)
            if player := _player_in(number, row, team, columns, findings):
                _add(player, players, findings)
        elif columns:
            findings.leave_out(number, "a note")
            team = ""
    findings.raise_faults()
    if columns is None:
        raise Invalid("Head the columns Team, Shirt, Name and Position.", "file", "no_header")
    if not players:
        raise Invalid("The file has no player with a shirt from 1 to 11.", "file", "no_rows")
    if len({key[0] for key in players}) > limits.TEAMS_IN_LEAGUE:
        raise Invalid(
            f"A league has at most {limits.TEAMS_IN_LEAGUE:,} teams.", "file", "too_many_teams"
        )
    return SquadsFile(list(players.values()), findings.left_out)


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
