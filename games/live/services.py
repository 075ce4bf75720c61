"""Setting a live score. It takes no lock on its league, so it never waits for a result."""

import secrets

from django.db.models import QuerySet
from django.utils import timezone

from accounts.actor import Actor
from config.database.transactions import write_transaction
from config.errors import Conflict
from games.live.models import LAPSES_AFTER
from games.models import LiveScore
from games.results.services.revisions import check_can_be_played
from league.access import RECORDER, require
from league.models import Fixture
from league.writes import check_is_open


def _scores_of(game: Fixture) -> QuerySet[LiveScore]:
    if game.pk:
        return LiveScore.objects.filter(fixture=game.pk)
    pair = (game.home_id, game.away_id)
    return LiveScore.objects.filter(phase=game.phase_id, fixture=None, home__in=pair, away__in=pair)


def set_live_score(*, actor: Actor, game: Fixture, home_score: int, away_score: int) -> None:
    """`game` may be one of open play that is not stored yet."""
    require(actor, RECORDER, game)
    check_is_open(game)
    check_can_be_played(game)
    if game.has_result:
        raise Conflict(f"{game.pairing} has its result already.", code="already_played")
    with write_transaction():
        show_score(game, home_score, away_score)


def show_score(game: Fixture, home_score: int, away_score: int) -> None:
    """A step of a write."""
    values = {
        "home_id": game.home_id,
        "away_id": game.away_id,
        "home_score": home_score,
        "away_score": away_score,
        "revision": game.revision,
        "changed_at": timezone.now(),
        "stamp": secrets.randbits(30),
    }
    if not _scores_of(game).update(**values):
        new = LiveScore(
            league_id=game.league_id, phase_id=game.phase_id, fixture_id=game.pk, **values
        )
        # Another phone may have just done the same.
        LiveScore.objects.bulk_create([new], ignore_conflicts=True)


def end_live_score(*, actor: Actor, game: Fixture) -> None:
    require(actor, RECORDER, game)
    with write_transaction():
        _scores_of(game).delete()


def clear_lapsed_scores() -> None:
    lapsed = LiveScore.objects.filter(changed_at__lt=timezone.now() - LAPSES_AFTER)
    if lapsed.exists():
        with write_transaction():
            lapsed.delete()
