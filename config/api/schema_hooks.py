"""Last touches to the schema, so that generated clients get exact types and keep working."""

import json
import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

# Every field of these is in every answer, though a request may leave it out.
_ANSWERED_WHOLE = (
    "Adjustment Colours Fixture Group Invitation League Link NewInvitation NewTeamLink NewWebhook "
    "ChangedLink NewPerson Person Phase Player Season Sheet Team TeamLink User Webhook"
).split()
# Fields of answers whose lists of values grow from version to version.
_GROWING = ("decided_by", "format", "game", "rank_by", "tiebreakers", "types", "action")

# The docs page's sections in order, each with a pattern of its paths. The last that fits wins.
_TASKS = {
    "Log in": r"auth/",
    "Start a league": r"(leagues|seasons|nights|replays)/|seasons/.*/(next|house-rules|calibrate)/",
    "Add teams and players": r"(teams|players)/|.*/(teams|sheets|withdrawals)\b|withdrawals/",
    "Plan the competition": r"phases/|seasons/.*/(phases|playoffs|conference-playoffs|problems)/",
    "Make the fixtures": r"fixtures|proposals/|.*/(fixtures|schedule)/",
    "Record results": r"claims/|.*/(results?|history|claims|games|simulated?)/",
    "Read the table": r"adjustments/|.*/(standings|bracket|adjustments|odds|forecast|ratings)\b",
    "Read the record book": r".*/(scorers|stats|records?|elo|career|honours|report)\b",
    "Play and referee games": r"(matches|games)/",
    "Let people in": r"(.*/)?(people|.*guests|members|managers|invitations|links|picks|sign-ups)/",
    "Import and export": r"(.*/)?(imports?|squads|archives?)/|.*\.(xlsx|ics)",
    "Follow a league from a program": r"(.*/)?(events|webhooks|stream|live)/",
    "Run the server": r"(users|trash)/",
}


def _objects(node: object) -> Iterator[Json]:
    """Every JSON object in it, at any depth."""
    if isinstance(node, dict):
        yield node
        for child in node.values():
            yield from _objects(child)
    elif isinstance(node, list):
        for child in node:
            yield from _objects(child)


def give_exact_types(result: Json, **_: object) -> Json:
    shapes = result["components"]["schemas"]
    for name in _ANSWERED_WHOLE:
        shapes[name]["required"] = sorted(shapes[name]["properties"])
    for shape in shapes.values():
        for field in shape.get("properties", {}).values():
            if "default" in field:  # Some generators take a field with a default to be required.
                default = json.dumps(field.pop("default")).strip('"')
                description = field.get("description", "")
                field["description"] = f"{description} `{default}` if unset.".strip()
    for node in list(_objects(shapes)):
        if node.get("nullable") is True and "allOf" in node:
            # In OpenAPI 3.0, `nullable` cannot widen a schema that is referred to.
            del node["nullable"]
            node["oneOf"] = [
                *node.pop("allOf"),
                {"type": "object", "nullable": True, "enum": [None]},
            ]
    while unused := _unused_shapes(result):
        for name in unused:
            del shapes[name]
    return result


def _unused_shapes(result: Json) -> set[str]:
    referred_to = {node["$ref"].rpartition("/")[2] for node in _objects(result) if "$ref" in node}
    return set(result["components"]["schemas"]) - referred_to


def _every_error_code(result: Json) -> list[str]:
    codes = set()
    for node in _objects(result["paths"]):
        codes.update(node.get("x-error-codes", []))
    return sorted(codes)


def leave_room_to_grow(result: Json, **_: object) -> Json:
    """A client that was generated today must not fail on a value or an event that is added."""
    shapes = result["components"]["schemas"]
    code = shapes["ErrorEntry"]["properties"]["code"]
    shapes["ErrorCode"] = {"type": code.pop("type"), "enum": _every_error_code(result)}
    code["anyOf"] = [{"$ref": "#/components/schemas/ErrorCode"}, {"type": "string"}]
    for name, shape in shapes.items():
        if name.endswith("Request"):
            continue
        for key in _GROWING:
            field = shape.get("properties", {}).get(key, {})
            field = field.get("items", field)  # A list keeps its values on its items.
            if values := field.pop("enum", None):
                field["x-extensible-enum"] = [value for value in values if value is not None]
    shapes["FeedEvent"] = {"anyOf": shapes["FeedEvent"]["oneOf"]}
    return result


def sort_by_task(result: Json, **_: object) -> Json:
    """Tags name a generated client's modules, so the docs page groups by `x-task` instead."""
    result["x-tasks"] = list(_TASKS)
    for path, methods in result["paths"].items():
        tasks = [task for task, paths in _TASKS.items() if re.match(f"/api/v1/(?:{paths})", path)]
        for operation in methods.values():
            operation["x-task"] = tasks[-1]
    return result
