from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0017_people"), ("exchange", "0006_people")]

    operations = [
        migrations.DeleteModel("LinkHolder"),
        migrations.RemoveField("link", "picked_from"),
        migrations.AlterField(
            "link",
            "league",
            models.ForeignKey("league.league", models.CASCADE, related_name="links"),
        ),
        migrations.RemoveField("person", "role"),
        migrations.RemoveField("event", "actor"),
        migrations.RemoveField("event", "text"),
    ]
