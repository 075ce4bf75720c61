"""A season's forecast, kept until the league next changes."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

from config import limits
from config.cache import cached
from config.errors import Invalid
from games.odds.rules.proofs import Certainty, certainties
from games.results.queries.conditions import SeasonConditions, teams_of
from league.models import Group, Season
from league.phases.rules.state import Pairing
from league.seasons.queries.loading import LoadedPhase, load_season
from league.standings.rules import TableTeam

# Bounds a worker's memory.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class ForecastRow:
    team: TableTeam
    positions: Sequence[float]
    expected_points: float
    title: float
    clinched: bool
    eliminated: bool


@dataclass(frozen=True)
class Forecast:
    runs: int
    seed: int
    rows: Sequence[ForecastRow]


def forecast(
    season: Season,
    runs: int | None = None,
    seed: int = 0,
    phase: int | None = None,
    group: str | None = None,
) -> Forecast:
    """Call it in the `snapshot` that the season was read in."""

    def build() -> Forecast:
        with _one_at_a_time:
            return _forecast(*load_season(season).table(phase, group), runs, seed)

    return cached(("forecast", season.league.version, season.pk, runs, seed, phase, group), build)


def _forecast(loaded: LoadedPhase, group: Group | None, runs: int | None, seed: int) -> Forecast:
    import numpy as np

    from games.odds.rules.array_table import ArrayTable

    state = loaded.state
    table = state.table(group.pk if group else None)
    own = {row.team.id for row in table}
    is_apart = all((f.home in own) == (f.away in own) for f in state.fixtures)
    others = [] if is_apart else [row for row in state.table() if row.team.id not in own]
    remaining = [
        Pairing(f.round, f.home, f.away) for f in state.remaining if f.home in own or others
    ]
    runs = _runs(len(remaining), runs)
    if not table:
        return Forecast(runs, seed, [])
    array_table = ArrayTable([*table, *others], remaining, state.rules, rivals=len(table))
    if remaining:
        teams = teams_of(loaded.phase.season)
        conditions = SeasonConditions(loaded.phase.season, teams)
        fixtures = [
            conditions.between(teams[g.home], teams[g.away], loaded.phase.pk) for g in remaining
        ]
        chances = array_table.chances(*conditions.game.sample_scores(fixtures), runs, seed)
    else:
        chances = array_table.chances(np.zeros((1, 1, 2), dtype=np.int16), [], 1, seed)
    certain = certainties(table, remaining, state.rules.points)
    played_out = replace(state, fixtures=[f._replace(outcome="draw") for f in state.fixtures])
    if not loaded.phase.rules.is_finished(
        played_out
    ):  # More games are to come, so nothing is proved.
        certain = {
            row.team.id: Certainty(clinched=False, eliminated=row.team.withdrawn) for row in table
        }
    rows = [
        ForecastRow(
            row.team,
            positions.round(9).tolist(),
            round(float(points), 6),
            round(float(title), 9),
            *certain[row.team.id],
        )
        for row, positions, points, title in zip(table, *chances, strict=True)
    ]
    return Forecast(runs, seed, rows)


def _runs(games: int, asked: int | None) -> int:
    most = max(1, limits.FORECAST_GAMES // max(1, games))
    if asked and asked > most:
        detail = f"Runs times unplayed games is at most 20 million, so runs is at most {most:,}."
        raise Invalid(detail, "runs", "max_value")
    return asked or min(limits.FORECAST_DEFAULT_RUNS, most)
