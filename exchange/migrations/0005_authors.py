from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("exchange", "0004_undo"), ("league", "0017_people")]

    operations = [
        migrations.RenameField("import", "made_by", "made_by_name"),
        migrations.AddField(
            "import", "made_by", models.JSONField(default=str), preserve_default=False
        ),
    ]
