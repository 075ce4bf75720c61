"""A season's tabs, and the games left to play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse

from accounts.actor import Actor
from config.cache import cached
from config.database.transactions import snapshot
from config.server.network import shareable_url
from games.results.queries.claims import open_claims
from league.access import RECORDER, find_season, is_insider
from league.fixtures.queries import listed_from
from league.models import Season, Visibility
from league.seasons.queries.loading import load_season
from web.base import page
from web.desk.next_step import to_do_in
from web.fixtures.listing import FIXTURES_SHOWN, claim_states, up_next
from web.forms.numbers import asked_number
from web.phases.open_play import opponents_context
from web.results.claims import shown_claims
from web.seasons import tabs
from web.seasons.frame import in_frame, render_tab, shared


@page
def season(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        context = in_frame(request, actor, season, "season")
        may_see_names = is_insider(actor, season)
        build = partial(tabs.overview_tab, season, context["may_see_league"], may_see_names)
        context["content"] = shared(context, build, may_see_names)
        context["shows_chances"] = context["frame"].tabs[0].title == "Bracket"
        if context["may_organize"] and not season.closed:
            context["to_do"] = cached(
                ("to do", season.league.version, season_id, season.league.today()),
                lambda: to_do_in(season),
            )
        context["next_game"] = up_next(actor, season)
        return render_tab(request, context, "seasons/templates/page.html")


def _plain_tab(
    request: HttpRequest,
    actor: Actor,
    pk: int,
    tab: str,
    build: Callable[[Season, dict[str, Any]], str],
) -> HttpResponse:
    with snapshot():
        season = find_season(actor, pk)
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
def more(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        state = load_season(season)
        parts = {"table": state.first_table, "games": True, "bracket": state.playoffs}
        embeds = []
        for part in parts:
            if parts[part] and season.league.visibility == Visibility.PUBLIC:
                url = shareable_url(request, f"/embed/seasons/{season_id}/{part}/")
                embeds.append(
                    (part, f'<iframe src="{url}" title="The {part}" height="480"></iframe>')
                )
        context = in_frame(request, actor, season, "more")
        context |= {"embeds": embeds, "has_dates": any(game.time for game in state.fixtures)}
        return render_tab(request, context, "seasons/templates/more.html")


@page
def play(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, RECORDER)
    context = in_frame(request, actor, season, "play")
    state, my_teams = load_season(season), set(dict(context["my_teams"]))
    unplayed = [game for game in state.fixtures if game.is_playable]
    unplayed.sort(key=state.is_for_the_engine)
    if not context["may_score"]:
        unplayed = [game for game in unplayed if my_teams.intersection(game.teams)]
    context |= {
        "fixtures": listed_from(state, unplayed[:FIXTURES_SHOWN]),
        "states": claim_states(season),
        **opponents_context(context, asked_number(request, "home")),
    }
    return render_tab(request, context, "seasons/templates/play.html")


@page
def claims(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        context = in_frame(request, actor, season, "claims")
        # Disputes come first.
        shown = shown_claims(actor, open_claims(season).order_by("state", "fixture", "pk"))
    context |= {"claims": shown, "may_record": context["may_score"]}
    return render_tab(request, context, "results/templates/claims.html")
