"""Loads seasons as plain values for the formats, in the same few queries for one or for many."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from django.db.models import Q

from config.errors import Invalid, NotFound
from config.text import fold
from league.models import (
    Adjustment,
    Entry,
    Fixture,
    Group,
    Phase,
    Policy,
    Season,
    Status,
    Withdrawal,
)
from league.phases.rules.champions import find_deciding_phase
from league.phases.rules.dates import days_of_rounds, days_of_ties
from league.phases.rules.draws import deal_into_groups, in_order_drawn, seeded_lines
from league.phases.rules.state import Entrant, FixtureRow, PhaseState, Place, PointsChange
from league.phases.rules.ties import Bracket, places_in
from league.seasons.models import GAME_TIME
from league.standings.tallies import TableTeam


@dataclass
class LoadedPhase:
    phase: Phase
    groups: Sequence[Group]
    # By group id. Before the draw, this is how the teams that are known would be dealt.
    members: Mapping[int, Sequence[int]]
    state: PhaseState
    # The teams whose games in this phase are void.
    annulled: Set[int] = frozenset()
    # Whether a later phase has been drawn from it.
    has_fed: bool = False
    # Whether a later phase plays for a place in one of its groups.
    is_played_for: bool = False
    _places: dict[int | None, list[Place]] = field(default_factory=dict, init=False)

    @property
    def has_divisions(self) -> bool:
        return bool(self.phase.promotion) or self.is_played_for

    def places(self, group: int | None = None) -> list[Place]:
        if group not in self._places:
            teams = [team.id for team in self.state.teams if not team.withdrawn]
            self._places[group] = (
                places_in(self.bracket, teams)
                if self.is_bracket
                else self.phase.rules.places(self.state, group)
            )
        return self._places[group]

    @cached_property
    def conferences(self) -> list[str]:
        return list(dict.fromkeys(group.conference for group in self.groups if group.conference))

    def conference_named(self, name: str) -> str | None:
        return next((own for own in self.conferences if fold(own) == fold(name)), None)

    @cached_property
    def round_days(self) -> dict[int, date]:
        """By round, for those that `round_dates` gives a day."""
        if self.is_bracket:
            return days_of_ties(self.phase.round_dates, self.bracket.ties)
        return days_of_rounds(self.phase.round_dates, {f.round for f in self.state.fixtures})

    @property
    def is_bracket(self) -> bool:
        return self.phase.rules.is_bracket

    @cached_property
    def is_finished(self) -> bool:
        return self.phase.rules.is_finished(self.state)

    @cached_property
    def bracket(self) -> Bracket:
        return self.phase.rules.bracket(self.state)

    @property
    def last_round(self) -> int:
        """Open play that is still going on does not push the later phases' rounds back."""
        if self.phase.is_open_play_under_way:
            return self.state.rounds_before
        planned = (tie.last_round for tie in self.bracket.ties if self.phase.lines)
        stored = (fixture.round for fixture in self.state.fixtures if not self.is_bracket)
        return max((*planned, *stored, self.state.rounds_before))

    @property
    def is_full(self) -> bool:
        """Whether it is too late for a team to join."""
        return (self.has_fed or self.phase.rules.is_paired_by_round) and self.is_finished

    @property
    def takes_newcomers(self) -> bool:
        return self.phase.entrants is None and not (self.is_bracket or self.is_full)

    @property
    def may_get_more_games(self) -> bool:
        """Only the organizer knows when a schedule that is made by hand is complete."""
        phase = self.phase
        return phase.custom_schedule and not (phase.ended or self.has_fed or phase.season.closed)

    @property
    def follows_the_season(self) -> bool:
        """One table of whoever is in the season, with no draw to fix them."""
        is_one_open_group = len(self.groups) == 1 and self.groups[0].teams is None
        return is_one_open_group and self.phase.entrants is None

    @cached_property
    def group_of(self) -> dict[int, Group]:
        return {team: group for group in self.groups for team in self.members[group.pk]}

    def winners(self, group: int | None = None) -> list[TableTeam]:
        """The champion, or the best teams that have not withdrawn, once there are such."""
        if self.is_bracket:
            return [team for team in self.state.teams if team.id == self.bracket.champion]
        rows = (
            [row for row in self.state.table(group) if not row.team.withdrawn]
            if self.is_finished
            else []
        )
        return [row.team for row in rows if row.position == rows[0].position]

    def overall_winners(self) -> list[TableTeam]:
        """Groups that are not divisions have no one winner."""
        if len(self.groups) < 2:
            return self.winners()
        return self.winners(self.groups[0].pk) if self.has_divisions else []

    def where(self, teams: Sequence[int]) -> str:
        """The name of the one group that holds these teams, or else the phase's."""
        names = {self.group_of[team].name for team in teams if team in self.group_of}
        return names.pop() if len(names) == 1 and len(self.groups) > 1 else self.phase.name

    def group_named(self, name: str) -> Group | None:
        return self._groups_by_name.get(fold(name))

    @cached_property
    def _groups_by_name(self) -> dict[str, Group]:
        return {fold(group.name): group for group in self.groups}

    def group(self, wanted: str) -> Group | None:
        """By id, or else by name."""
        by_id = (group for group in self.groups if str(group.pk) == wanted)
        return next(by_id, None) or self.group_named(wanted)


@dataclass
class LoadedSeason:
    season: Season
    # In order of entry, the annulled too.
    teams: dict[int, TableTeam] = field(default_factory=dict)
    withdrawals: list[Withdrawal] = field(default_factory=list)
    phases: dict[int, LoadedPhase] = field(default_factory=dict)

    @property
    def first_table(self) -> LoadedPhase | None:
        return next((phase for phase in self.phases.values() if not phase.is_bracket), None)

    @property
    def deciding(self) -> LoadedPhase | None:
        phases = [loaded.phase for loaded in self.phases.values()]
        chosen = self.season.chosen_deciding_phase_id
        return self.phases.get(chosen or find_deciding_phase(phases) or 0)

    @property
    def champion(self) -> TableTeam | None:
        winners = self.deciding.overall_winners() if self.deciding else []
        return winners[0] if len(winners) == 1 else None

    @property
    def playoffs(self) -> LoadedPhase | None:
        """The deciding phase if it is a bracket, and otherwise the first bracket."""
        phases = (self.deciding, *self.phases.values())
        brackets = (loaded for loaded in phases if loaded and loaded.is_bracket)
        return next((loaded for loaded in brackets if not loaded.phase.plays_for), None)

    def division_played_for(self, playoff: Phase) -> tuple[LoadedPhase, int] | None:
        """The phase, and the index of the division in it. The lowest cannot be played for."""
        earlier = [own for pk, own in self.phases.items() if playoff.plays_for and pk < playoff.pk]
        for loaded in sorted(earlier, key=lambda own: own.phase.pk not in playoff.feeder_ids):
            if (group := loaded.group_named(playoff.plays_for or "")) in loaded.groups[:-1]:
                return loaded, loaded.groups.index(group)
        return None

    def drawn_from(self, phase: Phase) -> list[LoadedPhase]:
        """The later phases that have been drawn from this one."""
        return [
            later
            for later in self.phases.values()
            if later.phase.drawn_from is not None and phase.pk in later.phase.feeder_ids
        ]

    def left_before_the_draw(self, phase: Phase) -> set[int]:
        return {gone.team_id for gone in self.withdrawals if phase.pk not in gone.after_draws}

    @property
    def playing_teams(self) -> list[int]:
        return [team.id for team in self.teams.values() if not team.withdrawn]

    def feeders(self, phase: Phase) -> list[LoadedPhase]:
        return [loaded for pk, loaded in self.phases.items() if pk in phase.feeder_ids]

    @property
    def is_finished(self) -> bool:
        """A phase that has fed a decided bracket need not be played out."""
        decided = [p for p in self.phases.values() if p.is_finished or p.bracket.champion]
        done = {p.phase.pk for p in decided} | {
            f.phase.pk for p in decided for f in self.feeders(p.phase)
        }
        return bool(done) and done == set(self.phases)

    def table(
        self, phase: int | None = None, group: str | None = None
    ) -> tuple[LoadedPhase, Group | None]:
        """What `?phase=` and `?group=` name. By default it is the first table phase."""
        tables = [
            p for p in self.phases.values() if not p.is_bracket and phase in (None, p.phase.pk)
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


def load_season(season: Season) -> LoadedSeason:
    return load_seasons([season])[season.pk]


def load_phase(phase: Phase) -> tuple[LoadedSeason, LoadedPhase]:
    season = load_season(phase.season)
    return season, season.phases[phase.pk]


def load_seasons(seasons: Sequence[Season]) -> dict[int, LoadedSeason]:
    loaded = {season.pk: LoadedSeason(season) for season in seasons}
    _load_teams(loaded)
    phases, fixtures, adjustments = defaultdict(list), defaultdict(list), defaultdict(list)
    for phase in Phase.objects.filter(season__in=loaded).prefetch_related("groups"):
        phase.season = loaded[phase.season_id].season
        phases[phase.season_id].append(phase)
    rows = Fixture.objects.filter(season__in=loaded).annotate(
        at=GAME_TIME, void=Q(status=Status.VOID)
    )
    columns = ("pk", "round", "home", "away", "home_score", "away_score", "outcome", "at", "void")
    more = ("slot", "leg", "home_shootout", "away_shootout", "is_walkover")
    for phase_id, *row in rows.values_list("phase", *columns, *more):
        fixtures[phase_id].append(FixtureRow._make(row))
    for made in Adjustment.objects.filter(season__in=loaded).defer("reason"):
        change = PointsChange(made.round, made.team_id, made.points)
        adjustments[made.season_id, made.phase_id].append(change)
    for pk, season in loaded.items():
        played = (f for p in phases[pk] for f in fixtures[p.pk] if f.outcome and not f.is_void)
        is_dated = all(fixture.time for fixture in played)
        for phase in phases[pk]:
            # An adjustment that names no phase is in the first table.
            own = adjustments[pk, phase.pk] + ([] if season.first_table else adjustments[pk, None])
            state = PhaseState(
                phase.settings,
                phase.table_rules,
                fixtures=fixtures[phase.pk],
                rounds_before=max((p.last_round for p in season.phases.values()), default=0),
                adjustments=own,
                is_dated=is_dated,
            )
            fed = {
                p.pk for p in phases[pk] if phase.pk in p.feeder_ids and p.drawn_from is not None
            }
            season.phases[phase.pk] = with_its_teams(season, phase, state, fed)
            if division := season.division_played_for(phase):
                division[0].is_played_for = True
    return loaded


def _load_teams(seasons: Mapping[int, LoadedSeason]) -> None:
    for withdrawal in Withdrawal.objects.filter(season__in=seasons):
        seasons[withdrawal.season_id].withdrawals.append(withdrawal)
    gone = {(w.season_id, w.team_id) for season in seasons.values() for w in season.withdrawals}
    entries = Entry.objects.filter(season__in=seasons)
    for season, team, name, kept in entries.values_list(
        "season", "team", "team__name", "kept_team"
    ):
        seasons[season].teams[team] = TableTeam(
            team, kept["name"] if kept else name, withdrawn=(season, team) in gone
        )


def with_its_teams(
    season: LoadedSeason, phase: Phase, state: PhaseState, fed: Set[int]
) -> LoadedPhase:
    """`fed` has the ids of the phases that have been drawn from this one."""
    # A withdrawal leaves alone the phases that a draw was made from before it.
    gone = {w.team_id: w.policy for w in season.withdrawals if fed.isdisjoint(w.after_draws)}
    annulled = {team for team, policy in gone.items() if policy == Policy.ANNUL}
    entrants: Sequence[Entrant] | None = phase.entrants
    groups, known = list(phase.groups.all()), phase.drawn_from
    if known is None:
        everyone = list(season.teams) if len(groups) == 1 else season.playing_teams
        is_named = all("team" in entrant for entrant in entrants or ())
        known = everyone if entrants is None else [e["team"] for e in entrants if is_named]
    seeds = in_order_drawn(known, phase.draw, phase.seed)
    if phase.rules.is_bracket:
        drawn = seeds if phase.lines else []
        teams = [season.teams[team]._replace(withdrawn=team in gone) for team in drawn]
        lines = phase.lines or seeded_lines(len(entrants or known))
        return LoadedPhase(
            phase, [], {}, replace(state, teams=teams, lines=lines), has_fed=bool(fed)
        )
    dealt = deal_into_groups(seeds, len(groups), phase.draw) if groups else []
    members = {
        g.pk: teams if g.teams is None else g.teams for g, teams in zip(groups, dealt, strict=True)
    }
    adjusted: Counter[int] = Counter()
    for change in state.adjustments:
        adjusted[change.team] += change.points
    conferences = {group.pk: group.conference for group in groups}
    teams = [
        season.teams[team]._replace(
            group=group,
            conference=conferences[group],
            withdrawn=team in gone,
            adjustment=adjusted[team],
            byes=tuple(n for n, t in phase.byes if t == team),
        )
        for group, own in members.items()
        for team in own
        if team not in annulled
    ]
    return LoadedPhase(phase, groups, members, replace(state, teams=teams), annulled, bool(fed))
