from collections.abc import Collection
from typing import Any

from django.apps import apps
from django.db import models
from django.db.models import Q

from config import limits
from config.text import name_key
from league.events.wording import Wording, a_team
from league.leagues.models import League, VisibleManager
from league.teams.crests import Colours, usual_colours


class Team(models.Model):
    LEAGUE_PATH = "league__"

    league = models.ForeignKey(League, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    name_key = models.CharField(max_length=64)
    owner = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # Any of `Colours`' fields. Those that are absent are the usual ones for its id.
    chosen_colours = models.JSONField(default=dict)
    has_logo = models.BooleanField(default=False)
    # Null where the league's sport has no use for them.
    penalty_taker = models.PositiveSmallIntegerField(null=True)
    average_scored = models.FloatField(null=True)
    average_allowed = models.FloatField(null=True)

    # Its last manager has gone, and no organizer has seen to that yet.
    has_lost_its_manager = models.BooleanField(default=False)
    is_deleted = models.BooleanField(default=False)

    objects = VisibleManager()
    with_deleted = models.Manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name_key"], name="one_team_a_name")
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.name)
        super().save(*args, **kwargs)

    @property
    def mention(self) -> Wording:
        return a_team(self.pk, self.name)

    @property
    def colours(self) -> Colours:
        return usual_colours(self.pk)._replace(**self.chosen_colours)

    @staticmethod
    def in_seasons(seasons: Collection[int], path: str = "") -> Q:
        entries = apps.get_model("league", "Entry").objects.filter(season__in=seasons)
        return Q((f"{path}id__in", entries.values("team_id")))


class Logo(models.Model):
    """Apart from its team, so that listing teams loads no image."""

    team = models.OneToOneField(Team, models.CASCADE, related_name="logo")
    png = models.BinaryField()
