from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("exchange", "0006_people")]

    operations = [migrations.RemoveField("import", "made_by_name")]
