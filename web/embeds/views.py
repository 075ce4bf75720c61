"""The only pages that other sites may frame. They ignore cookies, and hold no form."""

from csp.constants import NONE
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from accounts.actor import Actor
from accounts.throttling import costly_read
from config.cache import cached
from config.database.transactions import snapshot
from config.error_responses import status_of
from config.errors import Refusal
from league.access import find_season
from league.models import Season, Visibility
from league.people.sessions import link_for
from league.seasons.queries.loading import load_season
from web.fixtures.listing import games_tab, today_in
from web.seasons.tabs import brackets_tab
from web.standings.sections import sections_of
from web.templatetags.teams import crests


def _tables(season: Season) -> str:
    sections = [own for own in sections_of(load_season(season)) if not own.bracket]
    return render_to_string(
        "embeds/templates/tables.html", {"season": season, "sections": sections}
    )


PARTS = {
    "table": _tables,
    "games": lambda season: games_tab(season, "", is_embedded=True),
    "bracket": brackets_tab,
}


@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"], "form-action": [NONE]})  # type: ignore[arg-type]
def embed(request: HttpRequest, season: int, part: str) -> HttpResponse:
    def build() -> str:
        with costly_read(request, actor):
            return crests(found, with_logos=found.league.visibility == Visibility.PUBLIC) + PARTS[
                part
            ](found)

    link = link_for(token) if (token := request.GET.get("token")) else None
    actor = Actor("", links=(link.held,) if link and link.is_read_only else ())
    try:
        with snapshot():
            found = find_season(actor, season)
            content = cached(("embed", found.league.version, season, part, today_in(found)), build)
    except Refusal as refusal:
        return render(
            request,
            "embeds/templates/page.html",
            {"content": refusal.on_page},
            status=status_of(refusal),
        )
    return render(
        request, "embeds/templates/page.html", {"season": found, "content": mark_safe(content)}
    )
