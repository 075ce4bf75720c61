"""The phase that a file's games go into, and the group of each of its teams."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from config import limits
from config.errors import Invalid
from config.text import listed_in_words
from exchange.importing.games.rows import GameRow
from exchange.importing.values.text import plain
from exchange.importing.values.vocabulary import HEADING_WORDS, in_any_language
from league.models import Team
from league.phases.presets import GroupFields
from league.state.groups import place_newcomers, set_groups
from league.state.phase import LoadedPhase
from league.state.phase_checks import check_phase
from league.state.phases import change_pace, change_phase
from league.state.rows import GroupRow
from league.state.season import SeasonState

_WORDS_FOR_A_GROUP = {*in_any_language(HEADING_WORDS["group"]), "division"}


class Destination:
    def __init__(
        self,
        state: SeasonState,
        phase: int | None = None,
        group: str | None = None,
        is_complete: bool = False,
    ) -> None:
        """`is_complete` says that the file has all the games of a round robin that has none."""
        self.state = state
        if state.first_table is None:
            raise Invalid("An import needs a phase with a table. Add one to the season.", "phase")
        self.loaded, self.group = state.table(phase, group)
        self.is_complete = is_complete and may_be_completed(self.loaded)
        self._season_teams = list(state.teams.values())
        self.withdrawn = {team.id for team in state.teams.values() if team.withdrawn}
        self._newcomers: dict[int, GroupRow] = {}
        # The teams of each group by name, if the file's `Group` column changes them.
        self._regrouped: dict[str, list[int]] = {}

    def admit(
        self, rows: Sequence[GameRow], teams: Mapping[str, Team], warnings: list[str]
    ) -> None:
        if self.group is None and any(row.group for row in rows):
            if doubt := self._follow_groups(rows, teams):
                warnings.append(f"The groups in the file were not used, because {doubt}.")
            placed = {team for own in self._regrouped.values() for team in own}
            if placed and (missing := [t.name for t in self._season_teams if t.id not in placed]):
                warnings.append(f"The file puts {listed_in_words(missing)} in no group.")
        placed = {team for own in self._regrouped.values() for team in own}
        for team in teams.values():
            if team.pk not in placed:
                self._admit(team)

    def _follow_groups(self, rows: Sequence[GameRow], teams: Mapping[str, Team]) -> str | None:
        """Gives the reason if a phase of one table stays so."""
        loaded, phase = self.loaded, self.loaded.phase
        is_one_table = len(loaded.groups) == 1
        names = {_group_key(group.name): group.name for group in loaded.groups}
        is_drawn = not is_one_table and any(group.teams is not None for group in loaded.groups)
        group_of = {pk: group.name for pk, group in loaded.group_of.items() if is_drawn}
        drawn = dict(group_of)
        for row in rows:
            if not row.group:
                continue
            name = names.setdefault(
                _group_key(row.group), f"Group {row.group}" if len(row.group) < 3 else row.group
            )
            for team in (teams[row.home], teams[row.away]):
                if group_of.setdefault(team.pk, name) != name:
                    fault = (
                        f"row {row.number} puts {team.name} in {name}, "
                        f"but it is in {group_of[team.pk]}"
                    )
                    if is_one_table:
                        return fault
                    raise Invalid(f"In {phase.name}, {fault}.", f"rows.{row.number}", "wrong_group")
        used = [name for name in names.values() if is_drawn or name in group_of.values()]
        if group_of == drawn or phase.entrants is not None or (is_one_table and len(used) == 1):
            return None
        if is_one_table and (loaded.state.fixtures or "groups" not in phase.rules.options):
            return f"{phase.name} is played as one table"
        if is_one_table and any(team.pk not in group_of for team in teams.values()):
            return "some teams have none"
        if len(names) == len(loaded.groups):
            used = list(names.values())
        if len(used) > limits.GROUPS_IN_PHASE:
            raise Invalid(f"A phase has at most {limits.GROUPS_IN_PHASE} groups.", "file")
        self._regrouped = {name: [pk for pk in group_of if group_of[pk] == name] for name in used}
        return None

    def _admit(self, team: Team) -> None:
        loaded = self.loaded
        if team.pk in loaded.group_of and not self._regrouped:
            return
        group = self.group or (loaded.groups[0] if len(loaded.groups) == 1 else None)
        if group is None or loaded.phase.entrants is not None:
            advice = (
                " Put it in a group first, or import one group at a time." if group is None else ""
            )
            raise Invalid(
                f"{team.name} is not in {loaded.phase.name}.{advice}", "group", "not_in_phase"
            )
        self._newcomers[team.pk] = group

    def place_teams(self, state: SeasonState, real_ids: Mapping[int, int]) -> SeasonState:
        """`state` has the new teams entered. Games fix the groups that they were filed under."""
        pk = self.loaded.phase.pk
        if self._regrouped:
            groups = [
                GroupFields(name=name, teams=[real_ids.get(team, team) for team in teams])
                for name, teams in self._regrouped.items()
            ]
            state = set_groups(state, pk, groups)
            check_phase(state, pk)
            return state
        if self.loaded.follows_the_season:
            return state
        members = [
            replace(group, teams=list(self.loaded.members[group.pk]))
            for group in self.loaded.groups
        ]
        state = state.with_phase(pk, groups=tuple(members))
        for team, group in self._newcomers.items():
            state = place_newcomers(state, state.phases[pk], [real_ids.get(team, team)], group)
        return state

    def with_its_length(self, state: SeasonState) -> SeasonState:
        """With the legs that its games show, or else with a schedule of its own."""
        loaded = state.phases[self.loaded.phase.pk]
        if not self.is_complete:
            return state
        meetings = Counter(frozenset(game.teams) for game in loaded.state.fixtures)
        legs = max(meetings.values())
        pairs = {
            frozenset(pair) for teams in loaded.members.values() for pair in combinations(teams, 2)
        }
        if legs <= limits.LEGS and meetings == dict.fromkeys(pairs, legs):
            return change_pace(state, loaded.phase.pk, legs, None)
        return change_phase(state, loaded.phase.pk, {"custom_schedule": True, "ended": True})


def may_be_completed(loaded: LoadedPhase) -> bool:
    return loaded.phase.format == "round_robin" and not loaded.state.fixtures


def _group_key(name: str) -> str:
    """Equal for "A", "Group A" and "Grupo A"."""
    words = plain(name).split()
    return " ".join(word for word in words if word not in _WORDS_FOR_A_GROUP) or plain(name)
