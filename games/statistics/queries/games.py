"""The results that the record book counts: all that stand, in tables and brackets alike."""

from typing import cast

from django.db.models import Count, Min, Q, QuerySet
from django.db.models.functions import Coalesce

from games.statistics.rules import CountedGame, Round, Span, in_order_of_play, when_rounds_ran
from league.models import Fixture, Season, Status
from league.seasons.models import GAME_TIME, SeasonQuerySet

_COLUMNS = "pk season_id round home_id away_id home_score away_score outcome is_walkover".split()


def counted_games(seasons: QuerySet[Season], which: Q | None = None) -> list[CountedGame]:
    """In the order of play. `which` picks among them, and does not change their order."""
    rows = _played_in(seasons).filter(which or Q())
    columns = rows.values_list(
        *_COLUMNS, GAME_TIME, "recorded_at", "phase_id", "home_name", "away_name"
    )
    season_ids = list(cast(SeasonQuerySet, seasons).in_order_of_play().values_list("pk", flat=True))
    return in_order_of_play(map(CountedGame._make, columns), season_ids, undated_rounds(seasons))


def _played_in(seasons: QuerySet[Season]) -> QuerySet[Fixture]:
    return Fixture.objects.filter(season__in=seasons, status=Status.PLAYED).order_by()


def undated_rounds(seasons: QuerySet[Season]) -> dict[Round, Span]:
    """Those of each season in which a result has no date. Open play has no rounds."""
    undated = Count("pk", filter=Q(played_at=None, scheduled_at=None))
    rounds = (
        _played_in(seasons)
        .exclude(phase__format="open")
        .values_list("season", "phase", "round")
        .annotate(first=Min(Coalesce(GAME_TIME, "recorded_at")), undated=undated)
    )
    undated_seasons = {season for season, *_, count in rounds if count}
    return when_rounds_ran(
        {
            Round(season, phase, number): first
            for season, phase, number, first, _ in rounds
            if season in undated_seasons
        }
    )
