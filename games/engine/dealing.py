"""A game that is dealt and played move by move, from a shuffle that is promised in advance."""

import hashlib
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from games.engine.cards import Card, Pile, codes, read_cards
from games.engine.errors import IllegalGame
from games.engine.records import MoveRecord, Record, Side
from games.engine.report import Names
from games.engine.story import Story

TURN_CARD: MoveRecord = {"type": "turn_card"}


class Turn(NamedTuple):
    side: Side
    prompt: str
    legal: Sequence[MoveRecord]


def shuffle(piles: Sequence[Pile]) -> str:
    """A new reveal: a salt, a colon, and each pile's cards in the order that they are dealt."""
    system = secrets.SystemRandom()
    cards = [card for pile in piles for card in system.sample(pile.all_cards(), pile.size)]
    return f"{secrets.token_hex(32)}:{' '.join(codes(cards))}"


def commitment_to(reveal: str) -> str:
    return hashlib.sha256(reveal.encode()).hexdigest()


def later_shuffles(reveal: str, name: str, pile: Pile) -> Iterator[Card]:
    """Shuffle N sorts a new pile by the SHA-256 of `SALT:NAME:N:PLACE`, with places from 0."""
    salt = reveal.partition(":")[0]
    cards = pile.all_cards()
    for number in count(1):
        keys = [commitment_to(f"{salt}:{name}:{number}:{place}") for place in range(len(cards))]
        yield from (card for _, card in sorted(zip(keys, cards, strict=True)))


def cards_of(reveal: str, name: str, pile: Pile, first: int = 0) -> Iterator[Card]:
    yield from read_cards(reveal.partition(":")[2].split()[first : first + pile.size])
    yield from later_shuffles(reveal, name, pile)


class DealtGame(ABC):
    """Only `reveal` holds cards that have not been turned."""

    reveal: str

    @abstractmethod
    def turn(self, names: Names) -> Turn | None:
        """None at the end."""

    @abstractmethod
    def record(self) -> Record: ...

    @abstractmethod
    def engines_move(self) -> MoveRecord: ...

    def story(self, so_far: Story, names: Names) -> Story:
        """A record cannot say that a call is still open, so a game may tell it otherwise."""
        return so_far

    @abstractmethod
    def replay(self, move: MoveRecord) -> None:
        """For a move that was legal when it was played."""

    def play(self, move: MoveRecord) -> MoveRecord:
        """Gives the move as the engine writes it."""
        turn = self.turn(Names())
        if turn is None or move not in turn.legal:
            detail = "That is not one of the legal moves. Send an entry of turn.legal as it stands."
            raise IllegalGame("illegal_move", detail, "move")
        offered = turn.legal[turn.legal.index(move)]
        self.replay(offered)
        return offered
