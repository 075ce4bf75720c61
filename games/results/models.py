from collections.abc import Collection

from django.db import models
from django.db.models import Q
from django.utils import timezone

from league.events.wording import Spelt
from league.models import Fixture, Team, VisibleQuerySet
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
    # A `Wording`, which names people by id.
    made_by = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now)
    # The fixture's teams at the time. In a knockout they change when an earlier round is corrected.
    home_id = models.BigIntegerField(null=True)
    away_id = models.BigIntegerField(null=True)

    record = models.JSONField(null=True)
    # What the referee made of the record (a `Figures`), and which engine that was.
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

    # Not stored. `with_authors` sets it.
    by: Spelt

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["fixture", "number"], name="one_revision_a_number")
        ]


class Goals(models.Model):
    """A player's goals in a fixture's current result."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="+")
    # The team that they were scored for, which the player may since have left.
    team = models.ForeignKey(Team, models.CASCADE, related_name="+", null=True)
    goals = models.PositiveSmallIntegerField()
    penalties = models.PositiveSmallIntegerField()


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
    # A `Wording`. Whoever made it may not answer the claim as a manager.
    made_by = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now)
    record = models.JSONField()
    figures = models.JSONField()
    conditions = models.JSONField()
    # For each side, the id of the player in each shirt when it was made.
    lineup = models.JSONField(default=dict)
    played_at = models.DateTimeField(null=True)
    notes = models.TextField(blank=True)

    objects = VisibleQuerySet.as_manager()

    # Not stored. `with_authors` sets it.
    by: Spelt

    class Meta:
        ordering = ["id"]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        return Q(fixture__season__in=seasons)

    @property
    def is_open(self) -> bool:
        return self.state in OPEN_STATES

    @property
    def league_id(self) -> int:
        return self.fixture.league_id
