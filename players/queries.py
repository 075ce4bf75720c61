"""Who wears a team's shirts."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from django.db.models import FilteredRelation, Q

from config.errors import Invalid
from league.models import Entry, League, Season, Team
from league.state.rows import SeasonRow
from players.models import EarlierShirt, Player


def check_has_squads(league: League, attr: str | None = None) -> None:
    if not league.sport.has_squads:
        raise Invalid(f"A {league.game} league has no players or scorers.", attr, "wrong_game")


def squad_of(team: Team) -> list[Player]:
    check_has_squads(team.league)
    return list(team.players.filter(number__isnull=False))


class SquadMember(NamedTuple):
    id: int
    team_id: int
    number: int | None
    name: str
    position: str
    earlier_shirts: Sequence[EarlierShirt] = ()


def players_in(season: Season | SeasonRow, team_ids: Collection[int]) -> list[SquadMember]:
    """Former ones too. A season that keeps its teams has them as they were then."""
    if not (season.league.sport.has_squads and team_ids):
        return []
    if not season.keeps_teams:
        return players_today(team_ids)
    return kept_players(Entry.objects.filter(season=season.pk, team__in=team_ids))


def players_today(team_ids: Collection[int]) -> list[SquadMember]:
    """One who has moved on is a former player of the old team, besides a player of the new."""
    departure = FilteredRelation("transfers", condition=Q(transfers__team__in=team_ids))
    players = Player.objects.annotate(departure=departure).filter(
        Q(team__in=team_ids) | Q(departure__isnull=False)
    )
    found: dict[tuple[int, int], SquadMember] = {}
    for *row, old_team in players.values_list(*SquadMember._fields, "departure__team"):
        player = SquadMember(*row)
        if old_team:
            found[player.id, old_team] = player._replace(team_id=old_team, number=None)
        if player.team_id in team_ids:
            found[player.id, player.team_id] = player
    return list(found.values())


def kept_players(entries: Iterable[Entry]) -> list[SquadMember]:
    players = []
    for entry in entries:
        for pk, number, name, position in entry.kept_players or ():
            players.append(SquadMember(pk, entry.team_id, number, name, position))
    return players
