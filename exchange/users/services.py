"""Deleting a user, which reaches into every app."""

from dataclasses import replace

from accounts.actor import Actor
from accounts.models import User
from accounts.services import admin_write, keep_an_admin, locked_user
from games.writes import league_write
from league.models import Member
from league.people.services.members import remove_member


def delete_user(*, actor: Actor, user: User) -> None:
    with admin_write(actor) as admins:
        keep_an_admin(admins, leaving=locked_user(user))
        for member in Member.objects.filter(user=user).order_by("league_id"):
            # An admin needs no role in the user's leagues.
            with league_write(
                replace(actor, is_operator=True, check_if_match=None), member
            ) as write:
                remove_member(write, member)
        user.delete()
