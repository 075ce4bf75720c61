"""Playing cards: how they are written, and how many of each a pack holds."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.errors import IllegalGame, RuleError, UnreadableCard
from games.engine.records import CardList

ACE, JACK, QUEEN, KING, JOKER_RANK = 1, 11, 12, 13, 14
RANK_CODES = dict(enumerate("A 2 3 4 5 6 7 8 9 10 J Q K JK".split(), start=ACE))
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Card(NamedTuple):
    """An empty suit means that the record does not say which."""

    rank: int
    suit: str = ""

    @property
    def code(self) -> str:
        return RANK_CODES[self.rank] + self.suit

    @property
    def is_red(self) -> bool:
        return self.suit in ("H", "D")

    def __str__(self) -> str:
        if self.rank == JOKER_RANK:
            return "joker"
        return RANK_CODES[self.rank] + SUIT_SYMBOLS.get(self.suit, "")


JOKER = Card(JOKER_RANK)
SUITED_CARDS = tuple(Card(rank, suit) for suit in SUIT_SYMBOLS for rank in range(ACE, KING + 1))


def _spellings() -> dict[str, Card]:
    ranks = {code: rank for rank, code in RANK_CODES.items() if rank <= KING} | {"T": 10, "1": ACE}
    suits = {"": ""}
    for suit, symbol in SUIT_SYMBOLS.items():
        suits[suit] = suits[symbol] = suit
    cards = {}
    for rank_text, rank in ranks.items():
        for suit_text, suit in suits.items():
            cards[rank_text + suit_text] = Card(rank, suit)
    return cards | {"JK": JOKER, "JOKER": JOKER}


_SPELLINGS = _spellings()
# Phone keyboards put one of these after a suit symbol.
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def read_card(text: str, attr: str | None = None) -> Card:
    card = _SPELLINGS.get(text.strip().rstrip(_VARIATION_SELECTORS).upper())
    if card is None:
        detail = f"“{text[:20]}” is not a card. Write a rank and a suit, such as 10H, or JK."
        raise UnreadableCard("unreadable_card", detail, attr)
    return card


def entries(listed: CardList) -> Sequence[str]:
    """A list as it is, or one string cut at its spaces and commas."""
    return re.findall(r"[^\s,]+", listed) if isinstance(listed, str) else listed


def read_cards(listed: CardList, attr: str = "cards") -> list[Card]:
    cards = []
    for index, text in enumerate(entries(listed)):
        try:
            cards.append(read_card(text))
        except RuleError as error:
            raise error.at(f"{attr}.{index}", f"Card {index + 1}") from None
    return cards


def codes(cards: Sequence[Card]) -> list[str]:
    return [card.code for card in cards]


class Pile:
    """Counts the cards taken from one or more packs, and refuses one that is not left.

    An empty pile is reshuffled, so the count then starts again.
    """

    def __init__(self, packs: int, jokers: int) -> None:
        self.packs = packs
        self.jokers = jokers
        self.size = len(SUITED_CARDS) * packs + jokers
        self._refill()

    def _refill(self) -> None:
        self.remaining = self.size
        of_each_rank = len(SUIT_SYMBOLS) * self.packs
        self.left_by_rank = [0] + [of_each_rank] * KING + [self.jokers]  # No card has rank 0.
        self._taken: Counter[Card] = Counter()

    def all_cards(self) -> list[Card]:
        return list(SUITED_CARDS) * self.packs + [JOKER] * self.jokers

    def take(self, card: Card, attr: str | None = None) -> None:
        if card.suit and self._taken[card] == self.packs:
            raise self._too_many(card, self.packs, attr)
        if not self.left_by_rank[card.rank]:
            held = self.jokers if card == JOKER else len(SUIT_SYMBOLS) * self.packs
            raise self._too_many(Card(card.rank), held, attr)
        self._taken[card] += 1
        self.left_by_rank[card.rank] -= 1
        self.remaining -= 1
        if not self.remaining:
            self._refill()

    def _too_many(self, card: Card, held: int, attr: str | None) -> IllegalGame:
        holder = "pack" if self.packs == 1 else "shoe"
        holds = f"only {held}" if held else "none"
        detail = f"that is one {card} too many, because the {holder} holds {holds}."
        return IllegalGame("too_many_cards", detail, attr)
