"""The places in which a team of a bracket can still finish."""

from collections import Counter
from typing import NamedTuple

from league.state.phase import LoadedPhase


class Stage(NamedTuple):
    """A later one is greater. A game for third place comes below the final of its round."""

    round: int
    is_for_the_title: bool


def still_in(loaded: LoadedPhase) -> set[int]:
    """The teams that can still win it."""
    beaten: set[int | None] = set()
    to_play: set[int | None] = set()
    for tie in loaded.bracket.ties:
        if tie.decided_by:
            beaten |= {tie.home, tie.away} - {tie.winner}
        elif not tie.third_place:
            to_play |= {tie.home, tie.away}
    if not to_play:
        return set()
    return {team.id for team in loaded.state.teams if team.id in to_play or team.id not in beaten}


def bracket_places(loaded: LoadedPhase) -> dict[int, range]:
    """By team. A place follows from the last stage that a team plays in."""
    places = dict(loaded.places())
    if loaded.is_finished:
        return {team: range(place, place + 1) for team, place in places.items()}
    ties_at: Counter[Stage] = Counter()
    reached: dict[int | None, Stage] = dict.fromkeys(places, Stage(0, False))
    for tie in sorted(loaded.bracket.ties, key=lambda tie: tie.round):
        stage = Stage(tie.round, not tie.third_place)
        ties_at[stage] += 1
        reached[tie.home] = reached[tie.away] = stage
    contenders, with_no_place = still_in(loaded), len(loaded.state.teams) - len(places)
    ranges = {}
    for team in places:
        best = 1
        if team not in contenders:
            best += max(0, _fewest_beyond(reached[team], ties_at) - with_no_place)
        worst = min(len(places), _most_that_get_to(reached[team], ties_at))
        ranges[team] = range(best, worst + 1)
    return ranges


def _fewest_beyond(stage: Stage, ties_at: Counter[Stage]) -> int:
    """No team is in two ties of one stage."""
    return max((2 * ties for later, ties in ties_at.items() if later > stage), default=0)


def _most_that_get_to(stage: Stage, ties_at: Counter[Stage]) -> int:
    """Each of them is the champion, loses a tie from there on, or is there for third place."""
    losers = sum(ties for at, ties in ties_at.items() if at >= stage and at.is_for_the_title)
    for_third_place = 0 if stage.is_for_the_title else 2 * ties_at[stage]
    return 1 + losers + for_third_place
