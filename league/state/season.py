"""A whole season as one value. Every change makes a new one."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from config.errors import Invalid, NotFound
from league.fixtures.rules import Clock
from league.phases.rules.champions import find_deciding_phase
from league.phases.rules.state import FixtureRow, PhaseState, PointsChange
from league.standings.tallies import TableTeam
from league.state.phase import LoadedPhase, settings_of, table_rules_of, with_its_teams
from league.state.rows import (
    AdjustmentRow,
    EntryRow,
    GroupRow,
    PhaseRow,
    Schedule,
    SeasonRow,
    WithdrawalRow,
)

# A row that is not saved yet has an id from here up, so that it comes after every stored one.
FIRST_UNSAVED_ID = 2**60


class TimedGame(NamedTuple):
    id: int
    season_id: int
    teams: tuple[int, int]
    pitch: int | None
    start: datetime
    minutes: int
    # In a season with a schedule, a game with no pitch of its own still takes one.
    needs_a_pitch: bool
    is_played: bool

    @property
    def end(self) -> datetime:
        return self.start + timedelta(minutes=self.minutes)


class OtherSeasons(NamedTuple):
    """What the league's other open seasons hold of its tables and its days."""

    games: Sequence[TimedGame] = ()
    # For each phase that has `round_dates`: its season's teams, and those dates.
    set_days: Sequence[tuple[Collection[int], Sequence[str]]] = ()


@dataclass(frozen=True)
class SeasonState:
    season: SeasonRow
    # Each in the order of its ids.
    entries: tuple[EntryRow, ...] = ()
    phase_rows: tuple[PhaseRow, ...] = ()
    withdrawals: tuple[WithdrawalRow, ...] = ()
    adjustments: tuple[AdjustmentRow, ...] = ()
    # By id, the dormant ones too.
    games: Mapping[int, FixtureRow] = field(default_factory=dict)

    # The league's version that it is stored under.
    version: int = field(default=0, compare=False)
    # Asked only when a game needs a time, since most changes book nothing.
    other_seasons: Callable[[], OtherSeasons] = field(default=OtherSeasons, compare=False)
    # The moment of the write that is changing it. A state that is only read has none.
    now: datetime | None = field(default=None, compare=False)
    # By game id, what its history is to gain when this is saved. No rule here looks inside one.
    new_revisions: Mapping[int, Any] = field(default_factory=dict, compare=False)

    @cached_property
    def teams(self) -> dict[int, TableTeam]:
        """In order of entry, the annulled too."""
        gone = {withdrawal.team_id for withdrawal in self.withdrawals}
        return {
            entry.team_id: TableTeam(
                entry.team_id,
                entry.name,
                withdrawn=entry.team_id in gone,
                real_record=entry.real_record or None,
            )
            for entry in self.entries
        }

    @cached_property
    def engine_teams(self) -> frozenset[int]:
        return frozenset(entry.team_id for entry in self.entries if entry.is_the_engines)

    @property
    def has_people_and_engine(self) -> bool:
        return 0 < len(self.engine_teams) < len(self.teams)

    def is_for_the_engine(self, game: FixtureRow) -> bool:
        return self.engine_teams.issuperset(game.teams)

    @cached_property
    def is_a_replay(self) -> bool:
        return any(game.real_scores is not None for game in self.games.values())

    @cached_property
    def team_index(self) -> dict[int, int]:
        """By team id, its place in the order of entry, from 0."""
        return {team: place for place, team in enumerate(self.teams)}

    @cached_property
    def fixtures(self) -> list[FixtureRow]:
        """Its games in order of round, without the dormant ones."""
        live = [game for game in self.games.values() if not game.is_dormant]
        return sorted(live, key=lambda game: (game.round, game.slot or 0, game.id))

    @cached_property
    def phases(self) -> dict[int, LoadedPhase]:
        fixtures_by_phase = defaultdict(list)
        for game in self.fixtures:
            fixtures_by_phase[game.phase].append(game)
        is_dated = all(game.time for game in self.fixtures if game.outcome and not game.is_void)
        phases: dict[int, LoadedPhase] = {}
        for phase in self.phase_rows:
            state = PhaseState(
                settings_of(self.season, phase),
                table_rules_of(self.season, phase),
                fixtures=fixtures_by_phase[phase.pk],
                rounds_before=_rounds_before(phase, fixtures_by_phase[phase.pk], phases.values()),
                adjustments=self._points_changes_in(phase),
                is_dated=is_dated or phase.rules.is_open,
            )
            fed = {later.pk for later in self._drawn_from(phase)}
            phases[phase.pk] = with_its_teams(phase, state, self.teams, self.withdrawals, fed)
            if division := _division_played_for(phase, phases):
                division[0].is_played_for = True
        return phases

    def _points_changes_in(self, phase: PhaseRow) -> list[PointsChange]:
        """An adjustment that names no phase is in the first table."""
        first_table = next((row.pk for row in self.phase_rows if not row.rules.is_bracket), None)
        return [
            PointsChange(made.round, made.team_id, made.points)
            for made in self.adjustments
            if (made.phase_id or first_table) == phase.pk
        ]

    def _drawn_from(self, phase: PhaseRow) -> list[PhaseRow]:
        drawn = (later for later in self.phase_rows if later.drawn_from is not None)
        return [later for later in drawn if phase.pk in later.feeder_ids]

    @property
    def first_table(self) -> LoadedPhase | None:
        return next((phase for phase in self.phases.values() if not phase.is_bracket), None)

    @property
    def deciding(self) -> LoadedPhase | None:
        chosen = self.season.chosen_deciding_phase_id
        return self.phases.get(chosen or find_deciding_phase(self.phase_rows) or 0)

    @property
    def champion(self) -> TableTeam | None:
        winners = self.deciding.overall_winners() if self.deciding else []
        return winners[0] if len(winners) == 1 else None

    @property
    def playoffs(self) -> LoadedPhase | None:
        """The deciding phase if it is a bracket, and otherwise the first bracket."""
        for loaded in (self.deciding, *self.phases.values()):
            if loaded and loaded.is_bracket and not loaded.phase.plays_for:
                return loaded
        return None

    @property
    def playing_teams(self) -> list[int]:
        return [team.id for team in self.teams.values() if not team.withdrawn]

    @property
    def is_finished(self) -> bool:
        """A phase that has fed a decided bracket need not be played out."""
        done: set[int] = set()
        for loaded in self.phases.values():
            if loaded.is_finished or loaded.bracket.champion:
                done |= {loaded.phase.pk, *loaded.phase.feeder_ids}
        return bool(done) and done >= self.phases.keys()

    @property
    def is_over(self) -> bool:
        """Whether it is too late for anyone to join or come back."""
        return self.season.closed or self.is_finished or self.champion is not None

    def phase(self, pk: int) -> LoadedPhase:
        """It may have been removed while a request waited."""
        if pk not in self.phases:
            raise NotFound
        return self.phases[pk]

    def game(self, pk: int) -> FixtureRow:
        if pk not in self.games or self.games[pk].is_dormant:
            raise NotFound
        return self.games[pk]

    @property
    def plan(self) -> Schedule:
        assert self.season.schedule
        return self.season.schedule

    @cached_property
    def clock(self) -> Clock:
        """Of its schedule, with no day closed."""
        plan = self.plan
        start = self.season.league.local(datetime.fromisoformat(plan["start"]))
        pace = plan["minutes_per_game"], plan["slots_per_day"], plan["days_between"]
        return Clock(start, *pace, plan.get("games_per_day"))

    def night_of(self, time: datetime) -> date:
        """Its date, unless it is a slot of a sitting that has run past midnight."""
        if self.season.schedule and (slot := self.clock.slot_at(time)) is not None:
            return self.clock.day_of(slot)
        return self.season.league.day_of(time)

    @cached_property
    def _open_phases(self) -> set[int]:
        return {phase.pk for phase in self.phase_rows if phase.rules.is_open}

    def is_open_play(self, game: FixtureRow) -> bool:
        return game.phase in self._open_phases

    def pairing(self, game: FixtureRow) -> str:
        return f"{self.teams[game.home].name} v {self.teams[game.away].name}"

    def division_played_for(self, playoff: PhaseRow) -> tuple[LoadedPhase, int] | None:
        return _division_played_for(playoff, self.phases)

    def drawn_from(self, phase: PhaseRow) -> list[LoadedPhase]:
        """The later phases that have been drawn from this one."""
        return [self.phases[later.pk] for later in self._drawn_from(phase)]

    def left_before_the_draw(self, phase: PhaseRow) -> set[int]:
        return {gone.team_id for gone in self.withdrawals if phase.pk not in gone.after_draws}

    def feeders(self, phase: PhaseRow) -> list[LoadedPhase]:
        return [loaded for pk, loaded in self.phases.items() if pk in phase.feeder_ids]

    def may_get_more_games(self, loaded: LoadedPhase) -> bool:
        """Only the organizer knows when a schedule that is made by hand is complete."""
        is_complete = loaded.phase.ended or loaded.has_fed or self.season.closed
        return loaded.phase.custom_schedule and not is_complete

    def table(
        self, phase: int | None = None, group: str | None = None
    ) -> tuple[LoadedPhase, GroupRow | None]:
        """What `?phase=` and `?group=` name. By default it is the first table phase."""
        tables = [
            loaded
            for pk, loaded in self.phases.items()
            if not loaded.is_bracket and phase in (None, pk)
        ]
        if not tables and phase is None:
            raise NotFound("This season has no phase with a table.")
        if not tables:
            raise Invalid("This season has no such phase with a table.", "phase")
        if group is None:
            return tables[0], None
        for loaded in tables:
            if found := loaded.group(group):
                return loaded, found
        raise Invalid("There is no such group.", "group")

    def for_a_write(
        self, now: datetime, other_seasons: Callable[[], OtherSeasons]
    ) -> "SeasonState":
        return self._equal_but_for(now=now, other_seasons=other_seasons)

    def as_of(self, version: int) -> "SeasonState":
        """As it is stored, with nothing left of the write that made it."""
        return self._equal_but_for(
            version=version, now=None, other_seasons=OtherSeasons, new_revisions={}
        )

    def _equal_but_for(self, **changes: Any) -> "SeasonState":
        """An equal state, so it shares the tables and brackets that this one has worked out."""
        equal = copy(self)
        vars(equal).update(changes)
        return equal

    def with_season(self, **changes: Any) -> "SeasonState":
        return replace(self, season=replace(self.season, **changes))

    def with_phase(self, pk: int, /, **changes: Any) -> "SeasonState":
        rows = (replace(row, **changes) if row.pk == pk else row for row in self.phase_rows)
        return replace(self, phase_rows=tuple(rows))

    def with_games(self, games: Iterable[FixtureRow]) -> "SeasonState":
        """Each replaces the game of its id, or is added."""
        changed = {game.id: _in_utc(game) for game in games}
        return replace(self, games={**self.games, **changed}) if changed else self

    def without_games(self, games: Iterable[FixtureRow]) -> "SeasonState":
        gone = {game.id for game in games}
        if not gone:
            return self
        return replace(self, games={pk: game for pk, game in self.games.items() if pk not in gone})

    def with_revisions(self, by_game: Mapping[int, Any]) -> "SeasonState":
        return replace(self, new_revisions={**self.new_revisions, **by_game})


def unsaved_id(in_use: Iterable[int]) -> int:
    """For a new row. Those that are made with it count up from there."""
    return max(FIRST_UNSAVED_ID, max(in_use, default=0) + 1)


def _in_utc(game: FixtureRow) -> FixtureRow:
    time = game.scheduled_at
    if time is None or time.tzinfo is UTC:
        return game
    return game._replace(scheduled_at=time.astimezone(UTC))


def _division_played_for(
    playoff: PhaseRow, phases: Mapping[int, LoadedPhase]
) -> tuple[LoadedPhase, int] | None:
    """The phase, and the index of the division in it. The lowest cannot be played for."""
    if not playoff.plays_for:
        return None
    earlier = [loaded for pk, loaded in phases.items() if pk < playoff.pk]
    for loaded in sorted(earlier, key=lambda loaded: loaded.phase.pk not in playoff.feeder_ids):
        group = loaded.group_named(playoff.plays_for)
        if group in loaded.groups[:-1]:
            return loaded, loaded.groups.index(group)
    return None


def _rounds_before(
    phase: PhaseRow, games: Sequence[FixtureRow], earlier: Collection[LoadedPhase]
) -> int:
    """A phase follows those before it, but the conferences' playoffs go side by side."""
    for other in earlier:
        if phase.is_a_conferences and other.phase.is_a_conferences:
            # A bracket keeps the rounds that it was drawn with.
            was_drawn_after_it = bool(games) and games[0].round > other.state.rounds_before + 1
            if phase.feeder_ids == other.phase.feeder_ids and not was_drawn_after_it:
                return other.state.rounds_before
    return max((other.last_round for other in earlier), default=0)
