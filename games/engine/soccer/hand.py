"""One side's cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations, islice, product
from operator import and_
from typing import NamedTuple

from games.engine.cards import JACK, JOKER_RANK, KING, Card
from games.engine.soccer.scoring import NUMBER_RANKS, is_locked

Suits = tuple[str, ...]


class Goal(NamedTuple):
    shirt: int
    cards: tuple[Card, ...]


class Hand:
    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.counts = [0] * (JOKER_RANK + 1)
        self.red_cards = 0
        # Discarding "K" from K♠ K♥ does not say which one went, so every reading is kept.
        self._readings: list[set[Suits]] = [{()}] * (JOKER_RANK + 1)
        self._jack_suits: set[str] = set()
        # The jack that a page shows in this hand. Of two, the first is shown as the one that stays.
        self.jack_shown = Card(JACK)
        for card in cards:
            self.add(card)

    def add(self, card: Card) -> None:
        if card.rank == JACK:
            self._jack_suits.add(card.suit)
            if self.counts[JACK]:
                self.red_cards += 1
                return
            self.jack_shown = card
            card = Card(JACK)  # Nobody says which of two jacks stays.
        self.counts[card.rank] += 1
        self._readings[card.rank] = {(*suits, card.suit) for suits in self._readings[card.rank]}

    def holds(self, *cards: Card) -> bool:
        """Whether these cards, all of one rank, can be given up together."""
        return bool(self._readings_without(cards))

    def remove(self, *cards: Card) -> None:
        self._readings[cards[0].rank] = self._readings_without(cards)
        self.counts[cards[0].rank] -= len(cards)

    def _readings_without(self, cards: tuple[Card, ...]) -> set[Suits]:
        readings = self._readings[cards[0].rank]
        for card in cards:
            if card.rank == JACK and card.suit and not self._jack_suits & {card.suit, ""}:
                return set()
            readings = {
                suits[:index] + suits[index + 1 :]
                for suits in readings
                for index, suit in enumerate(suits)
                if suit == card.suit or not suit or not card.suit
            }
        return readings

    def cards_of(self, rank: int) -> list[Card]:
        """The held cards of a rank in the order they came, with the suits that are certain."""
        readings = self._readings[rank]
        if len(readings) == 1:
            return [Card(rank, suit) for suits in readings for suit in suits]
        in_every_reading = reduce(and_, map(Counter, readings))
        certain = [Card(rank, suit) for suit in sorted(in_every_reading.elements())]
        uncertain = [Card(rank)] * (self.counts[rank] - len(certain))
        return uncertain + certain

    def free_ranks(self) -> list[int]:
        counts = self.counts
        return [rank for rank in range(1, KING + 1) if counts[rank] and not is_locked(counts, rank)]

    def free_cards(self) -> list[Card]:
        return [card for rank in self.free_ranks() for card in self.cards_of(rank)]

    def goals(self, four_of_a_kind_goals: int, drawn: Card | None = None) -> Iterator[Goal]:
        """Every set of three that scores, or only those that the card just drawn is in."""
        if drawn and not (drawn.rank in NUMBER_RANKS and is_locked(self.counts, drawn.rank)):
            return
        near = [rank for rank in NUMBER_RANKS if not drawn or abs(rank - drawn.rank) <= 2]
        held = {rank: self.cards_of(rank) for rank in near if self.counts[rank]}
        for rank, cards in held.items():
            if rank + 1 in held and rank + 2 in held:
                run = [held[step] for step in range(rank, rank + 3)]
                if drawn:
                    run[drawn.rank - rank] = [drawn]
                yield from (Goal(rank, three) for three in product(*run))
            if len(cards) >= 3 and (drawn is None or drawn.rank == rank):
                # The first three of four had scored before the fourth was drawn.
                already = 1 if drawn and len(cards) == 4 else 0
                threes = islice(combinations(cards, 3), already, four_of_a_kind_goals)
                yield from (Goal(rank, three) for three in threes)
