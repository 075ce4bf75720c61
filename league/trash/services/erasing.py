"""Erasing for good, in transactions so short that no other write waits long for one."""

import time
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from config.database.transactions import write_transaction
from league.events.erasing import forget_what_is_erased
from league.models import Event, EventType, Fixture, League, Link, Season, Team, TrashItem
from league.trash.models import KEPT_FOR

ROWS_AT_ONCE = 200
# Long enough for a waiting writer to take SQLite's lock.
PAUSE_SECONDS = 0.002


def finish_erasing(item: TrashItem) -> None:
    """It is safe to run twice, so an erasure that a crash cut short is finished by the chores."""
    seasons = Season.with_deleted.filter(league=item.league_id)
    teams = Team.with_deleted.filter(league=item.league_id)
    events = Event.objects.filter(league=item.league_id)
    if item.team_id:
        seasons, teams = seasons.none(), teams.filter(pk=item.team_id)
        events = events.none()
    elif item.season_id:
        seasons, teams = seasons.filter(pk=item.season_id), teams.none()
        events = events.filter(season_id=item.season_id).exclude(type=EventType.SEASON_DELETED)
    _delete_in_batches(events, ROWS_AT_ONCE)
    for season in list(seasons.values_list("pk", flat=True)):
        _delete_in_batches(Fixture.with_dormant.filter(season=season), ROWS_AT_ONCE)
    if item.team_id:
        dormant = Fixture.with_dormant.filter(Fixture.involving(item.team_id))
        _delete_in_batches(dormant, ROWS_AT_ONCE)
    _delete_in_batches(Link.objects.filter(person=None, season__in=seasons), ROWS_AT_ONCE)
    _delete_in_batches(seasons, 1)
    _delete_in_batches(teams, 10)
    if item.season_id or item.team_id:
        forget_what_is_erased(Event.objects.filter(league=item.league_id))
    else:
        _delete_in_batches(League.with_deleted.filter(pk=item.league_id), 1)


def _delete_in_batches(rows: QuerySet[Any], size: int) -> None:
    while ids := list(rows.order_by().values_list("pk", flat=True)[:size]):
        with write_transaction():
            rows.filter(pk__in=ids).delete()
        time.sleep(PAUSE_SECONDS)


def empty_old_trash() -> None:
    """The oldest first, so that a season goes before a team that played only in it."""
    expired = TrashItem.objects.filter(deleted_at__lt=timezone.now() - KEPT_FOR)
    if expired.exists():
        with write_transaction():
            expired.update(is_erasing=True)
    for item in TrashItem.objects.filter(is_erasing=True).order_by("deleted_at"):
        finish_erasing(item)
    forget_what_is_erased(Event.objects.all())
