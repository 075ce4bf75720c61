"""Where the product meets the engine."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from config.errors import Conflict, Invalid
from games.engine import Game, RuleError
from games.engine.cards import entries
from games.engine.records import Conditions, Record, conditions_stated_in, hand_of, takers_of
from games.engine.report import SIDES, Names, Report

# Conditions that always come from the fixture, and never from the request.
_STAKES = ("needs_winner", "first_leg")


@contextmanager
def by_the_rules() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise Invalid(error.detail, error.attr, error.code) from None


def referee_in_fixture(game: Game, record: Record, conditions: Conditions, names: Names) -> Report:
    """The fixture, not the record, settles the house rules and whether a winner is needed."""
    with by_the_rules():
        if record["kind"] in game.card_kinds:
            _check_house_rules(game, record, conditions)
        from_the_fixture = ("house_rules", "neutral", *_STAKES)
        played = {name: value for name, value in record.items() if name not in from_the_fixture}
        return game.referee(cast(Record, played), conditions, names)


def _check_house_rules(game: Game, record: Record, conditions: Conditions) -> None:
    claimed = conditions_stated_in(record).get("house_rules", {})
    game.house_rules(claimed)  # It refuses the other game's rules.
    ours = dict(game.house_rules(conditions["house_rules"]))
    for rule, value in claimed.items():
        if value != ours[rule]:
            words = rule.replace("_", " ")
            detail = (
                f"This game is played with {words} at {ours[rule]}, but the record has {value}."
            )
            raise Conflict(detail, f"house_rules.{rule}", "other_house_rules")


def with_stakes_of(fixture: Conditions, played: Conditions) -> Conditions:
    kept = {name: value for name, value in played.items() if name not in _STAKES}
    stakes = {name: value for name, value in fixture.items() if name in _STAKES}
    return cast(Conditions, kept | stakes)


def is_same_game(first: Record, second: Record) -> bool:
    """For refereed records. Cards that lie on a table have no order."""
    return _without_order(first) == _without_order(second)


def is_same_but_for_suits(first: Record, second: Record) -> bool:
    """For refereed gridiron logs, where a suit that decides nothing may be left out."""
    if first["kind"] != "gridiron_log" or second["kind"] != "gridiron_log":
        return False
    ours = entries(first["log"])
    theirs = entries(second["log"])
    if len(ours) != len(theirs) or {**first, "log": None} != {**second, "log": None}:
        return False
    return all(
        a == b or a == b.rstrip("SHDC") or b == a.rstrip("SHDC")
        for a, b in zip(ours, theirs, strict=True)
    )


def _without_order(record: Record) -> dict[str, object]:
    plain = dict(record)
    if record["kind"] == "soccer_table":
        for side in SIDES:
            plain[f"{side}_hand"] = sorted(entries(hand_of(record, side)))
            plain[f"{side}_penalty_takers"] = sorted(takers_of(record, side))
    return plain
