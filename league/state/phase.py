"""One phase of a season, as its format sees it."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, fields, replace
from datetime import date, timedelta
from functools import cached_property

from config.text import fold
from league.phases.rules.dates import days_of_rounds, days_of_ties
from league.phases.rules.draws import deal_into_groups, in_order_drawn, seeded_lines
from league.phases.rules.state import PhaseState, Place, Settings
from league.phases.rules.ties import Bracket, final_places, places_in
from league.standings.rules import TableRules
from league.standings.tallies import Points, TableRow, TableTeam
from league.state.rows import GroupRow, PhaseRow, SeasonRow, WithdrawalRow


@dataclass(eq=False)
class LoadedPhase:
    """A phase with its teams and its games, and all that follows from them."""

    phase: PhaseRow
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
    def groups(self) -> Sequence[GroupRow]:
        return self.phase.groups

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
    def final_places(self) -> list[Place]:
        """In a bracket, of the teams that are out and of its winner."""
        return final_places(self.bracket, [team.id for team in self.state.teams])

    @cached_property
    def conferences(self) -> list[str]:
        return list(dict.fromkeys(group.conference for group in self.groups if group.conference))

    def conference_named(self, name: str) -> str | None:
        return next((known for known in self.conferences if fold(known) == fold(name)), None)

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

    @cached_property
    def finished_rounds(self) -> dict[int, list[int]]:
        """In order, the ids of the games of each round that has been played to its end."""
        rounds: defaultdict[int, list[int]] = defaultdict(list)
        for game in self.state.fixtures:
            if game.outcome and not game.is_void and not self.phase.rules.is_open:
                rounds[game.round].append(game.id)
        unfinished = {game.round for game in self.state.remaining}
        # A bracket's round may still gain games while an earlier one is being played.
        first_open = min(unfinished) if self.is_bracket and unfinished else math.inf
        return {n: rounds[n] for n in sorted(rounds) if n not in unfinished and n < first_open}

    @cached_property
    def _round_numbers(self) -> list[int]:
        return sorted({game.round for game in self.state.fixtures})

    def round_name(self, number: int) -> str:
        ties = [tie for tie in self.bracket.ties if tie.round <= number <= tie.last_round]
        if names := list(dict.fromkeys(tie.round_name for tie in ties if not tie.third_place)):
            # Such as ", game 2" or ", first leg".
            legs = {tie.title(number - tie.round + 1).removeprefix(tie.name) for tie in ties}
            return " and ".join(names) + (legs.pop() if len(legs) == 1 else "")
        return f"Round {bisect_right(self._round_numbers, number)}"

    @property
    def is_full(self) -> bool:
        """Whether it is too late for a team to join."""
        return (self.has_fed or self.phase.rules.is_paired_by_round) and self.is_finished

    @property
    def takes_newcomers(self) -> bool:
        return self.phase.entrants is None and not (self.is_bracket or self.is_full)

    @property
    def follows_the_season(self) -> bool:
        """One table of whoever is in the season, with no draw to fix them."""
        is_one_open_group = len(self.groups) == 1 and self.groups[0].teams is None
        return is_one_open_group and self.phase.entrants is None

    @cached_property
    def group_of(self) -> dict[int, GroupRow]:
        return {team: group for group in self.groups for team in self.members[group.pk]}

    def row_of(self, team: int) -> TableRow | None:
        """The team's row in its group's table."""
        if group := self.group_of.get(team):
            return next((row for row in self.state.table(group.pk) if row.team.id == team), None)
        return None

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

    @property
    def has_one_winner(self) -> bool:
        """Groups that are not divisions have none."""
        return len(self.groups) < 2 or self.has_divisions

    def overall_winners(self) -> list[TableTeam]:
        top_group = self.groups[0].pk if self.groups else None
        return self.winners(top_group) if self.has_one_winner else []

    def where(self, teams: Sequence[int]) -> str:
        """The name of the one group that holds these teams, or else the phase's."""
        names = {self.group_of[team].name for team in teams if team in self.group_of}
        return names.pop() if len(names) == 1 and len(self.groups) > 1 else self.phase.name

    def group_named(self, name: str) -> GroupRow | None:
        return self._groups_by_name.get(fold(name))

    @cached_property
    def _groups_by_name(self) -> dict[str, GroupRow]:
        return {fold(group.name): group for group in self.groups}

    def group(self, wanted: str) -> GroupRow | None:
        """By id, or else by name."""
        by_id = (group for group in self.groups if str(group.pk) == wanted)
        return next(by_id, None) or self.group_named(wanted)


def settings_of(season: SeasonRow, phase: PhaseRow) -> Settings:
    values = {setting.name: getattr(phase, setting.name) for setting in fields(Settings)}
    follows_the_season = not phase.rules.is_bracket and "legs" in phase.rules.options
    values["legs"] = phase.legs or (season.legs if follows_the_season else 1)
    values["rounds"] = phase.rounds or phase.rounds_begun_with
    if not phase.final_best_of:
        # A final of two legs cannot be a series too.
        values["final_best_of"] = phase.best_of if phase.final_legs == 1 else 1
    return Settings(**values)


def table_rules_of(season: SeasonRow, phase: PhaseRow | None) -> TableRules:
    """With no phase, they are the season's own."""
    phase = phase or PhaseRow(0, season.pk, "", "round_robin")
    return TableRules(
        Points(**season.points | (phase.points or {})),
        tuple(season.tiebreakers if phase.tiebreakers is None else phase.tiebreakers),
        season.league.sport.scoring_unit,
        tuple(phase.lots),
        phase.rank_by,
        phase.min_games,
        has_inactive=phase.rules.is_open,
    )


def with_its_teams(
    phase: PhaseRow,
    state: PhaseState,
    teams: Mapping[int, TableTeam],
    withdrawals: Sequence[WithdrawalRow],
    fed: Set[int] = frozenset(),
) -> LoadedPhase:
    """`teams` are the season's. `fed` has the ids of the phases that were drawn from this one."""
    # A withdrawal leaves alone the phases that a draw was made from before it.
    policies = {
        gone.team_id: gone.policy for gone in withdrawals if fed.isdisjoint(gone.after_draws)
    }
    known = _known_entrants(phase, teams)
    seeds = in_order_drawn(known, phase.draw, phase.seed)
    if phase.rules.is_bracket:
        drawn = seeds if phase.lines else []
        seeded = [teams[team]._replace(withdrawn=team in policies) for team in drawn]
        lines = phase.lines or seeded_lines(len(phase.entrants or known))
        return LoadedPhase(phase, {}, replace(state, teams=seeded, lines=lines), has_fed=bool(fed))
    dealt = deal_into_groups(seeds, len(phase.groups), phase.draw) if phase.groups else []
    members = {
        group.pk: as_dealt if group.teams is None else group.teams
        for group, as_dealt in zip(phase.groups, dealt, strict=True)
    }
    annulled = {team for team, policy in policies.items() if policy == "annul"}
    adjusted: Counter[int] = Counter()
    for change in state.adjustments:
        adjusted[change.team] += change.points
    inactive = {*policies, *_idle_teams(phase, state, teams)} if phase.rules.is_open else set()
    in_the_table = [
        teams[team]._replace(
            group=group.pk,
            conference=group.conference,
            withdrawn=team in policies,
            inactive=team in inactive,
            adjustment=adjusted[team],
            byes=tuple(number for number, resting in phase.byes if resting == team),
        )
        for group in phase.groups
        for team in members[group.pk]
        if team not in annulled
    ]
    return LoadedPhase(phase, members, replace(state, teams=in_the_table), annulled, bool(fed))


def _idle_teams(phase: PhaseRow, state: PhaseState, teams: Iterable[int]) -> list[int]:
    """The days count back from the latest game, so a table changes only when someone plays."""
    dated = sorted((game.time, game.home, game.away) for game in state.games if game.time)
    if not (dated and phase.inactive_after):
        return []
    first_time, latest_time = dated[0][0], dated[-1][0]
    last_played = dict.fromkeys(teams, first_time)
    for time, home, away in dated:
        last_played[home] = last_played[away] = time
    active_since = latest_time - timedelta(days=phase.inactive_after)
    return [team for team, time in last_played.items() if time < active_since]


def _known_entrants(phase: PhaseRow, teams: Mapping[int, TableTeam]) -> list[int]:
    if phase.drawn_from is not None:
        return phase.drawn_from
    if phase.entrants is None:
        # One table keeps a team that has withdrawn. No draw takes one in.
        return [pk for pk, team in teams.items() if len(phase.groups) == 1 or not team.withdrawn]
    if all("team" in entrant for entrant in phase.entrants):
        return [entrant["team"] for entrant in phase.entrants]
    return []
