"""A season's phases, and their groups."""

from typing import Any

from django.db import models

from config import limits
from league.leagues.models import VisibleQuerySet
from league.phases.rules import options
from league.seasons.models import InSeason, Season
from league.state.rows import PhaseFacts


class PhaseStatus(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


_LARGEST_SMALL_INTEGER = 32767


def _option_column(name: str) -> Any:
    option = options.OPTIONS[name]
    common: dict[str, Any] = {"null": True} if option.is_nullable else {"default": option.default}
    match option:
        case options.Flag():
            return models.BooleanField(**common)
        case options.Number() if option.most > _LARGEST_SMALL_INTEGER:
            return models.BigIntegerField(**common)
        case options.Number() | options.NumberChoice():
            return models.PositiveSmallIntegerField(**common)
        case options.TextChoice():
            return models.CharField(max_length=option.max_length, **common)
        case options.DivisionName():
            return models.CharField(max_length=limits.NAME_LENGTH, **common)
        case options.DateList() | options.TeamList():
            return models.JSONField(default=list)
    return models.JSONField(**common)


class Phase(InSeason, PhaseFacts):
    """Phases are in the order of their ids. A null setting is the season's, or the format's own."""

    LOADED_WITH = ("season__league",)

    season = models.ForeignKey(Season, models.CASCADE, related_name="phases")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    format = models.CharField(max_length=30)
    # A list of `Entrant`. Null is the season's teams.
    entrants = models.JSONField(null=True)
    # The entrants before places that no team could fill were dropped. The next season has these.
    planned_entrants = models.JSONField(null=True)
    # Its options, which are declared in `rules/options.py`.
    draw: str = _option_column("draw")
    seed: int | None = _option_column("seed")
    legs: int | None = _option_column("legs")
    final_legs: int = _option_column("final_legs")
    away_goals: bool = _option_column("away_goals")
    third_place: bool = _option_column("third_place")
    grand_final_reset: bool = _option_column("grand_final_reset")
    rounds: int | None = _option_column("rounds")
    points: dict[str, int] | None = _option_column("points")
    tiebreakers: list[str] | None = _option_column("tiebreakers")
    lots = _option_column("lots")
    promotion: int = _option_column("promotion")
    neutral: bool = _option_column("neutral")
    custom_schedule: bool = _option_column("custom_schedule")
    ended: bool = _option_column("ended")
    rank_by: str = _option_column("rank_by")
    min_games: int = _option_column("min_games")
    inactive_after: int | None = _option_column("inactive_after")
    best_of: int = _option_column("best_of")
    final_best_of: int | None = _option_column("final_best_of")
    level_tie: str = _option_column("level_tie")
    reseed: bool = _option_column("reseed")
    plays_for: str | None = _option_column("plays_for")
    round_dates: list[str] = _option_column("round_dates")

    status = models.CharField(max_length=10, choices=PhaseStatus, default=PhaseStatus.WAITING)
    # The ids of the teams that its entrants turned out to be, or null before the draw.
    drawn_from = models.JSONField(null=True)
    # A bracket's first round. See `PhaseState.lines`.
    lines = models.JSONField(default=list)
    # Pairs of a round and a team id.
    byes = models.JSONField(default=list)
    # The id of the table that `playoffs/` seeded it from.
    seeded_from = models.BigIntegerField(null=True)
    # Swiss: the number of rounds that it began with.
    rounds_begun_with = models.PositiveSmallIntegerField(null=True)
    # A checksum of the results or the table that its latest pairs came from. It tells a later
    # correction from pairs that an organizer chose.
    drawn_on = models.BigIntegerField(null=True)
    # The ids of the winners that the feed has announced. Null until it has.
    announced_winners = models.JSONField(null=True)

    objects = VisibleQuerySet.as_manager()

    @property
    def top_division(self) -> str | None:
        """The name of the only group whose winner wins the phase, if its groups are divisions."""
        return next(iter(self.groups.all())).name if self.promotion else None


class Group(models.Model):
    """A table phase has at least one.

    They are in the order of `place`, with the top division first.
    """

    phase = models.ForeignKey(Phase, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    place = models.PositiveSmallIntegerField(default=0)
    conference = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # Team ids, best seed first. Null until they are drawn or named.
    teams = models.JSONField(null=True)

    class Meta:
        ordering = ["place", "id"]
