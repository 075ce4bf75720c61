"""Who is in a league, who manages which team, and whom a change would touch."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.actor import Actor
from accounts.secrets import digest
from config.errors import NotFound
from league.leagues.models import role_allows
from league.models import Grant, KeptManager, League, Link, Manager, Person, Role, Season
from league.people.models import PersonQuerySet
from league.people.rights import rights_in


def link_for(secret: str) -> Link | None:
    """A guest's token still works once it is closed. A way in does not."""
    usable = Link.objects.live().filter(Q(open=True) | Q(person__isnull=False))
    return usable.filter(digest=digest(secret)).first()


def people_of(league: League) -> PersonQuerySet:
    return Person.objects.filter(league=league).present().described()


def as_it_is_now(person: Person) -> Person:
    """They may have left while a request waited."""
    if found := Person.objects.present().described().filter(pk=person.pk).first():
        return found
    raise NotFound


def managers_in_play(league_id: int) -> QuerySet[Manager]:
    """Without the guests whose every season is closed. Their teams are free."""
    grants = Grant.objects.live().filter(league=league_id).exclude(season__closed=True)
    return Manager.objects.filter(person__in=grants.values("person"))


def taken_teams(actor: Actor, league_id: int) -> set[int]:
    """Those that someone manages, and the actor does not."""
    managed = set(managers_in_play(league_id).values_list("team", flat=True))
    return managed - rights_in(actor, league_id).all_teams


def managers_today(season: Season) -> QuerySet[Manager]:
    readers = Grant.objects.live().filter(
        Q(season=season) | Q(season=None), league=season.league_id
    )
    return Manager.objects.filter(team__entries__season=season, person__in=readers.values("person"))


def teams_by_person(season: Season) -> dict[int, list[int]]:
    """By person id. A past season has those who managed its teams then."""
    pairs = managers_today(season).values_list("person", "team")
    kept = KeptManager.objects.filter(entry__season=season).values_list("person", "entry__team")
    teams = defaultdict(list)
    for person, team in kept if season.keeps_teams else pairs:
        teams[person].append(team)
    return dict(teams)


def teams_by_season(person: Person) -> dict[int, set[int]]:
    """By season id, the teams that the person manages there, or managed then."""
    today = Season.objects.filter(keeps_teams=False, entries__team__in=person.teams)
    if (seasons := person.seasons) is not None:
        today = today.filter(pk__in=[season.pk for season in seasons])
    past = person.past_entries.filter(entry__season__is_deleted=False)
    teams = defaultdict(set)
    for season, team in (
        *today.values_list("pk", "entries__team"),
        *past.values_list("entry__season", "entry__team"),
    ):
        teams[season].add(team)
    return dict(teams)


def guests_of_only(season: Season) -> PersonQuerySet:
    """Those who came in to this season, and do not read the whole league."""
    grants = Grant.objects.live().filter(league=season.league_id)
    came_in = Person.objects.filter(pk__in=grants.filter(season=season).values("person"))
    return came_in.exclude(pk__in=grants.filter(season=None).values("person"))


def people_who_came_by(link: Link) -> PersonQuerySet:
    return Person.objects.filter(pk__in=link.grants.values("person"))


def people_removed_with(link: Link) -> PersonQuerySet:
    """The guests who came by no other link, and accounts that have nothing else in the league."""
    by_other_links = Grant.objects.live().filter(link__isnull=False).exclude(link=link)
    otherwise = Grant.objects.live().exclude(link=link).filter(person__user__isnull=False)
    stay = (by_other_links | otherwise).filter(league=link.league_id)
    return people_who_came_by(link).exclude(pk__in=stay.values("person"))


class Fallout(NamedTuple):
    """What else changes when someone loses their role."""

    links_closed: Collection[Link]
    # Those of the guests whom they made scorekeepers.
    grants_lowered: Collection[Grant]

    @property
    def guests_lowered(self) -> PersonQuerySet:
        return Person.objects.filter(pk__in=[grant.person_id for grant in self.grants_lowered])


def fallout_of(person: Person, new_role: str | None, *, by_choice: bool = False) -> Fallout:
    """Someone who leaves `by_choice` closes only the links that they made. Anyone else might come
    back in by a link that they have opened.
    """
    opened = set(person.grants.filter(link__isnull=False).values_list("link", flat=True))
    known = Q(made_by=person.user_id or 0) | Q(pk__in=() if by_choice else opened)

    def gives_more(link: Link) -> bool:
        takes_a_team = link.person_id or (link.picks_team and link.pk not in opened)
        return not role_allows(new_role, Role.ORGANIZER if takes_a_team else link.role)

    links = Link.objects.filter(known, league=person.league_id, open=True).exclude(person=person)
    closed = [link for link in links.select_related("season") if gives_more(link)]
    given = Grant.objects.filter(
        league=person.league_id,
        given_by=person.user_id or 0,
        role=Role.SCOREKEEPER,
        person__user=None,
    )
    if role_allows(new_role, Role.SCOREKEEPER):  # Their scorekeeper links stay open.
        given = given.filter(link=None)
    return Fallout(closed, list(given))
