"""A deleted team's trash item held copies of its games. They go back as dormant games, and the item
holds only the edits that took the team out of each season.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db import migrations

Json = dict[str, Any]

NO_RESULT = {
    **dict.fromkeys(
        ("home_score", "away_score", "outcome", "home_shootout", "away_shootout", "played_at")
    ),
    "is_walkover": False,
    "is_given_away": False,
}
TABLES = {
    "league.entry": "entries",
    "league.adjustment": "adjustments",
    "league.withdrawal": "withdrawals",
}
COLUMNS = {
    "entries": ("team", "notes"),
    "adjustments": ("team", "points", "reason", "round", "phase"),
    "withdrawals": ("team", "policy", "after_draws"),
}


def convert(apps: Any, schema_editor: Any) -> None:
    for item in apps.get_model("league", "TrashItem").objects.filter(team__isnull=False):
        item.taken_out = [removal_of(apps, part) for part in item.taken_out]
        item.save(update_fields=["taken_out"])


def removal_of(apps: Any, part: Json) -> Json:
    edits = [*removed_rows(part), *lost_places(apps, part), *replacements(apps, part)]
    for fixture, *history in part["fixtures"]:
        if store_dormant(apps, fixture, history):
            edits.append(edit("games", fixture["pk"], {"is_dormant": False}, {"is_dormant": True}))
    # No event has this sequence, so the team comes back only where its games still fit.
    return {"season": part["season"], "edits": edits, "sequence": -1}


def edit(table: str, pk: int, before: Json | None, after: Json | None) -> Json:
    return {"table": table, "id": pk, "before": before, "after": after}


def removed_rows(part: Json) -> Iterator[Json]:
    for row in part["rows"]:
        if table := TABLES.get(row["model"]):
            before = {
                f"{name}_id" if name in ("team", "phase") else name: row["fields"][name]
                for name in COLUMNS[table]
            }
            yield edit(table, row["pk"], before, None)


def lost_places(apps: Any, part: Json) -> Iterable[Json]:
    edits: dict[tuple[str, int], Json] = {}

    def note(table: str, pk: int, column: str, before: Any, after: Any) -> None:
        found = edits.setdefault((table, pk), edit(table, pk, {}, {}))
        found["before"][column], found["after"][column] = before, after

    for label, pk, column, index, place in part["places"]:
        now = apps.get_model(label).objects.filter(pk=pk).values_list(column, flat=True).first()
        if now is not None:
            table = "groups" if label == "league.Group" else "phases"
            note(table, pk, column, [*now[:index], place, *now[index:]], now)
    for pk, (byes_before, plan) in part["phases"].items():
        # A Swiss phase's plan holds the byes that it had once the team was out.
        if len(plan) > 3 and byes_before != plan[3]:
            note("phases", int(pk), "byes", byes_before, plan[3])
    return edits.values()


def replacements(apps: Any, part: Json) -> Iterator[Json]:
    stored = apps.get_model("league", "Fixture").objects.filter(pk__in=part["replacements"])
    for after in stored.values("id", "phase", "round", "home", "away"):
        yield edit("games", after.pop("id"), None, after)


def store_dormant(apps: Any, fixture: Json, history: list[Json]) -> bool:
    """False if its phase or its opponent has been erased since."""
    fields = fixture["fields"]
    teams = apps.get_model("league", "Team").objects.filter(pk__in=(fields["home"], fields["away"]))
    if (
        teams.count() < 2
        or not apps.get_model("league", "Phase").objects.filter(pk=fields["phase"]).exists()
    ):
        return False
    if not apps.get_model("league", "Group").objects.filter(pk=fields["group"]).exists():
        fields["group"] = None
    fields |= NO_RESULT | {
        "is_dormant": True,
        "status": "void" if fields["status"] == "void" else "scheduled",
    }
    for row in (fixture, *history):
        model = apps.get_model(row["model"])
        known = (field for field in model._meta.fields if field.name in row["fields"])
        values = {field.attname: field.to_python(row["fields"][field.name]) for field in known}
        model.objects.bulk_create([model(pk=row["pk"], **values)])
    return True


class Migration(migrations.Migration):
    dependencies = [("games", "0010_teams_of_goals"), ("league", "0016_kept_colours")]

    operations = [migrations.RunPython(convert, migrations.RunPython.noop)]
