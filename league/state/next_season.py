"""The next season's phases: the same as the last one's, with promotion applied."""

from dataclasses import replace

from config.errors import Conflict
from league.phases.rules.options import COLUMN_OPTIONS, OPTIONS
from league.phases.rules.state import Entrant
from league.state.groups import new_group_ids
from league.state.phase import LoadedPhase
from league.state.promotion import next_divisions
from league.state.rows import PhaseRow
from league.state.season import FIRST_UNSAVED_ID, SeasonState

_COPIED = (
    "name",
    "format",
    *(name for name in COLUMN_OPTIONS if OPTIONS[name].is_copied_to_next_season),
)


def check_promotion_is_known(last: SeasonState) -> None:
    divisions = [loaded for loaded in last.phases.values() if loaded.has_divisions]
    if divisions and not (last.is_finished and all(loaded.is_finished for loaded in divisions)):
        detail = f"{last.season.name} is not finished, so who goes up and down is not known."
        raise Conflict(detail, code="season_not_over")


def with_phases_of(state: SeasonState, last: SeasonState, random_seed: int) -> SeasonState:
    """`state` has its teams, and no phase yet."""
    new_ids = {old: new for new, old in enumerate(last.phases, start=FIRST_UNSAVED_ID)}
    group_ids, phases = new_group_ids(state), []
    for old_id, loaded in last.phases.items():
        pk, old = new_ids[old_id], loaded.phase
        groups = (
            replace(group, pk=next(group_ids), phase_id=pk, teams=teams)
            for group, teams in zip(loaded.groups, _members(last, loaded), strict=True)
        )
        phase = PhaseRow(
            pk,
            state.season.pk,
            **{name: getattr(old, name) for name in _COPIED},
            groups=tuple(groups),
            entrants=_entrants(last, loaded, new_ids),
            seed=random_seed if old.draw == "random" else None,
        )
        phases.append(phase)
    deciding = new_ids.get(last.season.chosen_deciding_phase_id or 0)
    return replace(state, phase_rows=tuple(phases)).with_season(chosen_deciding_phase_id=deciding)


def _members(last: SeasonState, loaded: LoadedPhase) -> list[list[int] | None]:
    """Of each group. Teams that were named stay so, and those that were drawn are drawn again."""
    if loaded.has_divisions:
        return list(next_divisions(last, loaded))
    members: list[list[int] | None] = []
    for group in loaded.groups:
        if group.teams is None or loaded.phase.drawn_from is not None:
            members.append(None)
        else:
            members.append([team for team in group.teams if team in last.playing_teams])
    return members


def _entrants(
    last: SeasonState, loaded: LoadedPhase, new_ids: dict[int, int]
) -> list[Entrant] | None:
    phase, staying = loaded.phase, last.playing_teams
    entrants = phase.planned_entrants or phase.entrants
    if entrants is None or loaded.has_divisions:
        return None
    if phase.seeded_from:
        size = min(len(entrants), len(staying))
        entrants = [{"phase": phase.seeded_from, "position": n + 1} for n in range(size)]
    return [
        entrant if "team" in entrant else entrant | {"phase": new_ids[entrant["phase"]]}
        for entrant in entrants
        if entrant.get("team") in staying or _is_a_place(last, entrant)
    ]


def _is_a_place(last: SeasonState, entrant: Entrant) -> bool:
    """The group or conference of a place that was dropped may have been removed since."""
    if (source := last.phases.get(entrant.get("phase", 0))) is None:
        return False
    if "group" in entrant:
        return source.group_named(entrant["group"]) is not None
    return "conference" not in entrant or source.conference_named(entrant["conference"]) is not None
