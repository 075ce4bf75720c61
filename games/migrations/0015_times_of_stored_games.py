"""Works out which times people set by hand, and when each result was first recorded.

A result in open play that has no time gets that one.
"""

from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q, Subquery


def fill_in_times(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("league", "Fixture")._base_manager
    revisions = apps.get_model("games", "Revision")._base_manager

    # Until now the column only said that a game had once lost its date.
    games.filter(fixed=True, scheduled_at__isnull=False).update(fixed=False)
    seasons = apps.get_model("league", "Season")._base_manager.values_list("pk", "schedule")
    dated = games.filter(
        season__in=[pk for pk, plan in seasons if plan], scheduled_at__isnull=False
    )
    was_booked = Q(exact_time=F("scheduled_at")) & (Q(pitch__isnull=False) | ~Q(status="scheduled"))
    dated.exclude(pk__in=dated.filter(was_booked).values("pk")).update(fixed=True)

    results = revisions.filter(fixture=OuterRef("pk"), home_score__isnull=False).order_by("number")
    once_recorded = games.filter(revision__gt=0)
    in_open_play = once_recorded.filter(phase__format="open")
    in_open_play.update(recorded_at=Subquery(results.values("made_at")[:1]))
    later_deletions = revisions.filter(
        fixture=OuterRef("fixture"), number__gt=OuterRef("number"), home_score__isnull=True
    )
    standing = results.exclude(Exists(later_deletions))
    elsewhere = once_recorded.exclude(phase__format="open")
    elsewhere.update(recorded_at=Subquery(standing.values("made_at")[:1]))

    untimed = games.filter(
        phase__format="open", outcome__isnull=False, played_at=None, scheduled_at=None
    )
    recorded_at = games.filter(pk=OuterRef("fixture")).values("recorded_at")
    current = revisions.filter(fixture__in=untimed, number=F("fixture__revision"))
    current.update(played_at=Subquery(recorded_at))
    untimed.update(played_at=F("recorded_at"), edition=F("edition") + 1)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_proposals"), ("league", "0019_fixed_times")]

    operations = [migrations.RunPython(fill_in_times, migrations.RunPython.noop)]
