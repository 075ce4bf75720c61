from collections.abc import Collection

from django.db import models
from django.db.models import Q
from django.utils import timezone

from league.models import Fixture, Status, Team, VisibleQuerySet


class Proposal(models.Model):
    """One side's offer to move a game, or to cancel one of open play. A game has one at most."""

    LEAGUE_PATH = "fixture__season__league__"

    fixture = models.OneToOneField(Fixture, models.CASCADE, related_name="proposal")
    # The team that its maker manages. Null for a scorekeeper who manages neither.
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    # Null is for a postponement with no new time.
    at = models.DateTimeField(null=True)
    cancel = models.BooleanField(default=False)
    accepted = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    # The game as it was offered: the ids of its teams, its revision and its time.
    teams = models.JSONField()
    revision = models.PositiveIntegerField()
    was_at = models.DateTimeField(null=True)

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        return Q(fixture__season__in=seasons)

    @property
    def league_id(self) -> int:
        return self.fixture.league_id

    @property
    def stands(self) -> bool:
        """It lapses if the game is played or corrected, or a person gives it another time."""
        game = self.fixture
        if self.accepted or game.is_dormant or game.season.closed:
            return False
        if (self.teams, self.revision) != ([game.home_id, game.away_id], game.revision):
            return False
        if self.cancel:
            return True
        has_another_time = game.fixed and game.scheduled_at != self.was_at
        is_past = self.at is not None and self.at < timezone.now()
        return game.status == Status.SCHEDULED and not (has_another_time or is_past)
