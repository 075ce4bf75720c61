"""What an import did, so that it can be taken back."""

from django.db import models
from django.utils import timezone

from league.events.wording import Spelt
from league.leagues.models import VisibleQuerySet
from league.models import Phase, Season
from league.seasons.models import InSeason


class Import(InSeason):
    LOADED_WITH = ("season__league",)

    season = models.ForeignKey(Season, models.CASCADE, related_name="imports")
    phase = models.ForeignKey(Phase, models.CASCADE, related_name="+")
    # A `Wording`.
    made_by = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now)
    fixtures_created = models.PositiveIntegerField()
    fixtures_updated = models.PositiveIntegerField()
    results_recorded = models.PositiveIntegerField()
    # An `exchange.importing.undo.Changes`.
    changes = models.JSONField()

    objects = VisibleQuerySet.as_manager()

    # Not stored. `with_authors` sets it.
    by: Spelt
