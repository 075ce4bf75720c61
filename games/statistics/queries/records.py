"""A league's records, and its Elo ratings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from django.db.models import Max, QuerySet, Subquery, Sum

from games.models import Goals
from games.statistics.queries.games import counted_games
from games.statistics.queries.scorers import Name
from games.statistics.rules import (
    RUNS,
    CountedGame,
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
        self.teams = {pk: Name(pk, name) for pk, name in league.teams.values_list("pk", "name")}
        self.seasons = {pk: Name(pk, name) for pk, name in league.seasons.values_list("pk", "name")}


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


def records_of(league: League, season_id: int | None = None) -> dict[str, HeldRecord | None]:
    """A walkover counts in a run, and sets no other record."""
    seasons = league.seasons.filter(pk=season_id) if season_id else league.seasons.all()
    games = counted_games(seasons)
    names = LeagueNames(league)
    goals = Goals.objects.filter(fixture__season__in=seasons, fixture__status=Status.PLAYED)
    return {
        **_score_records(games, names),
        **_run_records(games, names),
        "most_goals_in_a_game": _most_goals_in_a_game(goals, games, names),
        "most_goals_in_a_season": _most_goals_in_a_season(goals, games, names),
    }


def _score_records(
    games: Sequence[CountedGame], names: LeagueNames
) -> dict[str, HeldRecord | None]:
    sides = [side for game in games if not game.is_walkover for side in both_sides_of(game)]
    home_sides = [side for side in sides if not side.is_away]
    found = {
        "biggest_win": _best(sides, lambda side: side.goals_for - side.goals_against),
        "highest_score": _best(sides, lambda side: side.goals_for),
        "highest_total": _best(home_sides, lambda side: side.goals_for + side.goals_against),
    }
    return {name: _set_in(*best, names) if best else None for name, best in found.items()}


def _run_records(games: Sequence[CountedGame], names: LeagueNames) -> dict[str, HeldRecord | None]:
    order = {game.fixture: index for index, game in enumerate(games)}
    games_by_team = games_of_each_team(games)
    records: dict[str, HeldRecord | None] = dict.fromkeys(RUNS)
    for name, results in RUNS.items():
        runs = [
            run for team_games in games_by_team.values() for run in runs_of(team_games, results)
        ]
        runs.sort(key=lambda run: order[run[-1].game.fixture])
        if longest := _best(runs, len):
            run, length, equalled = longest
            held = _set_in(run[-1], length, equalled, names)
            records[name] = replace(held, first_fixture=run[0].game.fixture)
    return records


class _PlayerGoals(NamedTuple):
    # The id of the fixture or of the season.
    scored_in: int
    player: Name
    team: Name
    goals: int


def _most_goals(
    tallies: Iterable[_PlayerGoals], order: Mapping[int, int]
) -> tuple[_PlayerGoals, int, int] | None:
    """`order` has the place of each fixture or season in the order of play."""
    in_order = sorted(
        tallies, key=lambda tally: (order[tally.scored_in], tally.team.name, tally.player.name)
    )
    return _best(in_order, lambda tally: tally.goals)


def _most_goals_in_a_game(
    goals: QuerySet[Goals], games: Sequence[CountedGame], names: LeagueNames
) -> HeldRecord | None:
    most = goals.filter(goals=Subquery(goals.order_by("-goals").values("goals")[:1]))
    rows = most.values_list("fixture", "player", "player__name", "team", "goals")
    tallies = [
        _PlayerGoals(fixture_id, Name(player_id, player_name), names.teams[team_id], count)
        for fixture_id, player_id, player_name, team_id, count in rows
    ]
    order = {game.fixture: index for index, game in enumerate(games)}
    best = _most_goals(tallies, order)
    if best is None:
        return None
    tally, value, equalled = best
    home, away = both_sides_of(games[order[tally.scored_in]])
    held = _set_in(home if home.team == tally.team.id else away, value, equalled, names)
    return replace(held, player=tally.player)


def _most_goals_in_a_season(
    goals: QuerySet[Goals], games: Sequence[CountedGame], names: LeagueNames
) -> HeldRecord | None:
    """One who has scored for several teams in a season is listed with the latest of them."""
    rows = goals.values_list("fixture__season", "player", "player__name", "team")
    sums = rows.annotate(total=Sum("goals"), latest=Max("pk")).order_by("latest")
    tallies: dict[tuple[int, int], _PlayerGoals] = {}
    for season_id, player_id, player_name, team_id, total, _ in sums:
        if for_earlier_teams := tallies.get((season_id, player_id)):
            total += for_earlier_teams.goals
        player = Name(player_id, player_name)
        tallies[season_id, player_id] = _PlayerGoals(season_id, player, names.teams[team_id], total)
    first_game_of: dict[int, int] = {}
    for index, game in enumerate(games):
        first_game_of.setdefault(game.season, index)
    best = _most_goals(tallies.values(), first_game_of)
    if best is None:
        return None
    tally, value, equalled = best
    return HeldRecord(value, equalled, tally.team, names.seasons[tally.scored_in], tally.player)


def _set_in(team_game: TeamGame, value: int, equalled: int, names: LeagueNames) -> HeldRecord:
    return HeldRecord(
        value=value,
        equalled=equalled,
        team=names.teams[team_game.team],
        season=names.seasons[team_game.game.season],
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
    names = dict(league.teams.values_list("pk", "name"))
    histories: dict[int, list[EloStep]] = {pk: [] for pk in names}
    for index, (team_game, rating) in enumerate(elo_after(counted_games(league.seasons.all()))):
        game, games_before = team_game.game, index // 2  # Each game gives two ratings.
        histories[team_game.team].append(
            EloStep(game.fixture, game.season, game.round, team_game.opponent, rating, games_before)
        )
    rows = [EloRow(Name(pk, name), histories[pk]) for pk, name in names.items()]
    return sorted(rows, key=lambda row: (-row.rating, row.team.name.casefold()))
