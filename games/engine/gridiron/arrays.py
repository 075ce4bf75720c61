"""Many league games at once in NumPy, on the same chart and the same `standard` calls."""

from collections import defaultdict
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from games.engine.gridiron import chart
from games.engine.gridiron.ratings import HIGHEST_RATING
from games.engine.gridiron.setup import QUARTERS, Drive, Setup, new_shoe
from games.engine.gridiron.strategies import Clock, standard_call
from games.engine.report import SIDES

SAMPLED_GAMES = 240_000
POOL_RANGE = (1_000, 30_000)
GAMES_AT_ONCE = 40_000
# No call depends on a margin wider than this.
WIDEST_MARGIN = 128

_SHOE = new_shoe().all_cards()
_STEPS = list(chart.STEPS)
_DRIVE, _OVER = _STEPS.index("drive"), -1
_NEEDS_CARD = np.array([step.no_card is None for step in chart.STEPS.values()])


@cache
def _chart_tables() -> tuple[NDArray[np.intp], dict[str, NDArray[np.int16]]]:
    """The play for each step, rating and card, and each field of the plays as an array."""
    numbers: dict[chart.Play, int] = {}
    plays = np.zeros((len(_STEPS), HIGHEST_RATING + 1, len(_SHOE)), dtype=np.intp)
    for index, (name, step) in enumerate(chart.STEPS.items()):
        for rating in range(1, HIGHEST_RATING + 1):
            read = (step.no_card or chart.read(name, card, rating) for card in _SHOE)
            plays[index, rating] = [numbers.setdefault(play, len(numbers)) for play in read]
    plain = "points other_points go_on own_next other_next other_turns extra_drive".split()
    fields = {name: [getattr(play, name) for play in numbers] for name in plain}
    fields["then"] = [
        _DRIVE if play.extra_drive else _STEPS.index(play.then) if play.then else _OVER
        for play in numbers
    ]
    return plays, {name: np.array(values, dtype=np.int16) for name, values in fields.items()}


@lru_cache(maxsize=512)
def _after_calls(clock: Clock, fourth_quarter: bool) -> NDArray[np.int8]:
    """For each step and margin, the step that stands once the coach has had a say."""
    margins = range(-WIDEST_MARGIN, WIDEST_MARGIN + 1)
    steps = np.repeat(np.arange(len(_STEPS), dtype=np.int8)[:, None], len(margins), axis=1)
    for index, step in enumerate(chart.STEPS.values()):
        if call := step.call:
            made = [
                chart.call_is_allowed(call, fourth_quarter, margin)
                and standard_call(call, margin, clock)
                for margin in margins
            ]
            steps[index, made] = _STEPS.index(call)
    return steps


def play_many(
    drives: tuple[Drive, ...], bases: NDArray[np.int16], rng: np.random.Generator
) -> NDArray[np.int16]:
    """The final scores of games that share an order of drives. Both arrays are games by sides."""
    plays, fields = _chart_tables()
    count = len(bases)
    shoes = rng.permuted(np.tile(np.arange(len(_SHOE), dtype=np.int8), (count, 1)), axis=1)
    turned = np.zeros(count, dtype=np.intp)
    # A seat is one side of one game, so `seat ^ 1` is its opponent and `seat >> 1` its game.
    base = bases.ravel()
    scores, next_bonus = np.zeros((2, 2 * count), dtype=np.int16)

    for index, drive in enumerate(drives):
        clocks = (Clock.of(drives, index, side) for side in SIDES)
        after_calls = np.stack([_after_calls(clock, drive.period == QUARTERS) for clock in clocks])
        seat = np.arange(SIDES.index(drive.side), 2 * count, 2)
        step = np.full(count, _DRIVE, dtype=np.int16)
        bonus = next_bonus[seat]
        next_bonus[seat] = 0
        while len(seat):
            game, other = seat >> 1, seat ^ 1
            margin = np.clip(scores[seat] - scores[other], -WIDEST_MARGIN, WIDEST_MARGIN)
            called = after_calls[seat & 1, step, margin + WIDEST_MARGIN]
            position = turned[game]
            rating = np.minimum(base[seat] + bonus, HIGHEST_RATING)
            play = plays[called, rating, shoes[game, position]]
            position += _NEEDS_CARD[called]
            turned[game] = position
            if len(empty := game[position == len(_SHOE)]):
                shoes[empty] = rng.permuted(shoes[empty], axis=1)
                turned[empty] = 0

            scores[seat] += fields["points"][play]
            scores[other] += fields["other_points"][play]
            next_bonus[seat] += fields["own_next"][play]
            next_bonus[other] += fields["other_next"][play]
            bonus += fields["go_on"][play]
            extra = np.flatnonzero(fields["extra_drive"][play])
            bonus[extra] = next_bonus[seat[extra]]
            next_bonus[seat[extra]] = 0

            step = fields["then"][play]
            going = np.flatnonzero(step != _OVER)
            seat = (seat ^ fields["other_turns"][play])[going]
            step, bonus = step[going], bonus[going]
    return scores.reshape(count, 2)


@lru_cache(maxsize=8)
def score_pools(setups: tuple[Setup, ...]) -> NDArray[np.int16]:
    """A pool of final scores for each setup."""
    size = int(np.clip(SAMPLED_GAMES // len(setups), *POOL_RANGE))
    pools = np.zeros((len(setups), size, 2), dtype=np.int16)
    by_drives = defaultdict(list)
    for index, setup in enumerate(setups):
        by_drives[setup.drives].append(index)
    rng = np.random.default_rng(0)
    batch_size = max(1, GAMES_AT_ONCE // size)
    for drives, indexes in by_drives.items():
        for start in range(0, len(indexes), batch_size):
            batch = indexes[start : start + batch_size]
            bases = np.array([(setups[i].home_base, setups[i].away_base) for i in batch], np.int16)
            scores = play_many(drives, np.repeat(bases, size, axis=0), rng)
            pools[batch] = scores.reshape(len(batch), size, 2)
    return pools
