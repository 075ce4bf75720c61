from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from league.leagues.models import League
from league.seasons.models import Season
from league.teams.models import Team

KEPT_FOR = timedelta(days=30)


class TrashItem(models.Model):
    """A deleted league, season or team. Its rows stay where they are, marked `is_deleted`."""

    league = models.ForeignKey(League, models.CASCADE, related_name="trash")
    season = models.OneToOneField(Season, models.CASCADE, null=True, related_name="+")
    team = models.OneToOneField(Team, models.CASCADE, null=True, related_name="+")
    deleted_at = models.DateTimeField(default=timezone.now)
    # For a team, a `Removal` from each of its seasons. For a season, the id of the one before it.
    taken_out = models.JSONField(default=list)
    # Erasing takes many short transactions. Once it has begun, nothing can be restored.
    is_erasing = models.BooleanField(default=False)

    class Meta:
        ordering = ["-id"]

    @property
    def thing(self) -> League | Season | Team:
        return self.season or self.team or self.league

    @property
    def kind(self) -> str:
        return str(self.thing._meta.model_name)

    @property
    def erased_at(self) -> datetime:
        return self.deleted_at + KEPT_FOR
