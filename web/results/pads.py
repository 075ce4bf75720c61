"""Each game's keypad: how its list of taps becomes a record. The engine alone says what is legal.

The phone holds the taps. Every request carries them all, so the server keeps nothing between two.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from config.errors import Invalid
from games.engine.cards import JOKER, entries
from games.engine.records import Conditions, Record, SoccerRecord, hand_of, takers_of
from games.engine.report import SIDES
from players.models import SHIRTS

START_SHOOTOUT = "shootout"


class Pad(ABC):
    template: ClassVar[str]

    @abstractmethod
    def record(self, taps: Sequence[str], conditions: Conditions) -> Record: ...

    @abstractmethod
    def taps_in(self, record: Record) -> list[str]:
        """The taps that would give a stored record, or none if this pad cannot."""


class SoccerPad(Pad):
    """Taps are `home:5`, `away:JK:9` for a joker and its taker, `shootout`, and then `kick:K`."""

    template = "results/templates/entry/soccer.html"

    _TAP = re.compile(r"(?P<pile>home|away|kick):(?P<card>[^:]{1,4})(?::(?P<shirt>\d\d?))?")

    def record(self, taps: Sequence[str], conditions: Conditions) -> Record:
        cards: dict[str, list[str]] = {"home": [], "away": [], "kick": []}
        takers: dict[str, list[int]] = {"home": [], "away": []}
        usual = {"home": conditions["home_penalty_taker"], "away": conditions["away_penalty_taker"]}
        for tap in taps:
            if tap == START_SHOOTOUT:
                continue
            parts = self._TAP.fullmatch(tap)
            if parts is None or (parts["shirt"] and int(parts["shirt"]) not in SHIRTS):
                raise Invalid("That is not a key of this pad. Tap Start again.")
            pile, card, shirt = parts.groups()
            cards[pile].append(card)
            if card == JOKER.code and pile in SIDES:
                takers[pile].append(int(shirt or usual[pile]))
        record = SoccerRecord(
            kind="soccer_table",
            home_hand=cards["home"],
            away_hand=cards["away"],
            home_penalty_takers=takers["home"],
            away_penalty_takers=takers["away"],
        )
        if cards["kick"] or START_SHOOTOUT in taps:
            record["shootout"] = {"cards": cards["kick"]}
        return record

    def taps_in(self, record: Record) -> list[str]:
        if record["kind"] != "soccer_table":
            return []
        taps = []
        for side in SIDES:
            takers = iter(takers_of(record, side))
            for code in entries(hand_of(record, side)):
                taps.append(
                    f"{side}:{code}:{next(takers)}" if code == JOKER.code else f"{side}:{code}"
                )
        if kicks := (record.get("shootout") or {}).get("cards"):
            taps += [START_SHOOTOUT, *(f"kick:{code}" for code in entries(kicks))]
        return taps


class GridironPad(Pad):
    """Taps are the entries of the log. A card has a suit only if one was tapped for it."""

    template = "results/templates/entry/gridiron.html"

    def record(self, taps: Sequence[str], conditions: Conditions) -> Record:
        return {"kind": "gridiron_log", "log": list(taps)}

    def taps_in(self, record: Record) -> list[str]:
        return list(entries(record["log"])) if record["kind"] == "gridiron_log" else []


PADS: Mapping[str, Pad] = {"soccer": SoccerPad(), "gridiron": GridironPad()}
