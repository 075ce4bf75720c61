"""The game page, and what can be done to a game from it."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.engine.records import has_cards
from games.engine.report import Report
from games.models import Match, MatchStatus
from games.reports.queries.games import game_report
from games.results.queries.claims import open_claims
from games.results.queries.results import read_result
from games.results.services import results
from games.results.services.notes import set_notes
from games.simulation.pace import keep_pace
from games.simulation.services import simulate_fixture
from league.access import RECORDER, find_fixture, may, may_see_league
from league.models import Role
from league.writes import Write, league_write, run_write
from web.base import bound, button, form_page, form_view, page, run_and_return
from web.desk.changes import change_page
from web.fixtures.dating import sets_times_alone
from web.fixtures.listing import claim_states
from web.fixtures.proposals import shown_proposals
from web.forms.fields import Cleaned
from web.house_rules.wording import unusual_house_rules
from web.matches.steps import has_steps
from web.results.claims import past_claims, shown_claims, sides_of
from web.results.forms import MoveForm, NotesForm, ShownFixtureForm
from web.results.history import history_of
from web.results.pads import PADS
from web.seasons.frame import in_frame, render_tab


@page
def game(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    if "saved" in request.GET:
        messages.info(request, "This game has a result already.")
    with snapshot():
        fixture = find_fixture(actor, fixture_id)
        result = read_result(fixture) if fixture.has_result else None
        context: dict[str, object] = {
            "fixture": fixture,
            **in_frame(request, actor, fixture.season, "games"),
            "shows_up_next": False,
            "other_legs": fixture.is_playoff
            and fixture.season.fixtures.filter(phase=fixture.phase_id, slot=fixture.slot).exclude(
                pk=fixture.pk
            ),
            "states": fixture.is_playoff and claim_states(fixture.season),
            "article": game_report(fixture, may_see_league(actor, fixture.season)),
            "history": history_of(actor, fixture),
            "past_claims": past_claims(actor, fixture),
            "shown": ShownFixtureForm(fixture=fixture),
            "may_score": may(actor, Role.SCOREKEEPER, fixture) and not fixture.season.closed,
            "may_record": may(actor, RECORDER, fixture) and not fixture.season.closed,
            "claims": shown_claims(actor, open_claims(fixture.season).filter(fixture=fixture)),
            "proposals": shown_proposals(actor, Q(fixture=fixture)),
            "sets_times_alone": sets_times_alone(actor, fixture),
            "may_organize": may(actor, Role.ORGANIZER, fixture),
            "match": Match.objects.filter(fixture=fixture)
            .filter(Q(status=MatchStatus.PLAYING) | Q(revision=fixture.revision))
            .only("status", "fixture")
            .first(),
        }
        if result:
            report, pad = result.report, PADS[fixture.season.league.game]
            context |= {
                "result": result,
                "sides": sides_of(report, result.names),
                "box_score": _box_score(report),
                "correct_by": "cards" if pad.taps_in(report.record) else "score",
            }
        if result and has_cards(record := result.figures.record):
            context["story"] = result.story
            context["has_steps"] = has_steps(record)
            context["unusual"] = unusual_house_rules(
                fixture.season.league.game, record.get("house_rules")
            )
    return render_tab(request, context, "results/templates/game.html")


def _box_score(report: Report) -> list[tuple[str, int, int]]:
    """Each figure that either team has."""
    home, away = report.home.box_score or {}, report.away.box_score or {}
    return [(name, home[name], away[name]) for name in home if home[name] or away[name]]


@form_view
def notes(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    fixture = find_fixture(actor, fixture_id, Role.SCOREKEEPER)
    stored = {"notes": read_result(fixture).revision.notes}

    def act(data: Cleaned) -> str:
        run_write(actor, set_notes, fixture, notes=data["notes"], expected={data["revision"]})
        return "The notes are saved."

    form = bound(NotesForm, request, fixture=fixture, initial=stored)
    back = reverse("game", args=[fixture_id])
    return form_page(request, form, act, back, title=f"Notes on {fixture.pairing}")


@button
def simulate(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    fixture = find_fixture(actor, fixture_id, Role.SCOREKEEPER)
    back = reverse("game", args=[fixture_id])
    form = bound(ShownFixtureForm, request, fixture=fixture)
    teams = form.cleaned_data["teams"] if form.is_valid() else None

    def play() -> None:
        with league_write(actor, fixture) as write:
            simulate_fixture(write, fixture, teams=teams)
            keep_pace(write, fixture.season)

    return run_and_return(request, play, "The engine has played it.", back)


@form_view
def delete_result(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    fixture = find_fixture(actor, fixture_id, Role.SCOREKEEPER)

    def act(write: Write, data: Cleaned) -> str:
        results.delete_result(write, fixture, expected={data["revision"]})
        return "The game is unplayed again."

    return change_page(
        request,
        actor,
        fixture.season,
        act,
        bound(ShownFixtureForm, request, fixture=fixture),
        role=Role.SCOREKEEPER,
        back=reverse("game", args=[fixture_id]),
        title="Delete the result",
        action="Delete",
        intro=f"{fixture.home_name} v {fixture.away_name} will be unplayed again.",
    )


@form_view
def move(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    fixture = find_fixture(actor, fixture_id, Role.SCOREKEEPER)

    def act(data: Cleaned) -> HttpResponse:
        target = data["target"]
        moved = run_write(
            actor,
            results.move_result,
            fixture,
            target=target,
            expected={data["revision"]},
            target_teams=(target.home_id, target.away_id),
        )
        messages.success(request, "The result has moved here.")
        return redirect("game", moved.fixture.pk)

    form = bound(MoveForm, request, fixture=fixture)
    back = reverse("game", args=[fixture_id])
    intro = (
        "For a result entered in the wrong place. In the return game, each team keeps its score."
    )
    return form_page(
        request,
        form,
        act,
        back,
        title="Move the result to another game",
        action="Move",
        intro=intro,
    )
