"""Who wears a team's shirts."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from config.errors import Invalid
from league.models import Entry, League, Season, Team
from players.models import Player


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


def players_in(season: Season, team_ids: Collection[int]) -> list[SquadMember]:
    """Former ones too. A season that keeps its teams has them as they were then."""
    if not (season.league.sport.has_squads and team_ids):
        return []
    if not season.keeps_teams:
        players = Player.objects.filter(team__in=team_ids)
        return [SquadMember(*row) for row in players.values_list(*SquadMember._fields)]
    return kept_players(season.entries.filter(team__in=team_ids))


def kept_players(entries: Iterable[Entry]) -> list[SquadMember]:
    return [
        SquadMember(pk, e.team_id, *rest) for e in entries for pk, *rest in e.kept_players or ()
    ]
