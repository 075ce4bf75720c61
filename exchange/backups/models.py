from django.db import models
from django.utils import timezone


class AutomaticBackup(models.Model):
    """One try at a backup. A day's row is unique, so only one worker of all servers makes it."""

    # Null for the backup before an upgrade.
    day = models.DateField(null=True, unique=True)
    started_at = models.DateTimeField(default=timezone.now)
    # Empty until it is written.
    path = models.TextField(blank=True)
    error = models.TextField(blank=True)
    # Of the data that it holds, to tell whether anything has changed since.
    checksum = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["-started_at"]
