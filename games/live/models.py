from datetime import timedelta

from django.db import models
from django.utils import timezone

from league.models import Fixture, League, Phase, Team

LAPSES_AFTER = timedelta(minutes=15)


class LiveScore(models.Model):
    """The score of a game in progress. It counts nowhere, and changes no version of its league."""

    league = models.ForeignKey(League, models.CASCADE, related_name="live_scores")
    phase = models.ForeignKey(Phase, models.CASCADE, related_name="+")
    # Null for a game of open play, which is not stored until it is saved.
    fixture = models.OneToOneField(Fixture, models.CASCADE, null=True, related_name="+")
    # The fixture's at the time. A later result ends this score for good.
    revision = models.PositiveIntegerField(default=0)
    home = models.ForeignKey(Team, models.CASCADE, related_name="+")
    away = models.ForeignKey(Team, models.CASCADE, related_name="+")
    home_score = models.PositiveSmallIntegerField()
    away_score = models.PositiveSmallIntegerField()
    changed_at = models.DateTimeField(default=timezone.now)
    # Random, so that their sum tells a stream whether any of a league's has changed.
    stamp = models.PositiveIntegerField()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["phase", "home", "away"],
                condition=models.Q(fixture=None),
                name="one_live_score_a_pair",
            )
        ]
