"""Drawing lots between teams that are level on everything."""

import secrets
from collections.abc import Sequence

from config.errors import Conflict
from league.models import Phase, Role
from league.phases.queries.lots import level_teams
from league.phases.services.phases import change_phase
from league.seasons.queries.loading import load_phase
from league.writes import Write


def draw_lots(write: Write, phase: Phase, *, teams: Sequence[int], at_random: bool) -> list[int]:
    """`teams` are all that share one place, in the order drawn unless it is `at_random`."""
    write.check(Role.ORGANIZER, phase)
    loaded_season, loaded_phase = load_phase(phase)
    if sorted(teams) not in map(sorted, level_teams(loaded_season, loaded_phase)):
        raise Conflict("These teams no longer share a place.", code="not_level")
    order = secrets.SystemRandom().sample(teams, len(teams)) if at_random else list(teams)
    drawn = order
    if len({loaded_phase.group_of[team].pk for team in order}) == len(order):
        # Between groups, each team takes along the lots that were drawn inside its own.
        drawn = []
        for team in order:
            group = loaded_phase.group_of[team]
            drawn += [other for other in phase.lots if loaded_phase.group_of.get(other) == group]
            if team not in drawn:
                drawn.append(team)
    kept = [team for team in phase.lots if team not in drawn]
    change_phase(write, phase, lots=kept + drawn)
    return order
