"""Seasons, and the teams in them."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from typing import Any, TypedDict, Unpack

from config import limits
from config.errors import Invalid
from league.access import TEAM_EDITOR
from league.events.wording import sentence
from league.models import Entry, EventType, League, Role, Season, Team
from league.phases.presets import PRESETS
from league.seasons.changes import change_season
from league.seasons.news import News
from league.seasons.queries.loading import entry_for, season_row_of
from league.seasons.services.closing import reopen
from league.state import details, teams
from league.state.difference import COLUMNS, Changes
from league.state.guards import check_entered
from league.state.phases import add_phase
from league.state.rows import EntryRow, SeasonRow
from league.state.season import SeasonState, unsaved_id
from league.writes import Write, check_is_open


class SeasonFields(TypedDict, total=False):
    name: str
    # The whole field of teams.
    team_ids: Sequence[int]
    engine_teams: Collection[int]
    legs: int
    days_between_rounds: int
    points: Mapping[str, int]
    tiebreakers: Sequence[str]
    house_rules: Mapping[str, object]
    confirmation: str
    sign_up: bool
    closed: bool
    # None follows first place through the phases.
    deciding_phase_id: int | None


def create_season(
    write: Write, league: League, *, preset: str = "league", **fields: Unpack[SeasonFields]
) -> Season:
    write.check(Role.ORGANIZER, league)
    check_room_for_season(league)
    if fields.pop("closed", False):
        raise Invalid("A new season is open.", "closed")
    if fields.pop("deciding_phase_id", None):
        raise Invalid("A new season has no phases to choose from yet.", "deciding_phase")
    season = Season(
        league=league,
        created_at=write.now,
        name=fields.get("name", ""),
        points=dict(league.sport.default_points),
        tiebreakers=list(PRESETS[preset].tiebreakers),
        sign_up=PRESETS[preset].takes_sign_ups,
    )
    if write.is_preview:
        season.pk = unsaved_id(write.seasons)
    else:
        season.save()
    write.seasons[season.pk] = SeasonState(season_row_of(season))

    def set_up(state: SeasonState) -> SeasonState:
        state = _with_fields(state, fields)
        for phase in PRESETS[preset].phases(len(state.entries)):
            state = add_phase(state, phase)
        return state

    news = News(EventType.SEASON_CREATED, f"{season.name} is set up.")
    write.changed_seasons.add(season.pk)
    return show_on_season(season, change_season(write, season.pk, set_up, news).after)


def edit_season(
    write: Write, season: Season, *, league: League | None = None, **fields: Unpack[SeasonFields]
) -> Season:
    write.check(Role.ORGANIZER, season, even_if_closed=True)
    if league not in (None, season.league):
        raise Invalid("A season's league cannot change.", "league", "fixed")
    closed = fields.pop("closed", season.closed)
    renamed_fixtures = reopen(write, season) if season.closed and not closed else []
    has_changes = any(getattr(season, name) != value for name, value in fields.items())
    if has_changes:
        check_is_open(season)

    def edited(state: SeasonState) -> SeasonState:
        return (_with_fields(state, fields) if has_changes else state).with_season(closed=closed)

    def news(changes: Changes) -> News:
        state_now = "is closed" if closed else "is open"
        text = f"{changes.after.season.name} {'has new teams or rules' if fields else state_now}."
        return News(EventType.SEASON_CHANGED, text, fixtures=renamed_fixtures)

    after = change_season(write, season.pk, edited, news).after
    return season if write.is_preview else show_on_season(season, after)


def show_on_season(season: Season, state: SeasonState) -> Season:
    """Brings a model that a route or a page holds up to date, without reading it again."""
    for name in COLUMNS["season"]:
        setattr(season, name, deepcopy(getattr(state.season, name)))
    return season


def _with_fields(state: SeasonState, fields: SeasonFields) -> SeasonState:
    settings: dict[str, Any] = dict(fields)
    team_ids = settings.pop("team_ids", None)
    engine_teams = settings.pop("engine_teams", None)
    # What was read can be sent back with a team left out.
    leaving = state.engine_teams.difference(state.teams if team_ids is None else team_ids)
    state = details.change_settings(state, settings)
    if team_ids is not None:
        state = details.set_teams(state, _entries_for(state, team_ids))
    if engine_teams is not None:
        state = details.set_engine_teams(state, set(engine_teams) - leaving)
    return state


def _entries_for(state: SeasonState, team_ids: Sequence[int]) -> list[EntryRow]:
    if len(set(team_ids)) < len(team_ids):
        raise Invalid("Each team can be listed once.", "teams")
    found = Team.objects.filter(league=state.season.league_id).in_bulk(team_ids)
    if strangers := set(team_ids) - found.keys():
        raise Invalid(f"This league has no team with the id {min(strangers)}.", "teams")
    return [entry_for(found[pk], state.season.league) for pk in team_ids]


def check_room_for_season(league: League) -> None:
    if league.seasons.count() >= limits.SEASONS_IN_LEAGUE:
        raise Invalid(f"A league has at most {limits.SEASONS_IN_LEAGUE} seasons.")


def remove_team(
    write: Write, season: Season | SeasonRow, *, team: Team, keeps_its_games: bool = False
) -> Changes:
    state = write.check_season(Role.ORGANIZER, season.pk)
    check_entered(state, team.pk, team.name)
    text = sentence("{team} are out of {season}.", team=team.mention, season=state.season.name)
    news = News(EventType.SEASON_CHANGED, text)
    pk = team.pk
    return change_season(
        write, season.pk, lambda s: teams.remove_team(s, pk, keeps_its_games), news
    )


def set_sheet_notes(write: Write, entry: Entry, *, notes: str) -> None:
    write.check(TEAM_EDITOR, entry)
    entry.notes, team = notes, entry.team_id
    text = sentence("The team sheet of {team} has changed.", team=entry.team.mention)
    news = News(EventType.SHEET_CHANGED, text, {"team": team})
    change_season(write, entry.season_id, lambda s: details.set_sheet_notes(s, team, notes), news)
