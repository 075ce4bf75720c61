"""How many teams a phase will have, and the places that no team can fill."""

from collections import Counter

from config.errors import Conflict
from config.text import counted
from league.phases.presets import even_sizes
from league.phases.rules.state import Entrant
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState


def group_sizes(state: SeasonState, loaded: LoadedPhase) -> list[int]:
    """A bracket is one group. A team that has withdrawn takes no place."""
    if loaded.state.teams:
        sizes = Counter(team.group for team in loaded.state.teams if not team.withdrawn)
        return [sizes[group.pk] for group in loaded.groups] or [sizes.total()]
    entrants = loaded.phase.entrants
    size = len(state.playing_teams if entrants is None else entrants)
    return even_sizes(size, max(1, len(loaded.groups)))


def why_vacant(state: SeasonState, entrant: Entrant) -> str | None:
    """None if a team will hold this place, or if teams may still be on their way."""
    if (source := state.phases.get(entrant.get("phase", 0))) is None:
        return None
    is_filling = state.season.sign_up or source.phase.rules.is_open or len(state.teams) < 2
    if is_filling and not source.is_finished:
        return None
    sizes = group_sizes(state, source)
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


def vacancies(state: SeasonState, phase: PhaseRow) -> dict[int, str]:
    """By index in the entrants."""
    reasons = (why_vacant(state, entrant) for entrant in phase.entrants or ())
    return {index: reason for index, reason in enumerate(reasons) if reason}


def check_no_vacancy(state: SeasonState, phase: PhaseRow) -> None:
    for reason in vacancies(state, phase).values():
        raise Conflict(f"{phase.name} cannot be drawn. {reason}", code="too_few_teams")
