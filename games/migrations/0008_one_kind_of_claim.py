from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def convert(apps: Any, schema_editor: Any) -> None:
    """Gives each claim today's line-up, and makes a claim of each result that was set aside."""
    Claim, Player = apps.get_model("games", "Claim"), apps.get_model("players", "Player")
    for aside in apps.get_model("games", "SetAside").objects.select_related("fixture__season"):
        fixture = aside.fixture
        is_past = (
            fixture.season.closed
            or fixture.status != "played"
            or aside.teams != [fixture.home_id, fixture.away_id]
            or fixture.revisions.filter(made_at__gt=aside.made_at).exists()
        )
        copied = ("fixture_id", "teams", "made_by", "made_at", "record", "figures", "conditions")
        Claim.objects.create(
            state="replaced" if is_past else "disputed",
            maker_keys=[],
            **{name: getattr(aside, name) for name in copied},
        )
    for claim in Claim.objects.filter(
        state__in=["pending", "disputed"], fixture__season__league__game="soccer"
    ):
        for side, team in zip(("home", "away"), claim.teams, strict=True):
            shirts = dict(Player.objects.filter(team=team).values_list("number", "pk"))
            claim.lineup[side] = [shirts.get(number) for number in range(1, 12)]
        claim.save()
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_matches"),
        ("league", "0009_champions_and_draws"),
    ]

    operations = [
        migrations.AddField(
            model_name="claim",
            name="lineup",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="claim",
            name="resumes_as",
            field=models.CharField(
                blank=True,
                choices=[
                    ("pending", "Pending"),
                    ("confirmed", "Confirmed"),
                    ("disputed", "Disputed"),
                    ("replaced", "Replaced"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="claim",
            name="team",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="league.team",
            ),
        ),
        migrations.RunPython(convert, migrations.RunPython.noop),
        migrations.DeleteModel(
            name="SetAside",
        ),
    ]
