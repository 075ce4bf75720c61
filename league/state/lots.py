"""The teams that only drawing lots can part."""

from collections.abc import Sequence
from itertools import groupby

from config.errors import Conflict
from league.state.entrants import SharedPosition, resolve_entrants
from league.state.phase import LoadedPhase
from league.state.season import SeasonState


def level_teams(state: SeasonState, loaded: LoadedPhase) -> list[list[int]]:
    """Sets of teams that share a place in a finished table. Those that hold something up first."""
    if loaded.is_bracket or not loaded.is_finished:
        return []
    sets: list[list[int]] = []
    for later in state.phases.values():
        feeders = state.feeders(later.phase)
        if loaded in feeders and all(feeder.is_finished for feeder in feeders):
            try:
                resolve_entrants(state, later.phase)
            except SharedPosition as shared:
                if shared.phase == loaded.phase:
                    sets.append(shared.teams)
            except Conflict:
                continue  # It has a problem that lots cannot mend.
    for group in loaded.groups:
        for _, places in groupby(loaded.places(group.pk), lambda place: place.position):
            sets.append([place.team for place in places])
    return [teams for teams in sets if len(teams) > 1]


def lots_after_drawing(state: SeasonState, loaded: LoadedPhase, order: Sequence[int]) -> list[int]:
    """The phase's `lots`. `order` has all the teams that share one place."""
    if sorted(order) not in map(sorted, level_teams(state, loaded)):
        raise Conflict("These teams no longer share a place.", code="not_level")
    earlier, drawn = loaded.phase.lots, list(order)
    if len({loaded.group_of[team].pk for team in order}) == len(order):
        # Between groups, each team takes along the lots that were drawn inside its own.
        drawn = []
        for team in order:
            group = loaded.group_of[team]
            drawn += [other for other in earlier if loaded.group_of.get(other) == group]
            if team not in drawn:
                drawn.append(team)
    return [team for team in earlier if team not in drawn] + drawn
