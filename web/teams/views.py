"""The page that a manager lands on."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.models import OPEN_STATES, Claim, Match, MatchStatus
from games.results.queries.claims import open_claims
from league.access import RECORDER, TEAM_EDITOR, find, managed_teams, may, own_teams_in, require
from league.models import Fixture, Person, Season, Status, Team
from league.people.rights import rights_in
from league.people.services.managers import may_pick
from league.people.sessions import browser_actor
from web.base import page
from web.fixtures.proposals import shown_proposals
from web.forms.numbers import asked_number
from web.phases.open_play import opponents_context
from web.results.claims import shown_claims
from web.seasons.frame import in_frame, render_tab
from web.teams.page import team_in_season

SEASONS_SHOWN = 3


def landing_page(request: HttpRequest) -> str:
    """A user who manages one team and organizes nothing starts on its page."""
    actor = browser_actor(request)
    teams = list(managed_teams(actor).values_list("pk", flat=True))
    organizes = Person.objects.organizers().filter(user=actor.user_id or 0)
    return reverse("my-team", args=teams) if len(teams) == 1 and not organizes.exists() else "/"


@page
def my_team(request: HttpRequest, actor: Actor, team_id: int) -> HttpResponse:
    with snapshot():
        team = find(Team.objects.select_related("league"), actor, team_id)
        rights = rights_in(actor, team.league_id)
        if team.pk not in rights.all_teams and not may(actor, TEAM_EDITOR, team):
            if not rights.people:
                require(actor, TEAM_EDITOR, team)
            return _no_longer_theirs(request, actor, team)
        playing = _current_seasons(actor, team)
        if not playing:
            return redirect("team", team_id) if None in rights.roles else redirect("home")
        season = _season_to_show(team, playing, asked_number(request, "season"))
        context = in_frame(request, actor, season, "mine") | team_in_season(season, team)
        context |= _for_its_manager(actor, team, season)
        context |= opponents_context(context, team_id)
        context["other_seasons"] = [other for other in playing if other != season]
        return render_tab(request, context, "teams/templates/my_team.html")


def _no_longer_theirs(request: HttpRequest, actor: Actor, team: Team) -> HttpResponse:
    """Their phone may have been on this page when the team was freed."""
    if HtmxDetails(request):
        return HttpResponseClientRefresh()
    messages.info(request, f"You do not manage {team.name}.")
    for season in _current_seasons(actor, team):
        if may_pick(actor, season) and not season.closed:
            return redirect("pick-team", season.pk)
        return redirect("season", season.pk)
    return redirect("home")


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


def _for_its_manager(actor: Actor, team: Team, season: Season) -> dict[str, object]:
    team_fixtures = season.fixtures.filter(Fixture.involving(team.pk))
    return {
        "claims": shown_claims(actor, open_claims(season).filter(fixture__in=team_fixtures)),
        "proposals": shown_proposals(actor, Q(fixture__in=team_fixtures)),
        "matches": Match.objects.filter(
            fixture__in=team_fixtures, status=MatchStatus.PLAYING
        ).select_related("fixture"),
        "is_theirs": team.pk in own_teams_in(actor, season),
        "may_record": may(actor, RECORDER, season),
    }
