"""The card table, and the ways to it. A browser keeps its seats in a cookie for each match."""

import json
from collections.abc import Iterable
from typing import Any, cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from accounts.throttling import MatchThrottle
from config.errors import Invalid, Throttled
from games.engine import GAMES
from games.engine.report import SIDES
from games.matches import services as matches
from games.matches.queries.matches import find_match, open_match
from games.matches.queries.seats import LAPSED, own_sides, seated_sides, seats_opened_by
from games.models import Match, MatchStatus, PlayedBy
from games.writes import run_write
from league.access import RECORDER, find_fixture, may, require
from league.models import Fixture, Role
from web.base import bound, button, form_page, form_view, page, run_and_return, script_view
from web.forms.fields import Cleaned
from web.matches.card_table import stamp_of, table_for
from web.matches.forms import BY_LINK, ENGINE, MatchForm
from web.people.links import qr_context

# This browser's own seats, and those that it is to hand on.
SEATS, INVITED, LAST_MATCH = "seats", "invited", "last_match"
A_YEAR = 365 * 24 * 60 * 60


def _tokens(request: HttpRequest, cookie: str = SEATS) -> list[str]:
    return request.COOKIES.get(cookie, "").split(":")[:2]


def last_match(request: HttpRequest) -> Match | None:
    pk = request.COOKIES.get(LAST_MATCH, "")[:18]
    return (
        Match.objects.filter(pk=pk, status=MatchStatus.PLAYING).only("pk").first()
        if pk.isdecimal()
        else None
    )


def _go_to_table(
    request: HttpRequest, match: Match, own: Iterable[str], invited: Iterable[str] = ()
) -> HttpResponse:
    response = redirect("match", match.pk)
    cookies = [
        (SEATS, ":".join(own), response.url),
        (INVITED, ":".join(invited), response.url),
        (LAST_MATCH, str(match.pk), "/"),
    ]
    for name, value, path in cookies:
        if value:
            response.set_cookie(
                name,
                value,
                A_YEAR,
                path=path,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
    return response


def _check_throttle(request: HttpRequest, actor: Actor) -> None:
    asker: Any = request
    if not (actor.is_authenticated or MatchThrottle().allow_request(asker, asker)):
        raise Throttled("Too many matches have been started from here. Try again in a minute.")


@button
def play_now(request: HttpRequest, actor: Actor) -> HttpResponse:
    game, _, against = request.POST.get("play", "").partition(":")
    if game not in GAMES or against not in PlayedBy.values:
        raise Invalid("Choose a game and an opponent.")
    _check_throttle(request, actor)
    match, tokens = matches.start_friendly(
        actor=actor, game=game, conditions={"needs_winner": True}, away=against, choose_takers=True
    )
    return _go_to_table(request, match, [tokens["home"]], filter(None, [tokens.get("away")]))


@form_view
def start(request: HttpRequest, actor: Actor, fixture: int) -> HttpResponse:
    found = find_fixture(actor, fixture, RECORDER)
    if playing := open_match(found):
        return redirect("match", playing.pk)
    may_seat = may(actor, Role.SCOREKEEPER, found)

    def act(data: Cleaned) -> HttpResponse:
        home, away = (
            PlayedBy.ENGINE if data.get(side) == ENGINE else PlayedBy.PERSON for side in SIDES
        )
        match, tokens = run_write(
            actor,
            matches.start_match,
            found,
            home=home,
            away=away,
            choose_takers=True,
            teams=data["teams"],
        )
        invited = [token for side, token in tokens.items() if data.get(side) == BY_LINK]
        # A manager needs no token, and so loses the seat along with the team.
        own = [token for token in tokens.values() if token not in invited and may_seat]
        return _go_to_table(request, match, own, invited)

    return form_page(
        request,
        bound(MatchForm, request, fixture=found, may_seat=may_seat),
        act,
        reverse("game", args=[fixture]),
        title=f"Play {found.pairing} here",
        action="Deal",
        intro="The server deals and referees, and the result counts. "
        "You can leave a match and come "
        "back days later. Once it is dealt, only a scorekeeper can call it off.",
    )


def _table(request: HttpRequest, actor: Actor, match: Match) -> dict[str, object]:
    sides, moved = own_sides(actor, _tokens(request), match), {side for side, _ in match.moves}
    invited = seats_opened_by(_tokens(request, INVITED), match) if match.is_playing else {}
    table = table_for(match, sides)
    address = reverse("match", args=[match.pk])
    return table | {
        "invitations": [
            {
                "side": side,
                "is_taken": side in moved,
                **qr_context(request, f"{address}?seat={token}"),
            }
            for side, token in invited.items()
            if side not in sides
        ],
        "lapsed": LAPSED if not sides and seats_opened_by(_tokens(request), match) else "",
        "may_abandon": match.is_playing
        and match.fixture
        and may(actor, Role.SCOREKEEPER, match.fixture),
    }


@never_cache
@page
def table(request: HttpRequest, actor: Actor, match: int) -> HttpResponse:
    tokens = [*_tokens(request), request.GET.get("seat", "")]
    found = find_match(actor, match, tokens)
    if "seat" in request.GET:
        return _go_to_table(request, found, seats_opened_by(tokens, found).values())
    return render(
        request,
        "matches/templates/page.html",
        _table(request, actor, found) | {"stamp": stamp_of(found)},
    )


def _table_answer(request: HttpRequest, actor: Actor, match: Match) -> HttpResponse:
    html = render_to_string("matches/templates/table.html", _table(request, actor, match), request)
    return JsonResponse({"stamp": stamp_of(match), "html": html})


@script_view("GET")
def changes(request: HttpRequest, actor: Actor, match: int) -> HttpResponse:
    found = find_match(actor, match, _tokens(request))
    if request.GET.get("stamp") == stamp_of(found):
        return JsonResponse({})
    return _table_answer(request, actor, found)


@script_view("POST")
def move(request: HttpRequest, actor: Actor, match: int) -> HttpResponse:
    found = find_match(actor, match, _tokens(request))
    sides = seated_sides(actor, _tokens(request), found)
    try:
        ply, made = abs(int(request.POST["ply"])), json.loads(request.POST["move"][:200])
    except (KeyError, ValueError):
        raise Invalid("That is no move. Reload the page.") from None
    return _table_answer(
        request, actor, matches.make_move(actor=actor, match=found, sides=sides, ply=ply, move=made)
    )


@button
def rematch(request: HttpRequest, actor: Actor, match: int) -> HttpResponse:
    found = find_match(actor, match, _tokens(request))
    if found.rematch_id is None:
        _check_throttle(request, actor)
    new, tokens = matches.join_rematch(actor=actor, match=found, tokens=_tokens(request))
    return _go_to_table(request, new, tokens.values())


@button
def abandon(request: HttpRequest, actor: Actor, match: int) -> HttpResponse:
    found = find_match(actor, match, ())
    require(actor, Role.SCOREKEEPER, cast(Fixture, found.fixture))
    back = reverse("game", args=[found.fixture_id])
    return run_and_return(
        request,
        lambda: matches.abandon_match(actor=actor, match=found),
        "The match is abandoned.",
        back,
    )
