"""The rules of each game, to play from and to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.actor import Actor
from games.engine.gridiron import printed_chart
from games.engine.records import HouseRules
from games.models import Match
from league.access import find_season
from league.leagues.rules import SPORTS
from league.models import Season
from web.base import page
from web.house_rules.wording import house_rules_told, unusual_house_rules


@page
def of_game(request: HttpRequest, actor: Actor, game: str) -> HttpResponse:
    if game not in SPORTS:
        raise Http404
    return rules_page(request, game, {})


@page
def of_season(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id)
    return rules_page(request, season.league.game, season.house_rules, season)


def rules_page(
    request: HttpRequest,
    game: str,
    rules: HouseRules,
    season: Season | None = None,
    match: Match | None = None,
) -> HttpResponse:
    context = {
        "match": match,
        "season": season,
        "rules": house_rules_told(game, rules),
        "unusual": unusual_house_rules(game, rules),
        "chart": printed_chart,
    }
    return render(request, f"house_rules/templates/{game}.html", context)
