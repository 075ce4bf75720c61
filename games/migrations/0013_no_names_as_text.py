from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0012_authors"), ("exchange", "0006_people")]

    operations = [
        migrations.RemoveField("revision", "made_by_name"),
        migrations.RemoveField("claim", "made_by_name"),
        migrations.RemoveField("claim", "maker_keys"),
    ]
