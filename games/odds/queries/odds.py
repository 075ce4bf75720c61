"""Each team's chances in every phase, kept until the league next changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from config.cache import cached
from games.odds.queries.forecast import ForecastRow, cost_of_odds, forecast_rows
from games.odds.rules.costs import Allowance
from games.odds.rules.plan import can_name_a_champion, phases_to_qualify_for
from games.odds.rules.settled import Settled
from games.odds.rules.verdicts import Verdict, any_of, both
from league.standings.tallies import TableTeam
from league.state.season import SeasonState

if TYPE_CHECKING:
    from games.odds.rules.totals import Totals

OUTCOMES_OF_A_GAME = ("home", "draw", "away")


class PhaseOdds(NamedTuple):
    phase: int
    enters: float
    # In a phase with several groups, of winning its own.
    wins: float
    # For each round of a bracket.
    reaches: Sequence[float]
    # The names of those of its chances that can no longer change.
    settled: Sequence[str]


@dataclass(frozen=True)
class OddsRow:
    team: TableTeam
    # None while the season cannot name one.
    champion: float | None
    promoted: float
    relegated: float
    # Of entering any of the `phases_to_qualify_for`.
    goes_on: float
    phases: Sequence[PhaseOdds]
    settled: Sequence[str]


@dataclass(frozen=True)
class Odds:
    runs: int
    seed: int
    rows: Sequence[OddsRow]
    # By group id.
    tables: Mapping[int, Sequence[ForecastRow]]
    # By phase and slot, the chance that an undecided tie of two known teams goes to its home side.
    ties: Mapping[tuple[int, int], float]
    # By unplayed fixture, outcome and team, its chance of being champion after that outcome. It
    # has each game's own two teams, and every team for the fixture that was asked about.
    swings: Mapping[tuple[int, str, int], float]

    def row_of(self, team: int) -> OddsRow | None:
        return next((row for row in self.rows if row.team.id == team), None)


def odds_of(
    season: SeasonState,
    runs: int | None = None,
    seed: int = 0,
    fixture: int | None = None,
    allowance: Allowance | None = None,
) -> Odds:
    def build() -> Odds:
        # These load NumPy, which most workers never need.
        from games.odds.queries.playing import batches_of_runs
        from games.odds.rules.totals import Totals

        cost = cost_of_odds(season)
        count, totals = (allowance or Allowance()).take(cost, runs), Totals(len(season.teams))
        next_phases = [phase.pk for phase in phases_to_qualify_for(season)]
        if season.teams:
            for batch in batches_of_runs(season, count, seed, cost):
                totals.add_season(batch)
                totals.add_going_on(batch, next_phases)
        settled = Settled(season)
        tables = {
            group.pk: forecast_rows(season, settled, totals, count, loaded, group.pk)
            for loaded in season.phases.values()
            for group in loaded.groups
        }
        ties = {tie: wins / count for tie, wins in totals.home_wins.items()}
        rows = _Rows(season, settled, totals, count, next_phases).likeliest_champion_first()
        return Odds(count, seed, rows, tables, ties, _swings(season, totals, fixture))

    return cached(("odds", season.version, season.season.pk, runs, seed, fixture), build)


class _Rows:
    """Joins what the runs counted to what is proved."""

    def __init__(
        self,
        season: SeasonState,
        settled: Settled,
        totals: "Totals",
        runs: int,
        next_phases: Sequence[int],
    ) -> None:
        self._season, self._settled, self._totals, self._runs = season, settled, totals, runs
        self._next_phases = next_phases

    def likeliest_champion_first(self) -> list[OddsRow]:
        rows = [self._row(team) for team in self._season.teams]
        return sorted(rows, key=lambda row: -(row.champion or 0))

    def _row(self, team: int) -> OddsRow:
        settled = self._settled
        verdicts = {
            "champion": settled.champion[team],
            "promoted": settled.promoted[team],
            "relegated": settled.relegated[team],
        }
        chances = {name: self._chance(team, (name,), verdicts[name]) for name in verdicts}
        goes_on = any_of(settled.enters[pk][team] for pk in self._next_phases)
        return OddsRow(
            self._season.teams[team],
            champion=chances["champion"] if can_name_a_champion(self._season) else None,
            promoted=chances["promoted"],
            relegated=chances["relegated"],
            goes_on=self._chance(team, ("goes on",), goes_on),
            phases=[self._in_phase(team, pk) for pk in self._season.phases],
            settled=_known(verdicts),
        )

    def _in_phase(self, team: int, pk: int) -> PhaseOdds:
        enters, wins = self._settled.enters[pk][team], self._settled.wins[pk][team]
        rounds = dict.fromkeys(tie.round_name for tie in self._season.phases[pk].bracket.ties)
        reaches = both(enters, None)
        return PhaseOdds(
            pk,
            enters=self._chance(team, ("enters", pk), enters),
            wins=self._chance(team, ("wins", pk), wins),
            reaches=[self._chance(team, ("reaches", pk, name), reaches) for name in rounds],
            settled=_known({"enters": enters, "wins": wins}),
        )

    def _chance(self, team: int, key: tuple[object, ...], verdict: Verdict) -> float:
        """A proof comes first, since a run may draw a leaver into a place that it cannot take."""
        if verdict is not None:
            return float(verdict)
        if key not in self._totals.sums:
            return 0
        return round(float(self._totals.sums[key][self._season.team_index[team]]) / self._runs, 9)


def _known(verdicts: Mapping[str, Verdict]) -> list[str]:
    return [name for name, verdict in verdicts.items() if verdict is not None]


def _swings(
    season: SeasonState, totals: "Totals", asked_about: int | None
) -> dict[tuple[int, str, int], float]:
    index, swings = season.team_index, {}
    for row, pk in enumerate(totals.fixtures):
        if pk not in season.games:
            continue
        for outcome in OUTCOMES_OF_A_GAME:
            if runs := totals.sums["runs with", outcome][row]:
                champions = totals.sums["champion with", outcome][row]
                for team in season.teams if pk == asked_about else season.games[pk].teams:
                    swings[pk, outcome, team] = round(float(champions[index[team]] / runs), 6)
    return swings
