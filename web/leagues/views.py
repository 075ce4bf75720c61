"""The front page, starting a night, and a league with its honours."""

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config import limits
from config.cache import cached
from config.database.transactions import snapshot
from exchange.backups.automatic import backup_status
from games.statistics.queries.honours import Honours, honours_of
from league.access import find, managed_teams, may, visible
from league.costs import TALLYING_PACE, check_cost
from league.events.queries import FeedReader, as_shown_to, events_for
from league.leagues import services as leagues
from league.leagues.rules import SPORTS
from league.models import Fixture, Grant, League, Role, Season
from league.people.rights import rights_in
from league.people.services.bots import bots_of
from league.phases.formats import FORMATS
from league.phases.presets import PRESETS, Preset, plan_of
from league.seasons.services.nights import start_night, start_season
from league.writes import run_write
from web.base import bound, form_page, form_view, page, script_view
from web.forms.fields import Cleaned
from web.forms.numbers import asked_number
from web.leagues.forms import LeagueForm, NewSeasonForm, StartForm
from web.matches.views import last_match
from web.people.links import show_link
from web.people.needs import next_game
from web.people.views import organized_league
from web.phases.plan import ShownPlan, plan_answer, plan_context

LEAGUES_A_PAGE = 24
EVENTS_A_PAGE = 10
SEASONS_A_PAGE = 10


@page
def home(request: HttpRequest, actor: Actor) -> HttpResponse:
    membership = Grant.objects.live().held_by(actor).filter(league=OuterRef("pk"))
    leagues = League.objects.visible_to(actor).annotate(is_mine=Exists(membership))
    seasons = Prefetch(
        "seasons", Season.objects.in_order_of_play().reverse()[:3], to_attr="latest_seasons"
    )
    listed = leagues.order_by("-is_mine", "-pk").prefetch_related(seasons)
    my_teams = list(managed_teams(actor).select_related("league"))
    game = next_game(actor, [team.pk for team in my_teams])
    own_seasons = Grant.objects.live().held_by(actor).values("season")
    came_in_to = Season.objects.filter(Q(pk__in=own_seasons) | Q(pk__in=actor.link_seasons))
    context = {
        "next_game": game,
        "my_faces": {*my_teams, *((game.home, game.away) if game else ())},
        "leagues": Paginator(listed, LEAGUES_A_PAGE).get_page(request.GET.get("page")),
        "my_teams": my_teams,
        "backups": actor.is_admin and backup_status(),
        "last_match": last_match(request),
        "linked": visible(came_in_to, actor).select_related("league").reverse(),
    }
    return render(request, "leagues/templates/home.html", context)


@form_view
def start(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.account()

    def act(data: Cleaned) -> HttpResponse:
        night = run_write(actor, start_night, League(), **data)
        if night.season.sign_up or (data["team_names"] and data["preset"] != "none"):
            return show_link(request, night.season, night.link_secret)
        return redirect("manage", night.season.pk)

    return form_page(
        request,
        bound(StartForm, request),
        act,
        "/",
        title="Start a night",
        action="Make the fixtures",
        plan_url=reverse("estimates"),
        plan_after="legs",
    )


@script_view("POST")
def estimates(request: HttpRequest, actor: Actor) -> HttpResponse:
    """How many games each format takes for the teams typed, and about how long."""
    form = bound(StartForm, request)
    form.is_valid()
    data = form.cleaned_data
    sport = SPORTS.get(data.get("game") or request.GET.get("game", ""), SPORTS["soccer"])
    teams = len(data.get("team_names", ()))
    chosen = PRESETS[data.get("preset", "league")]

    def plan(preset: Preset) -> ShownPlan:
        has_enough = teams >= max(2, preset.fewest_teams)
        plans = plan_of(preset, teams, data.get("legs", 2)) if has_enough else []
        return plan_context(plans, sport, data.get("pitches", 0))

    phases = chosen.phases(teams)
    unused = []
    if not any(phase["format"] == "round_robin" and "legs" not in phase for phase in phases):
        unused.append("legs")
    if all(FORMATS[phase["format"]].is_open for phase in phases):
        unused += [name for name in ("start", "pitches") if not form[name].data]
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


@page
def league(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    def honours_on_this_page() -> list[Honours]:
        shown = list(seasons)
        check_cost(request, actor, Fixture.objects.filter(season__in=shown), TALLYING_PACE)
        return honours_of(shown)

    with snapshot():
        league = find(League.objects.all(), actor, league_id)
        seasons = Paginator(league.seasons.in_order_of_play().reverse(), SEASONS_A_PAGE).get_page(
            request.GET.get("page")
        )
        honours = cached(
            ("honours", league.version, league_id, seasons.number), honours_on_this_page
        )
        reader = FeedReader.of_the_whole(actor, league)
        events = events_for(reader, league).reverse()
        if (before := asked_number(request, "before")) is not None:
            events = events.filter(sequence__lt=before)
        latest = list(events[: EVENTS_A_PAGE + 1])
    context = {
        "league": league,
        "honours": honours,
        "seasons": seasons,
        "events": as_shown_to(reader, league, latest[:EVENTS_A_PAGE]),
        "me": next(iter(rights_in(actor, league_id).people), None),
        "may_organize": may(actor, Role.ORGANIZER, league),
        "teams": league.teams.order_by("name"),
        "bots": bots_of(league),
        "older": latest[EVENTS_A_PAGE:] and latest[EVENTS_A_PAGE - 1].sequence,
    }
    return render(request, "leagues/templates/league.html", context)


@form_view
def settings(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)
    form = bound(LeagueForm, request, initial=vars(league))

    def act(data: Cleaned) -> str:
        return f"Saved {run_write(actor, leagues.change_league, league, **data).name}."

    return form_page(request, form, act, back, title="League settings")
