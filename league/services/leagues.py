"""Leagues and their members."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.db import transaction

from accounts.models import User
from config.errors import Conflict, Invalid
from league.models import Fixture, League, Member, Role
from league.models.leagues import keep_an_organizer
from league.services.editing import assign, check_deletion
from league.versions import changing


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _check_time_zone(league: League) -> None:
    if league.time_zone not in time_zones():
        raise Invalid("Give an IANA time zone, such as Europe/Warsaw.", "time_zone")


@transaction.atomic
def create_league(organizer_id: int, **fields: Any) -> League:
    league = League(**fields)
    _check_time_zone(league)
    league.save()
    with changing(league.pk):
        league.members.create(user_id=organizer_id, role=Role.ORGANIZER)
    return league


def change_league(league: League, **changes: Any) -> League:
    with changing(league.pk):
        league.refresh_from_db()
        assign(league, changes, fixed=("game",))
        _check_time_zone(league)
        league.save()
    return league


def delete_league(league: League, confirm: str | None = None) -> None:
    with changing(league.pk):
        check_deletion(Fixture.objects.filter(season__league=league), league.name, confirm)
        league.delete()


def add_member(league: League, username: str, role: str) -> Member:
    with changing(league.pk):
        user = User.objects.named(username)
        if user is None:
            raise Invalid(f"There is no user named {username}. An admin can add one.", "username")
        if league.members.filter(user=user).exists():
            raise Conflict(f"{user.username} is a member already.", "username", "unique")
        return league.members.create(user=user, role=role)


def change_member(member: Member, role: str | None = None, username: str | None = None) -> Member:
    with changing(member.league_id):
        member.refresh_from_db()
        if username is not None and User.objects.named(username) != member.user:
            raise Invalid("A member's username cannot change.", "username", "fixed")
        member.role = role or member.role
        if member.role != Role.ORGANIZER:
            keep_an_organizer(member)
        member.save()
    return member


def remove_member(member: Member) -> None:
    with changing(member.league_id):
        keep_an_organizer(member)
        member.delete()
