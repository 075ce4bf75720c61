"""How sets of games stand to each other: as parts of one season, or as separate competitions."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from exchange.importing.games.rows import GameRow

DAYS_IN_A_SEASON = 330

Games = Sequence[GameRow]


def start_again(sets: Sequence[Games], slot_of: Callable[[GameRow], object], least: int) -> bool:
    """Teams play twice in a round or on a day, but hardly ever twice under one value."""
    slots = [
        [(at, team) for g in own if (at := slot_of(g)) for team in g.team_keys] for own in sets
    ]
    within = sum(len(own) - len(set(own)) for own in slots)
    across = sum(len(set(own)) for own in slots) - len(set().union(*slots))
    return across > 4 * within and across >= least


def have_teams_of_their_own(teams: Sequence[Counter[str]]) -> bool:
    """As divisions do, though a club has a side in each or one game is out of place."""
    homes = Counter(team for own in teams for team in own)
    return sum(2 * sum(homes[t] == 1 and own[t] > 1 for t in own) > len(own) for own in teams) > 1


def are_blocks(sets: Sequence[Games]) -> bool:
    return all(a[-1].number < b[0].number for a, b in pairwise(sets))


def follow_closely(sets: Sequence[Games]) -> bool:
    """By their rounds or their dates, each value's games come after the last's, within a season."""
    rounds = [sorted(game.round for game in own if game.round) for own in sets]
    days = [sorted(game.time.toordinal() for game in own if game.time) for own in sets]
    for slots in filter(all, (rounds, days)):
        # The middle of each, so that a game that was put off is no cause.
        spans = sorted((own[len(own) // 5], own[-1 - len(own) // 5]) for own in slots)
        is_in_turn = all(a[1] <= b[0] and a != b for a, b in pairwise(spans))
        if is_in_turn and spans[-1][1] - spans[0][0] < DAYS_IN_A_SEASON:
            return True
    return False


def hold_the_same_meetings(sets: Sequence[Games], may_be_legs: bool) -> bool:
    """One value's games are the largest one's over again. A hall or a referee gets a random few."""
    is_in_blocks = are_blocks(sets)
    hosted = [Counter(game.team_keys for game in own) for own in sets]
    largest, *others = sorted(hosted, key=len, reverse=True)
    met = {pair for own in largest for pair in (own, own[::-1])}
    for other in others:
        same, shared = len(other.keys() & largest.keys()), len(other.keys() & met)
        if may_be_legs and 4 * same < len(other):  # A second leg swaps the hosts.
            continue
        if is_in_blocks:
            is_sure = shared > 1 and 4 * shared >= 3 * len(other) and 2 * shared >= len(largest)
        else:
            within = sum(own.total() - len(own) for own in (largest, other))
            is_again = 8 * same >= 7 * len(other) and 4 * same >= 3 * len(largest)
            is_one_leg_each = shared == len(other) == len(largest) == len(met) / 2 and not within
            is_sure = (is_again and same > 5 + within / 2) or (is_one_leg_each and shared > 5)
        if is_sure:
            return True
    return False
