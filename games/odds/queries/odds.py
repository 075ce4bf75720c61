"""Each team's chances in every phase, kept until the league next changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from config.cache import cached
from games.odds.queries.forecast import ForecastRow, cost_of_odds, forecast_rows
from games.odds.rules.costs import Allowance
from games.odds.rules.plan import can_name_a_champion
from games.odds.rules.settled import Settled, Verdict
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
        for batch in batches_of_runs(season, count, seed, cost) if season.teams else ():
            totals.add_season(batch)
        settled = Settled(season)
        tables = {
            group.pk: forecast_rows(season, settled, totals, count, loaded, group.pk)
            for loaded in season.phases.values()
            for group in loaded.groups
        }
        ties = {tie: wins / count for tie, wins in totals.home_wins.items()}
        rows = _rows(season, settled, totals, count)
        return Odds(count, seed, rows, tables, ties, _swings(season, totals, fixture))

    return cached(("odds", season.version, season.season.pk, runs, seed, fixture), build)


def _rows(season: SeasonState, settled: Settled, totals: "Totals", runs: int) -> list[OddsRow]:
    """The likeliest champion first."""
    rows, has_a_champion = [], can_name_a_champion(season)
    for place, team in enumerate(season.teams.values()):

        def chance(*key: object, place: int = place) -> float:
            return round(float(totals.sums[key][place]) / runs, 9) if key in totals.sums else 0

        phases = []
        for pk, loaded in season.phases.items():
            rounds = dict.fromkeys(tie.round_name for tie in loaded.bracket.ties)
            verdicts = {"enters": settled.enters[pk][team.id], "wins": settled.wins[pk][team.id]}
            reaches = [chance("reaches", pk, name) for name in rounds]
            phases.append(
                PhaseOdds(pk, chance("enters", pk), chance("wins", pk), reaches, _known(verdicts))
            )
        verdicts = {
            "champion": settled.champion[team.id],
            "promoted": settled.promoted[team.id],
            "relegated": settled.relegated[team.id],
        }
        champion = chance("champion") if has_a_champion else None
        rows.append(
            OddsRow(
                team, champion, chance("promoted"), chance("relegated"), phases, _known(verdicts)
            )
        )
    return sorted(rows, key=lambda row: -(row.champion or 0))


def _known(verdicts: Mapping[str, Verdict]) -> list[str]:
    return [name for name, verdict in verdicts.items() if verdict is not None]


def _swings(
    season: SeasonState, totals: "Totals", asked_about: int | None
) -> dict[tuple[int, str, int], float]:
    index, swings = {team: place for place, team in enumerate(season.teams)}, {}
    for row, pk in enumerate(totals.fixtures):
        if pk not in season.games:
            continue
        for outcome in OUTCOMES_OF_A_GAME:
            if runs := totals.sums["runs with", outcome][row]:
                champions = totals.sums["champion with", outcome][row]
                for team in season.teams if pk == asked_about else season.games[pk].teams:
                    swings[pk, outcome, team] = round(float(champions[index[team]] / runs), 6)
    return swings
