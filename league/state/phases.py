"""Adding, changing and removing a season's phases."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from config import limits
from config.errors import Conflict, Invalid
from league.phases.formats import FORMATS
from league.phases.presets import GroupFields, PhaseFields
from league.phases.rules.options import OPTIONS
from league.state.draws import drop_extra_legs, undo_draw
from league.state.groups import deal_again, places_of_every_group, set_groups, without_members
from league.state.guards import check_no_results, remove_games
from league.state.phase import LoadedPhase
from league.state.phase_checks import (
    check_named_teams,
    check_phase,
    check_places_exist,
    check_rounds_hold_its_games,
    with_its_formats_options,
    with_phases_named,
)
from league.state.rescheduling import move_to_round_dates
from league.state.rows import PhaseRow
from league.state.season import SeasonState, unsaved_id
from league.state.settings import settings_shown
from league.state.sizes import vacancies

_NEED_NEW_DRAW = {"format", "entrants"} | {
    name for name, option in OPTIONS.items() if option.needs_new_draw
}
_FIXED_AFTER_A_RESULT = {name for name, option in OPTIONS.items() if option.is_fixed_after_a_result}


def add_phase(state: SeasonState, fields: PhaseFields, random_seed: int = 0) -> SeasonState:
    """It comes last. A random draw that is given no seed takes `random_seed`."""
    if len(state.phase_rows) >= limits.PHASES_IN_SEASON:
        raise Invalid(f"A season has at most {limits.PHASES_IN_SEASON} phases.")
    format = fields.get("format", "round_robin")
    pk = unsaved_id(phase.pk for phase in state.phase_rows)
    phase = PhaseRow(pk, state.season.pk, FORMATS[format].title, format)
    state = replace(state, phase_rows=(*state.phase_rows, phase))
    group_count = len(fields["groups"]) if "groups" in fields else 1
    return _apply(state, pk, {"group_count": group_count, **fields}, random_seed)


def change_phase(
    state: SeasonState, pk: int, changes: PhaseFields, random_seed: int = 0
) -> SeasonState:
    return _apply(state, pk, _what_differs(state, state.phase(pk), changes), random_seed)


def change_pace(state: SeasonState, pk: int, legs: int | None, days: int | None) -> SeasonState:
    """A first phase that follows the season's `legs` goes on doing so."""
    before, phase = state, state.phases[pk].phase
    if days is not None:
        state = state.with_season(days_between_rounds=days)
    follows_the_season = phase.legs is None and phase.format == "round_robin"
    if legs and follows_the_season and phase == state.phase_rows[0]:
        state = state.with_season(legs=legs)
    elif legs:
        phase = with_its_formats_options(replace(phase, legs=legs), ["legs"])
        state = state.with_phase(pk, **vars(phase))
    check_phase(state, pk)
    return drop_extra_legs(before, state, pk)


def remove_phase(state: SeasonState, pk: int) -> SeasonState:
    phase = state.phase(pk).phase
    for later in state.phase_rows:
        if pk in later.feeder_ids:
            detail = f"{later.name} takes its teams from {phase.name}. Change or remove it first."
            raise Conflict(detail, code="feeds_a_phase")
    state = undo_draw(state, pk)
    if state.season.chosen_deciding_phase_id == pk:
        state = state.with_season(chosen_deciding_phase_id=None)
    return replace(
        state.without_games(game for game in state.games.values() if game.phase == pk),
        phase_rows=tuple(row for row in state.phase_rows if row.pk != pk),
        adjustments=tuple(made for made in state.adjustments if made.phase_id != pk),
    )


def drop_vacant_places(state: SeasonState, pk: int) -> SeasonState:
    """It goes on without the places that no team can fill, so a better seed may get a bye."""
    phase = state.phase(pk).phase
    vacant = vacancies(state, phase)
    if not vacant:
        return state
    kept = [entrant for index, entrant in enumerate(phase.entrants or ()) if index not in vacant]
    state = change_phase(state, pk, {"entrants": kept})
    return state.with_phase(pk, planned_entrants=phase.planned_entrants or phase.entrants)


def _what_differs(state: SeasonState, loaded: LoadedPhase, sent: PhaseFields) -> dict[str, Any]:
    """Drops what is sent back as it was read, so that a setting goes on following the season."""
    changes: dict[str, Any] = dict(sent)
    if changes.get("entrants"):
        changes["entrants"] = with_phases_named(state, loaded.phase, changes["entrants"])
    shown = settings_shown(state, loaded)
    different = {name: value for name, value in changes.items() if value != shown[name]}
    if "groups" in different and _only_renames(loaded, changes["groups"]):
        different["groups"] = [
            {key: value for key, value in group.items() if key != "teams"}
            for group in changes["groups"]
        ]
    return different


def _only_renames(loaded: LoadedPhase, wanted: Sequence[GroupFields]) -> bool:
    return len(wanted) == len(loaded.groups) and all(
        fields.get("teams") == list(loaded.members[group.pk])
        and loaded.group_named(fields["name"]) in (None, group)
        for fields, group in zip(wanted, loaded.groups, strict=True)
    )


def _apply(state: SeasonState, pk: int, sent: Any, random_seed: int) -> SeasonState:
    before = state
    changes = deepcopy(dict(sent))
    groups, group_count = changes.pop("groups", None), changes.pop("group_count", None)
    if groups is not None and group_count not in (None, len(groups)):
        raise Invalid("Give either groups or group_count.", "group_count")
    is_recounted = groups is None and group_count is not None
    is_redrawn = is_recounted or bool(changes.keys() & _NEED_NEW_DRAW)
    if is_redrawn:
        state = undo_draw(state, pk).with_phase(pk, seeded_from=None)
    if changes.get("custom_schedule") and state.phases[pk].state.fixtures:
        changes.setdefault("ended", True)  # Those that it has are all its games.
    state = _make_way_for(state, pk, changes, groups)

    given = set(changes)
    if groups:
        given.add("groups")
    if group_count and group_count > 1:
        given.add("group_count")
    phase = _changed(state, state.phases[pk].phase, changes, given, random_seed)
    state = state.with_phase(pk, **vars(phase))
    if groups:
        state = set_groups(state, pk, groups)
    elif is_redrawn:
        forget_teams = is_recounted or "entrants" in changes or "format" in changes
        state = deal_again(state, phase, group_count, forget_teams)
    state = _keep_later_phases_following(before, state, pk)
    state = drop_extra_legs(before, state, pk)
    check_phase(state, pk)
    if phase.rounds != before.phases[pk].phase.rounds:
        check_rounds_hold_its_games(state.phases[pk])
    if changes.get("entrants"):
        check_places_exist(state, pk)
    return move_to_round_dates(state, pk) if "round_dates" in changes else state


def _make_way_for(
    state: SeasonState, pk: int, changes: dict[str, Any], groups: Sequence[GroupFields] | None
) -> SeasonState:
    """Removes the games that the changes leave no place for, or refuses for those played."""
    phase = state.phases[pk].phase
    if groups and len(groups) != len(phase.groups) and not any("teams" in g for g in groups):
        state = undo_draw(state, pk).with_phase(pk, groups=without_members(phase))
    loaded = state.phases[pk]
    games = loaded.state.fixtures
    if "away_goals" in changes:
        second_legs = [game for game in games if game.leg == 2]
        name = f"In second legs, {phase.name}"
        check_no_results(state, second_legs, name, "Away goals must stay as they are.")
    # A game keeps the stakes that it was played for.
    if changes.keys() & _FIXED_AFTER_A_RESULT:
        check_no_results(state, games, phase.name, "Its ties must stay as they are.")
    elif "final_best_of" in changes:
        slots = {tie.slot for tie in loaded.bracket.ties if tie.is_final}
        finals = [game for game in games if game.slot in slots]
        check_no_results(state, finals, "The final", "Its length must stay as it is.")
    if changes.get("ended") and phase.rules.is_open:
        unplayed = [game for game in games if game.outcome is None]
        check_no_results(state, unplayed, phase.name, "Settle it first.")
        return remove_games(state, unplayed)
    return state


def _changed(
    state: SeasonState, old: PhaseRow, changes: dict[str, Any], given: set[str], random_seed: int
) -> PhaseRow:
    """Entrants get their phase named, and points that are not given stay as they are."""
    phase = replace(old, **changes)
    if "entrants" in changes:
        entrants = phase.entrants and with_phases_named(state, phase, phase.entrants)
        phase = replace(phase, entrants=entrants, planned_entrants=None)
    if changes.get("points"):
        phase = replace(phase, points={**(old.points or {}), **changes["points"]})
    phase = with_its_formats_options(phase, given)
    check_named_teams(state, phase)
    if phase.draw == "random" and phase.seed is None:
        return replace(phase, seed=random_seed)
    return phase


def _keep_later_phases_following(before: SeasonState, state: SeasonState, pk: int) -> SeasonState:
    """A phase that took the top places of every group still does, with more groups or fewer."""
    old, new = before.phases[pk].phase, state.phases[pk].phase
    if len(old.groups) == len(new.groups):
        return state
    for later in before.phase_rows:
        if later.pk > pk and (entrants := places_of_every_group(later, old, new)):
            # A draw as listed would need a power of two, and an order that only its maker knows.
            draw = "seeded" if later.draw == "as_listed" else later.draw
            state = undo_draw(state, later.pk).with_phase(
                later.pk, entrants=entrants, planned_entrants=None, draw=draw
            )
    return state
