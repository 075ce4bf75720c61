"""The card table, and the ways to it. A browser keeps its seats in a cookie for each match."""

import json
from collections.abc import Collection, Iterable
from typing import cast

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from accounts.throttling import MatchThrottle
from config.errors import Invalid, Throttled
from games.engine import GAMES
from games.engine.dealing import commitment_to
from games.engine.records import Side
from games.engine.report import SIDES
from games.matches import services as matches
from games.matches.queries.matches import MatchState, find_match, open_match
from games.matches.queries.seats import LAPSED, own_sides, seated_sides, seats_opened_by
from games.models import Match, MatchStatus, PlayedBy
from games.results.services.open_play import SAME_GAME_WITHIN, stored_game
from league.access import may, own_teams_in, require
from league.models import Fixture, Link, Role, Season
from league.people.queries import managers_today
from league.seasons.queries.loading import load_season
from league.writes import league_write
from web.base import bound, button, form_page, form_view, page, run_and_return, script_view
from web.fixtures.listing import up_next
from web.forms.fields import Cleaned
from web.forms.numbers import number_in
from web.house_rules.views import rules_page
from web.house_rules.wording import unusual_house_rules
from web.matches.card_table import names_at, stamp_of, table_for, teams_at
from web.matches.ending import champion_after, what_it_changed
from web.matches.forms import BY_LINK, ENGINE, HERE, MatchForm
from web.people.links import qr_context
from web.results.addresses import find_game, game_url

# This browser's own seats, and those that it is to hand on.
SEATS, INVITED, LAST_MATCH = "seats", "invited", "last_match"
A_YEAR = 365 * 24 * 60 * 60
# A phone that is further behind than this skips the earliest moves.
MOST_FRAMES = 16


def seat_tokens(request: HttpRequest, cookie: str = SEATS) -> list[str]:
    return request.COOKIES.get(cookie, "").split(":")[:2]


def last_match(request: HttpRequest) -> Match | None:
    if (pk := number_in(request.COOKIES.get(LAST_MATCH, ""))) is None:
        return None
    return Match.objects.filter(pk=pk, status=MatchStatus.PLAYING).only("pk").first()


def _go_to_table(
    request: HttpRequest, match: Match, seats: Iterable[str], invited: Iterable[str] = ()
) -> HttpResponse:
    response = redirect("match", match.pk)
    cookies = [
        (SEATS, ":".join(seats), response.url),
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


def _check_throttle(request: HttpRequest) -> None:
    if not MatchThrottle().allows(request):
        raise Throttled("Too many matches have been started from here. Try again in a minute.")


@button
def play_now(request: HttpRequest, actor: Actor) -> HttpResponse:
    game, _, against = request.POST.get("play", "").partition(":")
    if game not in GAMES or against not in PlayedBy.values:
        raise Invalid("Choose a game and an opponent.")
    _check_throttle(request)
    match, tokens = matches.start_friendly(
        actor=actor, game=game, conditions={"needs_winner": True}, away=against, choose_takers=True
    )
    invited = [tokens["away"]] if "away" in tokens else []
    return _go_to_table(request, match, [tokens["home"]], invited)


def _has_other_phones(season: Season, own_teams: Collection[int]) -> bool:
    lets_players_in = Q(role=Role.SCOREKEEPER) | Q(picks_team=True)
    return (
        managers_today(season).exclude(team__in=own_teams).exists()
        or season.grants.filter(role=Role.SCOREKEEPER).exists()
        or Link.objects.live().filter(lets_players_in, season=season).exists()
    )


def _usual_players(actor: Actor, fixture: Fixture) -> dict[Side, str]:
    teams = dict(zip(SIDES, (fixture.home_id, fixture.away_id), strict=True))
    engine_teams = load_season(fixture.season).engine_teams
    people = [team for team in teams.values() if team not in engine_teams]
    here = own_teams_in(actor, fixture) or set(people[:1])
    if not _has_other_phones(fixture.season, own_teams_in(actor, fixture.season)):
        here = set(people)
    players: dict[Side, str] = {}
    for side, team in teams.items():
        if team in here:
            players[side] = HERE
        else:
            players[side] = ENGINE if team in engine_teams else BY_LINK
    return players


def _match_to_join(fixture: Fixture) -> Match | None:
    """In open play, one that was left unfinished does not keep its two teams from another."""
    if fixture.pk:
        return open_match(fixture)
    pair = (fixture.home_id, fixture.away_id)
    return Match.objects.filter(
        fixture__phase=fixture.phase_id,
        fixture__home__in=pair,
        fixture__away__in=pair,
        status=MatchStatus.PLAYING,
        moved_at__gte=timezone.now() - SAME_GAME_WITHIN,
    ).first()


@form_view
def start(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    fixture = find_game(actor, ids)
    if playing := _match_to_join(fixture):
        return redirect("match", playing.pk)
    may_seat = may(actor, Role.SCOREKEEPER, fixture)
    usual = _usual_players(actor, fixture)

    def act(data: Cleaned) -> HttpResponse:
        home, away = (
            PlayedBy.ENGINE if data.get(side, usual[side]) == ENGINE else PlayedBy.PERSON
            for side in SIDES
        )
        with league_write(actor, fixture) as write:
            if playing := _match_to_join(fixture):  # The other phone has dealt first.
                return redirect("match", playing.pk)
            game = fixture if fixture.pk else stored_game(write, fixture)
            match, tokens = matches.start_match(
                write, game, home=home, away=away, choose_takers=True, teams=data["teams"]
            )
        invited = [token for side, token in tokens.items() if data.get(side) == BY_LINK]
        # A manager needs no token, and so loses the seat along with the team.
        kept = [token for token in tokens.values() if token not in invited and may_seat]
        return _go_to_table(request, match, kept, invited)

    return form_page(
        request,
        bound(
            MatchForm,
            request,
            fixture=fixture,
            usual=list(usual.values()) if may_seat else (),
        ),
        act,
        game_url(fixture, "game" if fixture.pk else "cards"),
        title=f"Play {fixture.pairing} on the phone",
        action="Deal",
        intro="The server deals and referees, and the result counts. "
        "You can leave a match and come "
        "back days later. Once it is dealt, you cannot call it off by yourself.",
    )


def _invitations(
    request: HttpRequest, match: Match, viewers_sides: Collection[Side]
) -> list[dict[str, object]]:
    """A QR code for each seat that this browser is to hand on."""
    if not match.is_playing:
        return []
    address = reverse("match", args=[match.pk])
    have_moved = {side for side, _ in match.moves}
    return [
        {
            "side": side,
            "is_taken": side in have_moved,
            **qr_context(request, f"{address}?seat={token}"),
        }
        for side, token in seats_opened_by(seat_tokens(request, INVITED), match).items()
        if side not in viewers_sides
    ]


def _table(
    request: HttpRequest, actor: Actor, match: Match, seen: int
) -> tuple[list[dict[str, object]], dict[str, object]]:
    """The frames that a phone at ply `seen` has missed, and the table as it is now."""
    sides = own_sides(actor, seat_tokens(request), match)
    fixture = match.fixture
    state = MatchState(match)
    state.names = names_at(state)
    # A seat's token opens its match, and nothing else of a private league.
    season = None
    if fixture and Match.objects.visible_to(actor).filter(pk=match.pk).exists():
        season = fixture.season
    setting: dict[str, object] = {
        "game": match.game,
        "fixture": fixture,
        "season": season,
        "crests_of": season,
        "teams": teams_at(fixture, state.names),
        "way_out": reverse("game", args=[match.fixture_id]) if season else "/",
        "rules_url": reverse("match-rules", args=[match.pk]),
    }
    frames = [
        setting | table_for(state.at(ply), sides, may_move=False) | {"is_frame": True}
        for ply in range(seen + 1, match.ply)[-MOST_FRAMES:]
    ]
    table = (
        setting
        | table_for(state, sides)
        | {
            "reveal": state.reveal,
            "commitment": commitment_to(match.reveal),
            "unusual": unusual_house_rules(match.game, match.conditions.get("house_rules")),
            "invitations": _invitations(request, match, sides),
            "lapsed": LAPSED if not sides and seats_opened_by(seat_tokens(request), match) else "",
            "may_abandon": match.is_playing and fixture and may(actor, Role.SCOREKEEPER, fixture),
        }
    )
    if season and fixture and fixture.has_result and match.revision == fixture.revision:
        teams = [team for side, team in zip(SIDES, match.teams, strict=True) if side in sides]
        table["changed"] = list(what_it_changed(fixture))
        table["next_game"] = teams and not season.closed and up_next(actor, season)
        champion = champion_after(fixture)
        if champion and teams == [champion.id]:
            table["verdict"] = "You are the champion!"
    return frames, table


@never_cache
@page
def table(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    tokens = [*seat_tokens(request), request.GET.get("seat", "")]
    match = find_match(actor, match_id, tokens)
    if "seat" in request.GET:
        return _go_to_table(request, match, seats_opened_by(tokens, match).values())
    # If the engine has opened the game, the page starts before that, and then shows its moves.
    only_the_engine_moved = match.is_playing and all(
        side not in match.people for side, _ in match.moves
    )
    frames, now = _table(request, actor, match, -1 if only_the_engine_moved else match.ply)
    context = now | (frames[0] | {"stamp": "0"} if frames else {"stamp": stamp_of(match)})
    return render(request, "matches/templates/page.html", context)


@page
def rules(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    match = find_match(actor, match_id, seat_tokens(request))
    return rules_page(request, match.game, match.conditions.get("house_rules", {}), match=match)


def _table_answer(request: HttpRequest, actor: Actor, match: Match, seen: int) -> HttpResponse:
    frames, now = _table(request, actor, match, seen)
    return JsonResponse(
        {
            "stamp": stamp_of(match),
            "frames": [render_to_string("matches/templates/felt.html", frame) for frame in frames],
            "html": render_to_string("matches/templates/table.html", now, request),
        }
    )


@script_view("GET")
def changes(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    match = find_match(actor, match_id, seat_tokens(request))
    if request.GET.get("stamp") == stamp_of(match):
        return JsonResponse({})
    seen = number_in(request.GET.get("stamp", "").partition(".")[0])
    return _table_answer(request, actor, match, match.ply if seen is None else seen)


@script_view("POST")
def move(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    match = find_match(actor, match_id, seat_tokens(request))
    sides = seated_sides(actor, seat_tokens(request), match)
    try:
        ply = abs(int(request.POST["ply"]))
        made = json.loads(request.POST["move"][:200])
    except (KeyError, ValueError):
        raise Invalid("That is no move. Reload the page.") from None
    moved = matches.make_move(actor=actor, match=match, sides=sides, ply=ply, move=made)
    return _table_answer(request, actor, moved, ply)


@button
def rematch(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    match = find_match(actor, match_id, seat_tokens(request))
    if match.rematch_id is None:
        _check_throttle(request)
    new, tokens = matches.join_rematch(actor=actor, match=match, tokens=seat_tokens(request))
    return _go_to_table(request, new, tokens.values())


@button
def abandon(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    match = find_match(actor, match_id, ())
    require(actor, Role.SCOREKEEPER, cast(Fixture, match.fixture))
    back = reverse("game", args=[match.fixture_id])
    return run_and_return(
        request,
        lambda: matches.abandon_match(actor=actor, match=match),
        "The match is abandoned.",
        back,
    )
