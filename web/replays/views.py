"""Starting a replay, and having the engine play round a team that is played by hand."""

import hashlib
from functools import partial
from typing import TYPE_CHECKING

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.text import counted
from exchange.replays.averages import averages_in, read_averages
from exchange.replays.services import check_replay, start_replay
from games.house_rules.services import calibrate_drives
from games.simulation import services as simulation
from league.access import find_season, own_teams_in
from league.models import League, Role
from league.writes import run_write
from web.base import bound, button, form_page, form_view, run_and_return, submit
from web.desk.changes import open_season
from web.forms.fields import Cleaned, Form
from web.forms.files import contents
from web.replays.forms import ReplayForm

if TYPE_CHECKING:
    from games.engine.gridiron.calibration import Calibration


def _told(calibration: "Calibration") -> str:
    return (
        f"The teams average {calibration.target_mean:.1f} points. With drives of "
        f"{', '.join(map(str, calibration.drives))} by quarter, "
        f"the engine gives {calibration.expected_mean:.1f}."
    )


@form_view
def start(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.account()
    form = bound(ReplayForm, request, actor=actor)
    shown: dict[str, object] = {"form": form}

    def act(data: Cleaned) -> HttpResponse | None:
        table, file, source, previewed = (
            data.pop(name) for name in ("table", "file", "season", "previewed")
        )
        if source:
            teams = averages_in(source)
        else:
            teams, shown["warnings"] = read_averages(contents(file) if file else table.encode())
        own_name = check_replay(teams, data["own_team"], "" if source else data["schedule"])
        digest = hashlib.sha256(repr((teams, own_name)).encode()).hexdigest()
        if previewed != digest:
            form.resend_with("previewed", digest)
            shown.update(teams=teams, own_team=own_name)
            return None
        season, players_team, calibration = run_write(
            actor, start_replay, League(), teams=teams, fixtures_of=source, **data
        )
        messages.success(request, _told(calibration))
        return (
            redirect("my-team", players_team.pk) if players_team else redirect("season", season.pk)
        )

    return submit(form, act) or render(request, "replays/templates/replay.html", shown)


@form_view
def calibrate(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)
    return form_page(
        request,
        bound(Form, request),
        lambda data: _told(calibrate_drives(actor=actor, season=season)),
        reverse("manage", args=[season_id]),
        title="Fit the drives to the averages",
        action="Set the drives",
        intro=(
            "This sets the drives in each quarter, so that games score as the teams' averages say."
        ),
    )


@button
def play_up_to(request: HttpRequest, actor: Actor, season_id: int, team_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.SCOREKEEPER)
    back = (
        reverse("my-team", args=[team_id])
        if team_id in own_teams_in(actor, season)
        else reverse("season", args=[season_id])
    )
    play = partial(simulation.simulate_up_to_next_game, actor=actor, season=season, team=team_id)
    return run_and_return(request, play, "The engine has played the other teams' games.", back)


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
