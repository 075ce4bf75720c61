"""Steps that several services share."""

from collections.abc import Mapping

from django.db.models import F, Model, QuerySet
from django.utils import timezone

from config.errors import Invalid
from league.models import Fixture


def assign(thing: Model, changes: Mapping[str, object], fixed: tuple[str, ...] = ()) -> None:
    """Sets fields on something stored. A `fixed` field may be sent back, but not changed."""
    for name, value in changes.items():
        if name not in fixed:
            setattr(thing, name, value)
        elif value != getattr(thing, name):
            raise Invalid(f"A {thing._meta.verbose_name}'s {name} cannot change.", name, "fixed")


def new_edition() -> dict[str, object]:
    """Fields for `QuerySet.update` that mark fixtures as edited, so calendars refresh them."""
    return {"edition": F("edition") + 1, "edited_at": timezone.now()}


def mark_edited(fixtures: QuerySet[Fixture]) -> list[int]:
    """Gives their ids, for the event."""
    ids = list(fixtures.values_list("pk", flat=True))
    fixtures.update(**new_edition())
    return ids
