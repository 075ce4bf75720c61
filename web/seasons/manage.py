"""What an organizer does to a season."""

from contextlib import suppress
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.actor import Actor
from config.errors import Conflict, Invalid
from config.text import counted, listed_in_words
from games.house_rules.services import change_house_rules
from games.results.queries.conditions import house_rules_of
from games.simulation.pace import keep_pace
from games.withdrawals import services as withdrawals
from league.access import find, find_season
from league.models import Adjustment, Policy, Role, Season, Withdrawal
from league.phases.services import playoffs
from league.phases.services.draws import generate_fixtures
from league.phases.services.phases import change_phase
from league.seasons.queries.loading import load_season
from league.seasons.services import nights, seasons
from league.seasons.services.next_season import start_next_season, who_would_move
from league.standings import services as adjustments
from league.state.draws import usual_phase
from league.state.promotion import Moves
from league.writes import Write, league_write, preview_write, run_write
from web.base import bound, button, form_page, form_view, run_and_return
from web.desk import offers
from web.desk.changes import change_page, open_season
from web.forms.fields import Cleaned
from web.seasons import forms


@form_view
def rules(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)
    form = bound(forms.RulesForm, request, season=season, house_rules=house_rules_of(season))

    def act(write: Write, data: Cleaned) -> str:
        if house_rules := data.pop("house_rules"):
            change_house_rules(write, season, changes=house_rules)
        # The form shows the rules of the first table, which may have its own.
        phase_changes = {}
        for name in ("points", "tiebreakers"):
            if name in data and form.table and getattr(form.table, name) is not None:
                phase_changes[name] = data.pop(name)
        if form.table and phase_changes:
            change_phase(write, form.table, **phase_changes)
        if data:
            seasons.edit_season(write, season, **data)
        return "Saved. Played games keep their scores."

    return change_page(request, actor, season, act, form, title="Name and rules")


@form_view
def add_team(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)
    loaded_season = load_season(season)
    if (intro := offers.what_a_newcomer_gets(loaded_season)) is None:
        raise Conflict("The draw is made and play has begun, so no team can join now.")

    def act(write: Write, data: Cleaned) -> str:
        team = nights.join_late(write, season, **data)
        return f"{team.name} is in."

    form = bound(forms.LateTeamForm, request, table=loaded_season.first_table)
    return change_page(
        request, actor, season, act, form, title="Add a team", action="Add", intro=intro
    )


@button
def remove_team(request: HttpRequest, actor: Actor, season_id: int, team_id: int) -> HttpResponse:
    season = open_season(actor, season_id)
    leaving = season.entries.get(team=team_id).team

    def act(write: Write, _: Cleaned) -> str:
        seasons.remove_team(write, season, team=leaving)
        return f"{leaving.name} has left the season."

    return change_page(request, actor, season, act, always_ask=True, title=f"Remove {leaving.name}")


@form_view
def withdraw(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)

    def act(write: Write, data: Cleaned) -> str:
        withdrawals.withdraw(write, season, **{"policy": Policy.WALKOVER, **data})
        return f"{data['team'].name} has withdrawn."

    form = bound(forms.WithdrawalForm, request, season=season, initial=request.GET.dict())
    intro = "No result is erased, and you can undo it."
    return change_page(
        request, actor, season, act, form, title="Withdraw a team", action="Withdraw", intro=intro
    )


@button
def undo_withdrawal(request: HttpRequest, actor: Actor, withdrawal_id: int) -> HttpResponse:
    withdrawal = find(Withdrawal.objects.all(), actor, withdrawal_id, Role.ORGANIZER)
    name = withdrawal.team.name

    def act(write: Write, _: Cleaned) -> str:
        withdrawals.undo_withdrawal(write, withdrawal)
        return f"{name} is back."

    return change_page(request, actor, withdrawal.season, act, title=f"Bring {name} back")


@form_view
def adjust(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)
    if not (tables := offers.tables_with_points(load_season(season))):
        raise Conflict("No table of this season goes by points, so there are none to adjust.")

    def act(write: Write, data: Cleaned) -> str:
        made = adjustments.adjust_points(write, season, **data)
        change = f"{'gained' if made.points > 0 else 'lost'} {counted(abs(made.points), 'point')}"
        return f"{data['team'].name} has {change}."

    form = bound(forms.AdjustmentForm, request, season=season, tables=tables)
    return change_page(request, actor, season, act, form, title="Adjust points")


@button
def undo_adjustment(request: HttpRequest, actor: Actor, adjustment_id: int) -> HttpResponse:
    adjustment = find(Adjustment.objects.all(), actor, adjustment_id, Role.ORGANIZER)
    name = adjustment.team.name

    def act(write: Write, _: Cleaned) -> str:
        adjustments.undo_adjustment(write, adjustment)
        return f"{name} has its own points again."

    return change_page(
        request, actor, adjustment.season, act, title=f"Undo the adjustment for {name}"
    )


@form_view
def make_fixtures(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)

    def act(write: Write, data: Cleaned) -> str:
        generate_fixtures(write, season, **data)
        return "The fixtures are up to date."

    form = bound(forms.LegsForm, request, loaded_phase=usual_phase(load_season(season)))
    intro = "Fixtures that exist stay as they are, unless you choose fewer legs."
    return change_page(request, actor, season, act, form, title="Add or drop a leg", intro=intro)


@form_view
def start_playoffs(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = open_season(actor, season_id)

    def act(write: Write, data: Cleaned) -> str:
        playoffs.seed_playoff(write, season, **data)
        return "The playoffs are seeded."

    form = bound(forms.PlayoffForm, request, season=season)
    intro = "First meets last, and the top seeds get any byes."
    return change_page(
        request, actor, season, act, form, title="Start the playoffs", action="Seed", intro=intro
    )


@button
def close(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.ORGANIZER)
    closed = "open" not in request.GET
    return run_and_return(
        request,
        partial(run_write, actor, seasons.edit_season, season, closed=closed),
        f"{season.name} is {'closed' if closed else 'open'}.",
        reverse("manage", args=[season_id]),
    )


@form_view
def next_season(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.ORGANIZER)
    back = reverse("manage", args=[season_id])

    def act(data: Cleaned) -> HttpResponse:
        with league_write(actor, season) as write:
            following = start_next_season(write, season, **data)
            with suppress(Invalid, Conflict):  # The new season's page says what its draw lacks.
                nights.start_first_phase(write, following)
            if write.season_state(following.pk).has_people_and_engine:
                keep_pace(write, following)
        news = f"{following.name} has begun."
        if season.links.filter(person=None).exists():
            news += " Anyone new needs its QR code, and not the old one."
        messages.success(request, news)
        return redirect("season", following.pk)

    if request.method == "GET" and (following := Season.objects.filter(previous=season).first()):
        return redirect("season", following.pk)
    form = bound(
        forms.NextSeasonForm,
        request,
        initial={"name": f"Season {season.league.seasons.count() + 1}"},
    )
    with preview_write(actor, season) as preview:
        moves = _moves_in_words(who_would_move(preview, season)) if request.method == "GET" else []
    intro = " ".join(
        ["It has the same phases, teams and rules.", *moves, "A finished season is closed."]
    )
    return form_page(
        request, form, act, back, title="Start the next season", action="Start", intro=intro
    )


def _moves_in_words(moves: Moves) -> list[str]:
    sentences = []
    for teams, way in ((moves.promoted, "up"), (moves.relegated, "down")):
        if teams:
            names = listed_in_words([team.name for team in teams])
            sentences.append(f"{names} {'go' if len(teams) > 1 else 'goes'} {way}.")
    return sentences
