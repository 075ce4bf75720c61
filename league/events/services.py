"""Clearing out old events."""

from datetime import timedelta

from django.utils import timezone

from config.database.transactions import write_transaction
from league.models import Event

KEPT_FOR = timedelta(days=365)


def clear_old_events() -> None:
    old = Event.objects.filter(at__lt=timezone.now() - KEPT_FOR)
    if old.exists():
        with write_transaction():
            old.delete()
