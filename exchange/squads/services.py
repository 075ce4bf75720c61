"""Stores a file's players in their teams' squads: all or none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from config.errors import Invalid
from config.text import fold
from exchange.importing.games.rows import LeftOut
from exchange.squads.reading import PlayerRow, SquadsFile
from league.models import League, Role
from league.teams.services import create_team
from league.writes import Write
from players.models import Player
from players.queries import check_has_squads
from players.services import (
    SquadEntry,
    check_room_for_players,
    count_newcomers,
    set_squad,
    unnamed_player,
)


@dataclass
class SquadsReport:
    players: Sequence[PlayerRow]
    left_out: Sequence[LeftOut]
    warnings: Sequence[str]
    dry_run: bool = True
    new_teams: list[str] = field(default_factory=list)
    players_created: int = 0
    players_updated: int = 0
    # The shirts to change, by the name of their team.
    changes: dict[str, list[SquadEntry]] = field(default_factory=dict)


def preview_squads(league: League, file: SquadsFile) -> SquadsReport:
    check_has_squads(league)
    report = SquadsReport(*file)
    rows_by_team = defaultdict(list)
    squads = defaultdict(list)
    for row in file.players:
        rows_by_team[fold(row.team)].append(row)
    for player in Player.objects.filter(team__league=league):
        squads[player.team_id].append(player)
    teams = {fold(team.name): team for team in league.teams.all()}
    for folded_name, rows in rows_by_team.items():
        team = teams.get(folded_name)
        squad = squads[team.pk] if team else []
        entries = _changes(rows, squad, report)
        if team:
            check_room_for_players(team, count_newcomers(entries, squad))
        else:
            report.new_teams.append(rows[0].team)
        if entries:
            report.changes[rows[0].team] = entries
    return report


def _changes(
    rows: Sequence[PlayerRow], squad: Sequence[Player], report: SquadsReport
) -> list[SquadEntry]:
    """A known name is that player, with their goals. A new one takes over only an unnamed shirt."""
    entries = []
    names = [fold(row.name) for row in rows]
    wearers = {player.number: player for player in squad}
    for row in rows:
        wearer = wearers.get(row.number)
        namesakes = [player for player in squad if fold(player.name) == fold(row.name)]
        known = wearer if wearer in namesakes else next(iter(namesakes), None)
        is_ambiguous = len(namesakes) > 1 or names.count(fold(row.name)) > 1
        if known and known is not wearer and is_ambiguous:
            detail = (
                f"Row {row.row}: {row.team} has two players named {row.name}. Give them their"
                " shirts on the team's page."
            )
            raise Invalid(detail, f"rows.{row.row}")
        entry = SquadEntry(number=row.number, name=row.name)
        if row.position is not None:
            entry["position"] = row.position
        if known and all(getattr(known, name) == value for name, value in entry.items()):
            continue
        is_unnamed = wearer is None or (
            wearer.name == unnamed_player(0, row.number).name and fold(wearer.name) not in names
        )
        if known or not is_unnamed:
            entry["id"] = known.pk if known else None
        if known:
            report.players_updated += 1
        else:
            report.players_created += 1
        entries.append(entry)
    return entries


def import_squads(write: Write, league: League, *, file: SquadsFile) -> SquadsReport:
    write.check(Role.ORGANIZER, league)
    report = preview_squads(league, file)
    for name in report.new_teams:
        create_team(write, league, name=name)
    teams = {fold(team.name): team for team in league.teams.all()}
    for name, entries in report.changes.items():
        set_squad(write, teams[fold(name)], entries=entries)
    report.dry_run = False
    return report
