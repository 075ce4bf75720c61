from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0014_colours"),
    ]

    operations = [
        migrations.AddField(
            model_name="phase",
            name="planned_entrants",
            field=models.JSONField(null=True),
        ),
    ]
