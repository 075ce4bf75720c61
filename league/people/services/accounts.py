"""A guest who logs in, or makes an account, stays the same person."""

from collections.abc import Iterable

from accounts.actor import Actor
from accounts.models import User
from accounts.services import register, unsaved_user
from config.database.transactions import write_transaction
from config.errors import Forbidden
from league.access import is_themselves
from league.events.wording import sentence
from league.models import EventType, Person
from league.writes import Write, league_write


def guests_held_by(actor: Actor) -> list[Person]:
    """In the order of their leagues, so that two requests take their locks in the same order."""
    guests = Person.objects.filter(pk__in=[link.person_id for link in actor.links], user=None)
    return list(guests.with_names().order_by("league", "pk"))


def make_account(*, actor: Actor, username: str, password: str) -> User:
    """For a guest. It takes over every guest whose token the actor holds."""
    guests = guests_held_by(actor)
    if actor.user_id or not guests:
        raise Forbidden("Only a guest can make an account this way.")
    user = unsaved_user(username, password)
    user.invited_by_id = guests[0].grants.values_list("given_by", flat=True).first()
    with write_transaction(actor.reserve_key):
        give_to_account(actor, guests, register(user))
    return user


def give_to_account(actor: Actor, guests: Iterable[Person], user: User) -> None:
    for guest in guests:
        with league_write(actor, guest) as write:
            join_account(write, guest, user)


def join_account(write: Write, guest: Person, user: User) -> None:
    """The guest's tokens end, so that none of them gains the account's rights."""
    guest.refresh_from_db()
    if not (guest.is_guest and is_themselves(write.actor, guest)):
        raise Forbidden("This needs a token of that guest's that still works.")
    news = sentence("{person} now has an account.", person=guest.mention)
    write.note(EventType.MEMBER_CHANGED, news, member=guest.pk)
    guest.tokens.all().delete()
    guest.calendar_number += 1
    if account := write.league.people.filter(user=user).first():
        _merge(guest, account)
    else:
        guest.user = user
    guest.save()
    write.actor.forget_rights()


def _merge(guest: Person, account: Person) -> None:
    guest.grants.update(person=account)
    guest.managing.filter(team__in=account.managing.values("team")).delete()
    guest.managing.update(person=account)
    guest.past_entries.filter(entry__in=account.past_entries.values("entry")).delete()
    guest.past_entries.update(person=account)
    account.name = account.name or guest.name
    account.external_id = account.external_id or guest.external_id
    account.save()
    guest.merged_into, guest.name, guest.external_id = account, "", ""
