from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0013_clubs_year"),
    ]

    operations = [
        migrations.AddField(
            model_name="team",
            name="chosen_colours",
            field=models.JSONField(default=dict),
        ),
    ]
