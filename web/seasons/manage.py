"""What an organizer does to a season."""

from contextlib import suppress
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.errors import Conflict, Invalid
from config.text import counted
from games.house_rules.services import change_house_rules
from games.results.queries.conditions import house_rules_of
from games.simulation.services import simulate_season
from games.withdrawals import services as withdrawals
from games.writes import league_write, run_write
from league.access import find, find_season
from league.models import Adjustment, Role, Season, Withdrawal
from league.phases.formats import FORMATS
from league.phases.services import playoffs
from league.phases.services.draws import generate_fixtures, usual_phase
from league.phases.services.phases import change_phase
from league.seasons.queries.loading import load_season
from league.seasons.services import nights, seasons
from league.seasons.services.next_season import start_next_season
from league.standings import services as adjustments
from web.base import bound, button, form_page, form_view, page, run_and_return
from web.forms.fields import Cleaned
from web.seasons import forms
from web.seasons.frame import in_frame
from web.seasons.to_do import to_do_in


def _organized(actor: Actor, pk: int) -> tuple[Season, str]:
    return find_season(actor, pk, Role.ORGANIZER), reverse("manage", args=[pk])


@page
def manage(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, _ = _organized(actor, season)
    loaded = load_season(found)
    to_do = to_do_in(found)
    context = {
        **in_frame(request, actor, found, "manage"),
        "has_table": loaded.first_table is not None,
        "has_conferences": any(len(own.conferences) > 1 for own in loaded.phases.values()),
        "entries": found.entries.select_related("team"),
        "adjustments": found.adjustments.select_related("team"),
        "withdrawals": found.withdrawals.select_related("team"),
        "links": found.links.live().select_related("team", "made_by"),
        "phases": loaded.phases.values(),
        "ready": to_do.ready,
        "problems": to_do.problems,
        "formats": FORMATS.values(),
    }
    return render(request, "seasons/templates/manage.html", context)


@form_view
def rules(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, back = _organized(actor, season)
    form = bound(forms.RulesForm, request, season=found, house_rules=house_rules_of(found))

    def act(data: Cleaned) -> str:
        with league_write(actor, found) as write:
            if house_rules := data.pop("house_rules"):
                change_house_rules(write, found, changes=house_rules)
            # The form shows the rules of the first table, which may have its own.
            rules = (name for name in ("points", "tiebreakers") if name in data)
            if own := {
                name: data.pop(name) for name in rules if getattr(form.table, name) is not None
            }:
                change_phase(write, form.table, **own)
            if data:
                seasons.change_season(write, found, **data)
        return "Saved. The table follows the new rules, and played games keep their scores."

    return form_page(request, form, act, back, title="Name and rules")


@form_view
def add_team(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, back = _organized(actor, season)
    return form_page(
        request,
        bound(forms.LateTeamForm, request, table=load_season(found).first_table),
        lambda data: f"{run_write(actor, nights.join_late, found, **data).name} is in.",
        back,
        title="Add a team",
        action="Add",
        intro="It gets its games against everyone, in rounds that have not begun.",
    )


@button
def remove_team(request: HttpRequest, actor: Actor, season: int, team: int) -> HttpResponse:
    found, back = _organized(actor, season)
    leaving = found.entries.get(team=team).team
    return run_and_return(
        request,
        lambda: run_write(actor, seasons.remove_team, found, team=leaving),
        f"{leaving.name} is out.",
        back,
    )


@form_view
def withdraw(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, back = _organized(actor, season)
    return form_page(
        request,
        bound(forms.WithdrawalForm, request, season=found),
        lambda data: (
            f"{run_write(actor, withdrawals.withdraw, found, **data).team.name} has withdrawn."
        ),
        back,
        title="Withdraw a team",
        action="Withdraw",
        intro="No result is erased, and you can undo it.",
    )


@button
def undo_withdrawal(request: HttpRequest, actor: Actor, withdrawal: int) -> HttpResponse:
    found = find(Withdrawal.objects.all(), actor, withdrawal, Role.ORGANIZER)
    back = reverse("manage", args=[found.season_id])
    return run_and_return(
        request,
        lambda: run_write(actor, withdrawals.undo_withdrawal, found),
        "The team is back.",
        back,
    )


@form_view
def adjust(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, back = _organized(actor, season)

    def act(data: Cleaned) -> str:
        made = run_write(actor, adjustments.adjust_points, found, **data)
        return f"Adjusted the points of {made.team.name}."

    return form_page(
        request,
        bound(forms.AdjustmentForm, request, season=found),
        act,
        back,
        title="Adjust points",
    )


@button
def undo_adjustment(request: HttpRequest, actor: Actor, adjustment: int) -> HttpResponse:
    found = find(Adjustment.objects.all(), actor, adjustment, Role.ORGANIZER)
    back = reverse("manage", args=[found.season_id])
    return run_and_return(
        request, lambda: run_write(actor, adjustments.undo_adjustment, found), "Undone.", back
    )


@form_view
def make_fixtures(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, back = _organized(actor, season)
    return form_page(
        request,
        bound(forms.LegsForm, request, phase=usual_phase(load_season(found))),
        lambda data: (
            f"Made {counted(run_write(actor, generate_fixtures, found, **data), 'fixture')}."
        ),
        back,
        title="Make the missing fixtures",
        action="Make them",
        intro="Fixtures that exist stay as they are, unless you choose fewer legs.",
    )


@form_view
def simulate(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season, Role.SCOREKEEPER)

    def act(data: Cleaned) -> str:
        run = simulate_season(actor=actor, season=found, **data)
        return f"The engine played {counted(run.played, 'game')}, with {run.remaining:,} left."

    form, back = bound(forms.SimulationForm, request), reverse("season", args=[season])
    intro = "The engine deals and plays every game that has no result."
    return form_page(
        request, form, act, back, title="Simulate the rest", action="Play", intro=intro
    )


@form_view
def start_playoffs(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, _ = _organized(actor, season)

    def act(data: Cleaned) -> str:
        run_write(actor, playoffs.seed_playoff, found, **data)
        return "The playoffs are seeded."

    form, back = bound(forms.PlayoffForm, request, season=found), reverse("season", args=[season])
    intro = "First meets last, and the top seeds get any byes."
    return form_page(
        request, form, act, back, title="Start the playoffs", action="Seed", intro=intro
    )


@button
def close(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, back = _organized(actor, season)
    closed = "open" not in request.GET
    change = partial(run_write, actor, seasons.change_season, found, closed=closed)
    return run_and_return(
        request, change, f"{found.name} is {'closed' if closed else 'open'}.", back
    )


@form_view
def next_season(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found, back = _organized(actor, season)

    def act(data: Cleaned) -> HttpResponse:
        with league_write(actor, found) as write:
            following = start_next_season(write, found, **data)
            with suppress(Invalid, Conflict):  # The new season's page says what its draw lacks.
                nights.start_first_phase(write, following)
        messages.success(request, "A QR code is for one season. Tap QR code to make a new one.")
        return redirect("season", following.pk)

    if request.method == "GET" and (following := Season.objects.filter(previous=found).first()):
        return redirect("season", following.pk)
    form = bound(
        forms.NextSeasonForm,
        request,
        initial={"name": f"Season {found.league.seasons.count() + 1}"},
    )
    intro = (
        "It has the same phases, teams and rules, with any promotion. A finished season is closed."
    )
    return form_page(
        request, form, act, back, title="Start the next season", action="Start", intro=intro
    )
