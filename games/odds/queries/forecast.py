"""One table's part of the odds, from the same runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from config.cache import cached
from games.odds.rules.costs import Allowance, Cost, cost_of
from games.odds.rules.settled import Settled
from games.results.queries.conditions import game_of
from league.standings.tallies import TableTeam
from league.state.phase import LoadedPhase
from league.state.season import SeasonState

if TYPE_CHECKING:
    from games.odds.rules.totals import Totals


@dataclass(frozen=True)
class ForecastRow:
    team: TableTeam
    positions: Sequence[float]
    expected_points: float
    title: float
    clinched: bool
    eliminated: bool
    # The places that it can still finish in, among the teams that have not withdrawn.
    possible: range


@dataclass(frozen=True)
class Forecast:
    runs: int
    seed: int
    rows: Sequence[ForecastRow]


def cost_of_odds(season: SeasonState) -> Cost:
    return cost_of(season, game_of(season.season).uses_past_results)


def forecast(
    season: SeasonState,
    runs: int | None = None,
    seed: int = 0,
    phase: int | None = None,
    group: str | None = None,
    allowance: Allowance | None = None,
) -> Forecast:
    """The later phases are not played, so it does not matter if they cannot be."""

    def build() -> Forecast:
        # These load NumPy, which most workers never need.
        from games.odds.queries.playing import batches_of_runs
        from games.odds.rules.totals import Totals

        loaded, only = season.table(phase, group)
        group_id, cost = only.pk if only else None, cost_of_odds(season)
        count, totals = (allowance or Allowance()).take(cost, runs), Totals(len(season.teams))
        if loaded.state.teams:
            for batch in batches_of_runs(season, count, seed, cost):
                played: Any = batch.phase(loaded.phase.pk)
                totals.add_table(played, group_id)
        rows = forecast_rows(season, Settled(season), totals, count, loaded, group_id)
        return Forecast(count, seed, rows)

    return cached(("forecast", season.version, season.season.pk, runs, seed, phase, group), build)


def forecast_rows(
    season: SeasonState,
    settled: Settled,
    totals: "Totals",
    runs: int,
    loaded: LoadedPhase,
    group: int | None,
) -> list[ForecastRow]:
    """In the order of the table as it stands."""
    key, index = (loaded.phase.pk, group), season.team_index
    rows = []
    for row in loaded.state.table(group):
        positions, points, title = (
            totals.sums[name, *key][index[row.team.id]] / runs
            for name in ("positions", "points", "title")
        )
        possible = settled.places(*key).get(row.team.id, range(0))
        rows.append(
            ForecastRow(
                row.team,
                positions.round(9).tolist(),
                expected_points=round(float(points), 6),
                title=round(float(title), 9),
                clinched=possible == range(1, 2),
                eliminated=1 not in possible,
                possible=possible,
            )
        )
    return rows
