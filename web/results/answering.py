"""The buttons that answer a claim. Each says what then counts."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.actor import Actor
from config.errors import Refusal
from games.models import OPEN_STATES, Claim, ClaimState
from games.results.services import claims
from league.access import RECORDER, Need, find, own_teams_in, require
from league.models import Fixture, Role
from league.writes import Write, run_write
from web.base import button


def _what_counts(fixture: Fixture) -> str:
    fixture.refresh_from_db()
    waiting = set(fixture.claims.filter(state__in=OPEN_STATES).values_list("state", flat=True))
    if fixture.has_result:
        counts = f"The result is {fixture.home_score}–{fixture.away_score}, and it counts."
        return f"{counts} It is still disputed." if waiting else counts
    if ClaimState.DISPUTED in waiting:
        return "The game counts nowhere until one result is accepted."
    if waiting:
        return "The game counts once the other result is confirmed."
    return "The game has no result. Record it again."


def _answer(
    request: HttpRequest,
    actor: Actor,
    claim_id: int,
    service: Callable[[Write, Claim], Claim],
    done: str,
    need: Need = RECORDER,
) -> HttpResponse:
    claim = find(Claim.objects.all(), actor, claim_id)
    fixture = claim.fixture
    require(actor, need, fixture)
    try:
        run_write(actor, service, claim)
        messages.success(request, f"{done} {_what_counts(fixture)}")
    except Refusal as refusal:
        messages.error(request, refusal.on_page)
    own_teams = own_teams_in(actor, fixture)
    if own_teams and service is claims.confirm_claim:
        return redirect("my-team", min(own_teams))
    return redirect("game", fixture.pk)


@button
def confirm(request: HttpRequest, actor: Actor, claim_id: int) -> HttpResponse:
    return _answer(request, actor, claim_id, claims.confirm_claim, "Confirmed.")


@button
def dispute(request: HttpRequest, actor: Actor, claim_id: int) -> HttpResponse:
    return _answer(request, actor, claim_id, claims.dispute_claim, "Disputed.")


@button
def withdraw(request: HttpRequest, actor: Actor, claim_id: int) -> HttpResponse:
    return _answer(request, actor, claim_id, claims.withdraw_claim, "Withdrawn.")


@button
def reject(request: HttpRequest, actor: Actor, claim_id: int) -> HttpResponse:
    return _answer(request, actor, claim_id, claims.reject_claim, "Rejected.", Role.SCOREKEEPER)
