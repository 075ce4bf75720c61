"""The page that a manager lands on, and answering a claim."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.actor import Actor
from config import limits
from config.database.transactions import snapshot
from config.errors import Forbidden
from games.models import OPEN_STATES, Claim, Match, MatchStatus
from games.results.queries.claims import open_claims
from games.results.services import claims
from league.access import RECORDER, TEAM_EDITOR, find, managed_teams, may, own_teams_in, require
from league.models import Appointment, Fixture, Link, Member, Role, Season, Status, Team
from league.people.sessions import browser_actor
from league.seasons.queries.loading import load_season
from league.writes import run_write
from web.base import button, page, run_and_return
from web.forms.numbers import asked_number
from web.phases.open_play import opponents_context
from web.results.claims import shown_claims
from web.seasons.frame import in_frame, is_up_to_date, render_tab
from web.teams.page import team_in_season

SEASONS_SHOWN = 3


def landing_page(request: HttpRequest) -> str:
    """A user who manages one team and organizes nothing starts on its page."""
    actor = browser_actor(request)
    teams = managed_teams(actor)
    organizes = Member.objects.filter(user=actor.user_id or 0, role=Role.ORGANIZER)
    return reverse("my-team", args=[*teams]) if len(teams) == 1 and not organizes.exists() else "/"


@page
def my_team(request: HttpRequest, actor: Actor, team_id: int) -> HttpResponse:
    """With `?version=`, it is a 204 if nothing has changed."""
    with snapshot():
        team = find(Team.objects.select_related("league"), actor, team_id)
        if not may(actor, TEAM_EDITOR, team):
            _check_pick_still_holds(actor, team)
            require(actor, TEAM_EDITOR, team)
        if is_up_to_date(request, team.league.version):
            return HttpResponse(status=204)
        playing = _current_seasons(actor, team)
        if not playing:
            return redirect("team", team_id)
        season = _season_to_show(team, playing, asked_number(request, "season"))
        context = in_frame(request, actor, season, "mine") | team_in_season(season, team)
        context |= _for_its_manager(actor, team, season, context["frame"].is_finished)
        context |= opponents_context(context, team_id)
        context["other_seasons"] = [other for other in playing if other != season]
        return render_tab(request, context, "teams/templates/my_team.html")


def _current_seasons(actor: Actor, team: Team) -> list[Season]:
    """Those that it is playing in, the latest first, or else its last."""
    entered = Season.objects.visible_to(actor).filter(entries__team=team)
    entered = entered.select_related("league").order_by("-pk")
    under_way = entered.filter(closed=False, phases__status__in=("waiting", "playing")).distinct()
    return list(under_way[:SEASONS_SHOWN] or entered[:1])


def _season_to_show(team: Team, seasons: list[Season], asked_id: int | None) -> Season:
    """The one asked for, or else one with an open claim, or else that of its next game."""
    fixtures = Fixture.objects.filter(Fixture.involving(team.pk))
    waiting = Claim.objects.filter(state__in=OPEN_STATES, fixture__in=fixtures)
    due = fixtures.filter(status=Status.SCHEDULED, season__in=seasons)
    claimed_id = waiting.values_list("fixture__season", flat=True).first()
    due_id = due.order_by(*Fixture.soonest_first()).values_list("season", flat=True).first()
    by_id = {season.pk: season for season in seasons}
    for pk in (asked_id, claimed_id, due_id):
        if pk in by_id:
            return by_id[pk]
    return seasons[0]


def _for_its_manager(
    actor: Actor, team: Team, season: Season, is_finished: bool
) -> dict[str, object]:
    team_fixtures = season.fixtures.filter(Fixture.involving(team.pk))
    unplayed = [game for game in load_season(season).fixtures if game.is_to_be_played]
    rounds = (game.round for game in unplayed if team.pk in game.teams and not game.is_postponed)
    next_round = next(rounds, limits.ROUND)
    others = [game for game in unplayed if game.round <= next_round and team.pk not in game.teams]
    is_alone = may(actor, Role.SCOREKEEPER, season) and not has_other_players(team.pk, season)
    return {
        "engine_may_play": is_alone and not (season.closed or is_finished or season.sign_up),
        "others_to_play": len(others),
        "claims": shown_claims(actor, open_claims(season).filter(fixture__in=team_fixtures)),
        "matches": Match.objects.filter(
            fixture__in=team_fixtures, status=MatchStatus.PLAYING
        ).select_related("fixture"),
        "is_picked": any(
            link.team_id == team.pk and link.season_id == season.pk for link in actor.links
        ),
        "may_record": may(actor, RECORDER, season),
    }


def has_other_players(team_id: int, season: Season) -> bool:
    """Where friends play, one tap must not have the engine play their games."""
    others = season.entries.exclude(team=team_id).values("team")
    for_others = Q(team__in=others) & (Q(season=None) | Q(season=season))
    for_anyone = Q(season=season) & (Q(role=Role.SCOREKEEPER) | Q(picks_team=True))
    return (
        Link.objects.live().filter(for_others | for_anyone).exists()
        or Appointment.objects.filter(team__in=others).exists()
    )


def _check_pick_still_holds(actor: Actor, team: Team) -> None:
    held = Link.objects.filter(pk__in=[link.id for link in actor.links], team=team)
    if ended := held.filter(season__closed=True).values_list("season__name", flat=True).last():
        raise Forbidden(f"{ended} is over. Scan the new QR code to pick your team again.")


def _back_from(actor: Actor, claim: Claim) -> str:
    if managed := own_teams_in(actor, claim.fixture):
        return reverse("my-team", args=[min(managed)])
    return reverse("game", args=[claim.fixture_id])


@button
def confirm(request: HttpRequest, actor: Actor, claim_id: int) -> HttpResponse:
    claim = find(Claim.objects.all(), actor, claim_id)
    require(actor, RECORDER, claim.fixture)
    return run_and_return(
        request,
        lambda: run_write(actor, claims.confirm_claim, claim),
        "Confirmed. The result counts now.",
        _back_from(actor, claim),
    )


@button
def dispute(request: HttpRequest, actor: Actor, claim_id: int) -> HttpResponse:
    claim = find(Claim.objects.all(), actor, claim_id)
    require(actor, RECORDER, claim.fixture)
    return run_and_return(
        request,
        lambda: run_write(actor, claims.dispute_claim, claim),
        "Disputed. A scorekeeper or the organizer settles it.",
        _back_from(actor, claim),
    )


@button
def reject(request: HttpRequest, actor: Actor, claim_id: int) -> HttpResponse:
    claim = find(Claim.objects.all(), actor, claim_id)
    require(actor, Role.SCOREKEEPER, claim.fixture)
    return run_and_return(
        request,
        lambda: run_write(actor, claims.reject_claim, claim),
        "Settled. The other result stays in the game's history.",
        reverse("game", args=[claim.fixture_id]),
    )
