"""A season on one screen for the room, with nothing to scroll."""

import math
from collections.abc import Iterator
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from config.cache import cached
from config.database.transactions import snapshot
from games.statistics.queries.scorers import scorers_of
from league.access import find_season
from league.fixtures.queries import listed_from
from league.models import Role, Season
from league.seasons.queries.loading import load_season
from league.state.due import games_due, latest_results
from web.base import View, page
from web.fixtures.listing import claim_states
from web.live.following import render_following
from web.people.links import shown_link
from web.standings.sections import GroupTable, Section, sections_of, titles_of

LATEST_SHOWN, NEXT_SHOWN = 5, 8
# So that a panel can be read from across a room.
ROWS_A_PANEL, SCORERS_SHOWN = 12, 8
RETRY_SECONDS = 15


def _tries_again(view: View) -> View:
    """Nobody is at a TV to reload a page that says no."""

    @wraps(view)
    def respond(request: HttpRequest, **kwargs: int) -> HttpResponse:
        response = view(request, **kwargs)
        if response.status_code >= 400:
            response["Refresh"] = RETRY_SECONDS
        return response

    return respond


@_tries_again
@page
def tv(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    return _screen(request, actor, season_id, {})


@never_cache
@_tries_again
@page
def with_qr_code(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    """Its address is under the share page's, to get the cookie that holds the link."""
    qr_code = shown_link(request, find_season(actor, season_id, Role.ORGANIZER))
    return _screen(request, actor, season_id, qr_code) if qr_code else redirect("share", season_id)


def _screen(
    request: HttpRequest, actor: Actor, season_id: int, qr_code: dict[str, object]
) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        asked = ("tv", season.league.version, season_id, season.league.today())
        context = {"season": season, "live": cached(asked, lambda: _live_part(season)), **qr_code}
        return render_following(request, season, "seasons/templates/tv/page.html", context)


def _live_part(season: Season) -> str:
    loaded_season = load_season(season)
    every_section = sections_of(loaded_season)
    begun = [section for section in every_section if section.phase.status != "waiting"]
    sections = begun or every_section[:1]
    next_games = [] if loaded_season.is_finished else games_due(loaded_season)[:NEXT_SHOWN]
    due = listed_from(loaded_season, next_games)
    context = {
        "season": season,
        "is_one_day": len({fixture.time and fixture.time.date() for fixture in due}) == 1,
        "titles": titles_of(loaded_season),
        "champion": loaded_season.champion if loaded_season.is_finished else None,
        "brackets": [section for section in sections if section.bracket],
        "panels": [(section, tables) for section in sections for tables in _panels(section)],
        "scorers": scorers_of(season)[:SCORERS_SHOWN] if season.league.sport.has_squads else (),
        "latest": listed_from(loaded_season, latest_results(loaded_season)[:LATEST_SHOWN]),
        "due": due,
        "states": claim_states(season),
    }
    return render_to_string("seasons/templates/tv/live.html", context)


def _panels(section: Section) -> Iterator[list[GroupTable]]:
    """Small tables go two to a panel, and a long one is cut into even parts."""
    panel: list[GroupTable] = []
    for table in (*section.tables, *section.conferences):
        if not table.rows:
            continue
        parts = math.ceil(len(table.rows) / ROWS_A_PANEL)
        length = math.ceil(len(table.rows) / parts)
        for first in range(0, len(table.rows), length):
            part = table._replace(rows=table.rows[first : first + length])
            if panel and sum(len(shown.rows) + 1 for shown in (*panel, part)) > ROWS_A_PANEL + 2:
                yield panel
                panel = []
            panel.append(part)
    if panel:
        yield panel
