"""A team that comes back from the trash, to a season that may have gone on without it."""

from collections.abc import Sequence

from league.state.groups import place_newcomers
from league.state.guards import check_room_for_teams
from league.state.phase import LoadedPhase
from league.state.rows import EntryRow
from league.state.season import SeasonState
from league.state.teams import give_games, shut_full_phases, wake_games_that_fit
from league.state.undo import Edit, overtaken, revert


def restore_team(state: SeasonState, team: EntryRow, edits: Sequence[Edit]) -> SeasonState:
    """`edits` are those of its removal. It gets its games back where they still fit, and is a late
    joiner elsewhere. A season that is over stays without it.
    """
    its_games = [game for game in state.games.values() if team.team_id in game.teams]
    if state.is_over:
        return state.without_games(its_games)
    check_room_for_teams(len(state.entries) + 1)
    own_rows = [edit for edit in edits if _is_a_row_of_the_team(state, edit)]
    places = [
        edit
        for loaded in state.phases.values()
        for edit in _places_still_free(state, loaded, edits)
    ]
    had_games = {pk: bool(loaded.state.fixtures) for pk, loaded in state.phases.items()}
    state = revert(shut_full_phases(state), [*own_rows, *places], [team])
    state = _back_in_its_groups(state, team.team_id, edits)
    state = wake_games_that_fit(state, team.team_id)
    if state.teams[team.team_id].withdrawn or not any(had_games.values()):
        return state
    return give_games(state, team.team_id)


def _back_in_its_groups(state: SeasonState, team: int, edits: Sequence[Edit]) -> SeasonState:
    """Where its old place has gone, it comes last in the group that it was in."""
    its_groups = {edit["id"] for edit in edits if edit["table"] == "groups"}
    for loaded in state.phases.values():
        if loaded.takes_newcomers and team not in loaded.group_of:
            for group in loaded.groups:
                if group.pk in its_groups and group.teams is not None:
                    state = place_newcomers(state, loaded, [team], group)
    return state


def _is_a_row_of_the_team(state: SeasonState, edit: Edit) -> bool:
    """Its entry, its withdrawal, or an adjustment whose phase is still there."""
    if edit["table"] not in ("entries", "withdrawals", "adjustments") or edit["before"] is None:
        return False
    return edit["after"] is None and edit["before"].get("phase_id") in (None, *state.phases)


def _places_still_free(
    state: SeasonState, loaded: LoadedPhase, edits: Sequence[Edit]
) -> list[Edit]:
    """The edits that took the team out of the phase's groups, seeds, lots and Swiss round, if
    nothing has been built on them.
    """
    phase = loaded.phase
    if loaded.is_full or loaded.has_fed or phase.lines or phase.ended:
        return []
    group_ids = {group.pk for group in loaded.groups}
    of_the_phase = []
    for edit in edits:
        is_a_new_game = edit["table"] == "games" and edit["before"] is None
        if (
            (edit["table"] == "phases" and edit["id"] == phase.pk)
            or (edit["table"] == "groups" and edit["id"] in group_ids)
            or (is_a_new_game and edit["after"] and edit["after"]["phase"] == phase.pk)
        ):
            of_the_phase.append(edit)
    if overtaken(state, of_the_phase) or _has_a_later_round(state, loaded, edits):
        return []
    was_drawn = any("drawn_from" in (edit["before"] or ()) for edit in of_the_phase)
    return of_the_phase if was_drawn or phase.drawn_from is None else []


def _has_a_later_round(state: SeasonState, loaded: LoadedPhase, edits: Sequence[Edit]) -> bool:
    """For a Swiss: whether it has gone on from the round that the team was taken out of."""
    if not loaded.phase.rules.is_paired_by_round:
        return False
    rounds = [
        game.round
        for edit in edits
        if edit["table"] == "games" and (game := state.games.get(edit["id"]))
        if game.phase == loaded.phase.pk
    ]
    for edit in edits:
        if edit["table"] == "phases" and edit["id"] == loaded.phase.pk and edit["before"]:
            rounds += [number for number, _ in edit["before"].get("byes", ())]
    return bool(rounds) and loaded.state.latest_round > max(rounds)
