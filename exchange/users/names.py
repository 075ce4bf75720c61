"""Histories and events hold the names of people as text, so a name has to be changed in each."""

import json
import re

from django.db.models import Model

from exchange.models import Import, UndoableChange, Webhook
from games.models import Claim, Revision
from league.models import FOR_ORGANIZERS, Event, Link

DELETED_USER = "A former user"
_COLUMNS: list[tuple[type[Model], str]] = [
    (Revision, "made_by"),
    (Claim, "made_by"),
    (Import, "made_by"),
    (Event, "actor"),
    (Link, "label"),
]


def replace_name(old: str, new: str) -> None:
    # A name stands alone, or as in "ann, confirmed by bob" and "ann (link 4)".
    as_author = re.compile(rf"(^|, confirmed by |, with ){re.escape(old)}(?=$|, | \(link )")
    at_the_start = re.compile(rf"(^){re.escape(old)}(?=[ ,])")

    def replaced(pattern: re.Pattern[str], text: str) -> str:
        return pattern.sub(lambda found: found[1] + new, text)

    places = [(model._base_manager.all(), column, as_author) for model, column in _COLUMNS]
    places.append((Event._base_manager.filter(type__in=FOR_ORGANIZERS), "text", at_the_start))
    places.append((Webhook._base_manager.all(), "paused_because", at_the_start))
    for rows, column, pattern in places:
        holding = rows.filter(**{f"{column}__contains": old}).order_by()
        longest = getattr(rows.model._meta.get_field(column), "max_length", None)
        for text in list(holding.values_list(column, flat=True).distinct()):
            rows.filter(**{column: text}).update(**{column: replaced(pattern, text)[:longest]})
    # An undo would bring the old name back with a game's history.
    UndoableChange.objects.filter(history__contains=json.dumps(old)[1:-1]).delete()
