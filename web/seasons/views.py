"""The season page, its parts that refresh, and the games left to play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.actor import Actor
from accounts.throttling import check_forecast_rate, costly_read
from config.cache import cached
from config.database.transactions import snapshot
from games.results.queries.claims import open_claims
from league.access import RECORDER, find_season, may, may_see_league, own_teams_in
from league.fixtures.queries import listed
from league.models import Fixture, Role
from web.base import page
from web.results.claims import shown_claims
from web.seasons.page import FIXTURES_SHOWN, SharedPart, odds_part, organizers_part, shared_part


@page
def season(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    """With `?version=`, only the part that changes, or a 204 if nothing has."""
    held, wanted = request.GET.get("version"), request.GET.get("from", "")[:9]
    first = int(wanted) if wanted.isdecimal() else None
    with snapshot():
        found = find_season(actor, season)
        version = found.league.version
        if held == str(version):
            return HttpResponse(status=204)
        sees_league, may_organize = may_see_league(actor, found), may(actor, Role.ORGANIZER, found)

        def build() -> SharedPart:
            with costly_read(request, actor):
                return shared_part(found, first, sees_league)

        shared = cached(("season page", version, season, first, sees_league), build)
        may_change = may_organize and not found.closed
        context = {
            "season": found,
            "shared": shared,
            "first_round": first or "",
            "to_do": may_change
            and cached(("to do", version, season), lambda: organizers_part(found)),
            "may_score": may_organize or may(actor, Role.SCOREKEEPER, found),
            "may_organize": may_organize,
            "may_see_league": sees_league,
            "my_teams": [(pk, shared.team_names[pk]) for pk in sorted(own_teams_in(actor, found))],
        }
    return render(request, f"seasons/templates/{'page' if held is None else 'live'}.html", context)


@page
def odds(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    def build() -> str:
        if not actor.is_authenticated:
            check_forecast_rate(request)
        with costly_read(request, actor):
            return odds_part(found)

    with snapshot():
        found = find_season(actor, season)
        return HttpResponse(cached(("odds", found.league.version, season), build))


@page
def play(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season, RECORDER)
    unplayed, may_score = (
        found.fixtures.filter(Fixture.playable()),
        may(actor, Role.SCOREKEEPER, found),
    )
    if not may_score:
        unplayed = unplayed.filter(Fixture.involving(*own_teams_in(actor, found)))
    context = {
        "season": found,
        "fixtures": list(listed(unplayed[:FIXTURES_SHOWN])),
        "may_score": may_score,
    }
    return render(request, "seasons/templates/play.html", context)


@page
def claims(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    with snapshot():
        found = find_season(actor, season)
        # Disputes come first.
        shown = shown_claims(actor, open_claims(found).order_by("state", "fixture", "pk"))
        may_record = may(actor, Role.SCOREKEEPER, found)
    context = {"season": found, "claims": shown, "may_record": may_record}
    return render(request, "results/templates/claims.html", context)
