"""The odds tab, and the chances that other pages load once they are shown."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.odds.rules.plan import has_games_with_no_fixture
from league.access import find_fixture, find_season
from league.models import Season
from league.seasons.queries.loading import load_season
from web.base import page
from web.odds.chances import chance_of, chance_table
from web.odds.positions import position_panels
from web.odds.shown import shown_odds
from web.seasons.frame import in_frame, render_tab, shared
from web.templatetags.cardleague import percent

TEAMS_ON_TV = 8


@page
def tab(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        context = in_frame(request, actor, season, "odds")
        content = shared(context, lambda: _tab_content(request, actor, season))
        return render_tab(request, context | {"content": content})


def _tab_content(request: HttpRequest, actor: Actor, season: Season) -> str:
    state, (odds, why_not) = load_season(season), shown_odds(request, actor, season)
    context = {
        "season": season,
        "chances": odds and chance_table(state, odds),
        "runs": odds and odds.runs,
        "panels": position_panels(state, odds) if odds else [],
        "counts_games_to_come": has_games_with_no_fixture(state),
        "why_not": why_not,
    }
    return render_to_string("odds/templates/odds.html", context)


@page
def on_tv(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        odds, why_not = shown_odds(request, actor, season)
        if odds is None:
            return HttpResponse(format_html("<p>{}</p>", why_not))
        chances = chance_table(load_season(season), odds)
    shown = {"season": season, "chances": chances._replace(rows=chances.rows[:TEAMS_ON_TV])}
    return HttpResponse(render_to_string("odds/templates/chances.html", shown))


@page
def of_ties(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        odds = shown_odds(request, actor, find_season(actor, season_id)).odds
    if odds is None:
        return HttpResponse()
    chances = []
    for (phase, slot), home_chance in odds.ties.items():
        chances.append((phase, slot, 1, percent(home_chance)))
        chances.append((phase, slot, 2, percent(1 - home_chance)))
    return HttpResponse(
        format_html_join("", '<i id="chance-{}-{}-{}" hx-swap-oob="innerHTML">{}</i>', chances)
    )


@page
def of_team(request: HttpRequest, actor: Actor, season_id: int, team_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        odds = shown_odds(request, actor, season).odds
        row = odds.row_of(team_id) if odds else None
        chance = chance_of(row, "champion") if row and row.champion is not None else "–"
    return HttpResponse(format_html("{}", chance))


@page
def of_game(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    with snapshot():
        fixture = find_fixture(actor, fixture_id)
        odds = shown_odds(request, actor, fixture.season).odds
    if odds is None or odds.rows[0].champion is None:
        return HttpResponse()
    swings = []
    for side, team in (("home", fixture.home_id), ("away", fixture.away_id)):
        row = odds.row_of(team)
        after_a_win = odds.swings.get((fixture_id, side, team))
        if row and row.champion is not None and (after_a_win or 0) > row.champion + 0.01:
            swings.append((row.team.name, percent(row.champion), percent(after_a_win or 0)))
    told = format_html_join(" ", "A win takes the title chance of {} from {} to {}.", swings)
    return HttpResponse(told or "This game hardly changes who will be champion.")
