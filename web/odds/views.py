"""The odds tab, and the chances that other pages load once they are shown."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from accounts.actor import Actor
from accounts.throttling import check_forecast_rate
from config.database.transactions import snapshot
from config.errors import Conflict, TooMuchWork
from games.odds.allowances import allowance_for
from games.odds.queries.odds import Odds, odds_of
from games.odds.rules.costs import Allowance
from league.access import find_fixture, find_season
from league.models import Season
from league.seasons.queries.loading import load_season
from league.state.season import SeasonState
from web.base import page
from web.odds.chances import champion_chance, chance_table
from web.odds.positions import position_panels
from web.seasons.frame import in_frame, is_up_to_date, render_tab, shared
from web.templatetags.cardleague import percent

TEAMS_ON_TV = 8


def _odds(season: SeasonState, allowance: Allowance) -> Odds | None:
    """None for a season that cannot be played out as it is set up, or that open play decides."""
    if _is_still_open(season):
        return None
    try:
        return odds_of(season, allowance=allowance)
    except Conflict:
        return None


def _odds_if_in_time(request: HttpRequest, actor: Actor, season: Season) -> Odds | None:
    """For a part of another page, which shows no figure where the tab would say why not."""
    try:
        return _odds(load_season(season), allowance_for(request, actor, season))
    except TooMuchWork:
        return None


def _is_still_open(loaded_season: SeasonState) -> bool:
    """Its odds would only say who leads today, as if that were nearly certain."""
    deciding = loaded_season.deciding
    return deciding is not None and deciding.phase.is_open_play_under_way


@page
def tab(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    def build() -> str:
        check_forecast_rate(request)
        return _tab_content(load_season(season), allowance_for(request, actor, season))

    with snapshot():
        season = find_season(actor, season_id)
        if is_up_to_date(request, season.league.version):
            return HttpResponse(status=204)
        context = in_frame(request, actor, season, "odds")
        try:
            content = shared(context, build)
        except TooMuchWork:  # Not kept for others, since a member is allowed longer.
            content = render_to_string(
                "odds/templates/odds.html", {"is_too_large": True, "panels": []}
            )
        return render_tab(request, context | {"content": content})


def _tab_content(loaded_season: SeasonState, allowance: Allowance) -> str:
    odds = (
        _odds(loaded_season, allowance)
        if len(loaded_season.teams) > 1 and loaded_season.phases
        else None
    )
    headings, rows = chance_table(loaded_season, odds) if odds else ([], [])
    context = {
        "season": loaded_season.season,
        "headings": headings,
        "rows": rows,
        "runs": odds and odds.runs,
        "panels": position_panels(loaded_season, allowance),
        "is_still_open": _is_still_open(loaded_season),
    }
    return render_to_string("odds/templates/odds.html", context)


@page
def on_tv(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        odds = _odds_if_in_time(request, actor, season)
        headings, rows = chance_table(load_season(season), odds) if odds else ([], [])
    shown = {"season": season, "headings": headings, "rows": rows[:TEAMS_ON_TV]}
    return HttpResponse(render_to_string("odds/templates/chances.html", shown))


@page
def of_ties(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        odds = _odds_if_in_time(request, actor, find_season(actor, season_id))
    if odds is None:
        return HttpResponse()
    chances = []
    for (phase, slot), home_chance in odds.ties.items():
        chances.append((phase, slot, 1, percent(home_chance)))
        chances.append((phase, slot, 2, percent(1 - home_chance)))
    return HttpResponse(
        format_html_join("", '<i id="chance-{}-{}-{}" hx-swap-oob="true">{}</i>', chances)
    )


@page
def of_team(request: HttpRequest, actor: Actor, season_id: int, team_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        odds = _odds_if_in_time(request, actor, season)
        row = odds.row_of(team_id) if odds else None
        chance = champion_chance(load_season(season), row) if row else "–"
    return HttpResponse(format_html("{}", chance))


@page
def of_game(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    with snapshot():
        fixture = find_fixture(actor, fixture_id)
        odds = _odds_if_in_time(request, actor, fixture.season)
    if odds is None:
        return HttpResponse()
    swings = []
    for side, team in (("home", fixture.home_id), ("away", fixture.away_id)):
        row = odds.row_of(team)
        after_a_win = odds.champion_after(fixture_id, side, team)
        if row and after_a_win and after_a_win > row.champion + 0.01:
            swings.append((row.team.name, percent(row.champion), percent(after_a_win)))
    told = format_html_join(" ", "A win takes the title chance of {} from {} to {}.", swings)
    return HttpResponse(told or "This game hardly changes who will be champion.")
