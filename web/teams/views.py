"""The page that a manager lands on, and answering a claim."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.actor import Actor
from config import limits
from config.database.transactions import snapshot
from config.errors import Forbidden
from games.models import Claim, Match, MatchStatus
from games.results.queries.claims import open_claims
from games.results.services import claims
from games.statistics.queries.games import latest_results
from games.writes import run_write
from league.access import RECORDER, TEAM_EDITOR, find, managed_teams, may, own_teams_in, require
from league.models import Appointment, Fixture, Link, Member, Role, Season, Status, Team
from league.people.sessions import browser_actor
from league.seasons.queries.loading import load_season
from web.base import button, page, run_and_return
from web.results.claims import shown_claims

GAMES_SHOWN = 5
SEASONS_SHOWN = 3


def landing_page(request: HttpRequest) -> str:
    """A user who manages one team and organizes nothing starts on its page."""
    actor = browser_actor(request)
    teams = managed_teams(actor)
    organizes = Member.objects.filter(user=actor.user_id or 0, role=Role.ORGANIZER)
    return reverse("my-team", args=[*teams]) if len(teams) == 1 and not organizes.exists() else "/"


@page
def my_team(request: HttpRequest, actor: Actor, team: int) -> HttpResponse:
    """With `?version=`, it is a 204 if nothing has changed."""
    with snapshot():
        found = find(Team.objects.select_related("league"), actor, team)
        if not may(actor, TEAM_EDITOR, found):
            _check_pick_still_holds(actor, found)
            require(actor, TEAM_EDITOR, found)
        if request.GET.get("version") == str(found.league.version):
            return HttpResponse(status=204)
        seasons = Season.objects.visible_to(actor).filter(entries__team=found).order_by("-pk")
        unplayed = Fixture.objects.filter(Fixture.involving(team), status=Status.SCHEDULED)
        playing = seasons.filter(closed=False, pk__in=unplayed.values("season"))[:SEASONS_SHOWN]
        playing = playing or seasons[:1]
        context = {"team": found, "seasons": [_in_season(actor, found, s) for s in playing]}
        return render(request, "teams/templates/my_team.html", context)


def _in_season(actor: Actor, team: Team, season: Season) -> dict[str, object]:
    own = season.fixtures.filter(Fixture.involving(team.pk))
    standing = open_claims(season).filter(fixture__in=own)
    due = own.filter(Fixture.playable()).exclude(pk__in=standing.values("fixture"))
    places = [
        (group.name if len(phase.groups) > 1 else phase.phase.name, row)
        for phase in load_season(season).phases.values()
        if (group := phase.group_of.get(team.pk))
        for row in phase.state.table(group.pk)
        if row.team.id == team.pk
    ]
    unplayed = season.fixtures.filter(status=Status.SCHEDULED)
    next_round = own.filter(status=Status.SCHEDULED).values_list("round", flat=True).first()
    others = unplayed.filter(round__lte=next_round or limits.ROUND).exclude(
        Fixture.involving(team.pk)
    )
    return {
        "others_to_play": not season.closed
        and may(actor, Role.SCOREKEEPER, season)
        and not _has_other_players(team, season)
        and others.count(),
        "season": season,
        "claims": shown_claims(actor, standing),
        "due": [] if season.closed else due.order_by(*Fixture.soonest_first())[:GAMES_SHOWN],
        "played": latest_results(season, GAMES_SHOWN, Fixture.involving(team.pk)),
        "matches": Match.objects.filter(fixture__in=own, status=MatchStatus.PLAYING).select_related(
            "fixture"
        ),
        "places": places,
        "is_picked": any(
            link.team_id == team.pk and link.season_id == season.pk for link in actor.links
        ),
        "may_record": may(actor, RECORDER, season),
    }


def _has_other_players(team: Team, season: Season) -> bool:
    """Where friends play, one tap must not have the engine play their games."""
    others = season.entries.exclude(team=team).values("team")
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
    if own := own_teams_in(actor, claim.fixture):
        return reverse("my-team", args=[min(own)])
    return reverse("game", args=[claim.fixture_id])


@button
def confirm(request: HttpRequest, actor: Actor, claim: int) -> HttpResponse:
    found = find(Claim.objects.all(), actor, claim)
    require(actor, RECORDER, found.fixture)
    return run_and_return(
        request,
        lambda: run_write(actor, claims.confirm_claim, found),
        "Confirmed. The result counts now.",
        _back_from(actor, found),
    )


@button
def dispute(request: HttpRequest, actor: Actor, claim: int) -> HttpResponse:
    found = find(Claim.objects.all(), actor, claim)
    require(actor, RECORDER, found.fixture)
    return run_and_return(
        request,
        lambda: run_write(actor, claims.dispute_claim, found),
        "Disputed. A scorekeeper or the organizer settles it.",
        _back_from(actor, found),
    )


@button
def reject(request: HttpRequest, actor: Actor, claim: int) -> HttpResponse:
    found = find(Claim.objects.all(), actor, claim)
    require(actor, Role.SCOREKEEPER, found.fixture)
    return run_and_return(
        request,
        lambda: run_write(actor, claims.reject_claim, found),
        "Settled. The other result stays in the game's history.",
        reverse("game", args=[found.fixture_id]),
    )
