from django.db import models
from django.utils import timezone

from league.models import Role, Season, VisibleQuerySet
from league.seasons.models import InSeason


class UndoableChange(InSeason):
    """A change that was made on a page, kept for a day so that it can be put back."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    # The least role that could have made it.
    role = models.CharField(max_length=12, choices=Role)
    made_at = models.DateTimeField(default=timezone.now)
    # The league's last event once it was made.
    sequence = models.PositiveBigIntegerField()
    # Its difference, and the `plan_checksum` that it left. See `league/state/undo.py`.
    edits = models.JSONField()
    checksum = models.CharField(max_length=64)
    # The revisions, claims and matches of the games that it removed, as Django serializes them.
    history = models.TextField()
    teams_created = models.JSONField(default=list)

    objects = VisibleQuerySet.as_manager()
