"""Having the engine play: its own teams, or the rest of the season."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.actor import Actor
from config import limits
from config.text import counted, listed_in_words
from games.simulation import services as simulation
from games.simulation.pace import keep_pace
from league.access import find_season
from league.models import Role, Season
from league.people.queries import managers_today
from league.seasons.queries.loading import load_season
from league.seasons.services.seasons import edit_season
from league.writes import check_is_open, run_write
from web.base import bound, button, form_page, form_view, run_and_return
from web.desk.changes import open_season
from web.forms.fields import Cleaned, Form, NumberSetField

NAMES_LISTED = 6


class EngineTeamsForm(Form):
    def __init__(self, *args: Any, season: Season, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        state = load_season(season)
        self.fields["engine_teams"] = NumberSetField(
            label="The engine plays",
            choices=[(pk, team.name) for pk, team in state.teams.items()],
            initial=sorted(state.engine_teams),
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )


class SimulationForm(Form):
    through_round = forms.IntegerField(
        label="Stop after round",
        min_value=1,
        max_value=limits.ROUND,
        required=False,
        help_text="Leave it empty to play to the end.",
    )

    def __init__(self, *args: Any, peoples_teams: Collection[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if peoples_teams:
            is_short = len(peoples_teams) <= NAMES_LISTED
            whose = listed_in_words(list(peoples_teams)) if is_short else "people's teams"
            label = f"Simulate the games of {whose} too"
            self.fields["everyone"] = forms.BooleanField(label=label, required=False)


@form_view
def choose_teams(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)

    def act(data: Cleaned) -> str:
        run_write(actor, edit_season, season, **data)
        return f"The engine has {counted(len(data['engine_teams']), 'team')}."

    return form_page(
        request,
        bound(EngineTeamsForm, request, season=season),
        act,
        reverse("season", args=[season_id]),
        title="The engine's teams",
        intro="The engine plays the games between these teams by itself, as the others get on "
        "with theirs. You play one of them with real cards, or on the phone.",
    )


@button
def catch_up(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.SCOREKEEPER)
    return run_and_return(
        request,
        lambda: run_write(actor, keep_pace, season),
        "The engine has caught up.",
        reverse("season", args=[season_id]),
    )


def _peoples_teams(season: Season) -> dict[int, str]:
    """Where the engine has no teams, they are those with a manager."""
    state = load_season(season)
    ids = state.teams.keys() - state.engine_teams
    if not state.engine_teams:
        ids = set(managers_today(season).values_list("team", flat=True))
    return {pk: team.name for pk, team in state.teams.items() if pk in ids}


@form_view
def simulate(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.SCOREKEEPER)
    check_is_open(season)
    spared = _peoples_teams(season)

    def act(data: Cleaned) -> str:
        run = simulation.simulate_season(
            actor=actor,
            season=season,
            through_round=data["through_round"],
            except_teams=() if data.get("everyone") else spared.keys(),
        )
        left = f", with {run.remaining:,} left" if run.remaining else ""
        return f"The engine played {counted(run.played, 'game')}{left}."

    intro = "The engine deals and plays the games that have no result."
    return form_page(
        request,
        bound(SimulationForm, request, peoples_teams=spared.values()),
        act,
        reverse("season", args=[season_id]),
        title="Simulate the rest",
        action="Simulate",
        intro=f"{intro} It leaves people's games alone, unless you tick the box."
        if spared
        else intro,
    )


@form_view
def take_back(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.SCOREKEEPER)

    def act(_: Cleaned) -> str:
        count = run_write(actor, simulation.take_back_simulated, season)
        return f"Took back {counted(count, 'result')}."

    return form_page(
        request,
        bound(Form, request),
        act,
        reverse("season", args=[season_id]),
        title="Take back the engine's games",
        action="Take them back",
        intro="Every result that the engine played is deleted, unless someone has corrected it.",
    )
