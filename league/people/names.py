"""Looks up the names of the people that stored wordings refer to."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Protocol, TypeVar

from accounts.models import User
from league.events.wording import KnownNames, Spelt, Wording, actors_in, ids_in, spell
from league.models import Person


class Authored(Protocol):
    made_by: Any
    by: Spelt


A = TypeVar("A", bound=Authored)


def people_today(ids: Collection[int]) -> dict[int, tuple[int, str]]:
    """By id, the id and the name that each goes by now."""
    if not ids:
        return {}
    rows = Person.objects.filter(pk__in=ids).with_names()
    found = list(rows.values_list("pk", "merged_into", "shown_name"))  # type: ignore[misc]
    accounts = people_today({account for _, account, _ in found if account})
    return {pk: accounts[account] if account else (pk, name) for pk, account, name in found}


def people_behind(made_by: Wording) -> set[int]:
    """Who did something, by the ids that they go by now."""
    return {pk for pk, _ in people_today(actors_in(made_by)).values()}


def spell_all(wordings: Sequence[Wording]) -> list[Spelt]:
    people = people_today({pk for wording in wordings for pk in ids_in(wording, "person")})
    user_ids = {pk for wording in wordings for pk in ids_in(wording, "user")}
    names = KnownNames(
        {pk: name for pk, (_, name) in people.items()},
        dict(User.objects.filter(pk__in=user_ids).values_list("pk", "username"))
        if user_ids
        else {},
    )
    spelt = []
    for wording in wordings:
        first = people.get(next(ids_in(wording, "person"), 0))
        person = first[0] if first else None
        spelt.append(Spelt(spell(wording, names), spell(wording, names, on_page=True), person))
    return spelt


def with_authors(authored: Iterable[A]) -> list[A]:
    """Gives each row its `by`."""
    rows = list(authored)
    for row, by in zip(rows, spell_all([row.made_by for row in rows]), strict=True):
        row.by = by
    return rows
