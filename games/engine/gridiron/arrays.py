"""Many league games at once in NumPy, on the same chart and with the same coaches."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from games.engine.cards import JOKER, SUITED_CARDS, Pile
from games.engine.gridiron import chart
from games.engine.gridiron.ratings import HIGHEST_RATING
from games.engine.gridiron.setup import DRIVE_ORDER, QUARTERS, Drive, Setup
from games.engine.gridiron.strategies import CALLERS, Clock
from games.engine.report import SIDES

POOL_SIZE = 2_000
POOLS_KEPT = 1_000
GAMES_AT_ONCE = 40_000
# About one game in ten thousand is still level after so many, and is left level.
MOST_OVERTIMES = 8
# No call depends on a margin wider than this.
WIDEST_MARGIN = 128

_CARDS = [*SUITED_CARDS, JOKER]
_STEPS = list(chart.STEPS)
_DRIVE = _STEPS.index("drive")
_OVER = -1
_NEEDS_CARD = np.array([step.no_card is None for step in chart.STEPS.values()])
_OFF_DECK = np.array([step.off_deck for step in chart.STEPS.values()])


def _step_after(play: chart.Play) -> int:
    if play.extra_drive:
        return _DRIVE
    return _STEPS.index(play.then) if play.then else _OVER


@cache
def _chart_tables() -> tuple[NDArray[np.intp], dict[str, NDArray[np.int16]]]:
    """The play for each step, rating and card, and each field of the plays as an array."""
    numbers: dict[chart.Play, int] = {}
    plays = np.zeros((len(_STEPS), HIGHEST_RATING + 1, len(_CARDS)), dtype=np.intp)
    for index, (name, step) in enumerate(chart.STEPS.items()):
        for rating in range(1, HIGHEST_RATING + 1):
            read = (step.no_card or chart.read(name, card, rating) for card in _CARDS)
            plays[index, rating] = [numbers.setdefault(play, len(numbers)) for play in read]
    plain = "points other_points go_on own_next other_next other_turns extra_drive".split()
    fields = {name: [getattr(play, name) for play in numbers] for name in plain}
    fields["then"] = [_step_after(play) for play in numbers]
    return plays, {name: np.array(values, dtype=np.int16) for name, values in fields.items()}


@lru_cache(maxsize=512)
def _after_calls(coach: str, clock: Clock) -> NDArray[np.int8]:
    """For each step and margin, the step that stands once the coach has had a say."""
    margins = range(-WIDEST_MARGIN, WIDEST_MARGIN + 1)
    steps = np.repeat(np.arange(len(_STEPS), dtype=np.int8)[:, None], len(margins), axis=1)
    for index, step in enumerate(chart.STEPS.values()):
        if call := step.call:
            made = [
                chart.call_is_allowed(call, clock.fourth_quarter, margin)
                and CALLERS[coach](call, margin, clock)
                for margin in margins
            ]
            steps[index, made] = _STEPS.index(call)
    return steps


def _calls_in_drive(setup: Setup, index: int, most_lost: int) -> NDArray[np.int8]:
    """`_after_calls` by side, by the drives that it is to lose, and by those its opponent is."""
    lost = range(most_lost + 1)
    clocks = []
    for side, own_lost, their_lost in product(SIDES, lost, lost):
        clock = Clock.of(setup.drives, index, side)
        own_drives = max(0, clock.own_drives - own_lost)
        their_drives = max(0, clock.their_drives - their_lost)
        clocks.append(clock._replace(own_drives=own_drives, their_drives=their_drives))
    tables = np.stack([_after_calls(setup.coach, clock) for clock in clocks])
    return tables.reshape(len(SIDES), len(lost), len(lost), *tables.shape[1:])


class _Piles:
    """One pile of cards for each game. Each of the `sets` of games gets the same shuffles."""

    def __init__(self, pile: Pile, count: int, sets: int, rng: np.random.Generator) -> None:
        cards = np.array([_CARDS.index(card) for card in pile.all_cards()], dtype=np.int8)
        in_order = np.tile(np.arange(len(cards), dtype=np.int8), (count // sets, 1))
        self._cards = np.tile(cards[rng.permuted(in_order, axis=1)], (sets, 1))
        self._reshuffles = np.tile(rng.permuted(in_order, axis=1), (sets, 1))
        self._turned = np.zeros(count, dtype=np.intp)

    def top(self, games: NDArray[np.intp], is_turned: NDArray[np.bool_]) -> NDArray[np.int8]:
        position = self._turned[games]
        cards: NDArray[np.int8] = self._cards[games, position]
        position += is_turned
        self._turned[games] = position
        if len(empty := games[position == self._cards.shape[1]]):
            self._cards[empty] = np.take_along_axis(self._cards[empty], self._reshuffles[empty], 1)
            self._turned[empty] = 0
        return cards


def _drives_of(setup: Setup) -> Iterator[tuple[Setup, int]]:
    """Each drive's index, in a setup that has the drives known by then. Overtime comes last."""
    yield from ((setup, index) for index in range(len(setup.drives)))
    for period in range(QUARTERS, QUARTERS + MOST_OVERTIMES):
        if setup.goes_on_if_level(period):
            drives = (*setup.drives, *(Drive(period + 1, side) for side in DRIVE_ORDER))
            setup = replace(setup, drives=drives)
            yield from ((setup, index) for index in (len(drives) - 2, len(drives) - 1))


def play_many(
    setup: Setup, bases: NDArray[np.int16], rng: np.random.Generator, sets: int = 1
) -> NDArray[np.int16]:
    """The final scores of games that differ only in `bases`. Both arrays are games by sides."""
    plays, fields = _chart_tables()
    count = len(bases)
    piles = [_Piles(pile, count, sets, rng) for pile in setup.new_piles()]
    # A seat is one side of one game, so `seat ^ 1` is its opponent and `seat >> 1` its game.
    base = bases.ravel()
    scores, next_bonus, drives_to_lose = np.zeros((3, 2 * count), dtype=np.int16)
    is_playing = np.ones(2 * count, dtype=bool)
    for so_far, index in _drives_of(setup):
        drive = so_far.drives[index]
        if drive.period > QUARTERS and drive.side == DRIVE_ORDER[0]:
            is_playing &= np.repeat(scores[::2] == scores[1::2], 2)
        can_lose = setup.onside_takes_drive and drive.period == QUARTERS
        most_lost = len(setup.drives) - index if can_lose else 0
        after_calls = _calls_in_drive(so_far, index, most_lost)
        seat = np.arange(SIDES.index(drive.side), 2 * count, 2)
        seat = seat[is_playing[seat]]
        if can_lose:
            is_lost = drives_to_lose[seat] > 0
            drives_to_lose[seat] -= is_lost
            seat = seat[~is_lost]
        step = np.full(len(seat), _DRIVE, dtype=np.int16)
        bonus = next_bonus[seat]
        next_bonus[seat] = 0
        while len(seat):
            game = seat >> 1
            other = seat ^ 1
            margin = np.clip(scores[seat] - scores[other], -WIDEST_MARGIN, WIDEST_MARGIN)
            own_lost = their_lost = 0
            if can_lose:
                own_lost, their_lost = np.minimum(drives_to_lose[[seat, other]], most_lost)
            called = after_calls[seat & 1, own_lost, their_lost, step, margin + WIDEST_MARGIN]
            if setup.separate_off_deck:
                is_off = _OFF_DECK[called]
                card = np.where(
                    is_off,
                    piles[1].top(game, is_off),
                    piles[0].top(game, _NEEDS_CARD[called] & ~is_off),
                )
            else:
                card = piles[0].top(game, _NEEDS_CARD[called])
            play = plays[called, np.minimum(base[seat] + bonus, HIGHEST_RATING), card]
            scores[seat] += fields["points"][play]
            scores[other] += fields["other_points"][play]
            next_bonus[seat] += fields["own_next"][play]
            next_bonus[other] += fields["other_next"][play]
            bonus += fields["go_on"][play]
            extra = np.flatnonzero(fields["extra_drive"][play])
            bonus[extra] = next_bonus[seat[extra]]
            next_bonus[seat[extra]] = 0
            drives_to_lose[other[extra]] += 1

            step = fields["then"][play]
            going = np.flatnonzero(step != _OVER)
            seat = (seat ^ fields["other_turns"][play])[going]
            step, bonus = step[going], bonus[going]
    return scores.reshape(count, 2)


_pools: LRUCache[Setup, NDArray[np.int16]] = LRUCache(POOLS_KEPT)
_pools_lock = threading.Lock()


def score_pools(setups: Sequence[Setup]) -> NDArray[np.int16]:
    """A pool of final scores for each setup.

    Every pool is played from the same shuffles, so it is the same whichever others are asked for.
    """
    with _pools_lock:
        pools = {setup: _pools[setup] for setup in setups if setup in _pools}
        alike = defaultdict(list)
        for setup in setups:
            if setup not in pools:
                alike[replace(setup, home_base=0, away_base=0)].append(setup)
        batch_size = GAMES_AT_ONCE // POOL_SIZE
        for shared, missing in alike.items():
            for start in range(0, len(missing), batch_size):
                batch = missing[start : start + batch_size]
                bases = np.array([(setup.home_base, setup.away_base) for setup in batch], np.int16)
                games = np.repeat(bases, POOL_SIZE, axis=0)
                scores = play_many(shared, games, np.random.default_rng(0), sets=len(batch))
                for setup, pool in zip(batch, np.split(scores, len(batch)), strict=True):
                    pools[setup] = _pools[setup] = pool.copy()
    return np.stack([pools[setup] for setup in setups])
