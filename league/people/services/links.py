"""Links, which are ways in, and the tokens that guests get by them."""

from datetime import datetime

from django.db.models import F
from django.utils import timezone

from accounts.secrets import LINK_PREFIX, digest, new_secret
from config import limits
from config.errors import Conflict, Forbidden, Invalid, WrongCredentials
from league.access import PERSON_EDITOR
from league.events.wording import sentence
from league.models import EventType, Grant, Link, Person, Role, Season, Team
from league.people.queries import as_it_is_now, people_removed_with
from league.people.rights import rights_in
from league.people.services.managers import acting_person, appoint, check_may_pick, dismiss
from league.people.services.people import admit, person_of, take_everything_from
from league.writes import Write


def create_link(
    write: Write,
    season: Season,
    *,
    label: str = "",
    role: str = Role.SCOREKEEPER,
    picks_team: bool = False,
    expires_at: datetime | None = None,
) -> tuple[str, Link]:
    if picks_team and role != Role.VIEWER:
        raise Invalid("A link for picking a team has the viewer role.", "role")
    write.check(Role.ORGANIZER, season, even_if_closed=True)
    expires_at = _in_the_future(write, expires_at)
    link = Link(season=season, label=label, role=role, picks_team=picks_team, expires_at=expires_at)
    link.made_by_id = write.actor.giver_id
    return _store(write, link)


def create_team_link(
    write: Write, team: Team, *, label: str = "", expires_at: datetime | None = None
) -> tuple[str, Link]:
    """Adds a guest of the whole league who manages the team, and gives their token."""
    write.check(Role.ORGANIZER, team)
    expires_at = _in_the_future(write, expires_at)
    grant = Grant(
        role=Role.VIEWER, given_by_id=write.actor.giver_id, expires_at=expires_at, team=team
    )
    guest = admit(write, Person(name=label), grant)
    appoint(write, guest, team)
    return give_token(write, guest, team=team, expires_at=expires_at)


def _in_the_future(write: Write, expires_at: datetime | None) -> datetime | None:
    if expires_at and write.league.local(expires_at) <= timezone.now():
        raise Invalid("A link must expire in the future.", "expires_at")
    return expires_at and write.league.local(expires_at)


def _store(write: Write, link: Link, secret: str = "") -> tuple[str, Link]:
    secret = secret or new_secret(LINK_PREFIX)
    link.league, link.digest = write.league, digest(secret)
    link.save()
    write.note(EventType.LINK_CREATED, sentence("{link} is made.", link=link.mention), link=link.pk)
    return secret, link


def give_token(
    write: Write,
    guest: Person,
    *,
    season: Season | None = None,
    team: Team | None = None,
    expires_at: datetime | None = None,
    secret: str = "",
) -> tuple[str, Link]:
    """A step of a write."""
    if not guest.is_guest:
        detail = "Only a guest has tokens here. Someone with an account logs in."
        raise Conflict(detail, code="has_an_account")
    if guest.tokens.count() >= limits.TOKENS_OF_A_GUEST:
        detail = f"A guest has at most {limits.TOKENS_OF_A_GUEST} tokens. End an old one first."
        raise Invalid(detail, code="too_many_tokens")
    token = Link(person=guest, role=Role.VIEWER, season=season, team=team, expires_at=expires_at)
    # Not a bot's maker, whose next login would take a guest's pick for their own.
    token.made_by_id = write.actor.user_id
    return _store(write, token, secret)


def add_token(write: Write, guest: Person) -> tuple[str, Link]:
    """For another phone, or in place of a lost one."""
    write.check(PERSON_EDITOR, guest)
    return give_token(write, as_it_is_now(guest))


def end_token(write: Write, guest: Person, token_id: int) -> None:
    """The guest stays. That phone may have held their calendar's address, so that ends too."""
    write.check(PERSON_EDITOR, guest)
    _delete(write, guest.tokens.get(pk=token_id))
    Person.objects.filter(pk=guest.pk).update(calendar_number=F("calendar_number") + 1)


def grant_by(link: Link, role: str | None = None) -> Grant:
    return Grant(
        season=link.season,
        role=role or link.role,
        link=link,
        given_by_id=link.made_by_id,
        expires_at=link.expires_at,
    )


def come_in(write: Write, link: Link, *, name: str = "", secret: str = "") -> tuple[str, Person]:
    """Whoever holds a season's link becomes a person there. Gives the token of a new guest."""
    rights = rights_in(write.actor, link.league_id)
    if link not in rights.links:
        raise WrongCredentials("This link has been closed or revoked.")
    if link.is_read_only and not rights.is_member:
        raise Forbidden("This link only reads. Ask the organizer for one that does more.")
    if write.actor.user_id:
        person = person_of(write.league, write.actor.user_id)
    elif rights.people:
        person = acting_person(write)
    else:
        guest = admit(write, Person(name=name), grant_by(link))
        return give_token(write, guest, secret=secret)[0], guest
    if not link.grants.filter(person=person.pk or 0, role=link.role).exists():
        admit(write, person, grant_by(link))
    return "", person


def pick_with_a_token(
    write: Write, season: Season, *, team: Team, label: str = ""
) -> tuple[str, Link]:
    """For a program. The holder of the season's link becomes a new guest, and a guest stays one."""
    link_id = check_may_pick(write, season, team)
    if write.actor.user_id or link_id is None:
        raise Forbidden("Send the token of a link that picks teams, or a guest's.")
    link = Link.objects.get(pk=link_id)
    if rights_in(write.actor, season.league_id).people:
        guest = acting_person(write)
    else:
        guest = admit(write, Person(name=label), grant_by(link))
    appoint(write, guest, team, link_id)
    return give_token(write, guest, season=season, team=team, expires_at=link.expires_at)


def change_link(write: Write, link: Link, *, open: bool | None = None) -> Link:
    """Nobody else comes in by a closed link. Those who have keep their access."""
    write.check(Role.ORGANIZER, link, even_if_closed=True)
    if open is not None and open != link.open:
        link.open = open
        link.save(update_fields=["open"])
        words = "{link} is open again." if open else "{link} is closed."
        write.note(EventType.LINK_CHANGED, sentence(words, link=link.mention), link=link.pk)
    return link


def revoke_link(write: Write, link: Link) -> None:
    """It takes back all that the link gave, and removes the guests who came by it."""
    write.check(Role.ORGANIZER, link, even_if_closed=True)
    if link.person:
        _revoke_token(write, link, link.person)
        return
    for person in people_removed_with(link):
        take_everything_from(write, person)
    for manager in link.managers.select_related("person", "team"):
        dismiss(write, manager)
    link.grants.all().delete()
    _delete(write, link)


def _revoke_token(write: Write, token: Link, guest: Person) -> None:
    """A team link takes its guest with it. So does a pick, unless they have another team."""
    is_team_link = token.team_id and not token.season_id
    team_id = token.team_id
    _delete(write, token)
    if is_team_link or (team_id and not guest.managing.exclude(team=team_id).exists()):
        take_everything_from(write, guest)
    elif team_id:
        dismiss(write, guest.managing.get(team=team_id))


def _delete(write: Write, link: Link) -> None:
    news = sentence("{link} is revoked.", link=link.mention)
    write.note(EventType.LINK_REVOKED, news, link=link.pk)
    link.delete()


def link_path(secret: str) -> str:
    """The token goes in the query string, which our logs never hold."""
    return f"/join/?token={secret}"


def calendar_path(link: Link, secret: str) -> str:
    return f"/api/v1/seasons/{link.season_id}/calendar.ics?token={secret}"
