"""The time that a request may spend on odds, for the API and the pages alike."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from accounts.actor import Actor
from accounts.throttling import charge_nothing, check_forecast_rate, pay_ahead
from config import limits
from games.odds.rules.costs import Allowance
from league.models import Season
from league.people.rights import rights_in
from league.seasons.queries.loading import load_season

NEWS_FOR = timedelta(minutes=1)


def allowance_for(
    request: HttpRequest, actor: Actor, season: Season, is_usual: bool = True
) -> Allowance:
    """The usual odds are worked out once for all readers. Just after a result they are due to that
    result, so whoever asks first is not charged for them.
    """

    def pay(seconds: float) -> None:
        if is_usual and _has_news(season):
            charge_nothing(request)
        else:
            check_forecast_rate(request)
            pay_ahead(request, seconds)

    is_a_member = rights_in(actor, season.league_id).is_member
    return Allowance(limits.ODDS_SECONDS_FOR_MEMBERS if is_a_member else limits.READ_SECONDS, pay)


def _has_news(season: Season) -> bool:
    since = timezone.now() - NEWS_FOR
    games = load_season(season).fixtures
    return any(game.revision and game.edited_at and game.edited_at > since for game in games)
