"""A season's phases, and their groups."""

from dataclasses import fields
from typing import Any

from django.db import models

from config import limits
from config.text import fold
from league.leagues.models import VisibleQuerySet
from league.phases.formats import FORMATS
from league.phases.formats.interface import Format
from league.phases.rules import options
from league.phases.rules.champions import PhaseLinks
from league.phases.rules.state import Settings
from league.seasons.models import InSeason, Season
from league.standings.rules import TableRules
from league.standings.tallies import Points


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


class Phase(InSeason):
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
    def rules(self) -> Format:
        return FORMATS[self.format]

    @property
    def is_open_play_under_way(self) -> bool:
        return self.rules.is_open and not self.ended

    @property
    def legs_played(self) -> int:
        follows_season = not self.rules.is_bracket and "legs" in self.rules.options
        return self.legs or (self.season.legs if follows_season else 1)

    @property
    def settings(self) -> Settings:
        values = {field.name: getattr(self, field.name) for field in fields(Settings)}
        values["legs"] = self.legs_played
        values["rounds"] = self.rounds or self.rounds_begun_with
        if not self.final_best_of:
            # A final of two legs cannot be a series too.
            values["final_best_of"] = self.best_of if self.final_legs == 1 else 1
        return Settings(**values)

    @property
    def feeder_ids(self) -> set[int]:
        """The phases that its entrants come from."""
        ids = {entrant.get("phase") for entrant in self.entrants or ()}
        return set(filter(None, (*ids, self.seeded_from)))

    @property
    def top_division(self) -> str | None:
        """The name of the only group whose winner wins the phase, if its groups are divisions."""
        return next(iter(self.groups.all())).name if self.promotion else None

    def takes_a_winner_of(self, earlier: PhaseLinks) -> bool:
        if self.plays_for:
            return False
        if self.seeded_from == earlier.pk:
            return True
        for entrant in self.entrants or ():
            place = entrant.get("position") or entrant.get("seed")
            if entrant.get("phase") != earlier.pk or place != 1:
                continue
            top_division = earlier.top_division
            if top_division is None or "group" not in entrant:
                return True
            if fold(entrant["group"]) == fold(top_division):
                return True
        return False

    @property
    def table_rules(self) -> TableRules:
        season = self.season
        tiebreakers = season.tiebreakers if self.tiebreakers is None else self.tiebreakers
        points = Points(**season.points | (self.points or {}))
        return TableRules(
            points,
            tuple(tiebreakers),
            season.league.sport.scoring_unit,
            tuple(self.lots),
            self.rank_by,
            self.min_games,
        )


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
