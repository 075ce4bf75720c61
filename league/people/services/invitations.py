"""Invitations, with which a friend joins a league and needs no admin."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.actor import Actor
from accounts.models import User
from accounts.secrets import INVITATION_PREFIX, digest, new_secret
from accounts.services import check_token_is_live, register, unsaved_user
from config.errors import Invalid
from league.events.wording import sentence
from league.leagues.models import outside_the_trash, role_allows
from league.models import EventType, Grant, Invitation, League, Role, Team
from league.people.services.accounts import guests_held_by, join_account
from league.people.services.managers import appoint, check_teams_are_in
from league.people.services.people import admit, person_of
from league.writes import Write

GOOD_FOR = timedelta(days=14)
_NOT_VALID = "This invitation has been used or revoked, or has expired. Ask for a new one."


def open_invitations() -> QuerySet[Invitation]:
    unexpired = Invitation.objects.filter(
        outside_the_trash("league__"), expires_at__gt=timezone.now()
    )
    return unexpired.filter(made_by__user__is_active=True).exclude(team__is_deleted=True)


def invitation_for(secret: str) -> Invitation:
    if found := open_invitations().filter(digest=digest(secret)).first():
        return found
    raise Invalid(_NOT_VALID, "token", "invalid_invitation")


def invitation_path(secret: str) -> str:
    return f"/invitation/?token={secret}"


def invite(
    write: Write, league: League, *, role: str, team: Team | None = None
) -> tuple[str, Invitation]:
    secret, now = new_secret(INVITATION_PREFIX), timezone.now()
    write.check(Role.ORGANIZER, league)
    check_teams_are_in(write, [team] if team else [], "team")
    league.invitations.filter(expires_at__lte=now).delete()
    invitation = league.invitations.create(
        made_by=league.people.get(user=write.actor.account()),
        role=role,
        team=team,
        digest=digest(secret),
        expires_at=now + GOOD_FOR,
    )
    text = f"Someone is invited as {role}."
    write.note(EventType.INVITATION_CREATED, text, invitation=invitation.pk)
    return secret, invitation


def revoke_invitation(write: Write, invitation: Invitation) -> None:
    write.check(Role.ORGANIZER, invitation)
    text = "An invitation is revoked."
    write.note(EventType.INVITATION_REVOKED, text, invitation=invitation.pk)
    invitation.delete()


def accept_invitation(write: Write, invitation: Invitation, newcomer: User | None) -> User:
    """As the actor, or else as the newcomer. A member keeps a role that is higher."""
    check_token_is_live(write.actor)
    if not open_invitations().filter(pk=invitation.pk).exists():
        raise Invalid(_NOT_VALID, "token", "invalid_invitation")
    if newcomer:
        newcomer.invited_by = invitation.made_by.user
    user = register(newcomer) if newcomer else User.objects.get(pk=write.actor.account())
    if newcomer:
        for guest in guests_held_by(write.actor):
            if guest.league_id == invitation.league_id:
                join_account(write, guest, user)
    write.actor = Actor(user.username, user.pk)
    _join(write, invitation, user)
    return user


def newcomer_for(
    actor: Actor, username: str | None = None, password: str | None = None
) -> User | None:
    """The account to make for someone who is not logged in. It is not saved yet."""
    if actor.user_id is not None:
        if username is not None or password is not None:
            detail = f"You are logged in as {actor.name}. Send only the token, or log out first."
            raise Invalid(detail, "username")
        return None
    if username is None or password is None:
        detail = "Log in, or give a username and a password for a new account."
        raise Invalid(detail, "username" if username is None else "password", "required")
    return unsaved_user(username, password)


def _join(write: Write, invitation: Invitation, user: User) -> None:
    person = person_of(write.league, user.pk)
    lasting = Grant.objects.filter(person=person.pk or 0, season=None, expires_at=None, team=None)
    if not any(role_allows(grant.role, invitation.role) for grant in lasting):
        admit(write, person, Grant(role=invitation.role, given_by=invitation.made_by.user))
    news = sentence("{person} accepts an invitation.", person=person.mention)
    write.note(EventType.INVITATION_ACCEPTED, news, invitation=invitation.pk, member=person.pk)
    if invitation.team:
        appoint(write, person, invitation.team)
    invitation.delete()
