"""Changing, switching off and deleting a user, each of which reaches into every app."""

from dataclasses import replace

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
from league.events.wording import FORMER_USER, sentence
from league.models import EventType, League, Person, TrashItem
from league.people.models import PersonQuerySet
from league.people.queries import fallout_of
from league.people.services.managers import mark_teams_with_no_manager
from league.people.services.people import let_go, withdraw_trust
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
        if username is not None and username != user.username:
            set_username(user, username)
            user.save()
            for person in _people_of(user).present():
                with league_write(_as_author(actor), person) as write:
                    news = sentence("{person} has new details.", person=person.mention)
                    write.note(EventType.MEMBER_CHANGED, news, member=person.pk)
        if is_admin is not None:
            set_admin(user, is_admin)
        if hashed:
            set_password(user, hashed)
        if is_active is not None and is_active != user.is_active:
            switch_account(user, is_active)
            for person in _people_of(user).present():
                with league_write(_as_author(actor), person) as write:
                    _switch(write, person, is_active)
    return user


def _people_of(user: User) -> PersonQuerySet:
    return Person.objects.filter(user=user).order_by("league")


def _as_author(actor: Actor) -> Actor:
    """For a write inside the admin's own, which has reserved the key and checked `If-Match`."""
    return Actor(actor.name, actor.user_id)


def _switch(write: Write, person: Person, is_on: bool) -> None:
    organizers = Person.objects.organizers().filter(league=write.league, user__is_active=True)
    League.with_deleted.filter(pk=write.league.pk).update(is_hidden=not organizers.exists())
    words = "{person} is switched on." if is_on else "{person} is switched off."
    write.note(EventType.MEMBER_CHANGED, sentence(words, person=person.mention), member=person.pk)
    mark_teams_with_no_manager(write, list(person.managing.values_list("team", flat=True)))
    if not is_on:
        withdraw_trust(write, person, fallout_of(person, None))


def delete_user(*, actor: Actor, user: User) -> None:
    """For an admin. The only organizer of a league cannot be deleted, but can be switched off."""
    with admin_write(actor) as admins:
        erasing = _delete(actor, user, admins, by_choice=False)
    for item in erasing:
        finish_erasing(item)


def delete_own_account(*, actor: Actor, password: str, address: str) -> None:
    """A league with nobody else in it, not even a guest, goes with it."""
    user = User.objects.get(pk=actor.account())
    check_own_password(user, password, address, "password")
    with admin_write(replace(actor, is_operator=True)) as admins:
        erasing = _delete(actor, user, admins, by_choice=True)
    for item in erasing:
        finish_erasing(item)


def leagues_that_go_with(user: User) -> list[League]:
    """If they delete their own account."""
    people = _people_of(user).select_related("league")
    return [person.league for person in people if _takes_the_league(person, by_choice=True)]


def _takes_the_league(person: Person, by_choice: bool) -> bool:
    everyone = Person.objects.filter(league=person.league_id)
    if set(everyone.organizers()) != {person}:
        return False
    is_alone = not everyone.present().exclude(pk=person.pk).exists()
    return person.league.is_deleted or (by_choice and is_alone)


def _delete(actor: Actor, user: User, admins: list[User], by_choice: bool) -> list[TrashItem]:
    """Gives the leagues that go with the user, to be erased once this transaction is over."""
    keep_an_admin(admins, leaving=(user := locked_user(user)))
    erasing = []
    for person in _people_of(user):
        with league_write(_as_author(actor), person) as write:
            person.league = write.league
            if _takes_the_league(person, by_choice):
                erasing.append(move_league_to_trash(write, write.league))
            elif person.grants.exists():
                let_go(write, person, by_choice=by_choice)
            else:
                news = sentence("{person} has new details.", person=person.mention)
                write.note(EventType.MEMBER_CHANGED, news, member=person.pk)
    TrashItem.objects.filter(pk__in=[item.pk for item in erasing]).update(is_erasing=True)
    _people_of(user).update(name=FORMER_USER)
    user.delete()
    return erasing
