"""The top scorers of a season or a league."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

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


def scorers_of(scope: Season | League, stage: str | None = None) -> list[ScorerRow]:
    if isinstance(scope, Season):
        league, tallies = scope.league, Goals.objects.filter(fixture__season=scope)
    else:
        league, tallies = scope, Goals.objects.filter(fixture__season__in=scope.seasons.all())
    check_has_squads(league)
    totals = _totals(tallies.filter(fixture__stage=stage) if stage else tallies)
    if not isinstance(scope, Season):
        return _ranked(totals)
    return _ranked(totals, scope.entries.all() if scope.keeps_teams else ())


def scorers_by_season(seasons: Sequence[Season]) -> dict[int, list[ScorerRow]]:
    if not seasons:
        return {}
    totals, entries = defaultdict(list), defaultdict(list)
    for row in _totals(Goals.objects.filter(fixture__season__in=seasons), "fixture__season"):
        totals[row[-3]].append(row)
    for entry in Entry.objects.filter(season__in=seasons, season__keeps_teams=True):
        entries[entry.season_id].append(entry)
    return {season.pk: _ranked(totals[season.pk], entries[season.pk]) for season in seasons}


def _totals(tallies: QuerySet[Goals], *also_by: str) -> list[tuple[Any, ...]]:
    """Each row is the player's three columns, the team's two, any others, and then the sums.

    One who has scored for several teams is listed with the latest of them.
    """
    columns = ("player", "player__number", "player__name", "team", "team__name")
    counted = tallies.filter(fixture__status=Status.PLAYED).values_list(*columns, *also_by)
    sums = counted.annotate(
        all_goals=Sum("goals"), all_penalties=Sum("penalties"), latest=Max("fixture")
    )
    totals: dict[tuple[Any, ...], tuple[Any, ...]] = {}
    for *row, goals, penalties, _ in sums.order_by(
        ExpressionWrapper(Q(team=F("player__team")), BooleanField()), "latest"
    ):
        before = totals.get(key := (row[0], *row[len(columns) :]), (0, 0))
        totals[key] = (*row, before[-2] + goals, before[-1] + penalties)
    return list(totals.values())


def _ranked(
    totals: Iterable[tuple[Any, ...]], kept_entries: Iterable[Entry] = ()
) -> list[ScorerRow]:
    """Players with the same goals share a position. A past season has the names that it kept."""
    kept = sorted(kept_players(kept_entries), key=lambda player: bool(player.number))
    players = {p.id: PlayerName(p.id, p.number, p.name) for p in kept}
    teams = {e.team_id: Name(e.team_id, e.kept_team["name"]) for e in kept_entries}
    named = [(players.get(row[0]) or PlayerName(*row[:3]), row) for row in totals]
    named.sort(key=lambda entry: (-entry[1][-2], entry[0].name, entry[0].id))
    rows: list[ScorerRow] = []
    for player, row in named:
        position = rows[-1].position if rows and rows[-1].goals == row[-2] else len(rows) + 1
        rows.append(ScorerRow(position, player, teams.get(row[3]) or Name(*row[3:5]), *row[-2:]))
    return rows


def top_scorers(rows: Sequence[ScorerRow], about: int) -> list[ScorerRow]:
    """It never stops among players who are level, and leaves out a tie that would double it."""
    reaching = [row for row in rows if row.position <= about]
    if len(reaching) <= 2 * about:
        return reaching
    return [row for row in reaching if row.position < reaching[-1].position] or reaching
