"""Typing the scores of a whole round on one screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.actor import Actor
from config import limits
from config.errors import Conflict, Invalid, NotFound
from config.text import counted, listed_in_words
from games.models import Claim
from games.results.queries.results import Result
from games.results.services.results import save_or_dispute
from games.results.services.submissions import Submission
from league.access import find_season, may
from league.models import Fixture, Role, Season, Status
from league.seasons.queries.loading import load_season
from league.state.due import playable_games
from league.writes import Write, check_is_open, league_write
from web.base import bound, form_view, submit
from web.fixtures.listing import claim_states
from web.forms.fields import Cleaned, Form
from web.forms.numbers import asked_number
from web.results.forms import ScoreForm
from web.seasons.frame import in_frame, render_tab

MOST_GAMES = limits.TEAMS_IN_SEASON // 2


class GameForm(ScoreForm):
    """One row. It is skipped if nothing is typed in it."""

    def __init__(self, *args: Any, fixture: Fixture, **kwargs: Any) -> None:
        super().__init__(*args, fixture=fixture, stored=None, prefix=str(fixture.pk), **kwargs)
        del self.fields["home_score"].widget.attrs["autofocus"]

    @property
    def is_blank(self) -> bool:
        return all(self[name].data in (None, "") for name in self.NUMBERS if name in self.fields)


class Row(NamedTuple):
    fixture: Fixture
    form: GameForm | None


@form_view
def round_scores(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.SCOREKEEPER)
    check_is_open(season)
    games = season.fixtures.select_related(*Fixture.LOADED_WITH)
    state = load_season(season)
    phase = asked_number(request, "phase")
    number = asked_number(request, "round")
    if phase is None or number is None:
        playable = playable_games(state)
        if not playable:
            messages.info(request, "No game is waiting for a result.")
            return redirect("season", season_id)
        return redirect(f"{request.path}?phase={playable[0].phase}&round={playable[0].round}")
    if (loaded_phase := state.phases.get(phase)) is None:
        raise NotFound
    in_round = list(games.filter(phase=phase, round=number)[:MOST_GAMES])
    states = claim_states(season)
    rows = []
    for game in in_round:
        form = bound(GameForm, request, fixture=game)
        is_open = game.status == Status.SCHEDULED and not game.waits_for_first_leg
        if form.is_blank:
            is_live = state.games[game.pk].has_open_match
            rows.append(Row(game, GameForm(fixture=game) if is_open and not is_live else None))
        else:
            rows.append(Row(game, form))
    page_form = bound(Form, request)
    is_from_the_script = request.headers.get("Accept") == "application/json"
    if told := submit(page_form, lambda _: _save(request, actor, season, rows)):
        messages.success(request, told)
        go = reverse("manage" if may(actor, Role.ORGANIZER, season) else "season", args=[season_id])
        return JsonResponse({"go": go}) if is_from_the_script else redirect(go)
    if is_from_the_script:
        return JsonResponse(
            {"problem": " ".join(map(str, page_form.non_field_errors()))}, status=400
        )

    rounds = sorted({fixture.round for fixture in loaded_phase.state.fixtures})
    context = {
        **in_frame(request, actor, season, "play"),
        "title": loaded_phase.round_name(number),
        "form": page_form,
        "draft_key": f"scores:{season.league.uid}:{phase}:{number}",
        "rows": [(game, [game], form, states.get(game.pk)) for game, form in rows],
        "states": states,
        "phase": loaded_phase.phase,
        "earlier": max((other for other in rounds if other < number), default=None),
        "later": min((other for other in rounds if other > number), default=None),
    }
    return render_tab(request, context, "results/templates/round.html")


def _save(request: HttpRequest, actor: Actor, season: Season, rows: Sequence[Row]) -> str:
    """All of the typed scores, or none."""
    typed = [form for _, form in rows if form and form.is_bound]
    sent_for = {
        name.partition("-")[0]
        for name, text in request.POST.items()
        if text and name.endswith("_score")
    }
    if sent_for - {form.prefix for form in typed}:
        raise Conflict("A game that you typed a score for has left this round. Check the others.")
    if not typed:
        raise Invalid("Type the score of at least one game.")
    disputed = []
    with league_write(actor, season) as write:
        for form in typed:
            if isinstance(submit(form, partial(_save_one, write, form)), Claim):
                disputed.append(form.fixture.pairing)
        if refused := [form.fixture.pairing for form in typed if form.errors]:
            raise Invalid(f"Look again at {listed_in_words(refused)}.")
    saved = len(typed) - len(disputed)
    told = []
    if saved:
        told.append(f"Saved {counted(saved, 'score')}.")
    if disputed:
        told.append(f"Someone entered another score for {listed_in_words(disputed)}. Settle it.")
    return " ".join(told)


def _save_one(write: Write, form: GameForm, data: Cleaned) -> Result | Claim:
    sent = Submission(form.record(), teams=data["teams"])
    return save_or_dispute(write, form.fixture, sent=sent, replacing=None)
