"""The parts of a season as plain values, one for each stored row. The models explain the fields.

Their lists and dicts are as JSON holds them. Never change one in place: seasons are shared.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NotRequired, TypedDict

from config.text import fold
from league.leagues.rules import LeagueFacts
from league.phases.formats import FORMATS
from league.phases.formats.interface import Format
from league.phases.rules.champions import PhaseLinks
from league.phases.rules.options import OPTIONS
from league.phases.rules.state import Entrant

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


class Schedule(TypedDict):
    start: str
    pitches: int
    minutes_per_game: int
    slots_per_day: int | None
    days_between: int
    # The most games of one team in a sitting. A schedule with no limit lacks it.
    games_per_day: NotRequired[int]
    # ISO dates with no play.
    skip: NotRequired[list[str]]


@dataclass(frozen=True)
class LeagueRow(LeagueFacts):
    pk: int
    name: str
    game: str
    time_zone: str = "UTC"
    visibility: str = "private"


@dataclass(frozen=True)
class SeasonRow:
    pk: int
    league: LeagueRow
    name: str
    points: dict[str, int]
    tiebreakers: list[str]
    legs: int = 2
    days_between_rounds: int = 7
    house_rules: Any = field(default_factory=dict)
    closed: bool = False
    confirmation: str = "none"
    sign_up: bool = False
    schedule: Schedule | None = None
    chosen_deciding_phase_id: int | None = None
    keeps_teams: bool = False
    is_deleted: bool = False
    created_at: datetime = _LONG_AGO

    @property
    def league_id(self) -> int:
        return self.league.pk

    @property
    def id(self) -> int:
        return self.pk

    @property
    def season_id(self) -> int:
        return self.pk


@dataclass(frozen=True)
class EntryRow:
    pk: int
    team_id: int
    notes: str = ""
    is_the_engines: bool = False
    real_record: str = ""
    # These two are the team's own, or those that a past season keeps.
    name: str = ""
    # What the engine needs to know of it: its penalty taker, or its averages.
    facts: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class WithdrawalRow:
    pk: int
    team_id: int
    policy: str
    after_draws: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class AdjustmentRow:
    pk: int
    team_id: int
    points: int
    reason: str
    round: int = 0
    phase_id: int | None = None


@dataclass(frozen=True)
class GroupRow:
    pk: int
    phase_id: int
    name: str
    place: int = 0
    conference: str = ""
    teams: list[int] | None = None


class PhaseFacts:
    """What follows from a phase's fields, for the model and its row alike."""

    @property
    def rules(self: Any) -> Format:
        return FORMATS[self.format]

    @property
    def is_open_play_under_way(self: Any) -> bool:
        return bool(self.rules.is_open and not self.ended)

    @property
    def feeder_ids(self: Any) -> set[int]:
        """The phases that its entrants come from."""
        ids = {entrant.get("phase") for entrant in self.entrants or ()}
        return set(filter(None, (*ids, self.seeded_from)))

    def takes_a_winner_of(self: Any, earlier: PhaseLinks) -> bool:
        if self.plays_for:
            return False
        if self.seeded_from == earlier.pk:
            return True
        for entrant in self.entrants or ():
            place = entrant.get("position") or entrant.get("seed")
            if entrant.get("phase") != earlier.pk or place != 1:
                continue
            top_division = earlier.top_division
            if top_division is None or "group" not in entrant:
                return True
            if fold(entrant["group"]) == fold(top_division):
                return True
        return False


@dataclass(frozen=True)
class PhaseRow(PhaseFacts):
    pk: int
    season_id: int
    name: str
    format: str
    # In the order of their places.
    groups: tuple[GroupRow, ...] = ()
    entrants: list[Entrant] | None = None
    planned_entrants: list[Entrant] | None = None

    # Its options, which are declared in `phases/rules/options.py`.
    draw: str = OPTIONS["draw"].default
    seed: int | None = None
    legs: int | None = None
    final_legs: int = OPTIONS["final_legs"].default
    away_goals: bool = OPTIONS["away_goals"].default
    third_place: bool = OPTIONS["third_place"].default
    grand_final_reset: bool = OPTIONS["grand_final_reset"].default
    rounds: int | None = None
    points: dict[str, int] | None = None
    tiebreakers: list[str] | None = None
    lots: list[int] = field(default_factory=list)
    promotion: int = OPTIONS["promotion"].default
    neutral: bool = OPTIONS["neutral"].default
    custom_schedule: bool = OPTIONS["custom_schedule"].default
    ended: bool = OPTIONS["ended"].default
    rank_by: str = OPTIONS["rank_by"].default
    min_games: int = OPTIONS["min_games"].default
    inactive_after: int | None = None
    best_of: int = OPTIONS["best_of"].default
    final_best_of: int | None = None
    level_tie: str = OPTIONS["level_tie"].default
    reseed: bool = OPTIONS["reseed"].default
    plays_for: str | None = None
    round_dates: list[str] = field(default_factory=list)

    # Its draw.
    drawn_from: list[int] | None = None
    lines: list[int | None] = field(default_factory=list)
    byes: list[list[int]] = field(default_factory=list)
    seeded_from: int | None = None
    drawn_on: int | None = None

    # `advance` sets these.
    status: str = "waiting"
    rounds_begun_with: int | None = None
    announced_winners: list[int] | None = None

    @property
    def is_a_conferences(self) -> bool:
        """Whether it is the playoff of a conference."""
        return self.rules.is_bracket and any("conference" in e for e in self.entrants or ())

    @property
    def top_division(self) -> str | None:
        """The name of the only group whose winner wins the phase, if its groups are divisions."""
        return self.groups[0].name if self.promotion else None
