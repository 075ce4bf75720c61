from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone

from config import limits
from league.leagues.models import VisibleQuerySet
from league.models import League, Person


class WebhookFormat(models.TextChoices):
    STANDARD = "standard"
    SLACK = "slack"
    DISCORD = "discord"


class Webhook(models.Model):
    """The league's events are its outbox, and `done_through` is its place in them."""

    LEAGUE_PATH = "league__"

    league = models.ForeignKey(League, models.CASCADE, related_name="webhooks")
    # The organizer who made it, or last resumed it.
    keeper = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="webhooks")
    url = models.CharField(max_length=limits.URL_LENGTH)
    # Signing needs the secret itself, so it cannot be stored as a digest.
    secret = models.CharField(max_length=100)
    format = models.CharField(max_length=10, choices=WebhookFormat, default=WebhookFormat.STANDARD)
    # Empty is the format's usual ones.
    types = models.JSONField(default=list)
    active = models.BooleanField(default=True)
    paused_because = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    # The sequence of the last event that was delivered, or passed over.
    done_through = models.PositiveBigIntegerField()
    next_attempt_at = models.DateTimeField(default=timezone.now)
    # Until then, one worker is sending its next event.
    leased_until = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)
    failing_since = models.DateTimeField(null=True)

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    @property
    def host(self) -> str:
        """The part of the address that is no secret."""
        return urlsplit(self.url).hostname or ""


class Delivery(models.Model):
    """One attempt to send one event."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    sequence = models.PositiveBigIntegerField()
    type = models.CharField(max_length=30)
    attempt = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)
    # Null if the receiver gave no answer.
    status = models.PositiveSmallIntegerField(null=True)
    # Empty if it was delivered.
    error = models.CharField(max_length=300, blank=True)

    class Meta:
        ordering = ["-id"]

    @property
    def delivered(self) -> bool:
        return not self.error
