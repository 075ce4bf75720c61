from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0011_dormant_games_of_deleted_teams")]

    operations = [
        migrations.RenameField("revision", "made_by", "made_by_name"),
        migrations.RenameField("claim", "made_by", "made_by_name"),
        migrations.AddField(
            "revision", "made_by", models.JSONField(default=str), preserve_default=False
        ),
        migrations.AddField(
            "claim", "made_by", models.JSONField(default=str), preserve_default=False
        ),
    ]
