"""A season's tabs, and the games left to play."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.actor import Actor
from config.cache import cached
from config.database.transactions import snapshot
from games.results.queries.claims import games_to_play, open_claims
from league.access import RECORDER, find_season
from league.fixtures.queries import listed
from league.models import Fixture, Season
from web.base import page
from web.desk.next_step import to_do_in
from web.fixtures.listing import FIXTURES_SHOWN, game_states
from web.phases.open_play import opponents_context
from web.results.claims import shown_claims
from web.seasons import tabs
from web.seasons.frame import in_frame, is_up_to_date, render_tab, shared, shared_season


@page
def season(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        if is_up_to_date(request, season.league.version):
            return HttpResponse(status=204)
        context = in_frame(request, actor, season, "season")
        context["content"] = shared(
            context, lambda: tabs.overview_tab(season, context["may_see_league"])
        )
        context["shows_chances"] = context["frame"].tabs[0].title == "Bracket"
        if context["may_organize"] and not season.closed:
            context["to_do"] = cached(
                ("to do", season.league.version, season_id), lambda: to_do_in(shared_season(season))
            )
        if context["my_teams"] and not season.closed:
            context["next_game"] = games_due(season, *dict(context["my_teams"])).first()
        return render_tab(request, context, "seasons/templates/page.html")


def games_due(season: Season, *teams: int) -> QuerySet[Fixture]:
    return games_to_play(season).filter(Fixture.involving(*teams))


def _plain_tab(
    request: HttpRequest,
    actor: Actor,
    pk: int,
    tab: str,
    build: Callable[[Season, dict[str, Any]], str],
) -> HttpResponse:
    with snapshot():
        season = find_season(actor, pk)
        if is_up_to_date(request, season.league.version):
            return HttpResponse(status=204)
        context = in_frame(request, actor, season, tab)
        context["content"] = shared(context, lambda: build(season, context))
        return render_tab(request, context | {"shows_chances": tab == "bracket"})


@page
def bracket(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    return _plain_tab(
        request, actor, season_id, "bracket", lambda season, _: tabs.brackets_tab(season)
    )


@page
def scorers(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    return _plain_tab(
        request,
        actor,
        season_id,
        "scorers",
        lambda season, context: tabs.scorers_tab(season, context["may_see_league"]),
    )


@page
def play(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, RECORDER)
    context = in_frame(request, actor, season, "play")
    unplayed = season.fixtures.filter(Fixture.playable())
    if not context["may_score"]:
        unplayed = unplayed.filter(Fixture.involving(*dict(context["my_teams"])))
    context |= {
        "fixtures": list(listed(unplayed[:FIXTURES_SHOWN])),
        "states": game_states(season),
        **opponents_context(context),
    }
    return render(request, "seasons/templates/play.html", context)


@page
def claims(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        context = in_frame(request, actor, season, "claims")
        # Disputes come first.
        shown = shown_claims(actor, open_claims(season).order_by("state", "fixture", "pk"))
    return render(
        request,
        "results/templates/claims.html",
        context | {"claims": shown, "may_record": context["may_score"]},
    )
