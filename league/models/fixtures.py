"""Fixtures."""

from datetime import datetime
from functools import cache
from typing import Any

from django.db import models
from django.db.models import F, OrderBy, Q
from django.utils import timezone

from config import limits
from league.models.leagues import VisibleQuerySet
from league.models.phases import Group, Phase
from league.models.seasons import InSeason, Season
from league.models.teams import Team


class Stage(models.TextChoices):
    LEAGUE = "league"
    PLAYOFF = "playoff"


class Status(models.TextChoices):
    SCHEDULED = "scheduled"
    PLAYED = "played"
    VOID = "void"


class LiveFixtures(models.Manager["Fixture"]):
    def get_queryset(self) -> VisibleQuerySet["Fixture"]:
        # A copy of a finished filter costs less than building it again for each query.
        return _live_fixtures().all()


@cache
def _live_fixtures() -> VisibleQuerySet["Fixture"]:
    return VisibleQuerySet(Fixture).filter(is_dormant=False)


class FixtureFacts:
    """What follows from a fixture's columns, for the model and for plain rows of it alike."""

    __slots__ = ()

    @property
    def has_result(self: Any) -> bool:
        return self.outcome is not None

    @property
    def is_playoff(self: Any) -> bool:
        return bool(self.stage == Stage.PLAYOFF)

    @property
    def time(self: Any) -> datetime | None:
        """When it was played, or else when it is due, on the league's clocks."""
        time = self.played_at or self.scheduled_at
        return self.local(time) if time else None

    @property
    def is_all_day(self: Any) -> bool:
        when = self.time
        return bool(when and when.time() == datetime.min.time() and when != self.exact_time)

    @property
    def pairing(self: Any) -> str:
        return f"{self.home_name} v {self.away_name}"

    @property
    def heading(self: Any) -> str:
        if self.is_playoff:
            return str(self.title)
        return f"{self.title}, round {self.round}" if self.title else f"Round {self.round}"


class Fixture(InSeason, FixtureFacts):
    LOADED_WITH = ("season__league", "home", "away")

    season = models.ForeignKey(Season, models.CASCADE, related_name="fixtures")
    home = models.ForeignKey(Team, models.CASCADE, related_name="+")
    away = models.ForeignKey(Team, models.CASCADE, related_name="+")
    # Copies, which follow a renamed team unless the season keeps its teams.
    home_name = models.CharField(max_length=limits.NAME_LENGTH)
    away_name = models.CharField(max_length=limits.NAME_LENGTH)
    phase = models.ForeignKey(Phase, models.CASCADE, related_name="fixtures", db_index=False)
    # Null in a bracket, and between teams of two groups.
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+", db_index=False)
    # Such as "Group A", or "Semi-final, second leg". Empty in a phase that is one table.
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    leg = models.PositiveSmallIntegerField(default=1)
    round = models.PositiveIntegerField()
    scheduled_at = models.DateTimeField(null=True)
    # Local midnight stands for a date with no time, unless it is this instant.
    exact_time = models.DateTimeField(null=True)
    # The card table, from 1.
    pitch = models.PositiveSmallIntegerField(null=True)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.LEAGUE)
    # A playoff fixture's place in the bracket.
    slot = models.PositiveSmallIntegerField(null=True)
    needs_winner = models.BooleanField(default=False)
    # In a second leg whose first is played: its `FirstLeg`, as the engine takes it.
    first_leg = models.JSONField(null=True)
    # A tie that no longer has both its teams. It is hidden, and waits with its history for them.
    is_dormant = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.SCHEDULED)

    # The current result. `games` writes it here along with each revision.
    home_score = models.PositiveSmallIntegerField(null=True)
    away_score = models.PositiveSmallIntegerField(null=True)
    outcome = models.CharField(max_length=10, null=True)  # noqa: DJ001
    home_shootout = models.PositiveSmallIntegerField(null=True)
    away_shootout = models.PositiveSmallIntegerField(null=True)
    is_walkover = models.BooleanField(default=False)
    played_at = models.DateTimeField(null=True)
    # Whether it is only a withdrawal's walkover, which can be taken back and given again.
    is_given_away = models.BooleanField(default=False)
    # The number of the latest revision, which may be a deletion.
    revision = models.PositiveIntegerField(default=0)

    # A calendar replaces an event only with a later edition of it.
    edition = models.PositiveIntegerField(default=0)
    edited_at = models.DateTimeField(default=timezone.now)

    objects = LiveFixtures()
    with_dormant = models.Manager()

    class Meta:
        ordering = ["season_id", "round", "slot", "id"]
        indexes = [models.Index(fields=["phase", "status"])]
        constraints = [
            models.CheckConstraint(condition=~Q(home=F("away")), name="two_teams_a_fixture"),
            models.UniqueConstraint(
                fields=["phase", "slot", "leg"],
                condition=Q(slot__isnull=False),
                name="one_fixture_a_tie",
            ),
        ]

    def __str__(self) -> str:
        return f"Fixture {self.pk} ({self.home_name} v {self.away_name})"

    @staticmethod
    def involving(*team_ids: int) -> Q:
        return Q(home__in=team_ids) | Q(away__in=team_ids)

    @staticmethod
    def soonest_first() -> tuple[OrderBy | str, ...]:
        return F("scheduled_at").asc(nulls_last=True), "season_id", "round", "pitch", "id"

    @staticmethod
    def playable() -> Q:
        """Unplayed, and not waiting for a first leg."""
        waits = Q(stage=Stage.PLAYOFF, leg__gt=1, first_leg__isnull=True)
        return Q(status=Status.SCHEDULED) & ~waits

    @staticmethod
    def claimed_or_in_play() -> Q:
        """It has an open match, or a claim that counts or may come to count."""
        is_claimed = Q(claims__state__in=["pending", "disputed"]) | Q(claims__resumes_as__gt="")
        return is_claimed | Q(matches__status="playing")

    @staticmethod
    def played() -> Q:
        """It holds a game that must not be lost. A withdrawal's walkover is no such game."""
        return Q(outcome__isnull=False, is_given_away=False) | Fixture.claimed_or_in_play()

    def local(self, time: datetime) -> datetime:
        return self.season.league.local(time)

    @property
    def winner_id(self) -> int | None:
        return {"home": self.home_id, "away": self.away_id}.get(self.outcome or "")

    @property
    def waits_for_first_leg(self) -> bool:
        return self.is_playoff and self.leg > 1 and self.first_leg is None

    def pair(self, home: Team, away: Team) -> None:
        self.home, self.home_name, self.away, self.away_name = home, home.name, away, away.name

    def mark_edited(self, now: datetime | None = None) -> None:
        self.edition += 1
        self.edited_at = now or timezone.now()
