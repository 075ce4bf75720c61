"""The games that are in progress."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games.live.models import LAPSES_AFTER
from games.models import Claim, LiveScore
from league.models import Fixture, Status

# A score that was on its way when its game was saved must not start the game again.
_ON_ITS_WAY = timedelta(seconds=5)


class LiveGame(NamedTuple):
    season: int
    fixture: int | None
    home: int
    away: int
    home_name: str
    away_name: str
    home_score: int
    away_score: int
    pitch: int | None
    changed_at: datetime

    @property
    def score(self) -> str:
        return f"{self.home_score}–{self.away_score}"


def live_games(league_id: int) -> list[LiveGame]:
    claimed = Claim.objects.filter(fixture=OuterRef("fixture"), made_at__gte=OuterRef("changed_at"))
    is_unplayed = Q(
        ~Exists(claimed),
        fixture__status=Status.SCHEDULED,
        fixture__is_dormant=False,
        fixture__revision=F("revision"),
        fixture__home=F("home"),
        fixture__away=F("away"),
    )
    home, away = OuterRef("home"), OuterRef("away")
    saved = Fixture.objects.filter(
        Q(home=home, away=away) | Q(home=away, away=home),
        phase=OuterRef("phase"),
        edited_at__gte=OuterRef("changed_at") - _ON_ITS_WAY,
    )
    scores = LiveScore.objects.filter(
        is_unplayed | Q(~Exists(saved), fixture=None),
        league=league_id,
        changed_at__gt=timezone.now() - LAPSES_AFTER,
        phase__season__closed=False,
        phase__season__is_deleted=False,
        home__is_deleted=False,
        away__is_deleted=False,
    )
    rows = scores.order_by(F("fixture__pitch").asc(nulls_last=True), "pk").values_list(
        *("phase__season", "fixture", "home", "away", "home__name", "away__name"),
        *("home_score", "away_score", "fixture__pitch", "changed_at"),
    )
    return [LiveGame(*row) for row in rows]
