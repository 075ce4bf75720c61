from collections.abc import Collection

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engine.records import Side
from league.leagues.models import VisibleQuerySet
from league.models import Fixture


class MatchStatus(models.TextChoices):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class PlayedBy(models.TextChoices):
    PERSON = "person"
    ENGINE = "engine"


class Match(models.Model):
    """A game that the server deals. Its state follows from `reveal` and `moves`."""

    LEAGUE_PATH = "fixture__season__league__"

    game = models.CharField(max_length=30)
    # Null for a friendly.
    fixture = models.ForeignKey(Fixture, models.CASCADE, null=True, related_name="matches")
    # The ids of the home and away teams that it was dealt for.
    teams = models.JSONField(null=True)
    conditions = models.JSONField()
    choose_takers = models.BooleanField(default=False)
    home = models.CharField(max_length=10, choices=PlayedBy)
    away = models.CharField(max_length=10, choices=PlayedBy)
    # The digests of the seats' tokens. Empty for a seat that has none.
    home_seat = models.CharField(max_length=64, blank=True)
    away_seat = models.CharField(max_length=64, blank=True)
    # Secret while it is being played.
    reveal = models.TextField()
    # Pairs of a side and its move. `ply` counts them.
    moves = models.JSONField(default=list)
    ply = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=10, choices=MatchStatus, default=MatchStatus.PLAYING)
    moved_at = models.DateTimeField(default=timezone.now)
    # The fixture's revision that holds its result.
    revision = models.PositiveIntegerField(null=True)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["fixture"], condition=Q(status="playing"), name="one_open_match_a_fixture"
            )
        ]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        return Q(fixture__season__in=seasons)

    @property
    def is_playing(self) -> bool:
        return self.status == MatchStatus.PLAYING

    @property
    def people(self) -> list[Side]:
        sides: dict[Side, str] = {"home": self.home, "away": self.away}
        return [side for side, played_by in sides.items() if played_by == PlayedBy.PERSON]

    @property
    def seats(self) -> dict[Side, str]:
        return {"home": self.home_seat, "away": self.away_seat}
