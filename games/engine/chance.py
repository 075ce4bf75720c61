"""Randomness that gives the same game on every Python version.

Only `Random.random()` is promised to be stable, so `shuffle` and `choice` are not used.
"""

import hashlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from games.engine.cards import Card, Pile

MAX_SEED = 2**53 - 1

T = TypeVar("T")


def pick(options: Sequence[T], rng: Random) -> T:
    return options[int(rng.random() * len(options))]


def deal_from(pile: Pile, rng: Random) -> Iterator[Card]:
    """Turns cards without end, reshuffling when none is left."""
    while True:
        cards = pile.all_cards()
        while cards:
            yield cards.pop(int(rng.random() * len(cards)))


def derive_seed(seed: int, index: int) -> int:
    """The seed for one game of many."""
    digest = hashlib.sha256(f"{seed}:{index}".encode()).digest()
    return int.from_bytes(digest[:8], "big") & MAX_SEED
