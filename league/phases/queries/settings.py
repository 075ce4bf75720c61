"""A phase's settings as they apply, with the defaults filled in."""

from league.phases.rules.options import COLUMN_OPTIONS
from league.phases.rules.state import Entrant
from league.seasons.queries.loading import LoadedPhase, LoadedSeason


def entrants_shown(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> list[Entrant]:
    phase = loaded_phase.phase
    if phase.entrants is not None:
        return list(phase.entrants)
    is_named = phase.drawn_from is None and any(
        group.teams is not None for group in loaded_phase.groups
    )
    team_ids = loaded_phase.group_of if is_named else loaded_season.teams
    return [{"team": team_id} for team_id in team_ids]


def settings_shown(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> dict[str, object]:
    phase, table_rules = loaded_phase.phase, loaded_phase.state.rules
    entrants = entrants_shown(loaded_season, loaded_phase)
    shown = {name: getattr(phase, name) for name in ("name", "format", *COLUMN_OPTIONS)}
    shown["entrants"] = entrants
    shown["groups"] = [
        {
            "name": group.name,
            "teams": list(loaded_phase.members[group.pk]),
            "conference": group.conference or None,
        }
        for group in loaded_phase.groups
    ]
    shown["group_count"] = max(1, len(loaded_phase.groups))
    shown["legs"] = phase.legs_played
    shown["final_best_of"] = phase.settings.final_best_of
    if "rounds" in phase.rules.options:
        shown["rounds"] = phase.rules.length(phase.settings, [len(entrants)]).rounds or None
    if "points" in phase.rules.options:
        shown["points"] = table_rules.points._asdict()
    if "tiebreakers" in phase.rules.options:
        shown["tiebreakers"] = list(table_rules.tiebreakers)
    return shown
