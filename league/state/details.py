"""A season's own settings, and its field of teams."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from config.errors import Invalid
from league.state.draws import drop_extra_legs
from league.state.rows import EntryRow
from league.state.season import SeasonState
from league.state.teams import enter_teams, remove_team, shut_full_phases


def change_settings(state: SeasonState, sent: Mapping[str, Any]) -> SeasonState:
    """Points that are not given stay as they are."""
    before, changes = state, deepcopy(dict(sent))
    if "deciding_phase_id" in changes:
        state = _choose_deciding_phase(state, changes.pop("deciding_phase_id"))
    changes["points"] = {**state.season.points, **changes.get("points", {})}
    changes["tiebreakers"] = list(changes.get("tiebreakers", state.season.tiebreakers))
    if len(set(changes["tiebreakers"])) < len(changes["tiebreakers"]):
        raise Invalid("Each tie-breaker can be used once.", "tiebreakers")
    state = state.with_season(**changes)
    for phase in state.phase_rows:
        state = drop_extra_legs(before, state, phase.pk)
    return state


def _choose_deciding_phase(state: SeasonState, pk: int | None) -> SeasonState:
    if pk and pk not in state.phases:
        raise Invalid("This season has no such phase.", "deciding_phase")
    # What was read can be sent back, and a season that follows first place still will.
    if state.deciding and pk == state.deciding.phase.pk:
        return state
    return state.with_season(chosen_deciding_phase_id=pk)


def set_teams(state: SeasonState, teams: Sequence[EntryRow]) -> SeasonState:
    """The whole field. A newcomer gets its games when the fixtures are next made."""
    wanted = {entry.team_id for entry in teams}
    for team in [pk for pk in state.teams if pk not in wanted]:
        state = remove_team(state, team)
    if wanted - state.teams.keys():
        state = shut_full_phases(state)
    return enter_teams(state, teams)


def set_sheet_notes(state: SeasonState, team: int, notes: str) -> SeasonState:
    entries = (replace(e, notes=notes) if e.team_id == team else e for e in state.entries)
    return replace(state, entries=tuple(entries))


def set_engine_teams(state: SeasonState, teams: Collection[int]) -> SeasonState:
    if strangers := set(teams) - state.teams.keys():
        raise Invalid(f"Team {min(strangers)} is not in this season.", "engine_teams")
    entries = (replace(entry, is_the_engines=entry.team_id in teams) for entry in state.entries)
    return replace(state, entries=tuple(entries))
