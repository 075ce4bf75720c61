"""A season on one screen for the room, with nothing to scroll."""

import math
from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from accounts.throttling import costly_read
from config.cache import cached
from config.database.transactions import snapshot
from games.statistics.queries.games import latest_results
from league.access import find_season
from league.fixtures.queries import listed
from league.models import Fixture, Role, Season
from league.seasons.queries.loading import load_season
from web.base import page
from web.people.links import shown_link
from web.standings.sections import Section, sections_of, titles_of

LATEST_SHOWN, NEXT_SHOWN = 5, 8
ROWS_A_COLUMN = 24


@page
def tv(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    """With `?version=`, only the part that changes, or a 204 if nothing has."""
    return _screen(request, actor, season, {})


@never_cache
@page
def with_qr_code(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    """Its address is under the share page's, to get the cookie that holds the link."""
    qr_code = shown_link(request, find_season(actor, season, Role.ORGANIZER))
    return _screen(request, actor, season, qr_code) if qr_code else redirect("share", season)


def _screen(
    request: HttpRequest, actor: Actor, season: int, qr_code: dict[str, object]
) -> HttpResponse:
    def build() -> str:
        with costly_read(request, actor):
            return _live_part(found)

    with snapshot():
        found, held = find_season(actor, season), request.GET.get("version")
        if held == str(found.league.version):
            return HttpResponse(status=204)
        live = cached(("tv", found.league.version, season), build)
    if held is not None:
        return HttpResponse(live)
    return render(
        request, "seasons/templates/tv/page.html", {"season": found, "live": live, **qr_code}
    )


def _live_part(season: Season) -> str:
    loaded = load_season(season)
    sections = sections_of(loaded)[:1]
    playable = season.fixtures.filter(Fixture.playable()).order_by(*Fixture.soonest_first())
    due = [] if loaded.is_finished else list(listed(playable[:NEXT_SHOWN]))
    context = {
        "season": season,
        "is_one_day": len({fixture.time and fixture.time.date() for fixture in due}) == 1,
        "titles": titles_of(loaded)[:4],
        "section": sections[0] if sections else None,
        "columns": [column for section in sections for column in _columns(section)],
        "latest": latest_results(season, LATEST_SHOWN),
        "due": due,
    }
    return render_to_string("seasons/templates/tv/live.html", context)


def _columns(section: Section) -> Iterator[tuple[str, object]]:
    """A long table is cut into even parts, which stand side by side."""
    for group, rows in section.tables:
        length = math.ceil(len(rows) / math.ceil(len(rows) / ROWS_A_COLUMN)) if rows else 1
        name = group.name if len(section.tables) > 1 else "Team"
        yield from ((name, rows[first : first + length]) for first in range(0, len(rows), length))
