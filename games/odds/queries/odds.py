"""Each team's chances in every phase, kept until the league next changes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from config import limits
from config.cache import cached
from games.odds.queries.play_out import PlayOut, seconds_a_run, seconds_to_begin
from games.odds.rules.costs import A_TEAM_IN_A_TABLE, Allowance, Cost, usual_runs
from league.standings.tallies import TableTeam
from league.state.phase import LoadedPhase
from league.state.promotion import moves_in
from league.state.season import SeasonState

OUTCOMES_OF_A_GAME = ("home", "draw", "away")


class PhaseOdds(NamedTuple):
    phase: int
    enters: float
    # In a phase with several groups, of winning its own.
    wins: float
    # For each round of a bracket.
    reaches: Sequence[float]


@dataclass(frozen=True)
class OddsRow:
    team: TableTeam
    champion: float
    promoted: float
    relegated: float
    phases: Sequence[PhaseOdds]


@dataclass(frozen=True)
class Odds:
    runs: int
    seed: int
    rows: Sequence[OddsRow]
    # By phase and slot, the chance that an undecided tie of two known teams goes to its home side.
    ties: dict[tuple[int, int], float]
    # By unplayed fixture and outcome, how often each team was champion.
    swings: dict[tuple[int, str], Counter[int | None]]

    def row_of(self, team: int) -> OddsRow | None:
        return next((row for row in self.rows if row.team.id == team), None)

    def champion_after(self, fixture: int, outcome: str, team: int) -> float | None:
        champions = self.swings.get((fixture, outcome))
        return champions[team] / champions.total() if champions else None


def odds_of(
    season: SeasonState, runs: int | None = None, seed: int = 0, allowance: Allowance | None = None
) -> Odds:
    def build() -> Odds:
        cost = _cost(season)
        usual = usual_runs(cost, limits.ODDS_DEFAULT_RUNS)
        return _odds(season, (allowance or Allowance()).take(cost, runs, usual), seed)

    return cached(("odds", season.version, season.season.pk, runs, seed), build)


def _cost(season: SeasonState) -> Cost:
    of_the_phases = sum(seconds_a_run(season, loaded) for loaded in season.phases.values())
    # A run with no game to play still names its champion.
    return Cost(seconds_to_begin(season), of_the_phases + A_TEAM_IN_A_TABLE)


def _odds(season: SeasonState, runs: int, seed: int) -> Odds:
    play_out = PlayOut(season, seed)
    counts: Counter[tuple[object, ...]] = Counter()
    swings: Counter[tuple[int, str | None, int | None]] = Counter()
    to_play = {f.id for loaded in season.phases.values() for f in loaded.state.remaining}
    for _ in range(runs):
        ended = play_out.run()
        champion = ended.leader
        counts["champion", champion] += 1
        for loaded in ended.phases.values():
            counts.update(_what_happened(ended, loaded))
            games = [
                game for tie in loaded.bracket.ties for game in tie.played
            ] or loaded.state.fixtures
            swings.update((f.id, f.outcome, champion) for f in games if f.id in to_play)

    def chance(*key: object) -> float:
        return counts[key] / runs

    rounds = {
        pk: list(dict.fromkeys(tie.round_name for tie in loaded.bracket.ties))
        for pk, loaded in season.phases.items()
    }
    rows = [
        OddsRow(
            team,
            chance("champion", team.id),
            chance("promoted", team.id),
            chance("relegated", team.id),
            [
                PhaseOdds(
                    pk,
                    chance("enters", pk, team.id),
                    chance("wins", pk, team.id),
                    [chance("reaches", pk, team.id, name) for name in names],
                )
                for pk, names in rounds.items()
            ],
        )
        for team in season.teams.values()
    ]
    ties = {
        (pk, tie.slot): chance("tie", pk, tie.slot, tie.home)
        for pk, loaded in season.phases.items()
        for tie in loaded.bracket.ties
        if tie.home and tie.away and not tie.decided_by
    }
    by_game: dict[tuple[int, str], Counter[int | None]] = {}
    for (fixture, outcome, winner), count in swings.items():
        by_game.setdefault((fixture, outcome or ""), Counter())[winner] = count
    return Odds(runs, seed, sorted(rows, key=lambda row: -row.champion), ties, by_game)


def _what_happened(season: SeasonState, loaded: LoadedPhase) -> Iterator[tuple[object, ...]]:
    pk = loaded.phase.pk
    yield from (("enters", pk, team.id) for team in loaded.state.teams)
    yield from (("wins", pk, loaded.leader(group.pk)) for group in loaded.groups)
    yield "wins", pk, loaded.bracket.champion
    for tie in loaded.bracket.ties:
        yield "tie", pk, tie.slot, tie.winner
        if not tie.third_place:
            yield from (("reaches", pk, team, tie.round_name) for team in (tie.home, tie.away))
    yield from (("reaches", pk, bye.team, bye.round_name) for bye in loaded.bracket.byes)
    if loaded.has_divisions:
        moves = moves_in(season, loaded)
        yield from (("promoted", team.id) for team in moves.promoted)
        yield from (("relegated", team.id) for team in moves.relegated)
