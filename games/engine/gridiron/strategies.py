"""The coaches that the engine fields, and the games that they play."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.engine.chance import deal_from
from games.engine.gridiron.setup import QUARTERS, Drive, Setup
from games.engine.gridiron.state import GridironState
from games.engine.records import Side


class Clock(NamedTuple):
    """The time left: the drives that each side has after this one."""

    late: bool
    own_drives: int
    their_drives: int
    fourth_quarter: bool

    @classmethod
    def of(cls, drives: Sequence[Drive], index: int, side: Side) -> "Clock":
        sides_to_come = [drive.side for drive in drives[index + 1 :]]
        own_drives = sides_to_come.count(side)
        period = drives[index].period
        return cls(
            late=period >= QUARTERS,
            own_drives=own_drives,
            their_drives=len(sides_to_come) - own_drives,
            fourth_quarter=period == QUARTERS,
        )


def standard_call(call: str, margin: int, clock: Clock) -> bool:
    """Whether to make a call, for a team that leads by `margin`."""
    if call == "go":
        # Going for it gains points on average, but a late leader would rather give no bonus away.
        return not (clock.late and clock.their_drives > 0 and margin > 8 * clock.their_drives - 5)
    if not clock.late:
        return False
    if call == "two":
        # Two points come three times in ten, so they are only for a kick that cannot be enough.
        return clock.own_drives == 0 and margin <= -2
    if call == "gamble":
        return margin + 3 + 7 * clock.own_drives < 0
    # A lost onside kick costs nothing once the opponent has no drive left.
    if clock.their_drives == 0:
        return margin <= 0
    return margin + 7 * clock.own_drives < 0


def conventional_call(call: str, margin: int, clock: Clock) -> bool:
    """It punts as real teams do, so its scores are nearer to theirs."""
    if call == "go":
        return clock.fourth_quarter and margin < 0
    return standard_call(call, margin, clock)


# By the house rule `coach`.
CALLERS: Mapping[str, Callable[[str, int, Clock], bool]] = {
    "standard": standard_call,
    "conventional": conventional_call,
}

Coach = Callable[[GridironState, str, Random], bool]


def coach_by_the_score(state: GridironState, call: str, rng: Random) -> bool:
    clock = Clock.of(state.drives, state.drive_index, state.side)
    return CALLERS[state.setup.coach](call, state.margin, clock)


def coach_at_random(state: GridironState, call: str, rng: Random) -> bool:
    return rng.random() < 0.5


STRATEGIES: Mapping[str, Coach] = {"standard": coach_by_the_score, "random": coach_at_random}


def play(setup: Setup, rng: Random, coaches: Mapping[Side, Coach]) -> GridironState:
    state = GridironState(setup)
    piles = [deal_from(pile, rng) for pile in state.piles]
    while not state.finished:
        call = state.open_call()
        if call and coaches[state.side](state, call, rng):
            state.call(call)
        elif state.is_waiting:
            state.skip_call()
        else:
            state.turn(next(piles[state.pile_index]))
    return state
