"""A step of a write: keeps a league's dates and times true when its time zone changes."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from games.models import Claim, Revision
from league.models import Fixture, League


def keep_dates(league: League, old_zone: str, **signal: object) -> None:
    """A game with a time keeps its instant. One with only a date keeps its date."""
    fixtures = Fixture.with_dormant.filter(season__league=league)
    old = ZoneInfo(old_zone)
    new = ZoneInfo(league.time_zone)
    columns = ("scheduled_at", "played_at", "postponed_from")
    dates = {column: _dates_in(fixtures, column, old) for column in columns}
    for claim in Claim.objects.filter(fixture__season__league=league, played_at__isnull=False):
        if claim.played_at and (local := claim.played_at.astimezone(old)).time() == time():
            claim.played_at = local.replace(tzinfo=new)
            claim.save(update_fields=["played_at"])
    fixtures.update(exact_time=Coalesce("played_at", "scheduled_at"))
    for column, ids_by_date in dates.items():
        for before, ids in ids_by_date.items():
            after = before.replace(tzinfo=new)
            dated = Fixture.with_dormant.filter(pk__in=ids)
            dated.filter(exact_time=before).update(exact_time=None)
            dated.update(**{column: after})
            if column == "played_at":
                Revision.objects.filter(fixture__in=ids, played_at=before).update(played_at=after)


def _dates_in(
    fixtures: QuerySet[Fixture], column: str, zone: ZoneInfo
) -> dict[datetime, list[int]]:
    found: dict[datetime, list[int]] = {}
    for pk, when, exact in fixtures.values_list("pk", column, "exact_time"):
        if when and when != exact and (local := when.astimezone(zone)).time() == time():
            found.setdefault(local, []).append(pk)
    return found
