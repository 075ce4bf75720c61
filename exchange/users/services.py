"""Changing, switching off and deleting a user, each of which reaches into every app."""

from dataclasses import replace

from django.db.models import Q, QuerySet

from accounts.actor import Actor
from accounts.models import User
from accounts.services import (
    admin_write,
    check_own_password,
    hash_password,
    keep_an_admin,
    locked_user,
    set_admin,
    set_password,
    set_username,
    switch_account,
)
from exchange.users.names import DELETED_USER, replace_name
from league.models import EventType, League, Link, Member, Role, TrashItem
from league.people.services.links import end_links_beyond
from league.people.services.members import end_membership, pause_webhooks_of
from league.trash.services.erasing import finish_erasing
from league.trash.services.trash import move_league_to_trash
from league.writes import Write, league_write


def change_user(
    *,
    actor: Actor,
    user: User,
    username: str | None = None,
    password: str | None = None,
    is_admin: bool | None = None,
    is_active: bool | None = None,
) -> User:
    """A new password revokes the user's tokens."""
    hashed = None if password is None else hash_password(password, "password")
    with admin_write(actor) as admins:
        user = locked_user(user)
        if is_admin is False or is_active is False:
            keep_an_admin(admins, leaving=user)
        old_name = user.username
        if username is not None and username != old_name:
            set_username(user, username)
            user.save()
            replace_name(old_name, user.username)
        if is_admin is not None:
            set_admin(user, is_admin)
        if hashed:
            set_password(user, hashed)
        if is_active is not None and is_active != user.is_active:
            switch_account(user, is_active)
            for league in _leagues_of(user):
                with league_write(Actor(actor.name), league) as write:
                    _hide_or_show(write, user)
    return user


def _leagues_of(user: User) -> QuerySet[League]:
    """Those that they are a member of, or hold a link to."""
    held = Link.objects.filter(holders__user=user)
    return League.with_deleted.filter(
        Q(pk__in=Member.objects.filter(user=user).values("league"))
        | Q(pk__in=held.values("season__league"))
        | Q(pk__in=held.values("team__league"))
    )


def _hide_or_show(write: Write, user: User) -> None:
    league = write.league
    is_hidden = not league.members.filter(role=Role.ORGANIZER, user__is_active=True).exists()
    League.with_deleted.filter(pk=league.pk).update(is_hidden=is_hidden)
    for member in league.members.filter(user=user):
        text = f"{user.username} is switched {'on' if user.is_active else 'off'}."
        write.note(EventType.MEMBER_CHANGED, text, member=member.pk)
        member.invitations.all().delete()
        if not user.is_active:
            pause_webhooks_of(write, member)


def delete_user(*, actor: Actor, user: User) -> None:
    """For an admin. The only organizer of a league cannot be deleted, but can be switched off."""
    with admin_write(actor) as admins:
        erasing = _delete(actor, user, admins, takes_leagues=False)
    for item in erasing:
        finish_erasing(item)


def delete_own_account(*, actor: Actor, password: str, address: str) -> None:
    """A league with no other member goes with it."""
    user = User.objects.get(pk=actor.account())
    check_own_password(user, password, address, "password")
    with admin_write(replace(actor, is_operator=True)) as admins:
        erasing = _delete(actor, user, admins, takes_leagues=True)
    for item in erasing:
        finish_erasing(item)


def _delete(actor: Actor, user: User, admins: list[User], takes_leagues: bool) -> list[TrashItem]:
    """Gives the leagues that go with the user, to be erased once this transaction is over."""
    keep_an_admin(admins, leaving=(user := locked_user(user)))
    erasing = []
    for league in _leagues_of(user):
        with league_write(Actor(actor.name), league) as write:
            member, others = (
                league.members.filter(user=user).first(),
                league.members.exclude(user=user),
            )
            is_left_without_organizer = member and not others.filter(role=Role.ORGANIZER).exists()
            if is_left_without_organizer and (
                write.league.is_deleted or (takes_leagues and not others.exists())
            ):
                erasing.append(move_league_to_trash(write, league))
            elif member:
                end_membership(write, member)
            else:
                end_links_beyond(write, user.pk, None)
    TrashItem.objects.filter(pk__in=[item.pk for item in erasing]).update(is_erasing=True)
    replace_name(user.username, DELETED_USER)
    user.delete()
    return erasing
