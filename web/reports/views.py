"""A season's report and its rounds', to copy into a chat."""

from django.http import HttpRequest, HttpResponse

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.reports.queries.seasons import season_report
from league.access import find_season
from league.costs import STATISTICS_PACE, check_cost
from league.seasons.queries.loading import load_season
from web.base import page
from web.forms.numbers import asked_number
from web.seasons.frame import in_frame, render_tab


@page
def report(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        check_cost(request, actor, season, STATISTICS_PACE)
        state, number = load_season(season), asked_number(request, "round")
        rounds = {g.round for g in state.fixtures if g.outcome and not state.is_open_play(g)}
        context = in_frame(request, actor, season, "more") | {
            "article": season_report(season, number),
            "number": number,
            "earlier": max((n for n in rounds if number is None or n < number), default=None),
            "later": min((n for n in rounds if number and n > number), default=None),
        }
        return render_tab(request, context, "reports/templates/page.html")
