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
def season(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    with snapshot():
        found = find_season(actor, season)
        if is_up_to_date(request, found.league.version):
            return HttpResponse(status=204)
        context = in_frame(request, actor, found, "season")
        context["content"] = shared(
            context, lambda: tabs.overview_tab(found, context["may_see_league"])
        )
        context["shows_chances"] = context["frame"].tabs[0].title == "Bracket"
        if context["may_organize"] and not found.closed:
            context["to_do"] = cached(
                ("to do", found.league.version, season), lambda: to_do_in(shared_season(found))
            )
        if context["my_teams"] and not found.closed:
            context["next_game"] = games_due(found, *dict(context["my_teams"])).first()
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
        found = find_season(actor, pk)
        if is_up_to_date(request, found.league.version):
            return HttpResponse(status=204)
        context = in_frame(request, actor, found, tab)
        context["content"] = shared(context, lambda: build(found, context))
        return render_tab(request, context | {"shows_chances": tab == "bracket"})


@page
def bracket(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    return _plain_tab(request, actor, season, "bracket", lambda found, _: tabs.brackets_tab(found))


@page
def scorers(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    return _plain_tab(
        request,
        actor,
        season,
        "scorers",
        lambda found, context: tabs.scorers_tab(found, context["may_see_league"]),
    )


@page
def play(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season, RECORDER)
    context = in_frame(request, actor, found, "play")
    unplayed = found.fixtures.filter(Fixture.playable())
    if not context["may_score"]:
        unplayed = unplayed.filter(Fixture.involving(*dict(context["my_teams"])))
    context |= {
        "fixtures": list(listed(unplayed[:FIXTURES_SHOWN])),
        "states": game_states(found),
        **opponents_context(context),
    }
    return render(request, "seasons/templates/play.html", context)


@page
def claims(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    with snapshot():
        found = find_season(actor, season)
        context = in_frame(request, actor, found, "claims")
        # Disputes come first.
        shown = shown_claims(actor, open_claims(found).order_by("state", "fixture", "pk"))
    return render(
        request,
        "results/templates/claims.html",
        context | {"claims": shown, "may_record": context["may_score"]},
    )
