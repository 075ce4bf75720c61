"""A phase's settings as they apply, with the defaults filled in."""

from league.phases.rules.state import Entrant
from league.seasons.queries.loading import LoadedPhase, LoadedSeason


def entrants_shown(season: LoadedSeason, loaded: LoadedPhase) -> list[Entrant]:
    phase = loaded.phase
    if phase.entrants is not None:
        return list(phase.entrants)
    is_named = phase.drawn_from is None and any(group.teams is not None for group in loaded.groups)
    return [{"team": team} for team in (loaded.group_of if is_named else season.teams)]


def settings_shown(season: LoadedSeason, loaded: LoadedPhase) -> dict[str, object]:
    phase, rules, options = loaded.phase, loaded.state.rules, loaded.phase.rules.options
    plain = (
        "name format draw seed final_legs away_goals third_place grand_final_reset lots "
        "promotion neutral custom_schedule ended rank_by min_games best_of level_tie reseed "
        "plays_for round_dates"
    )
    size = len(entrants := entrants_shown(season, loaded))
    return {
        **{name: getattr(phase, name) for name in plain.split()},
        "entrants": entrants,
        "groups": [
            {
                "name": g.name,
                "teams": list(loaded.members[g.pk]),
                "conference": g.conference or None,
            }
            for g in loaded.groups
        ],
        "final_best_of": phase.settings.final_best_of,
        "group_count": max(1, len(loaded.groups)),
        "legs": phase.legs_played,
        "rounds": (phase.rules.length(phase.settings, [size]).rounds or None)
        if "rounds" in options
        else None,
        "points": rules.points._asdict() if "points" in options else None,
        "tiebreakers": list(rules.tiebreakers) if "tiebreakers" in options else None,
    }
