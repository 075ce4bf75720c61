"""Creating and changing a league."""

from functools import cache
from typing import TypedDict, Unpack
from zoneinfo import available_timezones

from config.errors import Invalid
from league import signals
from league.editing import assign, mark_edited
from league.models import EventType, Fixture, League, Role, Visibility
from league.writes import Write


class LeagueFields(TypedDict, total=False):
    name: str
    game: str
    visibility: str
    time_zone: str


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _check_time_zone(league: League) -> None:
    if league.time_zone not in time_zones():
        raise Invalid("Give an IANA time zone, such as Europe/Warsaw.", "time_zone")


def create_league(write: Write, league: League, **fields: Unpack[LeagueFields]) -> League:
    """`league` is a blank `League()`. The actor becomes its organizer."""
    assign(league, fields)
    _check_time_zone(league)
    league.save()
    write.league = league
    founder = league.people.create(user_id=write.actor.account())
    league.grants.create(person=founder, role=Role.ORGANIZER)
    write.check(Role.ORGANIZER, league)
    write.note(EventType.LEAGUE_CREATED, f"{league.name} is founded.")
    return league


def change_league(write: Write, league: League, **changes: Unpack[LeagueFields]) -> League:
    write.check(Role.ORGANIZER, league)
    old_name, old_zone = league.name, league.time_zone
    if league.visibility == Visibility.PRIVATE:
        league.public_since = write.next_sequence - 1
    assign(league, changes, fixed=("game",))
    _check_time_zone(league)
    league.save()
    if league.time_zone != old_zone:
        write.changes_names = True
        signals.time_zone_changed.send(League, write=write, league=league, old_zone=old_zone)
    write.forget_seasons()
    edited = []
    if (league.name, league.time_zone) != (old_name, old_zone):  # A calendar shows both.
        edited = mark_edited(Fixture.objects.filter(season__in=league.seasons.all()))
    text = f"The settings of {league.name} have changed."
    write.note(EventType.LEAGUE_CHANGED, text, fixtures=edited)
    return league
