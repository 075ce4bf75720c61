"""Fills in who made each link, and since when a public league has been public."""

from typing import Any

from django.db import migrations


def fill_in(apps: Any, schema_editor: Any) -> None:
    # A link's maker was stored as its first holder.
    for link in apps.get_model("league", "Link").objects.all():
        if first := link.holders.order_by("pk").first():
            link.made_by_id = first.user_id
            link.save(update_fields=["made_by"])
    # Which change made a league public was not stored, so the latest is taken: it shows the least.
    for league in apps.get_model("league", "League").objects.filter(visibility="public"):
        if changed := league.events.filter(type="league.changed").order_by("sequence").last():
            league.public_since = changed.sequence - 1
            league.save(update_fields=["public_since"])
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("league", "0011_trash_and_people")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
