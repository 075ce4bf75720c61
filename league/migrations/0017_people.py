"""Adds what people need. `exchange` fills it in, and 0018 then removes what it replaces."""

from django.conf import settings
from django.db import migrations, models
from django.db.models import CASCADE, SET_NULL

ROLES = [("viewer", "Viewer"), ("scorekeeper", "Scorekeeper"), ("organizer", "Organizer")]


def _id() -> "models.BigAutoField[int, int]":
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("league", "0016_kept_colours"), ("exchange", "0004_undo")]

    operations = [
        migrations.RemoveConstraint("appointment", "one_appointment"),
        migrations.RenameModel("Member", "Person"),
        migrations.RenameModel("Appointment", "Manager"),
        migrations.RenameField("manager", "member", "person"),
        migrations.AlterField(
            "person", "league", models.ForeignKey("league.league", CASCADE, related_name="people")
        ),
        migrations.AlterField(
            "person",
            "user",
            models.ForeignKey(settings.AUTH_USER_MODEL, SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField("person", "name", models.CharField(blank=True, max_length=100)),
        migrations.AddField("person", "external_id", models.CharField(blank=True, max_length=100)),
        migrations.AddField(
            "person",
            "merged_into",
            models.ForeignKey("league.person", SET_NULL, null=True, related_name="merged"),
        ),
        migrations.AddField("person", "calendar_number", models.PositiveIntegerField(default=0)),
        migrations.AlterField(
            "manager",
            "person",
            models.ForeignKey("league.person", CASCADE, related_name="managing"),
        ),
        migrations.AlterField(
            "manager", "team", models.ForeignKey("league.team", CASCADE, related_name="managers")
        ),
        migrations.AddField(
            "manager",
            "link",
            models.ForeignKey("league.link", SET_NULL, null=True, related_name="managers"),
        ),
        migrations.AddConstraint(
            "manager", models.UniqueConstraint(fields=["person", "team"], name="one_manager_row")
        ),
        migrations.AddField(
            "link",
            "league",
            models.ForeignKey("league.league", CASCADE, null=True, related_name="links"),
        ),
        migrations.AddField(
            "link",
            "person",
            models.ForeignKey("league.person", CASCADE, null=True, related_name="tokens"),
        ),
        migrations.AddField("link", "open", models.BooleanField(default=True)),
        migrations.AlterField(
            "link",
            "season",
            models.ForeignKey("league.season", SET_NULL, null=True, related_name="links"),
        ),
        migrations.AlterField(
            "link",
            "team",
            models.ForeignKey("league.team", SET_NULL, null=True, related_name="links"),
        ),
        migrations.AddField("team", "has_lost_its_manager", models.BooleanField(default=False)),
        migrations.AddField(
            "event", "made_by", models.JSONField(default=str), preserve_default=False
        ),
        migrations.AddField(
            "event", "wording", models.JSONField(default=str), preserve_default=False
        ),
        migrations.CreateModel(
            "Grant",
            [
                ("id", _id()),
                ("league", models.ForeignKey("league.league", CASCADE, related_name="grants")),
                ("person", models.ForeignKey("league.person", CASCADE, related_name="grants")),
                (
                    "season",
                    models.ForeignKey("league.season", CASCADE, null=True, related_name="grants"),
                ),
                ("role", models.CharField(choices=ROLES, max_length=12)),
                (
                    "link",
                    models.ForeignKey("league.link", SET_NULL, null=True, related_name="grants"),
                ),
                (
                    "given_by",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL, SET_NULL, null=True, related_name="+"
                    ),
                ),
                ("expires_at", models.DateTimeField(null=True)),
                ("team", models.ForeignKey("league.team", CASCADE, null=True, related_name="+")),
            ],
            options={"ordering": ["id"]},
        ),
        migrations.CreateModel(
            "KeptManager",
            [
                ("id", _id()),
                ("entry", models.ForeignKey("league.entry", CASCADE, related_name="kept_managers")),
                (
                    "person",
                    models.ForeignKey("league.person", CASCADE, related_name="past_entries"),
                ),
            ],
        ),
    ]
