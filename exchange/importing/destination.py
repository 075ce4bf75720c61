"""The phase that a file's games go into, and the group of each of its teams."""

from collections import Counter
from collections.abc import Mapping, Sequence

from config import limits
from config.errors import Invalid
from config.text import listed_in_words
from exchange.importing.cells import plain
from exchange.importing.rows import GameRow
from exchange.importing.vocabulary import HEADING_WORDS, in_any_language
from league.models import Fixture, Group, Season, Team
from league.phases.services.checks import check_phase
from league.phases.services.groups import file_fixtures, filing, set_groups
from league.seasons.queries.loading import load_phase, load_season

_WORDS_FOR_A_GROUP = {*in_any_language(HEADING_WORDS["group"]), "division"}


class Destination:
    def __init__(self, season: Season, phase: int | None, group: str | None) -> None:
        self.season = season
        loaded_season = load_season(season)
        if loaded_season.first_table is None:
            raise Invalid("An import needs a phase with a table. Add one to the season.", "phase")
        self.loaded, self.group = loaded_season.table(phase, group)
        self._season_teams = list(loaded_season.teams.values())
        self.withdrawn = {team.id for team in loaded_season.teams.values() if team.withdrawn}
        self._meetings = Counter(frozenset((f.home, f.away)) for f in self.loaded.state.fixtures)
        self._newcomers: dict[int, Group] = {}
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
        loaded.group_of[team.pk] = self._newcomers[team.pk] = group

    def new_fixture(self, home: Team, away: Team) -> Fixture:
        pair = frozenset((home.pk, away.pk))
        self._meetings[pair] += 1
        fixture = Fixture(
            season_id=self.season.pk,
            phase_id=self.loaded.phase.pk,
            leg=min(self._meetings[pair], 30_000),
        )
        if not self._regrouped:
            fixture.group_id, fixture.title = filing(self.loaded, home.pk, away.pk)
        fixture.pair(home, away)
        return fixture

    def place_teams(self, real_ids: Mapping[int, int]) -> None:
        """A step of a write. Games fix the groups that they were filed under."""
        loaded = self.loaded
        if self._regrouped:
            groups = self._regrouped.items()
            set_groups(
                loaded.phase,
                [
                    {"name": name, "teams": [real_ids.get(pk, pk) for pk in own]}
                    for name, own in groups
                ],
            )
            check_phase(loaded.phase)
            return
        if loaded.follows_the_season:
            return
        for group in loaded.groups:
            joining = [real_ids.get(pk, pk) for pk, own in self._newcomers.items() if own == group]
            group.teams = [*loaded.members[group.pk], *joining]
            group.save()
            if joining and loaded.phase.drawn_from is not None:
                loaded.phase.drawn_from += joining
                loaded.phase.save()

    def file_fixtures(self) -> None:
        """A step of a write, for fixtures that were made before their groups."""
        if self._regrouped:
            file_fixtures(load_phase(self.loaded.phase)[1])


def _group_key(name: str) -> str:
    """Equal for "A", "Group A" and "Grupo A"."""
    words = plain(name).split()
    return " ".join(word for word in words if word not in _WORDS_FOR_A_GROUP) or plain(name)
