"""A season, and what belongs to it besides fixtures."""

from collections.abc import Collection
from typing import Self, TypedDict

from django.apps import apps
from django.db import models
from django.db.models import Min, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from config import limits
from league.leagues.models import League, VisibleQuerySet, WithoutDeleted
from league.phases.rules.champions import find_deciding_phase
from league.teams.models import Team

# A game's date is when it was played, or else when it is due.
GAME_TIME = Coalesce("played_at", "scheduled_at")


class Confirmation(models.TextChoices):
    NONE = "none"
    OPPONENT = "opponent"


class SeasonQuerySet(VisibleQuerySet["Season"]):
    def with_start(self) -> Self:
        """Adds `starts_at`: its first dated game, or else when it was made."""
        fixtures = apps.get_model("league", "Fixture").objects.filter(season=OuterRef("pk"))
        first = fixtures.order_by().values("season").annotate(first=Min(GAME_TIME)).values("first")
        return self.annotate(starts_at=Coalesce(Subquery(first), "created_at"))

    def in_order_of_play(self) -> Self:
        return self.with_start().order_by("starts_at", "pk")


SeasonManager = WithoutDeleted.from_queryset(SeasonQuerySet)


class Season(models.Model):
    LEAGUE_PATH = "league__"
    LOADED_WITH = ("league",)

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    legs = models.PositiveSmallIntegerField(default=2)
    days_between_rounds = models.PositiveSmallIntegerField(default=7)
    points = models.JSONField()
    tiebreakers = models.JSONField()
    # Empty until some are set; the game supplies the defaults.
    house_rules = models.JSONField(default=dict)
    closed = models.BooleanField(default=False)
    confirmation = models.CharField(max_length=10, choices=Confirmation, default=Confirmation.NONE)
    # Whether people may add their own teams.
    sign_up = models.BooleanField(default=False)
    # The last `Schedule` that was asked for. New fixtures take its next free slots.
    schedule = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    # Null follows first place through the phases. See `find_deciding_phase`.
    chosen_deciding_phase = models.ForeignKey(
        "league.Phase", models.SET_NULL, null=True, related_name="+"
    )
    # The season that `next/` made this one from, and the division that it gave each team id.
    previous = models.OneToOneField("self", models.SET_NULL, null=True, related_name="next")
    divisions_given = models.JSONField(default=dict)
    # Whether its entries hold the teams as they were, in `kept_team` and `kept_players`.
    keeps_teams = models.BooleanField(default=False)

    is_deleted = models.BooleanField(default=False)

    objects = SeasonManager()
    with_deleted = models.Manager()

    class Meta:
        ordering = ["id"]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        return Q(id__in=seasons)

    @property
    def season_id(self) -> int:
        return self.pk

    @property
    def is_in_sight(self) -> bool:
        return not (self.is_deleted or self.league.is_deleted or self.league.is_hidden)

    @property
    def team_ids(self) -> list[int]:
        return [entry.team_id for entry in self.entries.all()]

    @property
    def engine_teams(self) -> list[int]:
        return [entry.team_id for entry in self.entries.all() if entry.is_the_engines]

    @property
    def deciding_phase_id(self) -> int | None:
        return self.chosen_deciding_phase_id or find_deciding_phase(list(self.phases.all()))


class InSeason(models.Model):
    LEAGUE_PATH = "season__league__"

    season: "models.ForeignKey[Season | models.expressions.Combinable, Season]"

    class Meta:
        abstract = True
        ordering = ["id"]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        return Q(season__in=seasons)

    @property
    def league_id(self) -> int:
        return self.season.league_id


class KeptTeam(TypedDict):
    """A team as it was when its season ended."""

    name: str
    owner: str
    has_logo: bool
    penalty_taker: int | None
    average_scored: float | None
    average_allowed: float | None
    chosen_colours: dict[str, str]


class Entry(InSeason):
    """A team's place in a season. The order of entry fixes the round robin."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")
    notes = models.TextField(blank=True)
    # Whether the engine plays this team's games against its other teams.
    is_the_engines = models.BooleanField(default=False)
    # In a replay, such as "11–5".
    real_record = models.CharField(max_length=20, blank=True, default="")
    # Null until the season keeps its teams: a `KeptTeam`, and each player's id, shirt, name
    # and position.
    kept_team = models.JSONField(null=True)
    kept_players = models.JSONField(null=True)

    objects = VisibleQuerySet.as_manager()

    class Meta(InSeason.Meta):
        constraints = [models.UniqueConstraint(fields=["season", "team"], name="one_entry_a_team")]

    @property
    def team_then(self) -> Team:
        """Not for saving: in a season that keeps its teams, it has the details that it had then."""
        vars(self.team).update(self.kept_team or {})
        return self.team


class KeptLogo(models.Model):
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="kept_logo")
    png = models.BinaryField()


class Adjustment(InSeason):
    season = models.ForeignKey(Season, models.CASCADE, related_name="adjustments")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    # Null is the season's first table phase.
    phase = models.ForeignKey("league.Phase", models.CASCADE, null=True, related_name="+")
    points = models.SmallIntegerField()
    reason = models.TextField()
    # The table after an earlier round leaves it out.
    round = models.PositiveIntegerField(default=0)

    objects = VisibleQuerySet.as_manager()


class Policy(models.TextChoices):
    ANNUL = "annul"
    WALKOVER = "walkover"


class Withdrawal(InSeason):
    season = models.ForeignKey(Season, models.CASCADE, related_name="withdrawals")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    policy = models.CharField(max_length=10, choices=Policy)
    # The ids of the phases that were drawn from others before it. It leaves those others alone.
    after_draws = models.JSONField(default=list)

    objects = VisibleQuerySet.as_manager()

    class Meta(InSeason.Meta):
        constraints = [models.UniqueConstraint(fields=["season", "team"], name="one_withdrawal")]
