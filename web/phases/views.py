"""An organizer builds, draws and changes a season's phases."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from accounts.actor import Actor
from config.errors import Refusal
from config.text import listed_in_words
from league.phases.formats import FORMATS
from league.phases.formats.interface import Format
from league.phases.services import draws, phases
from league.phases.services.playoffs import add_conference_playoffs
from league.seasons.queries.loading import load_season
from league.state.rows import PhaseRow
from league.state.season import SeasonState
from league.state.sizes import vacancies
from league.writes import Write, preview_write
from web.base import View, bound, button, form_view, script_view
from web.desk.changes import change_page, open_phase, open_season
from web.forms.fields import Cleaned
from web.forms.numbers import asked_number
from web.phases.forms import ConferencePlayoffsForm, PhaseForm
from web.phases.plan import on_its_schedule, plan_answer, season_plan


def _format_asked_for(request: HttpRequest, loaded_season: SeasonState) -> Format:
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

    def act(write: Write, _: Cleaned) -> str:
        made = phases.create_phase(write, season, **form.cleaned_data)
        return f"Added {made.name}."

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

    def act(write: Write, _: Cleaned) -> str:
        changed = phases.change_phase(write, loaded_phase.phase, **form.cleaned_data)
        return f"Saved {changed.name}."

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
    faults = [str(errors[0]) for errors in form.errors.values()]
    if form.is_valid():
        try:
            with preview_write(actor, season) as preview:
                if stored:
                    phase = phases.change_phase(preview, stored.phase, **form.cleaned_data)
                else:
                    phase = phases.create_phase(preview, season, **form.cleaned_data)
                loaded_season = preview.season_state(season_id)
            faults = list(vacancies(loaded_season, phase).values())[:1]
        except Refusal as refusal:
            faults = [refusal.on_page]
    shown = on_its_schedule(season_plan(loaded_season), season)
    return plan_answer(shown, form.unused(), faults)


@button
def draw(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)

    def act(write: Write, _: Cleaned) -> str:
        draws.generate_fixtures(write, loaded_season.season, phase=phase_id)
        if loaded_phase.phase.rules.is_paired_by_round:
            return "The round is paired."
        return f"{loaded_phase.phase.name} is drawn."

    return change_page(
        request, actor, loaded_season.season, act, title=f"Draw {loaded_phase.phase.name}"
    )


def _button(
    service: Callable[[Write, PhaseRow], object], title: str, done: str, **options: Any
) -> View:
    """A view that calls one service. `{}` in the words is the phase's name."""

    @button
    def view(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
        loaded_season, loaded_phase = open_phase(actor, phase_id)
        name = loaded_phase.phase.name

        def act(write: Write, _: Cleaned) -> str:
            service(write, loaded_phase.phase)
            return done.format(name)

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
take_back = _button(draws.take_back_fixtures, "Take back the draw of {}", "The draw is taken back.")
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

    def act(write: Write, data: Cleaned) -> str:
        added = add_conference_playoffs(write, season, **data)[0]
        return f"Added {listed_in_words([phase.name for phase in added])}."

    form = bound(ConferencePlayoffsForm, request)
    title = "Add the conference playoffs"
    return change_page(request, actor, season, act, form, title=title, action="Add")
