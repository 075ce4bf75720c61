"""Typing a score, and what follows any result that is saved on a page."""

from datetime import timedelta
from urllib.parse import urlencode

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.errors import Conflict, NotFound
from games.models import Claim, ClaimState
from games.results.queries.results import Result, read_result
from games.results.services.open_play import games_between, save_open_game
from games.results.services.results import save_or_dispute
from games.results.services.submissions import Submission
from league.access import find_fixture, may, own_teams_in
from league.models import Fixture, Role
from league.seasons.queries.loading import load_season
from league.seasons.queries.problems import problems_of
from league.writes import run_write
from web.base import bound, form_view, submit
from web.forms.fields import Cleaned, Form
from web.results.addresses import game_to_record, game_url
from web.results.forms import ScoreForm


def save_and_go_on(
    request: HttpRequest,
    actor: Actor,
    fixture: Fixture,
    sent: Submission,
    replacing: int | None,
    url_name: str,
) -> str:
    """Gives the next page's address. `url_name` is this page's, which the next game opens in."""
    if fixture.pk is None:
        return save_in_open_play(request, actor, fixture, sent)
    saved = run_write(actor, save_or_dispute, fixture, sent=sent, replacing=replacing)
    return _tell_and_go_on(request, actor, fixture, saved, replacing, url_name)


def save_in_open_play(
    request: HttpRequest, actor: Actor, game: Fixture, sent: Submission, is_another: bool = False
) -> str:
    saved = run_write(actor, save_open_game, game, sent=sent, is_another=is_another)
    if not saved.is_the_same_game:
        return _tell_and_go_on(request, actor, saved.fixture, saved.outcome, None, "")
    latest = games_between(load_season(game.season), game)[-1].id
    entered = [saved.fixture.pk, latest, sent.record, sent.shown_conditions]
    query = urlencode({"entered": signing.dumps(entered, salt=__name__, compress=True)})
    return f"{game_url(game, 'same-game')}?{query}"


@form_view
def same_game(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    """Says that a result has counted once, and takes it after all if it was another game."""
    game = game_to_record(actor, ids)
    try:
        pk, latest, record, conditions = signing.loads(
            request.GET.get("entered", ""), salt=__name__, max_age=timedelta(hours=1)
        )
    except signing.BadSignature:
        raise NotFound("This page is out of date. If a game is missing, record it again.") from None
    earlier = find_fixture(actor, pk)

    def act(_: Cleaned) -> HttpResponse:
        if [row.id for row in games_between(load_season(game.season), game)][-1:] != [latest]:
            raise Conflict(
                "Another game between you has been recorded meanwhile. Look under Games."
            )
        sent = Submission(record, shown_conditions=conditions)
        return redirect(save_in_open_play(request, actor, game, sent, is_another=True))

    form = bound(Form, request)
    context = {"fixture": earlier, "form": form, "next": _page_after(actor, earlier)}
    return submit(form, act) or render(request, "results/templates/entry/same_game.html", context)


def _page_after(actor: Actor, fixture: Fixture) -> str:
    """In open play."""
    if managed := own_teams_in(actor, fixture):
        return f"{reverse('my-team', args=[min(managed)])}?season={fixture.season_id}"
    return reverse("play", args=[fixture.season_id])


def _tell_and_go_on(
    request: HttpRequest,
    actor: Actor,
    fixture: Fixture,
    saved: Result | Claim,
    replacing: int | None,
    url_name: str,
) -> str:
    managed = () if may(actor, Role.SCOREKEEPER, fixture) else own_teams_in(actor, fixture)
    if isinstance(saved, Claim):
        messages.info(request, _claim_message(saved, is_manager=bool(managed)))
    else:
        messages.success(request, _saved_message(fixture))

    if not replacing and load_season(fixture.season).phases[fixture.phase_id].phase.rules.is_open:
        return _page_after(actor, fixture)
    if managed:
        return reverse("my-team", args=[min(managed)])
    if isinstance(saved, Claim):
        return reverse("game", args=[fixture.pk])
    if replacing:
        for problem in problems_of(load_season(fixture.season)):
            if problem.code == "outdated_phase":
                messages.error(request, problem.detail)
        return reverse("game", args=[fixture.pk])
    state = load_season(fixture.season)
    if state.engine_teams:  # The table has moved on, and the next game may be for the phone.
        return reverse("season", args=[fixture.season_id])
    unplayed = [game for game in state.fixtures if game.is_playable]
    later = [game for game in unplayed if (game.round, game.id) > (fixture.round, fixture.pk)]
    if unplayed:
        return reverse(url_name, args=[(later or unplayed)[0].id])
    return reverse("season", args=[fixture.season_id])


def _claim_message(claim: Claim, is_manager: bool) -> str:
    if claim.state != ClaimState.DISPUTED:
        return "Sent. It counts when your opponent confirms it."
    if is_manager:
        return "Someone has entered another result for this game, so it is disputed."
    return "Someone has entered another result for this game. Choose the right one."


def _saved_message(fixture: Fixture) -> str:
    score = f"{fixture.home_score}–{fixture.away_score}"
    if fixture.home_shootout is not None:
        score += f" ({fixture.home_shootout}–{fixture.away_shootout})"
    return f"Saved: {fixture.home_name} {score} {fixture.away_name}."


@form_view
def score(request: HttpRequest, actor: Actor, *ids: int) -> HttpResponse:
    fixture = game_to_record(actor, ids, "correct" in request.GET)
    is_correction = fixture.has_result and "correct" in request.GET
    if fixture.has_result and not is_correction and request.method != "POST":
        return redirect(reverse("game", args=[fixture.pk]) + "?saved")
    stored = read_result(fixture).figures if is_correction else None
    form = bound(ScoreForm, request, fixture=fixture, stored=stored)

    def act(data: Cleaned) -> HttpResponse:
        if form.is_untouched and data["revision"] == fixture.revision:
            return redirect("game", fixture.pk)
        sent = Submission(form.record(), teams=data["teams"])
        return redirect(save_and_go_on(request, actor, fixture, sent, data["revision"], "score"))

    context = {"fixture": fixture, "form": form, "revision": is_correction}
    return submit(form, act) or render(request, "results/templates/entry/score.html", context)
