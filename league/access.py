"""Finding something on an actor's behalf, for the API and the pages alike."""

from functools import lru_cache
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from rest_framework.exceptions import NotAuthenticated, PermissionDenied

from accounts.actor import Actor
from config.database import fetch_one
from config.prepared import PreparedGet
from league.models import Fixture, Role, Season

M = TypeVar("M", bound=Model)

_ROLE = "SELECT role FROM league_member WHERE league_id = %s AND user_id = %s"
_ROLES = Role.values


def may(actor: Actor, role: Role, thing: Any) -> bool:
    """Whether the actor has at least this role where the thing belongs."""
    if role != Role.ORGANIZER and getattr(thing, "season_id", None) in actor.link_seasons:
        return True
    held = fetch_one(_ROLE, thing.league_id, actor.user_id) if actor.user_id else None
    return held is not None and _ROLES.index(held[0]) >= _ROLES.index(role)


def require(actor: Actor, role: Role, thing: Any) -> None:
    if not may(actor, role, thing):
        if not actor.is_authenticated:
            raise NotAuthenticated
        raise PermissionDenied(f"This needs the {role} role in the league.")


def find(queryset: QuerySet[M], actor: Actor, pk: int, role: Role | None = None) -> M:
    """What the actor may not see does not exist; what they may only see is forbidden."""
    everything: Any = queryset
    thing: M = everything.visible_to(actor).get(pk=pk)
    if role:
        require(actor, role, thing)
    return thing


def find_season(actor: Actor, pk: int, role: Role | None = None) -> Season:
    return find(Season.objects.select_related("league"), actor, pk, role)


def find_fixture(actor: Actor, pk: int, role: Role | None = None) -> Fixture:
    fixture = _fixtures_for(actor)(pk)
    if role:
        require(actor, role, fixture)
    return fixture


def read_again(fixture: Fixture) -> Fixture:
    return _fixtures_for(None)(fixture.pk)


@lru_cache(maxsize=128)
def _fixtures_for(actor: Actor | None) -> PreparedGet[Fixture]:
    """Every result passes through here twice. Only the SQL is kept, never a row."""
    fixtures = Fixture.objects.select_related("season__league", "home", "away")
    return PreparedGet(fixtures if actor is None else fixtures.visible_to(actor))
