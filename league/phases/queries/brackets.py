"""A bracket with its teams' names and its fixtures, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from league.phases.rules.ties import Tie
from league.standings.tallies import TableTeam
from league.state.entrants import is_outdated
from league.state.phase import LoadedPhase
from league.state.season import SeasonState


class Seeds(NamedTuple):
    home: int | None
    away: int | None


@dataclass(frozen=True)
class TieReport:
    tie: Tie
    home: TableTeam | None
    away: TableTeam | None
    winner: TableTeam | None
    seeds: Seeds
    # In order of leg.
    fixtures: Sequence[int]

    @property
    def fixture(self) -> int | None:
        return self.fixtures[-1] if self.fixtures else None

    @property
    def fixture_due(self) -> int | None:
        """The leg to play next, or else the last."""
        played = {leg.id for leg in self.tie.played}
        return next((pk for pk in self.fixtures if pk not in played), self.fixture)


class ByeReport(NamedTuple):
    team: TableTeam | None
    seed: int | None


@dataclass(frozen=True)
class RoundReport:
    round: int
    name: str
    side: str | None
    # From the top of the bracket down.
    lines: list[TieReport | ByeReport] = field(default_factory=list)

    @property
    def ties(self) -> list[TieReport]:
        return [line for line in self.lines if isinstance(line, TieReport)]


class PlaceReport(NamedTuple):
    position: int
    team: TableTeam


@dataclass(frozen=True)
class BracketReport:
    phase: int
    seeds: Sequence[TableTeam]
    third_place: bool
    rounds: Sequence[RoundReport]
    champion: TableTeam | None
    places: Sequence[PlaceReport]
    seeding_outdated: bool


def bracket_report(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> BracketReport:
    state, bracket = loaded_phase.state, loaded_phase.bracket
    teams: dict[int | None, TableTeam] = {team.id: team for team in state.teams}
    seed = {team: number for number, team in enumerate(teams, start=1)}
    ids = {(fixture.slot, fixture.leg): fixture.id for fixture in state.fixtures}
    rounds = {
        tie.round_name: RoundReport(tie.round, tie.round_name, tie.side) for tie in bracket.ties
    }
    # Each with its place from the top, and its round. A bye goes just above the next tie.
    lines: list[tuple[float, str, TieReport | ByeReport]] = [
        (bye.before - 0.5, bye.round_name, ByeReport(teams.get(bye.team), seed.get(bye.team)))
        for bye in bracket.byes
        if bye.round_name in rounds
    ]
    for tie in bracket.ties:
        home, away, winner = map(teams.get, (tie.home, tie.away, tie.winner))
        fixtures = [ids[tie.slot, leg] for leg in range(1, tie.legs + 1) if (tie.slot, leg) in ids]
        seeds = Seeds(seed.get(tie.home), seed.get(tie.away))
        lines.append(
            (tie.slot, tie.round_name, TieReport(tie, home, away, winner, seeds, fixtures))
        )
    for _, name, line in sorted(lines, key=lambda entry: entry[0]):
        rounds[name].lines.append(line)
    return BracketReport(
        phase=loaded_phase.phase.pk,
        seeds=state.teams,
        third_place=loaded_phase.phase.third_place,
        rounds=list(rounds.values()),
        champion=teams.get(bracket.champion),
        places=[PlaceReport(place, teams[team]) for team, place in loaded_phase.final_places],
        seeding_outdated=is_outdated(loaded_season, loaded_phase),
    )
