"""Whether a page shows a season's odds, and why not if it does not."""

from typing import NamedTuple

from django.http import HttpRequest

from accounts.actor import Actor
from config.errors import Conflict, Invalid, TooMuchWork
from games.odds.allowances import allowance_for
from games.odds.queries.odds import Odds, odds_of
from league.models import Season
from league.seasons.queries.loading import load_season
from league.state.season import SeasonState

NOT_READY = (
    "Each team's chances will appear here, once the season has its teams and every phase has "
    "enough of them."
)
STILL_OPEN = (
    "Open play has no list of games to come, so it has no odds. Whoever leads when the organizer "
    "ends it is champion."
)
TOO_LARGE = "This season is too large for its odds to be worked out in time."


class ShownOdds(NamedTuple):
    odds: Odds | None
    why_not: str = ""


def why_no_odds(state: SeasonState) -> str:
    """As far as can be told without working them out."""
    if len(state.teams) < 2 or not state.phases:
        return NOT_READY
    if state.deciding and state.deciding.phase.is_open_play_under_way:
        return STILL_OPEN
    return ""


def shown_odds(request: HttpRequest, actor: Actor, season: Season) -> ShownOdds:
    state = load_season(season)
    if why_not := why_no_odds(state):
        return ShownOdds(None, why_not)
    try:
        return ShownOdds(odds_of(state, allowance=allowance_for(request, actor, season)))
    except TooMuchWork:
        return ShownOdds(None, TOO_LARGE)
    except (Conflict, Invalid):
        return ShownOdds(None, NOT_READY)
