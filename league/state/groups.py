"""A phase's groups: who is in each, and which group each game is filed under."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from config.errors import Invalid
from config.text import fold
from league.phases.presets import GroupFields, group_name, top_of_each_group
from league.phases.rules.draws import deal_into_groups, in_order_drawn
from league.phases.rules.state import Entrant, FixtureRow
from league.state.guards import check_no_results, remove_games
from league.state.phase import LoadedPhase
from league.state.rows import GroupRow, PhaseRow
from league.state.season import SeasonState, unsaved_id


def new_group_ids(state: SeasonState) -> "count[int]":
    return count(unsaved_id(group.pk for phase in state.phase_rows for group in phase.groups))


def with_groups(state: SeasonState, phase_id: int, groups: Sequence[GroupRow]) -> SeasonState:
    """The games of a group that goes are left in none."""
    ids = {None, *(group.pk for group in groups)}
    return state.with_phase(phase_id, groups=tuple(groups)).with_games(
        game._replace(group=None)
        for game in state.games.values()
        if game.phase == phase_id and game.group not in ids
    )


def without_members(phase: PhaseRow) -> tuple[GroupRow, ...]:
    return tuple(replace(group, teams=None) for group in phase.groups)


def deal_again(
    state: SeasonState, phase: PhaseRow, group_count: int | None, forget_teams: bool
) -> SeasonState:
    """For a phase with no fixtures. Groups keep their names if there are still as many."""
    if phase.rules.is_bracket:
        wanted = 0
    elif "groups" in phase.rules.options:
        wanted = group_count or len(phase.groups) or 1
    else:
        wanted = 1
    if wanted == len(phase.groups):
        return state.with_phase(phase.pk, groups=without_members(phase)) if forget_teams else state
    ids = new_group_ids(state)
    groups = [
        GroupRow(next(ids), phase.pk, group_name(place, wanted, bool(phase.promotion)), place)
        for place in range(wanted)
    ]
    return with_groups(state, phase.pk, groups)


def set_groups(state: SeasonState, phase_id: int, wanted: Sequence[GroupFields]) -> SeasonState:
    _check_wanted(state, wanted)
    before = state.phases[phase_id]
    groups = _as_wanted(state, before, wanted)
    state = _follow_new_names(with_groups(state, phase_id, groups), before, groups)
    if any("teams" in fields for fields in wanted):
        state = state.with_phase(
            phase_id, entrants=None, planned_entrants=None, drawn_from=None, seeded_from=None
        )
    after = state.phases[phase_id]
    for team, group in before.group_of.items():
        now = after.group_of.get(team)
        # One table may be split up, as after an import. Its games between groups count for both.
        if now is None or (now.pk != group.pk and len(before.groups) > 1):
            games = [game for game in after.state.fixtures if team in game.teams]
            check_no_results(state, games, state.teams[team].name, "It must stay in its group.")
    stale = [game for game in after.state.fixtures if _is_stale(game, before, after)]
    return file_games(remove_games(state, stale), phase_id)


def _check_wanted(state: SeasonState, wanted: Sequence[GroupFields]) -> None:
    if len({fold(group["name"]) for group in wanted}) < len(wanted):
        raise Invalid("Each group needs a name of its own.", "groups")
    teams = [team for group in wanted for team in group.get("teams", ())]
    if len(set(teams)) < len(teams) or not set(teams) <= state.teams.keys():
        raise Invalid("List only teams of this season, and each in one group.", "groups")


def _as_wanted(
    state: SeasonState, before: LoadedPhase, wanted: Sequence[GroupFields]
) -> list[GroupRow]:
    """A new name goes to a group whose name is no longer wanted, or else to a new group."""
    unmatched = {fold(group.name): group for group in before.groups}
    by_name = [unmatched.pop(fold(fields["name"]), None) for fields in wanted]
    renamed, ids = iter(unmatched.values()), new_group_ids(state)
    names_teams = any("teams" in fields for fields in wanted)
    spellings: dict[str, str] = {}
    groups = []
    for place, (found, fields) in enumerate(zip(by_name, wanted, strict=True)):
        group = found or next(renamed, None) or GroupRow(next(ids), before.phase.pk, "")
        group = replace(group, name=fields["name"], place=place)
        if "conference" in fields:
            conference = fields["conference"] or ""
            group = replace(group, conference=spellings.setdefault(fold(conference), conference))
        if names_teams:
            group = replace(group, teams=list(fields.get("teams", group.teams or ())))
        groups.append(group)
    return groups


def _follow_new_names(
    state: SeasonState, before: LoadedPhase, groups: Sequence[GroupRow]
) -> SeasonState:
    """Later phases know a group or a conference by its name."""
    phase_id, old_groups = before.phase.pk, {group.pk: group for group in before.groups}
    conferences_now = {fold(group.conference) for group in groups}
    group_names, conference_names = {}, {}
    for group in groups:
        if old := old_groups.get(group.pk):
            group_names[fold(old.name)] = group.name
            if group.conference and fold(old.conference) not in conferences_now:
                conference_names[fold(old.conference)] = group.conference

    def renamed(entrants: list[Entrant] | None) -> list[Entrant] | None:
        return entrants and [
            _renamed(entrant, group_names, conference_names)
            if entrant.get("phase") == phase_id
            else entrant
            for entrant in entrants
        ]

    for later in state.phase_rows:
        if later.pk <= phase_id:
            continue
        plays_for = later.plays_for
        if plays_for and (phase_id in later.feeder_ids or not later.feeder_ids):
            plays_for = group_names.get(fold(plays_for), plays_for)
        state = state.with_phase(
            later.pk,
            entrants=renamed(later.entrants),
            planned_entrants=renamed(later.planned_entrants),
            plays_for=plays_for,
        )
    return state


def _renamed(
    entrant: Entrant, groups: Mapping[str, str], conferences: Mapping[str, str]
) -> Entrant:
    if "group" in entrant:
        return entrant | {"group": groups.get(fold(entrant["group"]), entrant["group"])}
    if "conference" in entrant:
        name = entrant["conference"]
        return entrant | {"conference": conferences.get(fold(name), name)}
    return entrant


def places_of_every_group(later: PhaseRow, old: PhaseRow, new: PhaseRow) -> list[Entrant] | None:
    """The entrants that take from the new groups what `later` took from each of the old ones.

    None if it did not take the top places of every group, with or without the best of the next.
    """
    entrants = later.planned_entrants or later.entrants or []
    if len(old.groups) < 2 or not new.groups or later.plays_for:
        return None
    best_next = sum("rank" in entrant for entrant in entrants)
    each = (len(entrants) - best_next) // len(old.groups)

    def top_places(phase: PhaseRow, of_each: int, of_the_next: int) -> list[Entrant]:
        places = top_of_each_group([group.name for group in phase.groups], of_each, of_the_next)
        return [{"phase": phase.pk, **place} for place in places]

    if not each or _as_a_set(entrants) != _as_a_set(top_places(old, each, best_next)):
        return None
    if len(new.groups) == 1:
        return top_places(new, max(2, each), 0)
    return top_places(new, each, min(best_next, len(new.groups)))


def _as_a_set(entrants: Sequence[Entrant]) -> set[frozenset[tuple[str, str]]]:
    return {frozenset((key, fold(str(value))) for key, value in e.items()) for e in entrants}


def _is_stale(game: FixtureRow, before: LoadedPhase, after: LoadedPhase) -> bool:
    home_group, away_group = (after.group_of.get(team) for team in game.teams)
    if home_group is None or away_group is None:
        return True
    were_together = before.group_of.get(game.home) == before.group_of.get(game.away)
    have_parted = were_together and home_group != away_group
    return have_parted and not game.outcome and not after.phase.custom_schedule


def filed(loaded: LoadedPhase, game: FixtureRow) -> FixtureRow:
    """With the group and the title that a game between its teams has."""
    group = loaded.group_of.get(game.home)
    if group is None or group is not loaded.group_of.get(game.away):
        return game._replace(group=None, title="")
    return game._replace(group=group.pk, title=group.name if len(loaded.groups) > 1 else "")


def file_games(state: SeasonState, phase_id: int) -> SeasonState:
    loaded = state.phases[phase_id]
    return state.with_games(filed(loaded, game) for game in loaded.state.fixtures)


def fix_groups(
    state: SeasonState, phase: PhaseRow, entrants: Sequence[int], keep_order: bool = False
) -> SeasonState:
    """Makes the draw of a table phase final."""
    seeds = entrants if keep_order else in_order_drawn(entrants, phase.draw, phase.seed)
    dealt = deal_into_groups(seeds, len(phase.groups), phase.draw)
    groups = (replace(group, teams=teams) for group, teams in zip(phase.groups, dealt, strict=True))
    return state.with_phase(phase.pk, groups=tuple(groups), drawn_from=list(entrants))


def group_for_a_newcomer(loaded: LoadedPhase, members: Mapping[int, Sequence[int]]) -> int:
    """The id of the smallest group, or of the lowest division."""
    if loaded.has_divisions:
        return loaded.groups[-1].pk
    return min(members, key=lambda pk: len(members[pk]))


def place_newcomers(
    state: SeasonState, loaded: LoadedPhase, teams: Sequence[int], group: GroupRow | None = None
) -> SeasonState:
    phase = loaded.phase
    members = {pk: list(ids) for pk, ids in loaded.members.items()}
    for team in teams:
        chosen = group.pk if group else group_for_a_newcomer(loaded, members)
        members[chosen].append(team)
    return state.with_phase(
        phase.pk,
        groups=tuple(replace(row, teams=members[row.pk]) for row in phase.groups),
        drawn_from=None if phase.drawn_from is None else [*phase.drawn_from, *teams],
    )
