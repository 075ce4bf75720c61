from django.db import models
from django.utils import timezone

from league.models import Fixture
from players.models import Player


class Action(models.TextChoices):
    RECORDED = "recorded"
    CORRECTED = "corrected"
    DELETED = "deleted"
    MOVED_IN = "moved_in"
    MOVED_OUT = "moved_out"
    # Of a match. The fixture had no result before, and has none after.
    ABANDONED = "abandoned"


class Revision(models.Model):
    """One step in a fixture's history. Rows are only ever added; a deletion has no record."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField()
    action = models.CharField(max_length=10, choices=Action)
    made_by = models.CharField(max_length=150)
    made_at = models.DateTimeField(default=timezone.now)
    # The fixture's teams at the time. A later round's can change when an earlier one is corrected.
    home_id = models.BigIntegerField(null=True)
    away_id = models.BigIntegerField(null=True)

    record = models.JSONField(null=True)
    # What the referee made of the record (`games.rules.figures`), and which engine that was.
    figures = models.JSONField(null=True)
    referee_version = models.CharField(max_length=10, blank=True)
    # What the season supplied, so that a later change to the season changes no result.
    conditions = models.JSONField(default=dict)
    # For each side, the id of the player in each shirt, from 1 up.
    lineup = models.JSONField(default=dict)
    # By team id, the line-ups of teams that a moved result has left, in case it comes back.
    earlier_lineups = models.JSONField(null=True)
    home_score = models.PositiveSmallIntegerField(null=True)
    away_score = models.PositiveSmallIntegerField(null=True)
    played_at = models.DateTimeField(null=True)
    notes = models.TextField(blank=True)
    # For a game that the engine played.
    seed = models.BigIntegerField(null=True)
    engine_version = models.CharField(max_length=10, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["fixture", "number"], name="one_revision_a_number")
        ]


class Goals(models.Model):
    """A player's goals in a fixture's current result."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="+")
    goals = models.PositiveSmallIntegerField()
    penalties = models.PositiveSmallIntegerField()
