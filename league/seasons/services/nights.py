"""Several steps at once, for starting to play with no set-up."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple, Unpack

from django.utils import timezone

from config.errors import Conflict, Invalid
from config.text import name_key
from league.events.wording import sentence
from league.fixtures.services.schedules import schedule_season
from league.leagues.services import LeagueFields, create_league
from league.models import Confirmation, EventType, League, Link, Role, Season, Team
from league.people.services.links import create_link
from league.phases.presets import PRESETS
from league.phases.services.draws import generate_fixtures
from league.seasons.changes import change_season
from league.seasons.news import News
from league.seasons.queries.loading import entry_for
from league.seasons.services.seasons import create_season, edit_season, show_on_season
from league.state import teams
from league.state.draws import phases_ready
from league.state.rows import SeasonRow
from league.teams.services import TeamFields, create_team, create_teams
from league.writes import Write

FIRST_SEASON_NAME = "Season 1"


class Night(NamedTuple):
    season: Season
    link: Link
    link_secret: str


def start_night(write: Write, league: League, /, **fields: Any) -> Night:
    """`start_league`, and a link for its players."""
    season = start_league(write, league, **fields)
    secret, link = create_link_for_players(write, season)
    return Night(season, link, secret)


def start_league(
    write: Write,
    league: League,
    *,
    team_names: Sequence[str],
    legs: int = 2,
    preset: str = "league",
    start: datetime | None = None,
    pitches: int = 1,
    confirmation: str = Confirmation.NONE,
    **league_fields: Unpack[LeagueFields],
) -> Season:
    """Fills a blank `League()` with its teams, its first season and the fixtures."""
    league_fields["name"] = league_fields.get("name") or f"Game night, {timezone.now():%B %Y}"
    create_league(write, league, **league_fields)
    season = start_season(
        write,
        league,
        name=FIRST_SEASON_NAME,
        team_names=team_names,
        legs=legs,
        preset=preset,
        start=start,
        pitches=pitches,
    )
    if confirmation != season.confirmation:
        edit_season(write, season, confirmation=confirmation)
    return season


def create_link_for_players(write: Write, season: Season) -> tuple[str, Link]:
    """A scorekeeper link would skip confirmation, and give a stranger who signs up every game."""
    if season.confirmation == Confirmation.OPPONENT or season.sign_up:
        return create_link(write, season, role=Role.VIEWER, picks_team=True)
    return create_link(write, season)


def start_season(
    write: Write,
    league: League,
    *,
    name: str,
    team_names: Sequence[str],
    legs: int,
    preset: str,
    start: datetime | None = None,
    pitches: int = 1,
) -> Season:
    """With its first fixtures. A name that the league does not have yet becomes a team."""
    if 0 < len(team_names) < (fewest := PRESETS[preset].fewest_teams):
        raise Invalid(f"This format needs at least {fewest} teams.", "teams")
    write.check(Role.ORGANIZER, league)
    known = {team.name_key: team for team in league.teams.all()}
    new = [TeamFields(name=name) for name in team_names if name_key(name) not in known]
    try:
        known |= {t.name_key: t for t in create_teams(write, league, listed=new)}
    except Conflict as twice:
        raise Conflict(str(twice), "name", "unique") from None
    team_ids = [known[name_key(name)].pk for name in team_names]
    season = create_season(write, league, name=name, team_ids=team_ids, legs=legs, preset=preset)
    start_first_phase(write, season)
    if start:
        schedule_season(write, season, start=start, pitches=pitches)
    return show_on_season(season, write.season_state(season.pk))


def start_first_phase(write: Write, season: Season) -> None:
    if ready := phases_ready(write.season_state(season.pk)):
        generate_fixtures(write, season, phase=ready[0].phase.pk)


def join_late(
    write: Write, season: Season | SeasonRow, *, name: str, group: int | None = None
) -> Team:
    """Enters the league's team of that name, or a new one, and gives it its games."""
    state = write.check_season(Role.ORGANIZER, season.pk)
    outside = write.league.teams.exclude(pk__in=state.teams)
    team = outside.filter(name_key=name_key(name)).first()
    team = team or create_team(write, write.league, name=name)
    admit_team(write, state.season, team, group)
    return team


def admit_team(write: Write, season: SeasonRow, team: Team, group: int | None = None) -> None:
    """Called by a service that has checked access. `group` is one of the first table's."""
    entry = entry_for(team, season.league)
    text = sentence("{team} join {season}.", team=team.mention, season=season.name)
    news = News(EventType.SEASON_CHANGED, text)
    change_season(write, season.pk, lambda state: teams.admit_team(state, entry, group), news)
