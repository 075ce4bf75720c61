"""Starting a replay, and fitting its drives."""

import hashlib
from typing import TYPE_CHECKING

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from exchange.replays.plans import plan_replay
from exchange.replays.real_seasons import real_season
from exchange.replays.services import start_replay
from games.house_rules.services import calibrate_drives
from games.simulation.pace import keep_pace
from league.models import League
from league.writes import league_write
from web.base import bound, form_page, form_view, submit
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
        table = contents(data["file"]) if data["file"] else data["table"].encode()
        real = real_season(table, data["season"])
        usual = "real_length" if all(team.games for team in real.teams) else "everyone"
        plan = plan_replay(real, data["schedule"] or usual, data["own_team"], data["playoffs"])
        digest = hashlib.sha256(repr(plan).encode()).hexdigest()
        if data["previewed"] != digest:
            form.resend_with("previewed", digest)
            shown.update(plan=plan, teams=plan.teams, warnings=real.warnings)
            return None
        with league_write(actor, league := League()) as write:
            season, own_team, calibration = start_replay(
                write,
                league,
                name=data["name"],
                plan=plan,
                coach=data["coach"],
                engine_plays_the_others=True,
            )
            keep_pace(write, season)
        messages.success(request, _told(calibration))
        return redirect("my-team", own_team.pk) if own_team else redirect("season", season.pk)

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
