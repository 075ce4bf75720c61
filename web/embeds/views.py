"""The only pages that other sites may frame. They ignore cookies, and hold no form."""

import re
from html import escape, unescape
from urllib.parse import urlencode

from csp.constants import NONE
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from accounts.actor import Actor
from config.cache import cached
from config.database.transactions import snapshot
from config.error_responses import status_of
from config.errors import Refusal
from league.access import find_season
from league.models import Season, Visibility
from league.people.queries import link_for
from league.people.services.links import link_path
from league.seasons.queries.loading import load_season
from web.fixtures.listing import games_tab
from web.live.following import render_following
from web.live.streams import season_stream
from web.seasons.tabs import brackets_tab
from web.standings.sections import sections_of
from web.templatetags.teams import crests

_LINK_TO_A_PAGE = re.compile(r'(?<= href=")/[^"]*')


def _tables(season: Season) -> str:
    sections = [section for section in sections_of(load_season(season)) if not section.bracket]
    return render_to_string(
        "embeds/templates/tables.html", {"season": season, "sections": sections}
    )


def _games(season: Season) -> str:
    return games_tab(season, "", is_embedded=True)


PARTS = {"table": _tables, "games": _games, "bracket": brackets_tab}


@require_safe
@xframe_options_exempt
# With no `frame-ancestors` at all, since even `*` shuts out a page that is opened from a file.
@csp_replace({"frame-ancestors": None, "form-action": [NONE]})  # type: ignore[arg-type]
def embed(request: HttpRequest, season_id: int, part: str) -> HttpResponse:
    def build() -> str:
        return crests(season, with_logos=is_public) + PARTS[part](season)

    token = request.GET.get("token", "")
    try:
        with snapshot():
            season = find_season(_reader(request), season_id)
            is_public = season.league.visibility == Visibility.PUBLIC
            content = cached(
                ("embed", season.league.version, season_id, part, season.league.today()), build
            )
    except Refusal as refusal:
        context = {"content": refusal.on_page}
        return render(request, "embeds/templates/page.html", context, status=status_of(refusal))
    if not is_public:
        content = _with_links_through(token, content)
    stream = f"{reverse('embed-stream', args=[season_id])}?{urlencode({'token': token})}"
    shown = {"season": season, "content": mark_safe(content)}
    return render_following(request, season, "embeds/templates/page.html", shown, stream)


@require_safe
def stream(request: HttpRequest, season_id: int) -> HttpResponse:
    """Many readers share an embed's token, so each stream counts against its address."""
    try:
        return season_stream(request, _reader(request), season_id, sender=Actor())
    except Refusal as refusal:
        return HttpResponse(status=status_of(refusal))


def _reader(request: HttpRequest) -> Actor:
    token = request.GET.get("token", "")
    link = link_for(token) if token else None
    return Actor(links=(link.held,)) if link and link.is_read_only else Actor()


def _with_links_through(token: str, content: str) -> str:
    """Each link opens the read-only link first, so that the reader may see the page it names."""

    def through_the_token(address: re.Match[str]) -> str:
        return escape(f"{link_path(token)}&{urlencode({'next': unescape(address[0])})}")

    return _LINK_TO_A_PAGE.sub(through_the_token, content)
