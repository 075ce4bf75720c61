"""The buttons of a turn. The engine says what is legal, and this only words it."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.cards import JACK, Card, read_card
from games.engine.records import MoveRecord, Side
from games.engine.report import OTHER, Names

# Each move's label, and its key on a keyboard.
BUTTONS = {
    "turn_card": ("Turn a card", "N"),
    "pass": ("Pass", "P"),
    "go": ("Go for it on fourth down", "G"),
    "two": ("Try for two", "W"),
    "gamble": ("Gamble", "M"),
    "onside": ("Onside kick", "O"),
}


class Choice(NamedTuple):
    label: str
    # As JSON.
    move: str
    kind: str
    key: str = ""
    # The card that must be tapped first, as `card_key` names it.
    card: str = ""
    is_main: bool = False


def card_key(side: Side, code: str) -> str:
    """A move names a jack by its rank alone."""
    card = read_card(code)
    return f"{side}:{(Card(JACK) if card.rank == JACK else card).code}"


def choices_of(side: Side, legal: Sequence[MoveRecord], names: Names) -> list[Choice]:
    choices: dict[object, Choice] = {}
    for move in legal:
        kind = move["type"]
        written = json.dumps(move)
        if kind == "substitute":
            label = f"Swap the {read_card(move['discard'])}"
            card = card_key(side, move["discard"])
            choices[card] = Choice(label, written, kind, card=card, is_main=True)
        elif kind == "defend":
            # Suits change nothing, so one pair of each rank is offered.
            pair = "kings" if move["pair"][0][0] == "K" else "queens"
            card = card_key(OTHER[side], move["target"])
            label = f"Take the {read_card(move['target'])} with two {pair}"
            choices.setdefault((card, pair), Choice(label, written, kind, card=card, is_main=True))
        elif kind == "penalty_taker":
            shirt = move["number"]
            name = names.shirts.get(side, {}).get(shirt, "")
            label = f"{shirt} {name}" if str(shirt) not in name else str(shirt)
            choices[shirt] = Choice(label, written, kind, str(shirt % 10) if shirt <= 10 else "J")
        elif kind == "no_call":
            label = "Take the field goal" if legal[-1]["type"] == "gamble" else "Kick off"
            choices[kind] = Choice(label, written, kind, "N", is_main=True)
        else:
            label, key = BUTTONS[kind]
            choices[kind] = Choice(label, written, kind, key, is_main=kind == "turn_card")
    return list(choices.values())
