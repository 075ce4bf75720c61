import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("exchange", "0002_imports"),
    ]

    operations = [
        migrations.CreateModel(
            name="AutomaticBackup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(null=True, unique=True)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("path", models.TextField(blank=True)),
                ("error", models.TextField(blank=True)),
                ("checksum", models.CharField(blank=True, max_length=64)),
            ],
            options={
                "ordering": ["-started_at"],
            },
        ),
    ]
