"""An organizer's change to a season: its consequences are shown first, and told after.

The change is really made, and rolled back unless the organizer has agreed to just those
consequences. So what is shown cannot differ from what happens, even with two phones at work.
"""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from games.writes import league_write, settle_all
from league.access import find_phase, find_season
from league.models import Role, Season
from league.seasons.queries.consequences import SeasonState, consequences
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_phase
from league.writes import Write, check_is_open
from web.base import bound, submit
from web.forms.editing import EditForm
from web.forms.fields import Cleaned, Form


class Done(NamedTuple):
    text: str
    # The address of a button that takes it back.
    undo: str = ""


class _NotAgreed(Exception):
    def __init__(self, sentences: list[str], digest: str) -> None:
        self.sentences, self.digest = sentences, digest


def as_of(url: str, event: int) -> str:
    """For a button whose consequences the page shows. It asks only if there is a later event."""
    return f"{url}{'&' if '?' in url else '?'}as_of={event}"


def open_season(actor: Actor, pk: int) -> Season:
    """A closed season says so before a form is filled in."""
    season = find_season(actor, pk, Role.ORGANIZER)
    check_is_open(season)
    return season


def open_phase(actor: Actor, pk: int) -> tuple[LoadedSeason, LoadedPhase]:
    phase = find_phase(actor, pk, Role.ORGANIZER)
    check_is_open(phase)
    return load_phase(phase)


def change_page(
    request: HttpRequest,
    actor: Actor,
    season: Season,
    act: Callable[[Write, Cleaned], Done],
    form: Form | None = None,
    *,
    always_ask: bool = False,
    is_random: bool = False,
    **text: object,
) -> HttpResponse:
    """With no `form`, it is a button. `text` is the context of `form.html`.

    A change that `is_random` is never previewed, since a second try would come out otherwise.
    """
    desk = reverse("manage", args=[season.pk])

    def attempt(data: Cleaned) -> HttpResponse:
        with league_write(actor, season) as write:
            write.check(Role.ORGANIZER, season)
            old = SeasonState.read(season.pk)
            done = None if isinstance(form, EditForm) and form.changes_nothing else act(write, data)
            settle_all(write)
            effects = consequences(old, SeasonState.read(season.pk))
            foreseen = [] if is_random else [effect.before for effect in effects]
            if write.events and (foreseen or always_ask):
                _check_agreed(request, write, foreseen)
        if done and write.events:
            undo = done.undo and as_of(done.undo, write.events[-1].sequence)
            told = " ".join([done.text, *(effect.after for effect in effects)])
            messages.success(request, told, extra_tags=undo)
        else:
            messages.info(request, "That is how it is already.")
        return redirect(desk)

    shown = form or bound(Form, request)
    try:
        if response := submit(shown, attempt):
            return response
    except _NotAgreed as question:
        text |= {"consequences": question.sentences, "agreed": question.digest}
    if form is None and shown.errors:
        messages.error(request, " ".join(map(str, shown.non_field_errors())))
        return redirect(desk)
    return render(request, "templates/form.html", {"form": shown, "back": desk, **text})


def _check_agreed(request: HttpRequest, write: Write, sentences: list[str]) -> None:
    digest = hashlib.sha256("\n".join(sentences).encode()).hexdigest()[:16]
    has_seen_it = request.GET.get("as_of") == str(write.league.last_event)
    if not (has_seen_it or request.POST.get("agreed") == digest):
        raise _NotAgreed(sentences, digest)
