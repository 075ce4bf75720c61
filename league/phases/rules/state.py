"""A phase as plain values: its settings, its teams and its games."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, NotRequired, TypedDict

from league.phases.rules.options import OPTIONS
from league.standings.rules import Standings, TableRules
from league.standings.tallies import PlayedGame, TableRow, TableTeam


class Entrant(TypedDict):
    """A team, or a place in an earlier phase.

    `rank` picks among the groups' teams in that place. A `seed` is a place in a `conference`.
    """

    team: NotRequired[int]
    phase: NotRequired[int]
    group: NotRequired[str]
    position: NotRequired[int]
    rank: NotRequired[int]
    conference: NotRequired[str]
    seed: NotRequired[int]


@dataclass(frozen=True)
class Settings:
    """The options that formats read, with nothing left to the season."""

    legs: int = 1
    final_legs: int = OPTIONS["final_legs"].default
    away_goals: bool = OPTIONS["away_goals"].default
    third_place: bool = OPTIONS["third_place"].default
    grand_final_reset: bool = OPTIONS["grand_final_reset"].default
    rounds: int | None = OPTIONS["rounds"].default
    custom_schedule: bool = OPTIONS["custom_schedule"].default
    ended: bool = OPTIONS["ended"].default
    best_of: int = OPTIONS["best_of"].default
    final_best_of: int = 1
    level_tie: str = OPTIONS["level_tie"].default
    reseed: bool = OPTIONS["reseed"].default


class FirstLeg(TypedDict):
    """Its scores, as the sides of the second leg have them."""

    home: int
    away: int
    away_goals: bool


class FixtureRow(NamedTuple):
    """One game of a season. The `Fixture` model says what each column means."""

    id: int
    round: int
    home: int
    away: int
    home_score: int | None = None
    away_score: int | None = None
    outcome: str | None = None
    # Times are in UTC, because an hour that the clocks repeat equals no time in another zone.
    scheduled_at: datetime | None = None
    is_void: bool = False
    slot: int | None = None
    leg: int = 1
    home_shootout: int | None = None
    away_shootout: int | None = None
    is_walkover: bool = False
    is_given_away: bool = False
    played_at: datetime | None = None
    phase: int = 0
    group: int | None = None
    title: str = ""
    exact_time: datetime | None = None
    pitch: int | None = None
    fixed: bool = False
    postponed_from: datetime | None = None
    recorded_at: datetime | None = None
    needs_winner: bool = False
    is_in_series: bool = False
    first_leg: FirstLeg | None = None
    real_scores: dict[str, int] | None = None
    is_dormant: bool = False
    # Saving sets these three. No rule does.
    revision: int = 0
    edition: int = 0
    edited_at: datetime | None = None
    # These three follow from its claims and matches. A withdrawal pauses a claim.
    has_open_claim: bool = False
    has_paused_claim: bool = False
    has_open_match: bool = False

    @property
    def teams(self) -> tuple[int, int]:
        return self.home, self.away

    @property
    def time(self) -> datetime | None:
        """When it was played, or else when it is due."""
        return self.played_at or self.scheduled_at

    @property
    def is_playoff(self) -> bool:
        return self.slot is not None

    @property
    def is_to_be_played(self) -> bool:
        return not (self.outcome or self.is_void or self.is_dormant)

    # The `Fixture` model borrows the properties whose `self` is `Any`.
    @property
    def waits_for_first_leg(self: Any) -> bool:
        return bool(self.is_playoff and self.leg > 1 and not (self.first_leg or self.is_in_series))

    @property
    def is_playable(self) -> bool:
        return self.is_to_be_played and not self.waits_for_first_leg

    @property
    def is_postponed(self: Any) -> bool:
        return bool(self.fixed and not (self.scheduled_at or self.outcome))

    @property
    def has_given_up_its_slot(self) -> bool:
        """It had its result ahead of the time that a schedule gave it, and that was used again."""
        was_booked = self.scheduled_at == self.exact_time and not self.fixed
        return bool(self.outcome and was_booked and not self.pitch)

    @property
    def time_held(self) -> datetime | None:
        """When it keeps its teams from playing another game."""
        if self.is_void or self.is_given_away:
            return None
        return self.played_at if self.has_given_up_its_slot else self.time

    @property
    def is_claimed_or_in_play(self) -> bool:
        return self.has_open_claim or self.has_paused_claim or self.has_open_match

    @property
    def has_a_real_result(self) -> bool:
        """A withdrawal's walkover is none: it can be taken back and given again."""
        return self.outcome is not None and not self.is_given_away

    @property
    def was_played(self) -> bool:
        """It holds a game that must not be lost."""
        return self.has_a_real_result or self.is_claimed_or_in_play

    @property
    def heading(self: Any) -> str:
        if self.is_playoff:
            return str(self.title)
        return f"{self.title}, round {self.round}" if self.title else f"Round {self.round}"

    def without_its_date(self) -> "FixtureRow":
        """It remembers the time that it had, so that a calendar can be told that it is off."""
        had = self.postponed_from or self.scheduled_at or self.exact_time
        return self._replace(scheduled_at=None, pitch=None, postponed_from=had)

    def without_result(self) -> "FixtureRow":
        return self._replace(
            home_score=None,
            away_score=None,
            outcome=None,
            home_shootout=None,
            away_shootout=None,
            is_walkover=False,
            is_given_away=False,
            played_at=None,
            recorded_at=None if self.is_given_away else self.recorded_at,
        )


class Pairing(NamedTuple):
    round: int
    home: int
    away: int
    leg: int = 1


class Bye(NamedTuple):
    round: int
    team: int


class PointsChange(NamedTuple):
    round: int
    team: int
    points: int


class NewGames(NamedTuple):
    pairings: Sequence[Pairing] = ()
    byes: Sequence[Bye] = ()


class Place(NamedTuple):
    team: int
    position: int


@dataclass(frozen=True)
class PhaseState:
    settings: Settings = Settings()
    rules: TableRules = field(default_factory=TableRules)
    # Best seed first. A table leaves out the teams whose games were annulled.
    teams: Sequence[TableTeam] = ()
    # In order of round.
    fixtures: Sequence[FixtureRow] = ()
    # A bracket's first round from top to bottom, as indexes of seeds. None is a bye.
    lines: Sequence[int | None] = ()
    # The last round of the phases before this one.
    rounds_before: int = 0
    # What each team's `adjustment` is made of.
    adjustments: Sequence[PointsChange] = ()
    # Whether its games go by their times: in open play, or if the season's results all have one.
    is_dated: bool = False

    @cached_property
    def games(self) -> list[PlayedGame]:
        return [
            PlayedGame(
                fixture.home,
                fixture.away,
                fixture.home_score or 0,
                fixture.away_score or 0,
                fixture.outcome,
                fixture.round,
                fixture.time if self.is_dated else None,
                fixture.is_walkover,
            )
            for fixture in self.fixtures
            if fixture.outcome and not fixture.is_void
        ]

    @cached_property
    def remaining(self) -> list[FixtureRow]:
        return [fixture for fixture in self.fixtures if not (fixture.outcome or fixture.is_void)]

    def groups(self) -> dict[int, list[TableTeam]]:
        by_group: dict[int, list[TableTeam]] = {}
        for team in self.teams:
            by_group.setdefault(team.group, []).append(team)
        return by_group

    def teams_after(self, number: int) -> list[TableTeam]:
        """With the byes and the adjustments that they had after that round."""
        later: Counter[int] = Counter()
        for change in self.adjustments:
            if change.round > number:
                later[change.team] += change.points
        return [
            team._replace(
                adjustment=team.adjustment - later[team.id],
                byes=tuple(bye for bye in team.byes if bye <= number),
            )
            for team in self.teams
        ]

    def before_round(self, number: int) -> "PhaseState":
        earlier = [fixture for fixture in self.fixtures if fixture.round < number]
        teams = [
            team._replace(byes=tuple(bye for bye in team.byes if bye < number))
            for team in self.teams
        ]
        return replace(self, fixtures=earlier, teams=teams)

    @property
    def latest_round(self) -> int:
        return max((fixture.round for fixture in self.fixtures), default=self.rounds_before)

    @property
    def results_checksum(self) -> int:
        results = [
            (fixture.id, fixture.home_score, fixture.away_score, fixture.outcome, fixture.is_void)
            for fixture in self.fixtures
        ]
        return zlib.crc32(repr(results).encode())

    @cached_property
    def _whole_standings(self) -> Standings:
        return Standings(self.teams, self.games, self.rules)

    def standings(self, through_round: int | None = None, venue: str | None = None) -> Standings:
        if through_round is None and venue is None:
            return self._whole_standings
        games, teams = self.games, self.teams
        if through_round is not None:
            games = [game for game in games if game.round <= through_round]
            teams = self.teams_after(through_round)
        return Standings(teams, games, self.rules, venue)

    def table(
        self, group: int | None = None, through_round: int | None = None, venue: str | None = None
    ) -> list[TableRow]:
        """With no group, all the phase's teams rank together."""
        only = None if group is None else {team.id for team in self.teams if team.group == group}
        return self.standings(through_round, venue).table(only)
