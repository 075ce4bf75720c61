"""An organizer builds, draws and changes a season's phases."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from accounts.actor import Actor
from config.text import listed_in_words
from league.models import Phase
from league.phases.formats import FORMATS
from league.phases.formats.interface import Format
from league.phases.services import draws, phases
from league.phases.services.conferences import add_conference_playoffs
from league.seasons.queries.loading import LoadedSeason, load_season
from league.writes import Write
from web.base import View, bound, button, form_view, script_view
from web.desk.changes import Done, change_page, open_phase, open_season
from web.forms.fields import Cleaned
from web.forms.numbers import asked_number
from web.phases.forms import ConferencePlayoffsForm, PhaseForm
from web.phases.plan import on_its_schedule, plan_answer, season_plan


def _format_asked_for(request: HttpRequest, loaded_season: LoadedSeason) -> Format:
    usual = "knockout" if loaded_season.phases else "round_robin"
    if (format := FORMATS.get(request.GET.get("format", usual))) is None:
        raise Http404
    return format


@form_view
def add(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)
    loaded_season = load_season(season)
    format = _format_asked_for(request, loaded_season)
    form = bound(PhaseForm, request, loaded_season=loaded_season, format=format)

    def act(write: Write, _: Cleaned) -> Done:
        made = phases.create_phase(write, season, **form.cleaned_data)
        return Done(f"Added {made.name}.", reverse("remove-phase", args=[made.pk]))

    return change_page(
        request,
        actor,
        season,
        act,
        form,
        title="Add a phase",
        action="Add",
        plan_after="listed",
        choices=[
            (other.title, f"?format={name}", other is format) for name, other in FORMATS.items()
        ],
        plan_url=f"{reverse('plan', args=[season_id])}?format={format.name}",
    )


@form_view
def edit(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)
    form = bound(
        PhaseForm,
        request,
        loaded_season=loaded_season,
        format=loaded_phase.phase.rules,
        stored=loaded_phase,
    )

    def act(write: Write, _: Cleaned) -> Done:
        changed = phases.change_phase(write, loaded_phase.phase, **form.cleaned_data)
        return Done(f"Saved {changed.name}.")

    title = f"Change {loaded_phase.phase.name}"
    url = f"{reverse('plan', args=[loaded_season.season.pk])}?phase={phase_id}"
    return change_page(
        request,
        actor,
        loaded_season.season,
        act,
        form,
        title=title,
        plan_url=url,
        plan_after="listed",
    )


@script_view("POST")
def plan(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    """The season as it would be with a phase's form saved as it stands."""
    season = open_season(actor, season_id)
    loaded_season = load_season(season)
    stored = loaded_season.phases.get(asked_number(request, "phase") or 0)
    format = stored.phase.rules if stored else _format_asked_for(request, loaded_season)
    form = bound(PhaseForm, request, loaded_season=loaded_season, format=format, stored=stored)
    plans = dict(zip(loaded_season.phases, season_plan(loaded_season), strict=True))
    if form.is_valid():
        plans[stored.phase.pk if stored else 0], faults = form.draft()
    else:
        faults = [str(errors[0]) for errors in form.errors.values()]
    shown = on_its_schedule(list(plans.values()), season)
    return plan_answer(shown, form.unused(), faults)


@button
def draw(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)

    def act(write: Write, _: Cleaned) -> Done:
        draws.generate_fixtures(write, loaded_season.season, phase=phase_id)
        if loaded_phase.phase.rules.is_paired_by_round:
            text, is_new = "The round is paired.", not loaded_phase.state.remaining
        else:
            text = f"{loaded_phase.phase.name} is drawn."
            is_new = not loaded_phase.state.fixtures
        return Done(text, undo=reverse("take-back-draw", args=[phase_id]) if is_new else "")

    return change_page(
        request, actor, loaded_season.season, act, title=f"Draw {loaded_phase.phase.name}"
    )


def _button(
    service: Callable[[Write, Phase], object], title: str, done: str, **options: Any
) -> View:
    """A view that calls one service. `{}` in the words is the phase's name."""

    @button
    def view(request: HttpRequest, actor: Actor, phase: int) -> HttpResponse:
        loaded_season, loaded_phase = open_phase(actor, phase)
        name = loaded_phase.phase.name

        def act(write: Write, _: Cleaned) -> Done:
            service(write, loaded_phase.phase)
            return Done(done.format(name))

        return change_page(
            request, actor, loaded_season.season, act, title=title.format(name), **options
        )

    return view


draw_again = _button(
    draws.draw_again,
    "Draw {} again",
    "{} is drawn afresh, from the teams as they stand.",
    is_random=True,
    always_ask=True,
)
take_back = _button(
    phases.take_back_fixtures, "Take back the draw of {}", "The draw is taken back."
)
drop_vacant_places = _button(
    phases.drop_vacant_places, "Change {}", "{} goes on without that place."
)
remove = _button(phases.delete_phase, "Remove {}", "{} is removed.", always_ask=True)
end = _button(partial(phases.change_phase, ended=True), "End {}", "{} has ended.", always_ask=True)
accept_schedule = _button(
    partial(phases.change_phase, custom_schedule=True, ended=True),
    "Keep {} to the games that it has",
    "{} has all its games.",
)


@form_view
def conference_playoffs(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)

    def act(write: Write, data: Cleaned) -> Done:
        added = add_conference_playoffs(write, season, **data)[0]
        return Done(f"Added {listed_in_words([phase.name for phase in added])}.")

    form = bound(ConferencePlayoffsForm, request)
    title = "Add the conference playoffs"
    return change_page(request, actor, season, act, form, title=title, action="Add")
