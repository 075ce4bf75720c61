"""A season's forecast, kept until the league next changes."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from config import limits
from config.errors import Invalid
from games.conditions import SeasonConditions, teams_of
from games.outlook.proofs import Certainty, certainties
from league import standings
from league.models import Season
from league.tables import LeagueStage, league_stage

# Bounds a worker's memory, and lets a second reader wait for the first one's answer.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class ForecastRow:
    team: standings.Team
    positions: Sequence[float]
    expected_points: float
    clinched: bool
    eliminated: bool

    @property
    def title(self) -> float:
        return self.positions[0]


@dataclass(frozen=True)
class Forecast:
    runs: int
    seed: int
    rows: Sequence[ForecastRow]


def forecast(season: Season, runs: int | None = None, seed: int = 0) -> Forecast:
    """Call it in the `snapshot` that the season was read in."""
    with _one_at_a_time:
        return _forecast(season.league.version, season, runs, seed)


@lru_cache(maxsize=16)
def _forecast(version: int, season: Season, runs: int | None, seed: int) -> Forecast:
    import numpy as np

    from games.outlook.endings import Endings

    stage = league_stage(season)
    runs = _runs(stage, runs)
    table = stage.table()
    if not table:
        return Forecast(runs, seed, [])
    endings = Endings(table, stage.remaining, stage.rules)
    if stage.remaining:
        teams = teams_of(season)
        conditions = SeasonConditions(season, teams)
        fixtures = [
            conditions.between(teams[game.home], teams[game.away]) for game in stage.remaining
        ]
        chances = endings.chances(*conditions.game.sample_scores(fixtures), runs, seed)
    else:
        chances = endings.chances(np.zeros((1, 1, 2), dtype=np.int16), [], 1, seed)
    certain = certainties(table, stage.remaining, stage.rules.points)
    if stage.teams_without_fixtures():  # Its games are still to come, so nothing is proved.
        certain = dict.fromkeys(certain, Certainty(clinched=False, eliminated=False))
    rows = [
        ForecastRow(
            row.team, positions.round(9).tolist(), round(float(points), 6), *certain[row.team.id]
        )
        for row, positions, points in zip(table, *chances, strict=True)
    ]
    return Forecast(runs, seed, rows)


def _runs(stage: LeagueStage, asked: int | None) -> int:
    games = len(stage.remaining)
    most = max(1, limits.FORECAST_GAMES // max(1, games))
    if asked and asked > most:
        detail = f"Runs times unplayed games is at most 20 million, so runs is at most {most:,}."
        raise Invalid(detail, "runs", "max_value")
    return asked or min(limits.FORECAST_DEFAULT_RUNS, most)
