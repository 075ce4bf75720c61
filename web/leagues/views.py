"""The front page, and a league with its honours."""

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from accounts.actor import Actor
from config.cache import cached
from config.database.transactions import snapshot
from exchange.backups.automatic import backup_status
from games.statistics.queries.honours import Honours, honours_of
from league.access import find, managed_teams, visible
from league.costs import TALLYING_PACE, check_cost
from league.events.queries import FeedReader, as_shown_to, events_for
from league.fixtures.queries import listed_from
from league.leagues import services as leagues
from league.models import Fixture, Grant, League, Season, Team
from league.people.services.bots import bots_of
from league.seasons.queries.loading import load_season
from league.state.due import games_due, latest_results
from league.teams.queries import teams_held_by_seasons
from league.writes import run_write
from web.base import bound, form_page, form_view, page
from web.fixtures.listing import claim_states
from web.forms.fields import Cleaned
from web.forms.numbers import asked_number
from web.leagues.forms import LeagueForm
from web.leagues.frame import in_league_frame
from web.leagues.glances import glances_at
from web.live.following import render_following
from web.matches.views import last_match
from web.people.needs import next_game
from web.people.views import organized_league
from web.seasons.frame import progress_of
from web.standings.sections import sections_of

LEAGUES_A_PAGE = 24
EVENTS_A_PAGE = 10
SEASONS_A_PAGE = 10
GAMES_SHOWN, SEASONS_ON_NOW = 4, 2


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
    with snapshot():
        shown = Paginator(listed, LEAGUES_A_PAGE).get_page(request.GET.get("page"))
        versions = [(league.pk, league.version, league.today()) for league in shown]
        glances = cached(("glances", versions), lambda: glances_at(list(shown)))
    leaders = Team.objects.filter(pk__in=[pk for one in glances.values() for pk in one.team_ids])
    context = {
        "next_game": game,
        "faces": {*my_teams, *((game.home, game.away) if game else ()), *leaders},
        "leagues": shown,
        "cards": [(league, glances.get(league.pk)) for league in shown],
        "my_teams": my_teams,
        "backups": actor.is_admin and backup_status(),
        "last_match": last_match(request),
        "linked": visible(came_in_to, actor).select_related("league").reverse(),
    }
    return render(request, "leagues/templates/home.html", context)


def _on_now(season: Season) -> str:
    state = load_season(season)
    sections, due = sections_of(state), games_due(state)[:GAMES_SHOWN]
    if due:  # A league and its cup can both be under way.
        sections = [section for section in sections if section.phase.pk == due[0].phase]
    context = {
        "season": season,
        "progress": progress_of(state),
        "sections": sections[:1],
        "due": listed_from(state, due),
        "latest": listed_from(state, latest_results(state)[:GAMES_SHOWN]),
        "states": claim_states(season),
    }
    return render_to_string("leagues/templates/on_now.html", context)


def _teams_that_cannot_go(league: League) -> set[int]:
    with_transfers = league.teams.filter(players__transfers__isnull=False)
    return teams_held_by_seasons(league) | set(with_transfers.values_list("pk", flat=True))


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
        under_way = [won.season.pk for won in honours if not (won.finished or won.season.closed)]
        current = [season for season in seasons if season.pk in under_way][:SEASONS_ON_NOW]
        current = (current or list(seasons[:1])) if seasons.number == 1 else []
        asked = ("on now", league.version, league_id, seasons.number, league.today())
        on_now = mark_safe(cached(asked, lambda: "".join(map(_on_now, current))))
    frame = in_league_frame(actor, league, "now")
    context = {
        **frame,
        "honours": honours,
        "seasons": seasons,
        "events": as_shown_to(reader, league, latest[:EVENTS_A_PAGE]),
        "on_now": on_now,
        "held_teams": _teams_that_cannot_go(league) if frame["may_organize"] else (),
        "teams": league.teams.order_by("name"),
        "bots": bots_of(league),
        "older": latest[EVENTS_A_PAGE:] and latest[EVENTS_A_PAGE - 1].sequence,
    }
    if current:
        return render_following(request, current[0], "leagues/templates/league.html", context)
    return render(request, "leagues/templates/league.html", context)


@form_view
def settings(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)
    form = bound(LeagueForm, request, initial=vars(league))

    def act(data: Cleaned) -> str:
        return f"Saved {run_write(actor, leagues.change_league, league, **data).name}."

    return form_page(request, form, act, back, title="League settings")
