import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0008_adjustment_since_round"),
    ]

    operations = [
        migrations.RenameField("adjustment", "since_round", "round"),
        migrations.AddField(
            model_name="phase",
            name="announced_winners",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="phase",
            name="ended",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="phase",
            name="drawn_on",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="phase",
            name="rounds_begun_with",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="phase",
            name="seeded_from",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="chosen_deciding_phase",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="league.phase",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="season",
            name="divisions_given",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="season",
            name="keeps_teams",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="previous",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="next",
                to="league.season",
            ),
        ),
        migrations.AddField(
            model_name="withdrawal",
            name="after_draws",
            field=models.JSONField(default=list),
        ),
    ]
