"""Runs and Elo ratings, from plain results."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from league.standings.elo import FIRST_ELO, elo_change
from league.standings.tallies import RESULT_LETTERS

# The results that keep each kind of run going.
RUNS = {"longest_winning_run": "W", "longest_unbeaten_run": "WD", "longest_losing_run": "L"}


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
    phase: int = 0
    home_name: str = ""
    away_name: str = ""


class SeasonSpan(NamedTuple):
    season: int
    start: datetime
    # Of its last game. None unless every played game has a date.
    end: datetime | None


def in_order_of_play(
    games: Iterable[CountedGame], seasons: Sequence[SeasonSpan]
) -> list[CountedGame]:
    """Dated seasons interleave. Any other goes by phase and round, after those that began before.

    Team names break any remaining tie, because ids would depend on the order of entry.
    """
    places, undated_at, reached = {}, {}, seasons[0].start if seasons else None
    for place, (season, start, end) in enumerate(seasons):
        places[season], reached = place, max(end or start, reached or start)
        if end is None:
            undated_at[season] = reached
    return sorted(
        games,
        key=lambda game: (
            undated_at.get(game.season, game.time),
            *(places[game.season], game.phase, game.round, game.home_name, game.away_name),
        ),
    )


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
    return [
        list(run) for goes_on, run in groupby(team_games, lambda s: s.result in results) if goes_on
    ]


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
