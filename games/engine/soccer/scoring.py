"""Goals from the number of cards held of each rank. Suits never matter."""

from collections.abc import Sequence

from games.engine.cards import JOKER_RANK

NUMBER_RANKS = range(1, 11)
HAND_SIZE = 11

# Indexed by rank; index 0 is always zero.
Counts = Sequence[int]


def _of_a_kind(count: int, four_of_a_kind_goals: int) -> int:
    return four_of_a_kind_goals if count == 4 else count // 3


def open_play_goals(counts: Counts, four_of_a_kind_goals: int = 4) -> dict[int, int]:
    """Goals by shirt, penalties apart."""
    goals = {}
    for rank in NUMBER_RANKS:
        scored = _of_a_kind(counts[rank], four_of_a_kind_goals)
        if rank <= 8:
            scored += counts[rank] * counts[rank + 1] * counts[rank + 2]
        if scored:
            goals[rank] = scored
    return goals


def total_goals(counts: Counts, four_of_a_kind_goals: int = 4) -> int:
    return sum(open_play_goals(counts, four_of_a_kind_goals).values()) + counts[JOKER_RANK]


def _runs_through(counts: Counts, rank: int) -> int:
    """The runs that one card of this number rank is part of."""
    below = counts[rank - 1]
    above = counts[rank + 1] if rank < 10 else 0
    runs = below * above
    if rank > 2:
        runs += counts[rank - 2] * below
    if rank < 9:
        runs += above * counts[rank + 2]
    return runs


def goals_added(counts: Counts, rank: int, four_of_a_kind_goals: int) -> int:
    """The goals that one more card of this number rank would bring."""
    goals = _runs_through(counts, rank)
    if counts[rank] == 2:
        goals += 1
    elif counts[rank] == 3:
        goals += four_of_a_kind_goals - 1  # The three have scored one already.
    return goals


def is_locked(counts: Counts, rank: int) -> bool:
    """Whether the held cards of this rank are in a goal."""
    if rank > 10:
        return rank == JOKER_RANK
    return counts[rank] >= 3 or _runs_through(counts, rank) > 0
