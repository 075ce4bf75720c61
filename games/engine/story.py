"""A game as a reader follows it: in passages, each with its cards and the score after it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from games.engine.records import Side

Score = tuple[int, int]


class Line(NamedTuple):
    text: str
    cards: Sequence[str] = ()
    side: Side | None = None
    kind: Literal["plain", "call", "score"] = "plain"
    # What its card was turned for.
    needed: str = ""
    # After it, if it changed.
    score: Score | None = None
    # The type of its event, such as `goal` or `punt`.
    play: str = ""


class Passage(NamedTuple):
    """A side's deal, a move, a drive or a kick."""

    period: str
    title: str
    side: Side | None
    lines: Sequence[Line]
    score: Score


class GoalCards(NamedTuple):
    cards: Sequence[str]
    goals: int


class LaidHand(NamedTuple):
    """As it would lie on the table."""

    locked: Sequence[GoalCards]
    free: Sequence[str]
    red_cards: int


class Outlook(NamedTuple):
    """Where an unfinished game stands, before its next card or move."""

    # Such as "Turn 2 of 3".
    moment: str
    # The step of the rules that comes next, such as `drive` or `shootout`.
    step: str
    # By rank code, what the next card would be for the side that turns it.
    ranks: Mapping[str, Literal["good", "plain", "bad"]] = {}


@dataclass(frozen=True)
class Story:
    passages: Sequence[Passage]
    # As they stand at its end.
    hands: Mapping[Side, LaidHand] = field(default_factory=dict)
    # Sentences on what was settled before the first card.
    setting: Sequence[str] = ()
    outlook: Outlook | None = None
