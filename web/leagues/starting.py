"""Starting a league, in one of four ways, and adding a season."""

import math
from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config import limits
from config.text import counted
from games.simulation.solo import start_alone
from league.fixtures.services.schedules import schedule_season
from league.leagues import services as leagues
from league.leagues.rules import SPORTS
from league.models import Confirmation, League
from league.phases.formats import FORMATS
from league.phases.presets import PRESETS, Preset, plan_of
from league.seasons.services.nights import (
    create_link_for_players,
    start_league,
    start_season,
)
from league.writes import league_write, run_write
from web.base import bound, form_page, form_view, script_view
from web.forms.fields import Cleaned, Form
from web.leagues.forms import (
    AloneForm,
    EstimateForm,
    NewSeasonForm,
    OldResultsForm,
    TonightForm,
    WeeklyForm,
)
from web.people.links import show_link
from web.people.views import organized_league
from web.phases.plan import ShownPlan, plan_answer, plan_context


@form_view
def start(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.account()
    way = request.GET.get("for", "tonight" if request.method == "POST" else "")
    if way not in _WAYS:
        return render(request, "leagues/templates/start.html")
    return _WAYS[way](request, actor)


def _season_form(
    request: HttpRequest, form: Form, act: Callable[[Cleaned], HttpResponse], **text: object
) -> HttpResponse:
    plan = {"plan_url": reverse("estimates"), "plan_after": "legs"}
    return form_page(
        request, form, act, reverse("start"), action="Make the fixtures", **plan, **text
    )


def _tonight(request: HttpRequest, actor: Actor) -> HttpResponse:
    def act(data: Cleaned) -> HttpResponse:
        wants_a_code = data.pop("phones") == "own" or data["confirmation"] == Confirmation.OPPONENT
        with league_write(actor, league := League()) as write:
            season = start_league(write, league, **data)
            has_games = bool(write.season_state(season.pk).fixtures)
            if season.sign_up or (has_games and wants_a_code):
                return show_link(request, season, create_link_for_players(write, season)[0])
        return redirect("season" if has_games else "manage", season.pk)

    return _season_form(request, bound(TonightForm, request), act, title="Tonight")


def _weekly(request: HttpRequest, actor: Actor) -> HttpResponse:
    def act(data: Cleaned) -> HttpResponse:
        first_night, tables, rounds = (data.pop(key) for key in ("first_night", "tables", "rounds"))
        with league_write(actor, league := League()) as write:
            season = start_league(write, league, **data)
            told = ""
            if write.season_state(season.pk).fixtures:
                a_round = len(data["team_names"]) // 2
                tables = min(tables or a_round, a_round, limits.PITCHES)
                slots = rounds * math.ceil(a_round / tables)
                booked = schedule_season(
                    write,
                    season,
                    start=first_night,
                    pitches=tables,
                    slots_per_day=slots,
                    games_per_day=rounds,
                )
                if end := booked.ends_at:
                    told = f"{counted(booked.scheduled, 'game')}, until {end.day} {end:%B %Y}."
            secret = create_link_for_players(write, season)[0]
        if told:
            messages.success(request, told)
        return show_link(request, season, secret)

    return _season_form(request, bound(WeeklyForm, request), act, title="Every week")


def _alone(request: HttpRequest, actor: Actor) -> HttpResponse:
    def act(data: Cleaned) -> HttpResponse:
        return redirect("season", run_write(actor, start_alone, League(), **data).pk)

    replay = ("Replay a real season instead", reverse("replay"))
    form = bound(AloneForm, request)
    return _season_form(request, form, act, title="On my own", other_way=replay)


def _old_results(request: HttpRequest, actor: Actor) -> HttpResponse:
    def act(data: Cleaned) -> HttpResponse:
        if data.pop("seasons") == "several":
            return redirect(
                "import-seasons", run_write(actor, leagues.create_league, League(), **data).pk
            )
        return redirect(
            "import", run_write(actor, start_league, League(), team_names=[], **data).pk
        )

    form = bound(OldResultsForm, request)
    return form_page(
        request, form, act, reverse("start"), title="Bring in old results", action="Go on"
    )


_WAYS = {"tonight": _tonight, "weekly": _weekly, "alone": _alone, "results": _old_results}


@script_view("POST")
def estimates(request: HttpRequest, actor: Actor) -> HttpResponse:
    """How many games each format takes for the teams typed, and about how long."""
    form = bound(EstimateForm, request)
    form.is_valid()
    data = form.cleaned_data
    sport = SPORTS.get(data.get("game") or request.GET.get("game", ""), SPORTS["soccer"])
    teams = len(data.get("team_names", ())) + (data.get("engine_count") or 0)
    chosen = PRESETS[data.get("preset", "league")]

    def plan(preset: Preset) -> ShownPlan:
        has_enough = teams >= max(2, preset.fewest_teams)
        plans = plan_of(preset, teams, data.get("legs", 2)) if has_enough else []
        return plan_context(plans, sport, data.get("pitches") or 0)

    phases = chosen.phases(teams)
    unused = []
    if not any(phase["format"] == "round_robin" and "legs" not in phase for phase in phases):
        unused.append("legs")
    if all(FORMATS[phase["format"]].is_open for phase in phases):
        unused += [name for name in ("start", "pitches") if not form[name].data]
        unused += ["phones", "first_night", "tables", "rounds"]
    faults = [f"This format needs at least {chosen.fewest_teams} teams."]
    return plan_answer(
        plan(chosen),
        unused,
        faults if 1 < teams < chosen.fewest_teams else (),
        estimates={name: plan(preset).length for name, preset in PRESETS.items()},
    )


@form_view
def add_season(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)

    def act(data: Cleaned) -> HttpResponse:
        season = run_write(actor, start_season, league, **data)
        return redirect("season" if season.fixtures.exists() else "manage", season.pk)

    names = league.teams.values_list("name", flat=True)[: limits.TEAMS_IN_SEASON]
    initial = {"name": f"Season {league.seasons.count() + 1}", "team_names": "\n".join(names)}
    form = bound(NewSeasonForm, request, initial=initial)
    estimates = f"{reverse('estimates')}?game={league.game}"
    return form_page(
        request, form, act, back, title="Add a season", action="Add", plan_url=estimates
    )
