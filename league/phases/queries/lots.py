"""The teams that only drawing lots can part."""

from itertools import groupby

from config.errors import Conflict
from league.phases.queries.entrants import SharedPosition, resolve_entrants
from league.seasons.queries.loading import LoadedPhase, LoadedSeason


def level_teams(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> list[list[int]]:
    """Sets of teams that share a place in a finished table. Those that hold something up first."""
    if loaded_phase.is_bracket or not loaded_phase.is_finished:
        return []
    sets: list[list[int]] = []
    for later in loaded_season.phases.values():
        feeders = loaded_season.feeders(later.phase)
        if loaded_phase in feeders and all(feeder.is_finished for feeder in feeders):
            try:
                resolve_entrants(loaded_season, later.phase)
            except SharedPosition as shared:
                if shared.phase == loaded_phase.phase:
                    sets.append(shared.teams)
            except Conflict:
                continue  # It has a problem that lots cannot mend.
    for group in loaded_phase.groups:
        for _, places in groupby(loaded_phase.places(group.pk), lambda place: place.position):
            sets.append([place.team for place in places])
    return [teams for teams in sets if len(teams) > 1]
