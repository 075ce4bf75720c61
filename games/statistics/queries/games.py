"""The results that the record book counts: all that stand, in tables and brackets alike."""

from typing import cast

from django.db.models import Count, Max, Q, QuerySet

from games.statistics.rules import CountedGame, SeasonSpan, in_order_of_play
from league.models import Fixture, Season, Status
from league.seasons.models import GAME_TIME, SeasonQuerySet

_COLUMNS = "pk season_id round home_id away_id home_score away_score outcome is_walkover".split()


def counted_games(seasons: QuerySet[Season], which: Q | None = None) -> list[CountedGame]:
    """In the order of play. `which` picks among them, and does not change their order."""
    rows = _played_in(seasons).filter(which or Q())
    columns = rows.values_list(*_COLUMNS, GAME_TIME, "phase_id", "home_name", "away_name")
    return in_order_of_play(map(CountedGame._make, columns), season_spans(seasons))


def _played_in(seasons: QuerySet[Season]) -> QuerySet[Fixture]:
    return Fixture.objects.filter(season__in=seasons, status=Status.PLAYED).order_by()


def season_spans(seasons: QuerySet[Season]) -> list[SeasonSpan]:
    by_season = (
        _played_in(seasons)
        .values_list("season")
        .annotate(
            last=Max(GAME_TIME), undated=Count("pk", filter=Q(played_at=None, scheduled_at=None))
        )
    )
    ends = {pk: last for pk, last, undated in by_season if not undated}
    starts = cast(SeasonQuerySet, seasons).in_order_of_play().values_list("pk", "starts_at")  # type: ignore[misc]
    return [SeasonSpan(pk, start, ends.get(pk)) for pk, start in starts]
