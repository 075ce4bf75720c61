"""Recording a game by tapping its cards: the page, and the requests that its script makes."""

from contextlib import suppress
from dataclasses import asdict, dataclass

from django.core import signing
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from accounts.actor import Actor
from config import limits
from config.errors import Conflict, Invalid
from games.engine.cards import RANK_CODES, SUIT_SYMBOLS
from games.engine.gridiron.chart import CALLS
from games.engine.records import Conditions
from games.engine.report import SIDES, Names
from games.live.services import end_live_score, set_live_score
from games.matches.queries.matches import open_match
from games.models import OPEN_STATES
from games.results.queries.conditions import conditions_of, game_of, stakes_of
from games.results.queries.lineups import names_in, wearers_in
from games.results.queries.results import read_result
from games.results.rules.refereeing import with_stakes_of
from games.results.services.open_play import SAME_GAME_WITHIN, games_between
from games.results.services.submissions import Submission, check_teams
from league.models import Fixture
from league.seasons.queries.loading import load_season
from players.models import SHIRTS
from web.base import page, script_view
from web.forms.numbers import asked_number, number_in
from web.matches.choices import BUTTONS
from web.results.addresses import game_to_record, game_url
from web.results.boards import board_for, figures_shown
from web.results.entry import save_and_go_on
from web.results.pads import PADS


@dataclass
class Shown:
    """What the page was opened on. The phone keeps it with the taps, signed, and sends it back."""

    # None for a game of open play, which is not stored yet.
    fixture: int | None
    teams: list[int]
    # The revision that is being corrected, or None for a first result.
    replacing: int | None
    conditions: Conditions


def _names(fixture: Fixture) -> Names:
    if fixture.has_result:
        return read_result(fixture).names
    return names_in(fixture, wearers_in(fixture))


@page
def keypad(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    fixture = game_to_record(actor, ids, "correct" in request.GET)
    league = fixture.season.league
    names = _names(fixture)
    pad = PADS[league.game]
    teams = [fixture.home_id, fixture.away_id]
    shown = Shown(fixture.pk, teams, None, conditions_of(fixture))
    taps = []
    if fixture.has_result and "correct" in request.GET:
        result = read_result(fixture)
        shown = Shown(fixture.pk, teams, fixture.revision, result.kept_conditions)
        taps = pad.taps_in(result.figures.record)
    setup = {
        "shown": signing.dumps(asdict(shown), salt=__name__, compress=True),
        "taps": taps,
        "board": asdict(
            board_for(game_of(fixture.season), pad, taps, shown.conditions, names, fixture)
        ),
        "draftKey": None
        if shown.replacing
        else f"taps:{league.uid}:{fixture.pk or 'open'}:{teams}",
        # A phone with no taps of its own has nothing to enter for a game that has been saved.
        "leaveFor": fixture.has_result
        and not shown.replacing
        and game_url(fixture, "game") + "?saved",
        "checkUrl": game_url(fixture, "check-taps"),
        "newsUrl": f"{game_url(fixture, 'keypad-news')}?replacing={shown.replacing or ''}",
        "news": _news(fixture, shown.replacing),
        "streamUrl": reverse("season-stream", args=[fixture.season_id]),
        "liveUrl": None if fixture.has_result else game_url(fixture, "keypad-live"),
        "saveUrl": game_url(fixture, "save-taps"),
        "teams": {side: names.team(side) for side in SIDES},
        "players": {side: {shirt: names.player(side, shirt) for shirt in SHIRTS} for side in SIDES},
        "takers": {side: shown.conditions.get(f"{side}_penalty_taker") for side in SIDES},
    }
    context = {"fixture": fixture, "revision": shown.replacing, "setup": setup}
    keys = {
        "ranks": RANK_CODES.values(),
        "suits": SUIT_SYMBOLS,
        "shirts": SHIRTS,
        "calls": {call: BUTTONS[call][1] for call in CALLS},
    }
    return render(request, pad.template, context | keys)


def _news(fixture: Fixture, replacing: int | None) -> str:
    """What has happened to the game that someone who is tapping it in should know."""
    if fixture.pk is None:
        return _news_of_the_pair(fixture)
    if open_match(fixture):
        return "This game is being played as a match, so it cannot be saved here."
    if fixture.has_result and fixture.revision != replacing:
        return f"Someone has saved this game as {fixture.home_score}–{fixture.away_score}."
    if fixture.claims.filter(state__in=OPEN_STATES).exists() and not replacing:
        return "A result for this game is waiting to be confirmed."
    return ""


def _news_of_the_pair(game: Fixture) -> str:
    state, since = load_season(game.season), timezone.now() - SAME_GAME_WITHIN
    for row in reversed(games_between(state, game)):
        if row.outcome and row.recorded_at and row.recorded_at >= since:
            home, away = (state.teams[team].name for team in row.teams)
            return f"{home} {row.home_score}–{row.away_score} {away} has just been saved."
    return ""


@script_view("GET")
def news(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    fixture = game_to_record(actor, ids)
    return JsonResponse({"news": _news(fixture, asked_number(request, "replacing"))})


def _read(fixture: Fixture, sent: QueryDict) -> tuple[Shown, list[str]]:
    try:
        shown = Shown(**signing.loads(sent.get("shown", ""), salt=__name__))
    except signing.BadSignature:
        raise Invalid("This page is out of date. Tap Start again.") from None
    taps = sent.get("taps", "").split()
    if shown.fixture != fixture.pk or len(taps) > limits.LOG_ENTRIES:
        raise Invalid(f"A game has at most {limits.LOG_ENTRIES:,} entries, all for one fixture.")
    check_teams(fixture, (shown.teams[0], shown.teams[1]))
    shown.conditions = with_stakes_of(stakes_of(fixture), shown.conditions)
    return shown, taps


@script_view("GET")
def check(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    fixture = game_to_record(actor, ids)
    shown, taps = _read(fixture, request.GET)
    pad = PADS[fixture.season.league.game]
    board = board_for(
        game_of(fixture.season), pad, taps, shown.conditions, _names(fixture), fixture
    )
    return JsonResponse(asdict(board))


@script_view("POST")
def live(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    """With no score, the taps have been thrown away."""
    fixture = game_to_record(actor, ids)
    home, away = (number_in(request.POST.get(side, "")) for side in SIDES)
    if home is None or away is None or max(home, away) > limits.SCORE:
        end_live_score(actor=actor, game=fixture)
    else:
        with suppress(Conflict):  # The game has been saved meanwhile, and `news` says so.
            set_live_score(actor=actor, game=fixture, home_score=home, away_score=away)
    return JsonResponse({})


@script_view("POST")
def save(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    fixture = game_to_record(actor, ids)
    shown, taps = _read(fixture, request.POST)
    if not taps:
        raise Invalid("Tap the cards first, or type the score.")
    record = PADS[fixture.season.league.game].record(taps, shown.conditions)
    sent = Submission(
        record, teams=(fixture.home_id, fixture.away_id), shown_conditions=shown.conditions
    )
    figures = figures_shown(sent.referee(fixture, shown.conditions))
    if request.POST.get("figures", "").split() != [*map(str, figures)]:
        raise Conflict("These cards no longer give the score on the screen. Look at it again.")
    return JsonResponse(
        {"go": save_and_go_on(request, actor, fixture, sent, shown.replacing, "cards")}
    )
