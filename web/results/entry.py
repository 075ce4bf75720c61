"""Typing a score, and what follows any result that is saved on a page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from games.models import Claim, ClaimState
from games.results.queries.results import read_result
from games.results.services.results import save_or_dispute
from games.results.services.revisions import check_can_be_played
from games.results.services.submissions import Submission
from league.access import RECORDER, find_fixture, may, own_teams_in
from league.models import Fixture, Role
from league.seasons.queries.loading import load_season
from league.seasons.queries.problems import problems_of
from league.writes import run_write
from web.base import bound, form_view, submit
from web.forms.fields import Cleaned
from web.results.forms import ScoreForm


def open_fixture(actor: Actor, pk: int, to_correct: bool = False) -> Fixture:
    fixture = find_fixture(actor, pk, Role.SCOREKEEPER if to_correct else RECORDER)
    check_can_be_played(fixture)
    return fixture


def save_and_go_on(
    request: HttpRequest,
    actor: Actor,
    fixture: Fixture,
    sent: Submission,
    replacing: int | None,
    url_name: str,
) -> str:
    """Gives the next page's address. `url_name` is this page's, which the next game opens in."""
    saved = run_write(actor, save_or_dispute, fixture, sent=sent, replacing=replacing)
    managed = () if may(actor, Role.SCOREKEEPER, fixture) else own_teams_in(actor, fixture)
    if isinstance(saved, Claim):
        messages.info(request, _claim_message(saved, is_manager=bool(managed)))
    else:
        messages.success(request, _saved_message(fixture))

    if managed:
        return reverse("my-team", args=[min(managed)])
    if isinstance(saved, Claim):
        return reverse("game", args=[fixture.pk])
    if replacing:
        for problem in problems_of(load_season(fixture.season)):
            if problem.code == "outdated_phase":
                messages.error(request, problem.detail)
        return reverse("game", args=[fixture.pk])
    unplayed = [game for game in load_season(fixture.season).fixtures if game.is_playable]
    later = [game for game in unplayed if (game.round, game.id) > (fixture.round, fixture.pk)]
    if unplayed:
        return reverse(url_name, args=[(later or unplayed)[0].id])
    return reverse("season", args=[fixture.season_id])


def _claim_message(claim: Claim, is_manager: bool) -> str:
    if claim.state != ClaimState.DISPUTED:
        return "Sent. It counts when your opponent confirms it."
    advice = "A scorekeeper or the organizer settles it." if is_manager else "Choose the right one."
    return f"Someone has entered another result for this game. {advice}"


def _saved_message(fixture: Fixture) -> str:
    score = f"{fixture.home_score}–{fixture.away_score}"
    if fixture.home_shootout is not None:
        score += f" ({fixture.home_shootout}–{fixture.away_shootout})"
    return f"Saved: {fixture.home_name} {score} {fixture.away_name}."


@form_view
def score(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    fixture = open_fixture(actor, fixture_id, "correct" in request.GET)
    is_correction = fixture.has_result and "correct" in request.GET
    if fixture.has_result and not is_correction and request.method != "POST":
        return redirect(reverse("game", args=[fixture_id]) + "?saved")
    stored = read_result(fixture).figures if is_correction else None
    form = bound(ScoreForm, request, fixture=fixture, stored=stored)

    def act(data: Cleaned) -> HttpResponse:
        if form.is_untouched and data["revision"] == fixture.revision:
            return redirect("game", fixture_id)
        sent = Submission(form.record(), teams=data["teams"])
        return redirect(save_and_go_on(request, actor, fixture, sent, data["revision"], "score"))

    context = {"fixture": fixture, "form": form, "revision": is_correction}
    return submit(form, act) or render(request, "results/templates/entry/score.html", context)
