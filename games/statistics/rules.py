"""Runs and Elo ratings, from plain results."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import Any, NamedTuple

from league.standings.elo import FIRST_ELO, elo_change
from league.standings.tallies import RESULT_LETTERS

# The results that keep each kind of run going.
RUNS = {"longest_winning_run": "W", "longest_unbeaten_run": "WD", "longest_losing_run": "L"}
_NEVER = datetime.max.replace(tzinfo=UTC)

Span = tuple[datetime, datetime]


class CountedGame(NamedTuple):
    fixture: int
    season: int
    round: int
    home: int
    away: int
    home_score: int
    away_score: int
    outcome: str
    is_walkover: bool
    time: datetime | None
    recorded_at: datetime
    phase: int = 0
    home_name: str = ""
    away_name: str = ""


class Round(NamedTuple):
    season: int
    phase: int
    number: int


def when_rounds_ran(first_times: Mapping[Round, datetime]) -> dict[Round, Span]:
    """From the time of each round's first game. Each round ends as the next begins.

    The times are dealt out in order, so one game that was played early or late moves little.
    """
    spans = {}
    for _, of_a_season in groupby(sorted(first_times), lambda round: round.season):
        rounds = list(of_a_season)
        starts = sorted(first_times[round] for round in rounds)
        for round, start, end in zip(rounds, starts, [*starts[1:], _NEVER], strict=True):
            spans[round] = start, end
    return spans


def in_order_of_play(
    games: Iterable[CountedGame], seasons: Sequence[int], spans: Mapping[Round, Span]
) -> list[CountedGame]:
    """By time, or else by when it was first recorded. A game of a round in `spans` stays in it.

    Team names break any remaining tie, because ids would depend on the order of entry.
    """
    season_order = {season: place for place, season in enumerate(seasons)}

    def place(game: CountedGame) -> tuple[Any, ...]:
        time = game.time or game.recorded_at
        if span := spans.get(Round(game.season, game.phase, game.round)):
            start, end = span
            time = min(max(time, start), end)
        names = game.home_name, game.away_name
        return time, season_order[game.season], game.phase, game.round, names

    return sorted(games, key=place)


class TeamGame(NamedTuple):
    """A game from one team's side. `result` is W, D or L."""

    game: CountedGame
    team: int
    opponent: int
    goals_for: int
    goals_against: int
    result: str
    is_away: bool


def both_sides_of(game: CountedGame) -> tuple[TeamGame, TeamGame]:
    home, away = RESULT_LETTERS[game.outcome][0], RESULT_LETTERS[game.outcome][1]
    return (
        TeamGame(game, game.home, game.away, game.home_score, game.away_score, home, False),
        TeamGame(game, game.away, game.home, game.away_score, game.home_score, away, True),
    )


def games_of_each_team(games: Iterable[CountedGame]) -> dict[int, list[TeamGame]]:
    by_team = defaultdict(list)
    for game in games:
        for team_game in both_sides_of(game):
            by_team[team_game.team].append(team_game)
    return dict(by_team)


def runs_of(team_games: Sequence[TeamGame], results: str) -> list[list[TeamGame]]:
    """The stretches of games in a row whose results are all among these letters."""
    stretches = groupby(team_games, lambda team_game: team_game.result in results)
    return [list(games) for is_run, games in stretches if is_run]


def elo_after(games: Iterable[CountedGame]) -> Iterator[tuple[TeamGame, float]]:
    """Each team's rating after each game. One that is level before its shoot-out is a draw."""
    ratings: defaultdict[int, float] = defaultdict(lambda: FIRST_ELO)
    for game in games:
        if game.is_walkover:
            continue
        change = elo_change(
            ratings[game.home], ratings[game.away], game.home_score, game.away_score
        )
        for team_game, sign in zip(both_sides_of(game), (1, -1), strict=True):
            ratings[team_game.team] += sign * change
            yield team_game, ratings[team_game.team]
