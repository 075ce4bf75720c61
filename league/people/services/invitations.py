"""Invitations, with which a friend joins a league and needs no admin."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.actor import Actor
from accounts.models import User
from accounts.secrets import INVITATION_PREFIX, digest, new_secret
from accounts.services import check_token_is_live, register, unsaved_user
from config.errors import Invalid
from league.access import role_allows
from league.leagues.models import outside_the_trash
from league.models import EventType, Invitation, League, Member, Role, Team
from league.people.services.members import appoint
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
    if team and not league.teams.filter(pk=team.pk).exists():
        raise Invalid(f"{team.name} is not in this league.", "team")
    league.invitations.filter(expires_at__lte=now).delete()
    invitation = league.invitations.create(
        made_by=league.members.get(user=write.actor.account()),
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


def accept_invitation(write: Write, invitation: Invitation, newcomer: User | None) -> Member:
    """As the actor, or else as the newcomer. A member keeps a role that is higher."""
    check_token_is_live(write.actor)
    if not open_invitations().filter(pk=invitation.pk).exists():
        raise Invalid(_NOT_VALID, "token", "invalid_invitation")
    if newcomer:
        newcomer.invited_by = invitation.made_by.user
    user = register(newcomer) if newcomer else User.objects.get(pk=write.actor.account())
    write.actor = Actor(user.username, user.pk)
    return _join(write, invitation, user)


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


def _join(write: Write, invitation: Invitation, user: User) -> Member:
    members = invitation.league.members
    member = members.filter(user=user).first() or Member(league=invitation.league, user=user)
    if not role_allows(member.role or None, Role(invitation.role)):
        member.role = invitation.role
    member.save()
    text = f"{user.username} joins as {member.role}."
    write.note(EventType.INVITATION_ACCEPTED, text, invitation=invitation.pk, member=member.pk)
    if invitation.team:
        appoint(write, member, invitation.team)
    invitation.delete()
    return member
