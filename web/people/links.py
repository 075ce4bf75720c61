"""A season's links, and the QR code that hands one round."""

from datetime import timedelta
from functools import partial
from typing import Any

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from config.server.network import (
    ADDRESS_COOKIE,
    addresses_to_choose_from,
    is_on_a_home_network,
    is_this_machine_only,
    shareable_url,
)
from league.access import find, find_season
from league.models import Confirmation, Link, Role, Season
from league.people.queries import link_for
from league.people.services.links import (
    calendar_path,
    change_link,
    create_link,
    link_path,
    revoke_link,
)
from league.seasons.services.nights import create_link_for_players
from league.writes import league_write, run_write
from web.base import bound, button, check_agreed, form_page, form_view, run_and_return
from web.forms.fields import Cleaned, Form
from web.forms.numbers import asked_number
from web.people.wording import told_revoking

# The database holds only a digest, so the organizer's browser keeps the tokens for the evening.
TOKEN_COOKIE = "scorekeeper_link"
TOKENS_KEPT = 6
AN_EVENING = timedelta(hours=12)
A_YEAR = timedelta(days=365)


_KINDS: dict[str, dict[str, Any]] = {
    "score": {},
    "read": {"role": Role.VIEWER},
    "pick": {"role": Role.VIEWER, "picks_team": True},
}


def qr_context(request: HttpRequest, path: str) -> dict[str, object]:
    url = shareable_url(request, path)
    code = segno.make(url, error="m").svg_data_uri(scale=8, light="#fff")
    return {"url": url, "qr_code": code, "is_local": is_this_machine_only(url)}


def _links_made_here(request: HttpRequest, season: Season) -> dict[Link, str]:
    """The live ones with their tokens, latest first."""
    secrets = filter(None, request.COOKIES.get(TOKEN_COOKIE, "").split(":")[:TOKENS_KEPT])
    return {link: s for s in secrets if (link := link_for(s)) and link.season_id == season.pk}


def shown_link(request: HttpRequest, season: Season) -> dict[str, object]:
    """The one in `?link=`, or else the latest that does not skip the season's confirmation."""
    made = _links_made_here(request, season)
    asked = [link for link in made if link.pk == asked_number(request, "link")]
    is_checked = season.confirmation == Confirmation.OPPONENT
    fitting = [link for link in made if not (is_checked and link.role == Role.SCOREKEEPER)]
    if (link := next(iter([*asked, *fitting]), None)) is None:
        return {}
    calendar = link.is_read_only and shareable_url(request, calendar_path(link, made[link]))
    return {
        "link": link,
        "other_links": [other for other in made if other != link],
        "calendar_url": calendar,
        "is_calendar_at_home": calendar and is_on_a_home_network(calendar),
        **qr_context(request, link_path(made[link])),
    }


def show_link(request: HttpRequest, season: Season, secret: str) -> HttpResponse:
    page, link = reverse("share", args=[season.pk]), link_for(secret)
    is_asked_for = (
        link and link.role == Role.SCOREKEEPER and season.confirmation == Confirmation.OPPONENT
    )
    response = redirect(f"{page}?link={link.pk}" if link and is_asked_for else page)
    response.set_cookie(
        TOKEN_COOKIE,
        ":".join([secret, *_links_made_here(request, season).values()][:TOKENS_KEPT]),
        max_age=AN_EVENING,
        path=page,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


@never_cache
@form_view
def share(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season, Role.ORGANIZER)
    if request.method == "POST":
        kind = _KINDS.get(request.GET.get("kind", ""))
        make = create_link_for_players if kind is None else partial(create_link, **kind)
        return show_link(request, found, run_write(actor, make, found)[0])
    context = {"season": found, "addresses": addresses_to_choose_from(request)}
    return render(request, "people/templates/share.html", context | shown_link(request, found))


@button
def choose_address(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    """Every QR code and link that this browser shows from now on has the chosen address."""
    find_season(actor, season, Role.ORGANIZER)
    back = reverse("share", args=[season])
    if link := asked_number(request, "link"):
        back += f"?link={link}"
    response = redirect(back)
    for address in addresses_to_choose_from(request):
        if address.ip == request.POST.get("address"):
            response.set_cookie(ADDRESS_COOKIE, address.ip, A_YEAR, httponly=True, samesite="Lax")
    return response


def _way_in(actor: Actor, link_id: int) -> tuple[Link, str]:
    link = find(Link.objects.filter(person=None), actor, link_id, Role.ORGANIZER)
    return link, f"{reverse('people', args=[link.league_id])}#links"


@button
def close(request: HttpRequest, actor: Actor, link_id: int) -> HttpResponse:
    link, back = _way_in(actor, link_id)
    is_open = "open" in request.GET
    done = "It is open again." if is_open else "Nobody else can come in by it. Those who have stay."
    change = partial(run_write, actor, change_link, link, open=is_open)
    return run_and_return(request, change, done, back)


@button
def revoke(request: HttpRequest, actor: Actor, link_id: int) -> HttpResponse:
    link, back = _way_in(actor, link_id)

    def act(data: Cleaned) -> str:
        with league_write(actor, link) as write:
            check_agreed(request, told_revoking(link))
            revoke_link(write, link)
        return "The link has stopped working."

    return form_page(request, bound(Form, request), act, back, title=f"Revoke “{link.name}”")
