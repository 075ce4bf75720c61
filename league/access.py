"""Who may see and do what, for the API and the pages alike."""

from dataclasses import dataclass
from typing import Protocol, TypeVar, cast

from django.db.models import Model, QuerySet

from accounts.actor import Actor
from config.errors import Forbidden, NotFound, NotLoggedIn
from league.leagues.models import role_allows
from league.models import (
    Fixture,
    Grant,
    Manager,
    Person,
    Phase,
    Role,
    Season,
    Team,
    Visibility,
    VisibleQuerySet,
)
from league.people.rights import rights_in

M = TypeVar("M", bound=Model)


class InLeague(Protocol):
    """A league, or a row that belongs to one. It may also have a `season_id`."""

    @property
    def league_id(self) -> int: ...


@dataclass(frozen=True)
class ManagerOr:
    """A role, or else managing the team in question: for a fixture or a season, any team in it."""

    role: Role


@dataclass(frozen=True)
class ThemselvesOr:
    """A role, or else being the person in question."""

    role: Role


Need = Role | ManagerOr | ThemselvesOr
TEAM_EDITOR = ManagerOr(Role.ORGANIZER)
RECORDER = ManagerOr(Role.SCOREKEEPER)
PERSON_EDITOR = ThemselvesOr(Role.ORGANIZER)


def managed_teams(actor: Actor) -> QuerySet[Team]:
    """In every league."""
    if actor.is_only_a_bot:
        return Team.objects.none()
    people = Grant.objects.live().held_by(actor).values("person")
    managed = Manager.objects.filter(person__in=people).values("team")
    return Team.objects.filter(pk__in=managed, league__is_deleted=False, league__is_hidden=False)


def own_teams_in(actor: Actor, thing: InLeague) -> set[int]:
    rights = rights_in(actor, thing.league_id)
    managed = rights.teams_in_play
    if season_id := getattr(thing, "season_id", None):
        managed = rights.teams.get(None, set()) | rights.teams.get(season_id, set())
    if not managed:
        return set()
    if isinstance(thing, Fixture):
        return managed & {thing.home_id, thing.away_id}
    if isinstance(thing, Season):
        return managed.intersection(thing.team_ids)
    if isinstance(thing, Team):
        return managed & {thing.pk}
    return managed & {getattr(thing, "team_id", None)}


def is_themselves(actor: Actor, thing: InLeague) -> bool:
    return isinstance(thing, Person) and thing.pk in rights_in(actor, thing.league_id).people


def may(actor: Actor, role: Need, thing: InLeague) -> bool:
    """Whether the actor has at least this role where the thing belongs."""
    if isinstance(role, ManagerOr):
        return may(actor, role.role, thing) or bool(own_teams_in(actor, thing))
    if isinstance(role, ThemselvesOr):
        return may(actor, role.role, thing) or is_themselves(actor, thing)
    if actor.is_operator:
        return True
    roles = rights_in(actor, thing.league_id).roles
    season_id = None if actor.needs_whole_league else getattr(thing, "season_id", None)
    return role_allows(roles.get(None), role) or role_allows(roles.get(season_id), role)


def is_insider(actor: Actor, thing: InLeague) -> bool:
    """One of its people, or the holder of a link. Other readers of a public league see no names."""
    return may(actor, Role.VIEWER, thing)


def may_see_league(actor: Actor, season: Season) -> bool:
    """A guest of one season reads no other."""
    is_public = season.league.visibility == Visibility.PUBLIC
    return is_public or may(actor, Role.VIEWER, season.league)


def require(actor: Actor, role: Need, thing: InLeague) -> None:
    if not may(actor, role, thing):
        if not actor.is_authenticated:
            raise NotLoggedIn
        if isinstance(role, ManagerOr):
            raise Forbidden(f"This needs the team's manager, or the {role.role} role.")
        if isinstance(role, ThemselvesOr):
            raise Forbidden(f"Only that person can do this, or someone with the {role.role} role.")
        raise Forbidden(f"This needs the {role} role in the league.")


def find(queryset: QuerySet[M], actor: Actor, pk: int, role: Need | None = None) -> M:
    """What the actor may not see does not exist; what they may only see is forbidden."""
    for thing in visible(queryset.filter(pk=pk), actor):
        if role:
            require(actor, role, cast(InLeague, thing))
        return thing
    raise NotFound


def visible(queryset: QuerySet[M], actor: Actor) -> QuerySet[M]:
    assert isinstance(queryset, VisibleQuerySet)
    return queryset.visible_to(actor)


def find_season(actor: Actor, pk: int, role: Need | None = None) -> Season:
    return find(Season.objects.select_related(*Season.LOADED_WITH), actor, pk, role)


def find_fixture(actor: Actor, pk: int, role: Need | None = None) -> Fixture:
    fixture = find(Fixture.objects.select_related(*Fixture.LOADED_WITH), actor, pk, role)
    fixture.read_at_version = fixture.season.league.version
    return fixture


def find_phase(actor: Actor, pk: int, role: Need | None = None) -> Phase:
    return find(Phase.objects.select_related(*Phase.LOADED_WITH), actor, pk, role)


def find_person(actor: Actor, pk: int, role: Need | None = None) -> Person:
    return find(Person.objects.present().described().select_related("league"), actor, pk, role)


def find_person_or_former(actor: Actor, pk: int) -> Person:
    """A past season's table names people who have left."""
    return find(Person.objects.described().select_related("league"), actor, pk)
