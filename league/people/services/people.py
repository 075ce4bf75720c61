"""Adding people to a league, changing what they may do, and letting them go."""

from collections.abc import Collection, Iterable
from typing import TypedDict, Unpack

from django.db.models import F

from accounts.models import User
from config import limits
from config.errors import Conflict, Forbidden, Invalid
from league.access import PERSON_EDITOR, is_themselves, may
from league.events.wording import sentence
from league.leagues.models import highest_role, role_allows
from league.models import EventType, Grant, League, Link, Manager, Person, Role, Season, Team
from league.people.queries import Fallout, as_it_is_now, fallout_of, guests_of_only
from league.people.services.managers import appoint, check_teams_are_in, dismiss, set_teams
from league.writes import Write


class PersonFields(TypedDict, total=False):
    name: str
    role: str
    teams: Collection[Team]
    external_id: str
    # True lets a guest of some seasons read them all.
    reads_all: bool


def admit(write: Write, person: Person, grant: Grant) -> Person:
    """A step of a write. It stores the person, if they are new, and what they are granted."""
    people = Person.objects.filter(league=write.league).present()
    is_new = person.pk is None or not people.filter(pk=person.pk).exists()
    if is_new and people.count() >= limits.PEOPLE_IN_LEAGUE:
        detail = f"A league has at most {limits.PEOPLE_IN_LEAGUE:,} people. Remove some first."
        raise Invalid(detail, code="too_many_people")
    if is_new and person.pk:  # Their access had expired, and their teams do not come back.
        person.managing.all().delete()
    person.league = grant.league = write.league
    person.save()
    grant.person = person
    grant.save()
    write.actor.forget_rights()
    news = sentence("{person} joins as {role}.", person=person.mention, role=grant.role)
    type = EventType.MEMBER_ADDED if is_new else EventType.MEMBER_CHANGED
    write.note(type, news, member=person.pk)
    return person


def person_of(league: League, user_id: int) -> Person:
    """Someone who comes back is the person that they were. A new one is not saved yet."""
    return league.people.filter(user=user_id).first() or Person(user_id=user_id)


def add_guest(
    write: Write,
    league: League,
    *,
    name: str,
    role: str = Role.VIEWER,
    teams: Collection[Team] = (),
    external_id: str = "",
) -> Person:
    write.check(Role.ORGANIZER, league)
    _check_a_guest_may_be(role)
    check_teams_are_in(write, teams, "teams")
    _check_is_unused(league.pk, external_id)
    grant = Grant(role=role, given_by_id=write.actor.giver_id)
    guest = admit(write, Person(name=name, external_id=external_id), grant)
    for team in teams:
        appoint(write, guest, team)
    return as_it_is_now(guest)


def add_member(
    write: Write, league: League, *, username: str, role: str, teams: Collection[Team] = ()
) -> Person:
    write.check(Role.ORGANIZER, league)
    user = User.objects.named(username)
    if user is None:
        raise Invalid(f"There is no user named {username}. An admin can add one.", "username")
    if Person.objects.members().filter(league=league, user=user).exists():
        raise Conflict(f"{user.username} is a member already.", "username", "unique")
    check_teams_are_in(write, teams, "teams")
    grant = Grant(role=role, given_by_id=write.actor.giver_id)
    member = admit(write, person_of(league, user.pk), grant)
    for team in teams:
        appoint(write, member, team)
    return as_it_is_now(member)


def appoint_manager(write: Write, team: Team, *, username: str) -> Manager:
    """A user who is not a member yet becomes a viewer."""
    write.check(Role.ORGANIZER, team)
    user = User.objects.named(username)
    member = user and Person.objects.members().filter(league=team.league, user=user).first()
    if member and team.managers.filter(person=member).exists():
        raise Conflict(f"{member.username} manages {team.name} already.", "username", "unique")
    member = member or add_member(write, team.league, username=username, role=Role.VIEWER)
    return appoint(write, member, team)


def _check_a_guest_may_be(role: str) -> None:
    if role == Role.ORGANIZER:
        detail = "Only someone with an account can be an organizer. Invite them instead."
        raise Invalid(detail, "role", "needs_an_account")


def _check_is_unused(league_id: int, external_id: str) -> None:
    others = Person.objects.present().filter(league=league_id, external_id=external_id)
    if external_id and others.exists():
        raise Conflict("Someone in this league has that id already.", "external_id", "unique")


def change_person(write: Write, person: Person, **fields: Unpack[PersonFields]) -> Person:
    """People may rename themselves and give a team up. The rest takes an organizer."""
    write.check(PERSON_EDITOR, person)
    person = as_it_is_now(person)
    is_organizer = may(write.actor, Role.ORGANIZER, person)
    role, external_id = fields.get("role"), fields.get("external_id", person.external_id)
    gains_seasons = fields.get("reads_all") and not person.league_role
    changes_rights = gains_seasons or role not in (None, person.role)
    if (changes_rights or external_id != person.external_id) and not is_organizer:
        raise Forbidden("You can change your name, and give a team up. The rest is an organizer's.")

    if external_id != person.external_id:
        _check_is_unused(person.league_id, external_id)
    name = fields.get("name", person.name)
    if name == person.username:  # It was only sent back, and a login name is never copied.
        name = ""
    if (name, external_id) != (person.name, person.external_id):
        _store_details(write, person, name, external_id)
    if "teams" in fields:
        set_teams(write, person, fields["teams"])
    if gains_seasons:
        _let_into_the_league(write, person)
    if role and is_organizer:
        _set_role(write, as_it_is_now(person), role)
    return as_it_is_now(person)


def _store_details(write: Write, person: Person, name: str, external_id: str) -> None:
    person.name, person.external_id = name, external_id
    person.save(update_fields=["name", "external_id"])
    news = sentence("{person} has new details.", person=person.mention)
    write.note(EventType.MEMBER_CHANGED, news, member=person.pk)


def _let_into_the_league(write: Write, person: Person) -> None:
    admit(write, person, Grant(role=Role.VIEWER, given_by_id=write.actor.giver_id))


def is_demotion(person: Person, role: str) -> bool:
    highest = highest_role(grant.role for grant in person.live_grants)
    return highest is not None and not role_allows(role, highest)


def _set_role(write: Write, person: Person, role: str) -> None:
    """In the whole league, or for a guest of some seasons in those."""
    is_demoted = is_demotion(person, role)
    if role == person.role and not is_demoted:
        return
    if person.is_guest:
        _check_a_guest_may_be(role)
    if is_demoted:
        _keep_an_organizer(person)
    news = sentence("{person} is now {role}.", person=person.mention, role=role)
    write.note(EventType.MEMBER_CHANGED, news, member=person.pk)
    if is_demoted:
        withdraw_trust(write, person, fallout_of(person, role))

    given_by = write.actor.giver_id
    if role == Role.ORGANIZER:  # For good, whatever link they came by.
        person.grants.create(league=write.league, role=role, given_by_id=given_by)
    elif person.league_role:
        person.grants.filter(season=None).update(role=role, given_by=given_by)
    else:
        person.grants.update(role=role, given_by=given_by)
    if role == Role.VIEWER:
        person.grants.update(role=role)
    write.actor.forget_rights()


def keep_guests(write: Write, season: Season) -> int:
    """The season's guests become viewers of the whole league. Says how many there were."""
    write.check(Role.ORGANIZER, season, even_if_closed=True)
    guests = list(guests_of_only(season))
    Grant.objects.bulk_create(
        Grant(league=write.league, person=guest, role=Role.VIEWER, given_by_id=write.actor.giver_id)
        for guest in guests
    )
    for guest in guests:
        news = sentence("{person} now reads the whole league.", person=guest.mention)
        write.note(EventType.MEMBER_CHANGED, news, member=guest.pk)
    return len(guests)


def take_guests_along(last: Season, following: Season, team_ids: Iterable[int]) -> None:
    """A step of starting the next season, for the guests whose teams are in it."""
    playing = guests_of_only(last).filter(managing__team__in=team_ids)
    grants = list(Grant.objects.live().filter(season=last, person__in=playing))
    for grant in grants:
        grant.pk, grant.season = None, following
    Grant.objects.bulk_create(grants)


def remove_person(write: Write, person: Person) -> None:
    """Anyone may leave."""
    write.check(PERSON_EDITOR, person)
    person = as_it_is_now(person)
    let_go(write, person, by_choice=is_themselves(write.actor, person))


def let_go(write: Write, person: Person, *, by_choice: bool) -> None:
    """A step of a write."""
    _keep_an_organizer(person)
    withdraw_trust(write, person, fallout_of(person, None, by_choice=by_choice))
    take_everything_from(write, person)


def take_everything_from(write: Write, person: Person) -> None:
    """A step of a write. Their row stays, since histories name them."""
    words = "{person} leaves." if is_themselves(write.actor, person) else "{person} is removed."
    write.note(EventType.MEMBER_REMOVED, sentence(words, person=person.mention), member=person.pk)
    for manager in person.managing.select_related("team"):
        dismiss(write, manager)
    person.grants.all().delete()
    person.tokens.all().delete()
    Person.objects.filter(pk=person.pk).update(
        external_id="", calendar_number=F("calendar_number") + 1
    )
    write.actor.forget_rights()


def withdraw_trust(write: Write, person: Person, fallout: Fallout) -> None:
    """A step of a write. Ends whatever would still give them what they have just lost."""
    for link in fallout.links_closed:
        news = sentence("{link} is closed.", link=link.mention)
        write.note(EventType.LINK_CHANGED, news, link=link.pk)
    Link.objects.filter(pk__in=[link.pk for link in fallout.links_closed]).update(open=False)

    for guest in fallout.guests_lowered:
        news = sentence("{person} is now viewer.", person=guest.mention)
        write.note(EventType.MEMBER_CHANGED, news, member=guest.pk)
    lowered = [grant.pk for grant in fallout.grants_lowered]
    Grant.objects.filter(pk__in=lowered).update(role=Role.VIEWER)

    person.invitations.all().delete()
    webhooks = person.webhooks.filter(active=True)
    for pk in webhooks.values_list("pk", flat=True):
        write.note(EventType.WEBHOOK_CHANGED, f"Webhook {pk} is paused.", webhook=pk)
    webhooks.update(active=False, paused_because="Whoever set it up is no longer an organizer.")


def _keep_an_organizer(leaving: Person) -> None:
    organizers = Person.objects.organizers().filter(league=leaving.league_id)
    if leaving.user is None or not organizers.filter(pk=leaving.pk).exists():
        return
    others = organizers.exclude(pk=leaving.pk)
    if leaving.user.is_active:
        others = others.filter(user__is_active=True)
    if not others.exists():
        raise Conflict(
            f"{leaving.username} is the only organizer of {leaving.league.name}. "
            "Make someone else an organizer first, or delete the league.",
            code="last_organizer",
        )
