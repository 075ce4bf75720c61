from typing import Any

from django.db import migrations


def keep_colours(apps: Any, schema_editor: Any) -> None:
    """A past season keeps the colours that its teams have today."""
    for entry in (
        apps.get_model("league", "Entry")
        .objects.filter(kept_team__isnull=False)
        .select_related("team")
        .iterator()
    ):
        entry.kept_team["chosen_colours"] = entry.team.chosen_colours
        entry.save(update_fields=["kept_team"])


def keep_ended_series(apps: Any, schema_editor: Any) -> None:
    """A walkover to neither used to put both teams out of a series, and the bracket went on from
    there. Such a game is marked, so that it is not now played again.
    """
    games = apps.get_model("league", "Fixture").objects
    games.filter(is_in_series=True, outcome="both_lost").update(is_given_away=True)


class Migration(migrations.Migration):
    dependencies = [("league", "0015_planned_entrants")]

    operations = [
        migrations.RunPython(keep_colours, migrations.RunPython.noop),
        migrations.RunPython(keep_ended_series, migrations.RunPython.noop),
    ]
