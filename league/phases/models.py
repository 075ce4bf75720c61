"""A season's phases, and their groups."""

from django.db import models

from config import limits
from config.text import fold
from league.leagues.models import VisibleQuerySet
from league.phases.formats import FORMATS
from league.phases.formats.interface import Format
from league.phases.rules.champions import PhaseLinks
from league.phases.rules.state import Settings
from league.seasons.models import InSeason, Season
from league.standings.rules import TableRules
from league.standings.tallies import Points


class PhaseStatus(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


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
    draw = models.CharField(max_length=10, default="seeded")
    seed = models.BigIntegerField(null=True)
    legs = models.PositiveSmallIntegerField(null=True)
    final_legs = models.PositiveSmallIntegerField(default=1)
    away_goals = models.BooleanField(default=False)
    third_place = models.BooleanField(default=False)
    grand_final_reset = models.BooleanField(default=True)
    rounds = models.PositiveSmallIntegerField(null=True)
    points = models.JSONField(null=True)
    tiebreakers = models.JSONField(null=True)
    lots = models.JSONField(default=list)
    promotion = models.PositiveSmallIntegerField(default=0)
    neutral = models.BooleanField(default=False)
    # Its fixtures are all its games, though not everyone meets.
    custom_schedule = models.BooleanField(default=False)
    # The organizer has said that it gets no more games.
    ended = models.BooleanField(default=False)
    rank_by = models.CharField(max_length=20, default="points")
    min_games = models.PositiveSmallIntegerField(default=0)
    best_of = models.PositiveSmallIntegerField(default=1)
    # Null is `best_of`, unless the final has two legs.
    final_best_of = models.PositiveSmallIntegerField(null=True)
    level_tie = models.CharField(max_length=20, default="play_on")
    reseed = models.BooleanField(default=False)
    # The name of the division that its winner is in next season.
    plays_for = models.CharField(max_length=limits.NAME_LENGTH, null=True)  # noqa: DJ001
    # ISO dates, one for each of its first rounds.
    round_dates = models.JSONField(default=list)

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
        return Settings(
            legs=self.legs_played,
            final_legs=self.final_legs,
            away_goals=self.away_goals,
            third_place=self.third_place,
            grand_final_reset=self.grand_final_reset,
            rounds=self.rounds or self.rounds_begun_with,
            custom_schedule=self.custom_schedule,
            ended=self.ended,
            best_of=self.best_of,
            final_best_of=self.final_best_of or (self.best_of if self.final_legs == 1 else 1),
            level_tie=self.level_tie,
            reseed=self.reseed,
        )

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
        winners = [
            entrant
            for entrant in self.entrants or ()
            if (entrant.get("phase"), entrant.get("position") or entrant.get("seed"))
            == (earlier.pk, 1)
        ]
        top = earlier.top_division if winners else None
        return any(top is None or fold(e.get("group", top)) == fold(top) for e in winners)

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
