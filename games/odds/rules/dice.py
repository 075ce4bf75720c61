"""The random part of many runs. Arrays here and beside it have a column for each run."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np

# NumPy's own types say nothing of shapes, and make most arithmetic `Any` again.
Array = Any


class Dice:
    """Each number follows from the seed, the run, and a key that says what it is drawn for.

    So a game gets the same numbers whatever else is still to be played, and the odds move only
    when something has happened. NumPy's generators would need one object for each game.
    """

    def __init__(self, seed: int, runs: range) -> None:
        self.runs = len(runs)
        self._seed = seed
        self._run_numbers = _mixed(np.arange(runs.start + 1, runs.stop + 1, dtype=np.uint64))

    def below(self, limit: int, keys: Sequence[object]) -> Array:
        """A row of whole numbers for each key."""
        hashes = [hashlib.blake2b(repr((self._seed, key)).encode(), digest_size=8) for key in keys]
        starts = np.frombuffer(b"".join(hashed.digest() for hashed in hashes), dtype="<u8")
        fractions = _mixed(starts[:, None] + self._run_numbers) >> 32
        return (fractions * limit >> 32).astype(np.intp)


def _mixed(numbers: Array) -> Array:
    """The mixing step of the SplitMix64 generator."""
    numbers = (numbers ^ numbers >> 30) * 0xBF58476D1CE4E5B9
    numbers = (numbers ^ numbers >> 27) * 0x94D049BB133111EB
    return numbers ^ numbers >> 31


class ScorePools:
    """Final scores that the engine has played, to draw from."""

    def __init__(self, pools: Array, pool_of_pair: Array) -> None:
        """`pools` is by pool, sample and side. `pool_of_pair` is by home team and away team."""
        # In order of margin, so that one number gives a like result when a team's rating changes.
        order = np.lexsort((pools[..., 0], pools[..., 0] - pools[..., 1]))
        self._home, self._away = (
            np.take_along_axis(pools[..., side], order, axis=1).ravel() for side in (0, 1)
        )
        self._size = pools.shape[1]
        self._first_sample = pool_of_pair * self._size

    def play(
        self, home: Array, away: Array, dice: Dice, keys: Sequence[object]
    ) -> tuple[Array, Array]:
        """The two sides' scores, with a row for each key."""
        samples = self._first_sample[home, away] + dice.below(self._size, keys)
        return self._home.take(samples), self._away.take(samples)
