"""The frame round a season's pages: its header, its tabs and the bar at the foot."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import mark_safe

from accounts.actor import Actor
from config.cache import cached
from games.results.queries.claims import open_claims
from league.access import may, may_see_league, own_teams_in
from league.models import Role, Season, Visibility
from league.people.rights import rights_in
from league.people.services.managers import may_pick
from league.phases.rules.state import FixtureRow
from league.seasons.queries.loading import load_season
from league.seasons.services.nights import FIRST_SEASON_NAME
from league.seasons.services.sign_ups import may_sign_up
from league.state.due import games_for_people, is_overdue, round_due_for_the_engine
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from web.live.following import render_following
from web.templatetags.teams import crests


class Tab(NamedTuple):
    name: str
    title: str
    url: str


class Frame(NamedTuple):
    """What is the same for every reader."""

    heading: str
    progress: str
    tabs: Sequence[Tab]
    crests: str
    team_names: dict[int, str]
    has_games_left: bool
    is_finished: bool

    open_claims: int
    # The id of a phase that takes games as they come.
    open_phase: int | None
    # The id and the teams of the next game for people.
    up_next: tuple[int, str] | None
    # Whether the engine has to play before anyone else can.
    is_the_engines_turn: bool
    has_table: bool
    # What a link to a public season unfurls with.
    shared_picture: str


def frame_of(season: Season) -> Frame:
    asked = ("frame", season.league.version, season.pk, season.league.today())
    return cached(asked, lambda: _frame(season))


def _frame(season: Season) -> Frame:
    loaded_season = load_season(season)
    phases = loaded_season.phases.values()
    is_a_night = season.name == FIRST_SEASON_NAME and season.league.seasons.count() == 1
    open_play = [
        pk
        for pk, loaded_phase in loaded_season.phases.items()
        if loaded_phase.phase.is_open_play_under_way
    ]
    has_claims = any(game.has_open_claim for game in loaded_season.fixtures)
    due = [g for g in games_for_people(loaded_season) if not loaded_season.is_open_play(g)]
    has_table, picture = loaded_season.first_table is not None, ""
    if has_table and season.league.visibility == Visibility.PUBLIC:
        # A chat keeps a picture by its address, so that changes with the league.
        picture = f"{reverse('api-table-picture', args=[season.pk])}?v={season.league.last_event}"
    return Frame(
        has_table=has_table,
        shared_picture=picture,
        up_next=(due[0].id, loaded_season.pairing(due[0]))
        if due and not loaded_season.is_finished
        else None,
        is_the_engines_turn=round_due_for_the_engine(loaded_season) is not None,
        heading=season.league.name if is_a_night else season.name,
        progress=progress_of(loaded_season),
        tabs=_tabs(loaded_season),
        crests=crests(season),
        team_names={pk: team.name for pk, team in loaded_season.teams.items()},
        has_games_left=any(loaded_phase.state.remaining for loaded_phase in phases),
        is_finished=loaded_season.is_finished,
        open_claims=open_claims(season).count() if has_claims else 0,
        open_phase=open_play[0] if open_play else None,
    )


def _tabs(loaded_season: SeasonState) -> list[Tab]:
    season, table = loaded_season.season, loaded_season.first_table
    brackets = [
        loaded_phase.phase.name
        for loaded_phase in loaded_season.phases.values()
        if loaded_phase.is_bracket
    ]
    titles = {"season": "Bracket" if brackets and not table else "Table", "games": "Games"}
    if table and brackets:
        has_one_short_name = len(brackets) == 1 and len(brackets[0]) < 8
        titles["bracket"] = brackets[0] if has_one_short_name else "Bracket"
    if season.league.sport.has_squads:
        titles["scorers"] = "Scorers"
    titles["odds"] = "Odds"
    titles["more"] = "More"
    return [Tab(name, title, reverse(name, args=[season.pk])) for name, title in titles.items()]


def progress_of(loaded_season: SeasonState) -> str:
    if loaded_season.is_finished:
        return "Finished"
    for loaded_phase in loaded_season.phases.values():
        if loaded_phase.is_finished:
            continue
        if loaded_phase.phase.rules.is_open:
            return "Open play"
        if due := _to_come_in(loaded_season, loaded_phase):
            if loaded_phase.is_bracket:
                return next(
                    tie.round_name for tie in loaded_phase.bracket.ties if tie.slot == due[0].slot
                )
            rounds = sorted({fixture.round for fixture in loaded_phase.state.fixtures})
            total = loaded_phase.state.settings.rounds or len(rounds)
            return f"Round {rounds.index(due[0].round) + 1} of {total}"
    return ""


def _to_come_in(state: SeasonState, loaded: LoadedPhase) -> list[FixtureRow]:
    """In order of round. Games that are put off or overdue count only if no others are left."""
    today = state.season.league.today()
    due = [game for game in loaded.state.remaining if not game.is_postponed]
    in_turn = [g for g in due if not (g.postponed_from or is_overdue(state, g, today))]
    return in_turn or due


def in_frame(request: HttpRequest, actor: Actor, season: Season, tab: str = "") -> dict[str, Any]:
    """The context that `frame.html` needs."""
    frame = frame_of(season)
    may_organize = may(actor, Role.ORGANIZER, season)
    my_teams = [(pk, frame.team_names[pk]) for pk in sorted(own_teams_in(actor, season))]
    may_score = may_organize or may(actor, Role.SCOREKEEPER, season)
    takes_their_sign_up = may_sign_up(actor, season)
    can_pick = takes_their_sign_up or may_pick(actor, season)
    people = rights_in(actor, season.league_id).people
    return {
        "season": season,
        "frame": frame,
        "tab": tab,
        # Those tabs, and a manager's own bar, name the next game already.
        "shows_up_next": not my_teams and tab not in ("season", "play", "manage"),
        "me": people[0] if people else None,
        "my_teams": my_teams,
        "may_pick": can_pick and not season.closed,
        "may_sign_up": takes_their_sign_up
        and not (may_organize or my_teams or season.closed or frame.is_finished),
        "may_play": (may_score or my_teams) and not season.closed,
        "may_score": may_score,
        "may_organize": may_organize,
        "may_see_league": may_see_league(actor, season),
    }


def shared(
    context: dict[str, Any],
    build: Callable[[], str],
    *key: object,
) -> str:
    """What every reader sees alike, but for the mark on their own teams. It holds no form."""

    html = cached(
        (
            "tab",
            context["season"].league.version,
            context["season"].pk,
            context["season"].league.today(),
            context["tab"],
            context["may_see_league"],
            key,
        ),
        build,
    )
    for pk, _ in context["my_teams"]:
        html = html.replace(f'data-team="{pk}"', "data-mine")
    return mark_safe(html)


def render_tab(
    request: HttpRequest, context: dict[str, Any], template: str = "seasons/templates/frame.html"
) -> HttpResponse:
    return render_following(request, context["season"], template, context)
