"""Who may see and do what, for the API and the pages alike."""

from dataclasses import dataclass
from typing import Protocol, TypeVar, cast

from django.db.models import Model, QuerySet

from accounts.actor import Actor, HeldLink
from config.errors import Forbidden, NotFound, NotLoggedIn
from league.leagues.models import outside_the_trash
from league.models import (
    Appointment,
    Fixture,
    Member,
    Phase,
    Role,
    Season,
    Team,
    Visibility,
    VisibleQuerySet,
)

M = TypeVar("M", bound=Model)

# What an outsider sees in place of a person's name.
SOMEONE = "Someone"
_RANKS = {role: rank for rank, role in enumerate(Role.values)}


class InLeague(Protocol):
    """A league, or a row that belongs to one. It may also have a `season_id`."""

    @property
    def league_id(self) -> int: ...


@dataclass(frozen=True)
class ManagerOr:
    """A role, or else managing the team in question: for a fixture or a season, any team in it."""

    role: Role


Need = Role | ManagerOr
TEAM_EDITOR = ManagerOr(Role.ORGANIZER)
RECORDER = ManagerOr(Role.SCOREKEEPER)


def role_allows(held: str | None, needed: Role) -> bool:
    return held is not None and _RANKS[held] >= _RANKS[needed]


def _link_reaches(link: HeldLink, thing: InLeague) -> bool:
    if link.season_id is None:
        return link.league_id == thing.league_id
    return link.season_id == getattr(thing, "season_id", None)


def link_allows(actor: Actor, role: Role, thing: InLeague) -> bool:
    return any(role_allows(link.role, role) and _link_reaches(link, thing) for link in actor.links)


def managed_teams(actor: Actor, season_id: int | None = None) -> set[int]:
    """In every league. With a season, it leaves out the links that open only another one."""
    links = (link for link in actor.links if not season_id or link.season_id in (None, season_id))
    teams = {link.team_id for link in links if link.team_id}
    if actor.user_id is not None:
        appointments = Appointment.objects.filter(
            outside_the_trash("team__league__"), member__user=actor.user_id
        )
        if actor.token_id:
            appointments = appointments.filter(member__user__tokens=actor.token_id)
        teams.update(appointments.values_list("team", flat=True))
    return teams


def own_teams_in(actor: Actor, thing: InLeague) -> set[int]:
    managed = managed_teams(actor, getattr(thing, "season_id", None))
    if not managed:
        return managed
    if isinstance(thing, Fixture):
        return managed & {thing.home_id, thing.away_id}
    if isinstance(thing, Season):
        return managed.intersection(thing.team_ids)
    if isinstance(thing, Team):
        return managed & {thing.pk}
    return managed & {getattr(thing, "team_id", None)}


def member_role(actor: Actor, league_id: int) -> str | None:
    """None too if the token that the actor came with has been revoked since."""
    if actor.user_id is None:
        return None
    members = Member.objects.filter(user=actor.user_id, user__is_active=True, league=league_id)
    if actor.token_id:
        members = members.filter(user__tokens=actor.token_id)
    return members.values_list("role", flat=True).first()


def may(actor: Actor, role: Need, thing: InLeague) -> bool:
    """Whether the actor has at least this role where the thing belongs."""
    if isinstance(role, ManagerOr):
        return may(actor, role.role, thing) or bool(own_teams_in(actor, thing))
    return (
        actor.is_operator
        or link_allows(actor, role, thing)
        or role_allows(member_role(actor, thing.league_id), role)
    )


def is_insider(actor: Actor, thing: InLeague) -> bool:
    """A member, or the holder of a link. Other readers of a public league see no names."""
    return may(actor, Role.VIEWER, thing)


def may_see_league(actor: Actor, season: Season) -> bool:
    """A link to one season opens no other."""
    is_public = season.league.visibility == Visibility.PUBLIC
    return is_public or may(actor.across_seasons(), Role.VIEWER, season)


def require(actor: Actor, role: Need, thing: InLeague) -> None:
    if not may(actor, role, thing):
        if not actor.is_authenticated:
            raise NotLoggedIn
        if isinstance(role, ManagerOr):
            raise Forbidden(f"This needs the team's manager, or the {role.role} role.")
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


def find_to_remove(actor: Actor, pk: int) -> Member:
    """An organizer may remove any member, and a member themselves."""
    member = find(Member.objects.all(), actor, pk)
    if member.user_id != actor.user_id:
        require(actor, Role.ORGANIZER, member)
    return member
