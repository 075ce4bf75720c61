"""Runs and Elo ratings, from plain results."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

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
    season_order = {span.season: place for place, span in enumerate(seasons)}
    time_of_undated = {}  # All the games of such a season count as played at one time.
    latest = seasons[0].start if seasons else datetime.min
    for span in seasons:
        latest = max(latest, span.end or span.start)
        if span.end is None:
            time_of_undated[span.season] = latest

    def place(game: CountedGame) -> tuple[Any, ...]:
        time = time_of_undated.get(game.season, game.time)
        return (
            time,
            season_order[game.season],
            game.phase,
            game.round,
            game.home_name,
            game.away_name,
        )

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
