"""Until players could be transferred, each goal was scored for its player's team."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill_in(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("players", "Player").objects.filter(pk=OuterRef("player"))
    apps.get_model("games", "Goals").objects.update(team=Subquery(players.values("team")))
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0009_clubs_year")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
