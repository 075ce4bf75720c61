from collections.abc import Collection
from typing import TypedDict

from django.db import models
from django.db.models import F, Q

from config import limits
from league.models import Team, VisibleQuerySet

SHIRTS = range(1, 12)
GOALKEEPER = 11


class EarlierShirt(TypedDict):
    team: int
    # None if they had no shirt.
    number: int | None
    # An ISO time.
    until: str


class Player(models.Model):
    LEAGUE_PATH = "team__league__"

    team = models.ForeignKey(Team, models.CASCADE, related_name="players")
    # Null for a former player.
    number = models.PositiveSmallIntegerField(null=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    position = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # Each `EarlierShirt` that a transfer has taken from them, in order of time.
    earlier_shirts = models.JSONField(default=list)

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["team_id", F("number").asc(nulls_last=True), "id"]
        constraints = [
            models.UniqueConstraint(fields=["team", "number"], name="one_player_a_shirt"),
            models.CheckConstraint(
                condition=Q(number__range=(SHIRTS[0], SHIRTS[-1])), name="eleven_shirts"
            ),
        ]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        return Team.in_seasons(seasons, "team__")

    @property
    def league_id(self) -> int:
        return self.team.league_id


class Transfer(models.Model):
    """A team that a player has left. Its line-ups and sheets still name them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="transfers")
    team = models.ForeignKey(Team, models.CASCADE, related_name="departures")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "team"], name="one_departure_a_team")
        ]
