"""The game page, and what can be done to a game from it."""

from functools import partial

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.engine.records import has_cards
from games.models import OPEN_STATES, Match, MatchStatus
from games.results.queries.claims import claims_shown_to, open_claims
from games.results.queries.results import read_result
from games.results.services import results
from games.results.services.submissions import check_teams
from games.simulation.services import simulate_fixture
from games.writes import league_write, run_write
from league.access import RECORDER, find_fixture, may
from league.fixtures.services.fixtures import change_fixture
from league.models import Role
from web.base import bound, button, form_page, form_view, page, run_and_return
from web.fixtures.listing import claim_states
from web.forms.fields import Cleaned
from web.house_rules.wording import unusual_house_rules
from web.matches.steps import has_steps
from web.results.claims import CLAIMS_SHOWN, shown_claims, sides_of
from web.results.forms import DateForm, MoveForm, ShownFixtureForm
from web.results.history import history_of
from web.results.pads import PADS
from web.seasons.frame import in_frame


@page
def game(request: HttpRequest, actor: Actor, fixture: int) -> HttpResponse:
    if "saved" in request.GET:
        messages.info(request, "This game has a result already.")
    with snapshot():
        found = find_fixture(actor, fixture)
        result = read_result(found) if found.has_result else None
        context: dict[str, object] = {
            "fixture": found,
            **in_frame(request, actor, found.season, "games"),
            "other_legs": found.is_playoff
            and found.season.fixtures.filter(phase=found.phase_id, slot=found.slot).exclude(
                pk=found.pk
            ),
            "states": found.is_playoff and claim_states(found.season),
            "history": history_of(actor, found),
            "past_claims": claims_shown_to(
                actor,
                found.season,
                found.claims.exclude(state__in=OPEN_STATES).reverse()[:CLAIMS_SHOWN],
            ),
            "shown": ShownFixtureForm(fixture=found),
            "may_score": may(actor, Role.SCOREKEEPER, found) and not found.season.closed,
            "may_record": may(actor, RECORDER, found) and not found.season.closed,
            "claims": shown_claims(actor, open_claims(found.season).filter(fixture=found)),
            "may_organize": may(actor, Role.ORGANIZER, found),
            "match": Match.objects.filter(fixture=found)
            .filter(Q(status=MatchStatus.PLAYING) | Q(revision=found.revision))
            .only("status", "fixture")
            .first(),
        }
        if result:
            report, pad = result.report, PADS[found.season.league.game]
            context |= {
                "result": result,
                "sides": sides_of(report, result.names),
                "correct_by": "cards" if pad.taps_in(report.record) else "score",
            }
        if result and has_cards(record := result.figures.record):
            context["story"] = result.story
            context["has_steps"] = has_steps(record)
            context["unusual"] = unusual_house_rules(
                found.season.league.game, record.get("house_rules")
            )
    return render(request, "results/templates/game.html", context)


@button
def simulate(request: HttpRequest, actor: Actor, fixture: int) -> HttpResponse:
    found = find_fixture(actor, fixture, Role.SCOREKEEPER)
    back = reverse("game", args=[fixture])
    form = bound(ShownFixtureForm, request, fixture=found)
    teams = form.cleaned_data["teams"] if form.is_valid() else None
    play = partial(run_write, actor, simulate_fixture, found, teams=teams)
    return run_and_return(request, play, "The engine has played it.", back)


@form_view
def delete_result(request: HttpRequest, actor: Actor, fixture: int) -> HttpResponse:
    found = find_fixture(actor, fixture, Role.SCOREKEEPER)

    def act(data: Cleaned) -> str:
        run_write(actor, results.delete_result, found, expected={data["revision"]})
        return "The game is unplayed again."

    return form_page(
        request,
        bound(ShownFixtureForm, request, fixture=found),
        act,
        reverse("game", args=[fixture]),
        title="Delete the result",
        action="Delete",
        intro=f"{found.home_name} v {found.away_name} will be unplayed again.",
    )


@form_view
def move(request: HttpRequest, actor: Actor, fixture: int) -> HttpResponse:
    found = find_fixture(actor, fixture, Role.SCOREKEEPER)

    def act(data: Cleaned) -> HttpResponse:
        target = data["target"]
        moved = run_write(
            actor,
            results.move_result,
            found,
            target=target,
            expected={data["revision"]},
            target_teams=(target.home_id, target.away_id),
        )
        messages.success(request, "The result has moved here.")
        return redirect("game", moved.fixture.pk)

    form = bound(MoveForm, request, fixture=found)
    back = reverse("game", args=[fixture])
    intro = (
        "For a result entered in the wrong place. In the return game, each team keeps its score."
    )
    return form_page(request, form, act, back, title="Move the result", action="Move", intro=intro)


@form_view
def reschedule(request: HttpRequest, actor: Actor, fixture: int) -> HttpResponse:
    found = find_fixture(actor, fixture, Role.ORGANIZER)
    league = found.season.league
    due = found.scheduled_at and league.local(found.scheduled_at).replace(tzinfo=None)

    def act(data: Cleaned) -> str:
        with league_write(actor, found) as write:
            write.check(Role.ORGANIZER, found)
            check_teams(found, data["teams"])
            changes = form.edited(("scheduled_at", "round"))
            if not changes.get("round"):
                changes.pop("round", None)  # A date can be cleared, and a round cannot.
            change_fixture(write, found, pitch=data["pitch"], **changes)
        return "Saved."

    initial = {"scheduled_at": due, "round": found.round, "pitch": found.pitch}
    form = bound(DateForm, request, fixture=found, initial=initial)
    back = reverse("game", args=[fixture])
    return form_page(
        request, form, act, back, title="Set the date", intro=f"Times are in {league.time_zone}."
    )
