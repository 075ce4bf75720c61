"""A season's forecast, kept until the league next changes."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from config import limits
from config.cache import cached
from config.errors import Invalid
from games.odds.queries.play_out import PlayOut, seconds_a_run, seconds_to_begin
from games.odds.rules import costs
from games.odds.rules.costs import Allowance, Cost
from games.odds.rules.proofs import Certainty, certainties
from games.results.queries.conditions import SeasonConditions
from league.phases.rules.state import Pairing
from league.standings.tallies import TableRow, TableTeam
from league.state.phase import LoadedPhase
from league.state.season import SeasonState

if TYPE_CHECKING:
    from games.odds.rules.array_table import Chances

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
    season: SeasonState,
    runs: int | None = None,
    seed: int = 0,
    phase: int | None = None,
    group: str | None = None,
    allowance: Allowance | None = None,
) -> Forecast:
    def build() -> Forecast:
        with _one_at_a_time:
            return _forecast(season, phase, group, runs, seed, allowance or Allowance())

    return cached(("forecast", season.version, season.season.pk, runs, seed, phase, group), build)


def _forecast(
    season: SeasonState,
    phase: int | None,
    group_wanted: str | None,
    asked: int | None,
    seed: int,
    allowance: Allowance,
) -> Forecast:
    import numpy as np

    from games.odds.rules.array_table import ArrayTable

    loaded, group = season.table(phase, group_wanted)
    state = loaded.state
    table = state.table(group.pk if group else None)
    rivals = {row.team.id for row in table}
    is_apart = all((f.home in rivals) == (f.away in rivals) for f in state.fixtures)
    others = [] if is_apart else [row for row in state.table() if row.team.id not in rivals]
    remaining = [
        Pairing(f.round, f.home, f.away) for f in state.remaining if f.home in rivals or others
    ]
    runs = _runs(len(remaining), asked)
    if not table:
        return Forecast(runs, seed, [])
    if state.rules.goes_by_points_alone:
        cost = _cost_in_arrays(len(table) + len(others), len(remaining))
    else:
        cost = Cost(seconds_to_begin(season), seconds_a_run(season, loaded))
        runs = costs.usual_runs(cost, runs)
    allowance.take(cost, asked and runs, runs)
    array_table = ArrayTable([*table, *others], remaining, state.rules, rivals=len(table))
    if not state.rules.goes_by_points_alone:
        chances = _chances_one_by_one(season, loaded, table, runs, seed)
    elif remaining:
        conditions = SeasonConditions(season)
        fixtures = [conditions.between(g.home, g.away, loaded.phase.pk) for g in remaining]
        chances = array_table.chances(*conditions.game.sample_scores(fixtures), runs, seed)
    else:
        chances = array_table.chances(np.zeros((1, 1, 2), dtype=np.int16), [], 1, seed)
    certain = certainties(table, remaining, state.rules.points)
    played_out = replace(state, fixtures=[f._replace(outcome="draw") for f in state.fixtures])
    # Only points prove anything, and nothing does if more games are to be added.
    if not loaded.phase.rules.is_finished(played_out) or (
        remaining and not state.rules.goes_by_points_alone
    ):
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


def _cost_in_arrays(teams: int, games: int) -> Cost:
    of_a_run = teams * costs.A_TEAM_IN_AN_ARRAY + games * costs.A_GAME_IN_AN_ARRAY
    return Cost(games * costs.A_GRIDIRON_PAIRING, of_a_run)


def _chances_one_by_one(
    season: SeasonState, loaded: LoadedPhase, table: Sequence[TableRow], runs: int, seed: int
) -> "Chances":
    """For a table that the arrays cannot rank."""
    import numpy as np

    from games.odds.rules.array_table import Chances

    play_out = PlayOut(season, seed)
    index = {row.team.id: place for place, row in enumerate(table)}
    positions, (points, titles) = np.zeros((len(table), len(table))), np.zeros((2, len(table)))
    for _ in range(runs):
        rows = play_out.table(loaded).state.standings().table(index)
        for row in rows:
            positions[index[row.team.id], row.position - 1] += 1
            points[index[row.team.id]] += row.points
        for row in [row for row in rows if not row.team.withdrawn][:1]:
            titles[index[row.team.id]] += 1
    return Chances(positions / runs, points / runs, titles / runs)


def _runs(games: int, asked: int | None) -> int:
    most = max(1, limits.FORECAST_GAMES // max(1, games))
    if asked and asked > most:
        detail = f"Runs times unplayed games is at most 20 million, so runs is at most {most:,}."
        raise Invalid(detail, "runs", "max_value")
    return asked or min(limits.FORECAST_DEFAULT_RUNS, most)
