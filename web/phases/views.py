"""An organizer builds, draws and changes a season's phases."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from accounts.actor import Actor
from config.text import listed_in_words
from games.writes import run_write
from league.access import find_phase, find_season
from league.models import Role
from league.phases.formats import FORMATS
from league.phases.services import phases
from league.phases.services.conferences import add_conference_playoffs
from league.phases.services.draws import generate_fixtures
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_phase, load_season
from league.seasons.queries.problems import problems_of
from web.base import bound, button, form_page, form_view, run_and_return
from web.forms.fields import Cleaned
from web.phases.forms import ConferencePlayoffsForm, GroupsForm, LotsForm, PhaseForm


def _organized(actor: Actor, pk: int) -> tuple[LoadedSeason, LoadedPhase, str]:
    phase = find_phase(actor, pk, Role.ORGANIZER)
    return *load_phase(phase), reverse("manage", args=[phase.season_id])


@form_view
def add(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season, Role.ORGANIZER)
    if (format := FORMATS.get(request.GET.get("format", "knockout"))) is None:
        raise Http404
    form = bound(PhaseForm, request, season=load_season(found), format=format)

    def act(data: Cleaned) -> str:
        return f"Added {run_write(actor, phases.create_phase, found, **form.phase_fields()).name}."

    return form_page(
        request,
        form,
        act,
        reverse("manage", args=[season]),
        title=f"Add a phase: {format.title.lower()}",
        action="Add",
    )


@form_view
def edit(request: HttpRequest, actor: Actor, phase: int) -> HttpResponse:
    season, loaded, back = _organized(actor, phase)
    form = bound(PhaseForm, request, season=season, format=loaded.phase.rules, stored=loaded)

    def act(data: Cleaned) -> str:
        return (
            "Saved "
            f"{run_write(actor, phases.change_phase, loaded.phase, **form.phase_fields()).name}."
        )

    intro = (
        "Other teams, another draw or another number of groups takes its fixtures away, "
        "to be drawn again."
    )
    return form_page(request, form, act, back, title=f"Change {loaded.phase.name}", intro=intro)


@form_view
def groups(request: HttpRequest, actor: Actor, phase: int) -> HttpResponse:
    season, loaded, back = _organized(actor, phase)
    form = bound(GroupsForm, request, season=season, stored=loaded)

    def act(data: Cleaned) -> str:
        if form.has_changed():
            run_write(actor, phases.change_phase, loaded.phase, groups=form.groups_chosen())
        return "The groups are saved."

    return form_page(request, form, act, back, title=f"The groups of {loaded.phase.name}")


@form_view
def lots(request: HttpRequest, actor: Actor, phase: int) -> HttpResponse:
    season, loaded, _ = _organized(actor, phase)
    level = [
        team
        for problem in problems_of(season)
        if problem.code == "shared_position" and problem.phase == phase
        for team in problem.teams
    ]
    names = [season.teams[team].name for team in dict.fromkeys([*loaded.phase.lots, *level])]
    form = bound(LotsForm, request, season=season, initial={"lots": "\n".join(names)})

    def act(data: Cleaned) -> str:
        run_write(actor, phases.change_phase, loaded.phase, lots=data["lots"])
        return "The lots are saved."

    intro = (
        "Cut the cards, and put the teams in that order. "
        "It settles only what every tie-breaker leaves level."
    )
    return form_page(
        request,
        form,
        act,
        reverse("season", args=[season.season.pk]),
        title="Draw lots",
        intro=intro,
    )


@button
def draw(request: HttpRequest, actor: Actor, phase: int) -> HttpResponse:
    found = find_phase(actor, phase, Role.ORGANIZER)
    make = partial(run_write, actor, generate_fixtures, found.season, phase=phase)
    return run_and_return(
        request,
        make,
        f"{found.name} has all the fixtures that it can have now.",
        reverse("season", args=[found.season_id]),
    )


@button
def accept_schedule(request: HttpRequest, actor: Actor, phase: int) -> HttpResponse:
    found = find_phase(actor, phase, Role.ORGANIZER)
    accept = partial(run_write, actor, phases.change_phase, found, custom_schedule=True, ended=True)
    return run_and_return(
        request, accept, "These are all its games.", reverse("season", args=[found.season_id])
    )


@button
def remove(request: HttpRequest, actor: Actor, phase: int) -> HttpResponse:
    found = find_phase(actor, phase, Role.ORGANIZER)
    delete = partial(run_write, actor, phases.delete_phase, found)
    return run_and_return(
        request, delete, f"{found.name} is removed.", reverse("manage", args=[found.season_id])
    )


@form_view
def conference_playoffs(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season, Role.ORGANIZER)

    def act(data: Cleaned) -> str:
        added = run_write(actor, add_conference_playoffs, found, **data)[0]
        return f"Added {listed_in_words([phase.name for phase in added])}."

    form, back = bound(ConferencePlayoffsForm, request), reverse("manage", args=[season])
    return form_page(request, form, act, back, title="Add the conference playoffs", action="Add")
