from collections.abc import Collection

from django.db import models
from django.db.models import Q
from django.utils import timezone

from league.models import Fixture, Team, VisibleQuerySet


class ClaimState(models.TextChoices):
    PENDING = "pending"
    CONFIRMED = "confirmed"
    DISPUTED = "disputed"
    REPLACED = "replaced"


OPEN_STATES = (ClaimState.PENDING, ClaimState.DISPUTED)


class Claim(models.Model):
    """A result that does not count yet: it awaits the opponent, or it differs from another."""

    LEAGUE_PATH = "fixture__season__league__"

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="claims")
    # The team that its maker manages. Null for a scorekeeper who manages neither.
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    # The ids of the home and away teams that it was entered for.
    teams = models.JSONField()
    state = models.CharField(max_length=10, choices=ClaimState, default=ClaimState.PENDING)
    # While a withdrawal has taken its fixture away: the state that it has if that is undone.
    resumes_as = models.CharField(max_length=10, choices=ClaimState, blank=True)
    made_by = models.CharField(max_length=250)
    # The account and the links that its maker held, none of which may answer it as a manager.
    maker_keys = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now)
    record = models.JSONField()
    figures = models.JSONField()
    conditions = models.JSONField()
    # For each side, the id of the player in each shirt when it was made.
    lineup = models.JSONField(default=dict)
    played_at = models.DateTimeField(null=True)
    notes = models.TextField(blank=True)

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    @staticmethod
    def for_links(seasons: Collection[int]) -> Q:
        return Q(fixture__season__in=seasons)

    @property
    def is_open(self) -> bool:
        return self.state in OPEN_STATES
