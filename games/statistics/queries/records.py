"""A league's records, and its Elo ratings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from django.db.models import Max, Subquery, Sum

from games.models import Goals
from games.statistics.queries.games import counted_games
from games.statistics.queries.scorers import Name
from games.statistics.rules import (
    RUNS,
    TeamGame,
    both_sides_of,
    elo_after,
    games_of_each_team,
    runs_of,
)
from league.models import League, Status
from league.standings.elo import FIRST_ELO

T = TypeVar("T")


class LeagueNames:
    """Of a league's teams and seasons, as they are today."""

    def __init__(self, league: League) -> None:
        self.teams = {row[0]: Name(*row) for row in league.teams.values_list("pk", "name")}
        self.seasons = {row[0]: Name(*row) for row in league.seasons.values_list("pk", "name")}


@dataclass(frozen=True)
class HeldRecord:
    """By whoever set it first. A run's game is its last, and a season's record has none."""

    value: int
    # How many times it has been equalled.
    equalled: int
    team: Name
    season: Name
    player: Name | None = None
    opponent: Name | None = None
    fixture: int | None = None
    first_fixture: int | None = None
    goals_for: int | None = None
    goals_against: int | None = None


RECORD_TITLES = {
    "biggest_win": "Biggest win",
    "highest_score": "Highest score",
    "highest_total": "Highest total in a game",
    "longest_winning_run": "Longest winning run",
    "longest_unbeaten_run": "Longest unbeaten run",
    "longest_losing_run": "Longest losing run",
    "most_goals_in_a_game": "Most goals by a player in a game",
    "most_goals_in_a_season": "Most goals by a player in a season",
}


def _best(candidates: Iterable[T], measure: Callable[[T], int]) -> tuple[T, int, int] | None:
    """The first of the best, its value, and how many others have that too."""
    measured = [(measure(candidate), candidate) for candidate in candidates]
    top = max((value for value, _ in measured), default=0)
    holders = [candidate for value, candidate in measured if value == top]
    return (holders[0], top, len(holders) - 1) if top > 0 else None


def records_of(league: League, season: int | None = None) -> dict[str, HeldRecord | None]:
    """A walkover counts in a run, and sets no other record."""

    seasons = league.seasons.filter(pk=season) if season else league.seasons.all()
    games, names = counted_games(seasons), LeagueNames(league)
    contested = [s for game in games if not game.is_walkover for s in both_sides_of(game)]
    records: dict[str, HeldRecord | None] = dict.fromkeys(RECORD_TITLES)
    for name, found in {
        "biggest_win": _best(contested, lambda s: s.goals_for - s.goals_against),
        "highest_score": _best(contested, lambda s: s.goals_for),
        "highest_total": _best(contested[::2], lambda s: s.goals_for + s.goals_against),
    }.items():
        records[name] = found and _set_in(*found, names)
    by_team, order = games_of_each_team(games), {game.fixture: n for n, game in enumerate(games)}
    for name, results in RUNS.items():
        runs = [run for own in by_team.values() for run in runs_of(own, results)]
        if longest := _best(sorted(runs, key=lambda run: order[run[-1].game.fixture]), len):
            run, length, equalled = longest
            records[name] = replace(
                _set_in(run[-1], length, equalled, names), first_fixture=run[0].game.fixture
            )
    goals = Goals.objects.filter(fixture__season__in=seasons, fixture__status=Status.PLAYED)

    most = goals.filter(goals=Subquery(goals.order_by("-goals").values("goals")[:1]))
    rows = sorted(
        most.values_list("fixture", "player", "player__name", "team", "goals"),
        key=lambda row: (order[row[0]], names.teams[row[3]].name, row[2]),
    )
    if in_a_game := _best(rows, lambda row: row[-1]):
        (fixture, pk, player, team, _), value, equalled = in_a_game
        home, away = both_sides_of(games[order[fixture]])
        held = _set_in(home if home.team == team else away, value, equalled, names)
        records["most_goals_in_a_game"] = replace(held, player=Name(pk, player))
    tallies: dict[tuple[int, int], tuple[int, int, str, int, int]] = {}
    by_team_too = goals.values_list("fixture__season", "player", "player__name", "team")
    for year, pk, player, team, total, _ in by_team_too.annotate(
        total=Sum("goals"), latest=Max("pk")
    ).order_by("latest"):
        before = tallies[year, pk][-1] if (year, pk) in tallies else 0
        tallies[year, pk] = year, pk, player, team, before + total
    began = {game.season: order[game.fixture] for game in reversed(games)}
    by_season = sorted(
        tallies.values(), key=lambda row: (began[row[0]], names.teams[row[3]].name, row[2])
    )
    if in_a_season := _best(by_season, lambda row: row[-1]):
        (year, pk, player, team, _), value, equalled = in_a_season
        records["most_goals_in_a_season"] = HeldRecord(
            value, equalled, names.teams[team], names.seasons[year], Name(pk, player)
        )
    return records


def _set_in(team_game: TeamGame, value: int, equalled: int, names: LeagueNames) -> HeldRecord:
    return HeldRecord(
        *(value, equalled, names.teams[team_game.team], names.seasons[team_game.game.season]),
        opponent=names.teams[team_game.opponent],
        fixture=team_game.game.fixture,
        goals_for=team_game.goals_for,
        goals_against=team_game.goals_against,
    )


class EloStep(NamedTuple):
    fixture: int
    season: int
    round: int
    opponent: int
    rating: float
    # How many of the league's games came before it.
    index_in_league: int


class EloRow(NamedTuple):
    team: Name
    history: Sequence[EloStep]

    @property
    def rating(self) -> float:
        return self.history[-1].rating if self.history else FIRST_ELO

    @property
    def played(self) -> int:
        return len(self.history)


def elo_of(league: League) -> list[EloRow]:
    """Best first."""
    histories: dict[int, list[EloStep]] = {}
    rows = [
        EloRow(Name(pk, name), histories.setdefault(pk, []))
        for pk, name in league.teams.values_list("pk", "name")
    ]
    for index, (team_game, rating) in enumerate(elo_after(counted_games(league.seasons.all()))):
        step = EloStep(*team_game.game[:3], team_game.opponent, rating, index // 2)
        histories[team_game.team].append(step)
    return sorted(rows, key=lambda row: (-row.rating, row.team.name.casefold()))
