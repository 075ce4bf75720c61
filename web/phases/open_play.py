"""Choosing an opponent in open play."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.actor import Actor
from games.results.services.open_play import find_or_add_game
from league.access import RECORDER, find_phase, require
from league.models import League
from league.writes import run_write
from web.base import bound, button, submit
from web.forms.fields import Form, TeamOfLeagueField


class PairForm(Form):
    def __init__(self, *args: Any, league: League, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {side: TeamOfLeagueField(league, "") for side in ("home", "away")}


def opponents_context(frame_context: dict[str, Any], team: int | None = None) -> dict[str, object]:
    """For `opponents.html`. A scorekeeper with no team chooses both."""
    frame, season = frame_context["frame"], frame_context["season"]
    if not (frame.open_phase and frame_context["may_play"]):
        return {"opponents": None}
    my_team_ids = [] if frame_context["may_score"] else [pk for pk, _ in frame_context["my_teams"]]
    home = team or next(iter(my_team_ids), None)
    gone = {home, *season.withdrawals.values_list("team", flat=True)}
    others = [(pk, name) for pk, name in frame.team_names.items() if pk not in gone]
    return {"home": home, "opponents": sorted(others, key=lambda other: other[1].casefold())}


@button
def add_game(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    phase = find_phase(actor, phase_id)
    require(actor, RECORDER, phase.season)
    form = bound(PairForm, request, league=phase.season.league)
    if fixture := submit(form, lambda teams: run_write(actor, find_or_add_game, phase, **teams)):
        return redirect("cards", fixture.pk)
    messages.error(request, str(next(iter(form.errors.values()))[0]))
    return redirect("play", phase.season_id)
