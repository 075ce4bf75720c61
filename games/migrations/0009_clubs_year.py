import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_one_kind_of_claim"),
        ("league", "0013_clubs_year"),
    ]

    operations = [
        migrations.AddField(
            model_name="goals",
            name="team",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="league.team",
            ),
        ),
    ]
