"""A finished game, card by card."""

from typing import cast

from games.engine.cards import entries
from games.engine.records import Record


def steps_of(record: Record) -> list[Record]:
    """The record as it stood at the start and after each card or move. Empty if it has no order."""
    whole: dict[str, object] = {key: value for key, value in record.items() if key != "shootout"}
    if record["kind"] == "gridiron_log":
        log = list(entries(record["log"]))
        steps = [whole | {"log": log[:count]} for count in range(len(log) + 1)]
    elif record["kind"] == "soccer_deal":
        moves = record["moves"]
        shootout = record.get("shootout") or {}
        kicks = entries(shootout.get("cards", ()))
        steps = [whole | {"moves": moves[:count]} for count in range(len(moves) + 1)]
        steps += [whole | {"shootout": {"cards": kicks[:n]}} for n in range(1, len(kicks) + 1)]
    else:
        return []
    return [*cast(list[Record], steps[:-1]), record]
