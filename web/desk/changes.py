"""A change to a season on a page: its consequences are shown first, told after, and can be undone.

All three come from the season's difference. The change is previewed under the league's lock, and
made only if the organizer has agreed to just those consequences. So what is shown cannot differ
from what happens, even with two phones at work.
"""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.errors import NotFound
from exchange.models import UndoableChange
from exchange.undo import services as undoing
from league.access import find, find_phase, find_season, require
from league.models import Role, Season
from league.seasons.queries.consequences import consequences
from league.seasons.queries.loading import load_phase
from league.state.difference import difference
from league.state.phase import LoadedPhase
from league.state.rows import SeasonRow
from league.state.season import SeasonState
from league.writes import Write, check_is_open, league_write
from web.base import NotAgreed, bound, button, check_agreed, submit
from web.forms.editing import EditForm
from web.forms.fields import Cleaned, Form

# Makes the change, and gives the sentence that says it is done. It is called for the preview too.
Act = Callable[[Write, Cleaned], str]


def as_of(url: str, event: int) -> str:
    """For a button whose consequences the page shows. It asks only if there is a later event."""
    return f"{url}{'&' if '?' in url else '?'}as_of={event}"


def open_season(actor: Actor, pk: int) -> Season:
    """A closed season says so before a form is filled in."""
    season = find_season(actor, pk, Role.ORGANIZER)
    check_is_open(season)
    return season


def open_phase(actor: Actor, pk: int) -> tuple[SeasonState, LoadedPhase]:
    phase = find_phase(actor, pk, Role.ORGANIZER)
    check_is_open(phase)
    return load_phase(phase)


def change_page(
    request: HttpRequest,
    actor: Actor,
    season: Season | SeasonRow,
    act: Act,
    form: Form | None = None,
    *,
    always_ask: bool = False,
    is_random: bool = False,
    role: Role = Role.ORGANIZER,
    back: str = "",
    can_be_undone: bool = True,
    **text: object,
) -> HttpResponse:
    """With no `form`, it is a button. `text` is the context of `form.html`.

    The outcome of a change that `is_random` is not shown until it is made.
    """
    back = back or reverse("manage", args=[season.pk])

    def attempt(data: Cleaned) -> HttpResponse:
        with league_write(actor, season) as write:
            before = write.check_season(role, season.pk)
            preview = write.preview()
            if not (isinstance(form, EditForm) and form.changes_nothing):
                act(preview, dict(data))
            foreseen = difference(before, preview.season_state(season.pk))
            if not foreseen:
                messages.info(request, "That is how it is already.")
                return redirect(back)
            effects = consequences(foreseen)
            shown = [] if is_random else [effect.before for effect in effects]
            has_seen_it = request.GET.get("as_of") == str(write.league.last_event)
            if (shown or always_ask) and not has_seen_it:
                check_agreed(request, shown)
            history = undoing.history_that_would_go(foreseen) if can_be_undone else ""
            done, undo_url = act(write, dict(data)), ""
            if can_be_undone:
                changes = difference(before, write.season_state(season.pk))
                made = undoing.remember(write, changes, history, role)
                undo_url = as_of(reverse("undo", args=[made.pk]), made.sequence)
        told = " ".join([done, *(effect.after for effect in effects if effect.after)])
        messages.success(request, told, extra_tags=undo_url)
        return redirect(back)

    shown_form = form or bound(Form, request)
    try:
        if response := submit(shown_form, attempt):
            return response
    except NotAgreed as question:
        text |= question.context
    if form is None and shown_form.errors:
        messages.error(request, " ".join(map(str, shown_form.non_field_errors())))
        return redirect(back)
    return render(request, "templates/form.html", {"form": shown_form, "back": back, **text})


@button
def undo(request: HttpRequest, actor: Actor, change_id: int) -> HttpResponse:
    try:
        made = find(UndoableChange.objects.select_related("season"), actor, change_id)
    except NotFound:
        raise NotFound("This has been undone already, or can no longer be undone.") from None
    role = Role(made.role)
    require(actor, role, made)

    def act(write: Write, _: Cleaned) -> str:
        undoing.undo(write, made)
        return "That is undone."

    back = "" if role == Role.ORGANIZER else reverse("games", args=[made.season_id])
    return change_page(
        request, actor, made.season, act, role=role, back=back, can_be_undone=False, title="Undo"
    )
