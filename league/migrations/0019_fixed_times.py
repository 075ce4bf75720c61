"""A game knows whether a person gave it its time, and when it first had a result."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0018_only_people")]

    operations = [
        migrations.RenameField("fixture", "was_postponed", "fixed"),
        migrations.AddField("fixture", "postponed_from", models.DateTimeField(null=True)),
        migrations.AddField("fixture", "recorded_at", models.DateTimeField(null=True)),
        migrations.AddField("phase", "inactive_after", models.PositiveSmallIntegerField(null=True)),
    ]
