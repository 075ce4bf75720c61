"""A phase's settings as they apply, with the defaults filled in."""

from league.phases.rules.options import COLUMN_OPTIONS
from league.phases.rules.state import Entrant
from league.state.phase import LoadedPhase
from league.state.season import SeasonState


def entrants_shown(state: SeasonState, loaded: LoadedPhase) -> list[Entrant]:
    phase = loaded.phase
    if phase.entrants is not None:
        return list(phase.entrants)
    is_named = phase.drawn_from is None and any(group.teams is not None for group in loaded.groups)
    team_ids = loaded.group_of if is_named else state.teams
    return [{"team": team_id} for team_id in team_ids]


def settings_shown(state: SeasonState, loaded: LoadedPhase) -> dict[str, object]:
    phase, table_rules = loaded.phase, loaded.state.rules
    entrants = entrants_shown(state, loaded)
    shown = {name: getattr(phase, name) for name in ("name", "format", *COLUMN_OPTIONS)}
    shown["entrants"] = entrants
    shown["groups"] = [
        {
            "name": group.name,
            "teams": list(loaded.members[group.pk]),
            "conference": group.conference or None,
        }
        for group in loaded.groups
    ]
    shown["group_count"] = max(1, len(loaded.groups))
    shown["legs"] = loaded.state.settings.legs
    shown["final_best_of"] = loaded.state.settings.final_best_of
    if "rounds" in phase.rules.options:
        shown["rounds"] = phase.rules.length(loaded.state.settings, [len(entrants)]).rounds or None
    if "points" in phase.rules.options:
        shown["points"] = table_rules.points._asdict()
    if "tiebreakers" in phase.rules.options:
        shown["tiebreakers"] = list(table_rules.tiebreakers)
    return shown
