"""How many teams a phase will have, and the places that no team can fill."""

from collections import Counter

from config.errors import Conflict
from config.text import counted
from league.models import Phase
from league.phases.presets import even_sizes
from league.phases.rules.state import Entrant
from league.seasons.queries.loading import LoadedPhase, LoadedSeason


def group_sizes(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> list[int]:
    """A bracket is one group. A team that has withdrawn takes no place."""
    if loaded_phase.state.teams:
        sizes = Counter(team.group for team in loaded_phase.state.teams if not team.withdrawn)
        return [sizes[group.pk] for group in loaded_phase.groups] or [sizes.total()]
    entrants = loaded_phase.phase.entrants
    size = len(loaded_season.playing_teams if entrants is None else entrants)
    return even_sizes(size, max(1, len(loaded_phase.groups)))


def why_vacant(loaded_season: LoadedSeason, entrant: Entrant) -> str | None:
    """None if a team will hold this place, or if teams may still be on their way."""
    if (source := loaded_season.phases.get(entrant.get("phase", 0))) is None:
        return None
    is_filling = (
        loaded_season.season.sign_up or source.phase.rules.is_open or len(loaded_season.teams) < 2
    )
    if is_filling and not source.is_finished:
        return None
    sizes = group_sizes(loaded_season, source)
    name = source.phase.name
    size = sum(sizes)
    place = entrant.get("position") or entrant["seed"]
    if "rank" in entrant:
        large_enough = sum(group_size >= place for group_size in sizes)
        if large_enough >= entrant["rank"]:
            return None
        return f"{name} has {counted(large_enough, 'group')} with a team in place {place}."
    if "group" in entrant and (group := source.group_named(entrant["group"])):
        name, size = group.name, sizes[source.groups.index(group)]
    elif "conference" in entrant:
        name = source.conference_named(entrant["conference"]) or name
        size = sum(n for n, g in zip(sizes, source.groups, strict=True) if g.conference == name)
    if size >= place:
        return None
    return f"{name} has {counted(size, 'team')}, so it has nobody in place {place}."


def vacancies(loaded_season: LoadedSeason, phase: Phase) -> dict[int, str]:
    """By index in the entrants."""
    reasons = (why_vacant(loaded_season, entrant) for entrant in phase.entrants or ())
    return {index: reason for index, reason in enumerate(reasons) if reason}


def check_no_vacancy(loaded_season: LoadedSeason, phase: Phase) -> None:
    for reason in vacancies(loaded_season, phase).values():
        raise Conflict(f"{phase.name} cannot be drawn. {reason}", code="too_few_teams")
