from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0012_link_makers"),
    ]

    operations = [
        migrations.AddField(
            model_name="fixture",
            name="is_in_series",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="fixture",
            name="was_postponed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="group",
            name="conference",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="phase",
            name="best_of",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="phase",
            name="final_best_of",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="phase",
            name="level_tie",
            field=models.CharField(default="play_on", max_length=20),
        ),
        migrations.AddField(
            model_name="phase",
            name="min_games",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="phase",
            name="plays_for",
            field=models.CharField(max_length=100, null=True),
        ),
        migrations.AddField(
            model_name="phase",
            name="rank_by",
            field=models.CharField(default="points", max_length=20),
        ),
        migrations.AddField(
            model_name="phase",
            name="reseed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="phase",
            name="round_dates",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="season",
            name="sign_up",
            field=models.BooleanField(default=False),
        ),
    ]
