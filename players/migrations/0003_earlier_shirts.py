from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0002_clubs_year")]

    operations = [migrations.AddField("player", "earlier_shirts", models.JSONField(default=list))]
