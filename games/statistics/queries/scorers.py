"""The top scorers of a season or a league."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, F, Max, Q, QuerySet, Sum

from games.models import Goals
from league.models import Entry, League, Season, Status
from players.queries import check_has_squads, kept_players


class Name(NamedTuple):
    id: int
    name: str


class PlayerName(NamedTuple):
    id: int
    number: int | None
    name: str


@dataclass(frozen=True)
class ScorerRow:
    position: int
    player: PlayerName
    team: Name
    goals: int
    penalties: int


class _Total(NamedTuple):
    player: PlayerName
    team: Name
    goals: int
    penalties: int
    # None in a total over several seasons.
    season_id: int | None


def scorers_of(
    scope: Season | League, stage: str | None = None, team: int | None = None
) -> list[ScorerRow]:
    """With a `team`, it has only the goals for that team, and the positions among all."""
    if isinstance(scope, Season):
        league = scope.league
        tallies = Goals.objects.filter(fixture__season=scope)
    else:
        league = scope
        tallies = Goals.objects.filter(fixture__season__in=scope.seasons.all())
    check_has_squads(league)
    if stage:
        tallies = tallies.filter(fixture__stage=stage)
    kept = scope.entries.all() if isinstance(scope, Season) and scope.keeps_teams else ()
    everyone = _ranked(_totals(tallies), kept)
    if team is None:
        return everyone
    positions = {row.player.id: row.position for row in everyone}
    for_the_team = _ranked(_totals(tallies.filter(team=team)), kept)
    return [replace(row, position=positions[row.player.id]) for row in for_the_team]


def scorers_by_season(seasons: Sequence[Season]) -> dict[int, list[ScorerRow]]:
    if not seasons:
        return {}
    totals = defaultdict(list)
    entries = defaultdict(list)
    for total in _totals(Goals.objects.filter(fixture__season__in=seasons), by_season=True):
        totals[total.season_id].append(total)
    for entry in Entry.objects.filter(season__in=seasons, season__keeps_teams=True):
        entries[entry.season_id].append(entry)
    return {season.pk: _ranked(totals[season.pk], entries[season.pk]) for season in seasons}


def _totals(tallies: QuerySet[Goals], by_season: bool = False) -> list[_Total]:
    """One who has scored for several teams is listed with their own, or else with the latest."""
    columns = ["player", "player__number", "player__name", "team", "team__name"]
    if by_season:
        columns.append("fixture__season")
    counted = tallies.filter(fixture__status=Status.PLAYED).values(*columns)
    sums = counted.annotate(
        all_goals=Sum("goals"), all_penalties=Sum("penalties"), latest=Max("fixture")
    )
    is_present_team = ExpressionWrapper(Q(team=F("player__team")), BooleanField())
    totals: dict[tuple[int, int | None], _Total] = {}
    for row in sums.order_by(is_present_team, "latest"):
        player = PlayerName(row["player"], row["player__number"], row["player__name"])
        team = Name(row["team"], row["team__name"])
        season_id = row.get("fixture__season")
        goals, penalties = row["all_goals"], row["all_penalties"]
        if for_other_teams := totals.get((player.id, season_id)):
            goals += for_other_teams.goals
            penalties += for_other_teams.penalties
        totals[player.id, season_id] = _Total(player, team, goals, penalties, season_id)
    return list(totals.values())


def _ranked(totals: Iterable[_Total], kept_entries: Iterable[Entry] = ()) -> list[ScorerRow]:
    """Players with the same goals share a position. A past season has the names that it kept."""
    # One who is in two kept squads is named as in the one where they have a shirt.
    kept = sorted(kept_players(kept_entries), key=lambda player: bool(player.number))
    players = {player.id: PlayerName(player.id, player.number, player.name) for player in kept}
    teams = {entry.team_id: Name(entry.team_id, entry.kept_team["name"]) for entry in kept_entries}
    named = [total._replace(player=players.get(total.player.id, total.player)) for total in totals]
    named.sort(key=lambda total: (-total.goals, total.player.name, total.player.id))
    rows: list[ScorerRow] = []
    for total in named:
        is_level = rows and rows[-1].goals == total.goals
        position = rows[-1].position if is_level else len(rows) + 1
        team = teams.get(total.team.id, total.team)
        rows.append(ScorerRow(position, total.player, team, total.goals, total.penalties))
    return rows


def top_scorers(rows: Sequence[ScorerRow], about: int) -> list[ScorerRow]:
    """About so many. Level players are all in, or all out if they would make it twice as long."""
    reaching = [row for row in rows if row.position <= about]
    if len(reaching) <= 2 * about:
        return reaching
    return [row for row in reaching if row.position < reaching[-1].position] or reaching
