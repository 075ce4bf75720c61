"""Reads server-sent events."""

import json
from typing import NamedTuple


class Sent(NamedTuple):
    name: str
    id: int | None
    data: object


def events_in(lines):
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        if line:
            fields[name] = value
            continue
        if "data" in fields:
            number = int(fields["id"]) if "id" in fields else None
            yield Sent(fields.get("event", ""), number, json.loads(fields["data"]))
        fields = {}
