"""The odds tab, and the chances that other pages load once they are shown."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from accounts.actor import Actor
from accounts.throttling import check_forecast_rate, costly_read
from config.database.transactions import snapshot
from config.errors import Conflict
from games.odds.queries.odds import Odds, odds_of
from league.access import find_fixture, find_season
from league.models import Season
from league.seasons.queries.loading import LoadedSeason
from web.base import page
from web.odds.chances import champion_chance, chance_table
from web.odds.positions import position_panels
from web.seasons.frame import in_frame, is_up_to_date, render_tab, shared, shared_season
from web.templatetags.cardleague import percent

TEAMS_ON_TV = 8


def _odds(request: HttpRequest, actor: Actor, season: Season) -> Odds | None:
    """None for a season that cannot be played out as it is set up, or that open play decides."""
    try:
        with costly_read(request, actor):
            return None if _is_still_open(shared_season(season)) else odds_of(season)
    except Conflict:
        return None


def _is_still_open(season: LoadedSeason) -> bool:
    """Its odds would only say who leads today, as if that were nearly certain."""
    return (deciding := season.deciding) is not None and deciding.phase.is_open_play_under_way


@page
def tab(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    def build() -> str:
        if not actor.is_authenticated:
            check_forecast_rate(request)
        loaded = shared_season(found)
        odds = _odds(request, actor, found) if len(loaded.teams) > 1 and loaded.phases else None
        headings, rows = chance_table(loaded, odds) if odds else ([], [])
        shown = {"season": found, "headings": headings, "rows": rows, "runs": odds and odds.runs}
        return render_to_string(
            "odds/templates/odds.html",
            shown | {"panels": position_panels(loaded), "is_still_open": _is_still_open(loaded)},
        )

    with snapshot():
        found = find_season(actor, season)
        if is_up_to_date(request, found.league.version):
            return HttpResponse(status=204)
        context = in_frame(request, actor, found, "odds")
        return render_tab(request, context | {"content": shared(request, actor, context, build)})


@page
def on_tv(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    with snapshot():
        found = find_season(actor, season)
        odds = _odds(request, actor, found)
        headings, rows = chance_table(shared_season(found), odds) if odds else ([], [])
    shown = {"season": found, "headings": headings, "rows": rows[:TEAMS_ON_TV]}
    return HttpResponse(render_to_string("odds/templates/chances.html", shown))


@page
def of_ties(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    with snapshot():
        odds = _odds(request, actor, find_season(actor, season))
    chances = (
        (phase, slot, side, percent(own))
        for (phase, slot), chance in (odds.ties if odds else {}).items()
        for side, own in ((1, chance), (2, 1 - chance))
    )
    return HttpResponse(
        format_html_join("", '<i id="chance-{}-{}-{}" hx-swap-oob="true">{}</i>', chances)
    )


@page
def of_team(request: HttpRequest, actor: Actor, season: int, team: int) -> HttpResponse:
    with snapshot():
        found = find_season(actor, season)
        rows = (
            [row for row in odds.rows if row.team.id == team]
            if (odds := _odds(request, actor, found))
            else []
        )
        return HttpResponse(
            format_html("{}", champion_chance(shared_season(found), rows[0]) if rows else "–")
        )


@page
def of_game(request: HttpRequest, actor: Actor, fixture: int) -> HttpResponse:
    with snapshot():
        found = find_fixture(actor, fixture)
        odds = _odds(request, actor, found.season)
    swings = [
        (row.team.name, percent(row.champion), percent(after))
        for side, team in (("home", found.home_id), ("away", found.away_id))
        for row in (odds.rows if odds else ())
        if odds
        and row.team.id == team
        and (after := odds.champion_after(fixture, side, team))
        and after > row.champion + 0.01
    ]
    told = format_html_join(" ", "A win takes the title chance of {} from {} to {}.", swings)
    return HttpResponse(told or ("This game hardly changes who will be champion." if odds else ""))
