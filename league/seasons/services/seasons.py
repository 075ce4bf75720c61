"""Seasons, and the teams in them."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from config import limits
from config.errors import Conflict, Invalid
from league.access import TEAM_EDITOR
from league.editing import (
    assign,
    check_feeds_no_draw,
    check_no_results,
    delete_fixtures,
    mark_edited,
)
from league.models import Entry, EventType, Fixture, League, Phase, Role, Season, Team
from league.phases.presets import PRESETS
from league.phases.rules.state import NewGames, Pairing
from league.phases.services.draws import store_table_games
from league.phases.services.groups import fix_groups
from league.phases.services.phases import add_phase, drop_extra_legs
from league.seasons.queries.loading import load_phase, load_season
from league.seasons.services.closing import reopen
from league.writes import Write, check_is_open


class SeasonFields(TypedDict, total=False):
    name: str
    # The whole field of teams.
    team_ids: Sequence[int]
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
    points = dict(league.sport.default_points)
    season = Season(league=league, points=points, tiebreakers=[*PRESETS[preset].tiebreakers])
    season.sign_up = PRESETS[preset].takes_sign_ups
    write.check(Role.ORGANIZER, league)
    check_room_for_season(league)
    if fields.pop("closed", False):
        raise Invalid("A new season is open.", "closed")
    if fields.pop("deciding_phase_id", None):
        raise Invalid("A new season has no phases to choose from yet.", "deciding_phase")
    _store(write, season, fields)
    for phase in PRESETS[preset].phases(season.entries.count()):
        add_phase(season, phase)
    write.note(EventType.SEASON_CREATED, f"{season.name} is set up.", season_id=season.pk)
    return season


def change_season(
    write: Write, season: Season, *, league: League | None = None, **changes: Unpack[SeasonFields]
) -> Season:
    write.check(Role.ORGANIZER, season, even_if_closed=True)
    assign(season, {"league": league or season.league}, fixed=("league",))
    closed = changes.pop("closed", season.closed)
    touched = []
    if season.closed and not closed:
        touched, write.changes_names = reopen(season), True
    if any(getattr(season, name) != value for name, value in changes.items()):
        check_is_open(season)
        touched += _store(write, season, changes)
    if closed and not season.closed:
        season.closed = True
        season.save()
    news = "has new teams or rules" if changes else "is closed" if closed else "is open"
    text = f"{season.name} {news}."
    write.note(EventType.SEASON_CHANGED, text, season_id=season.pk, fixtures=touched)
    return season


def _choose_deciding_phase(season: Season, pk: int | None) -> None:
    if pk and not season.phases.filter(pk=pk).exists():
        raise Invalid("This season has no such phase.", "deciding_phase")
    # What was read can be sent back, and a season that follows first place still will.
    if pk is None or pk != season.deciding_phase_id:
        season.chosen_deciding_phase_id = pk


def _store(write: Write, season: Season, changes: SeasonFields) -> list[int]:
    """Gives the ids of the fixtures that it changed or deleted."""
    if "deciding_phase_id" in changes:
        _choose_deciding_phase(season, changes.pop("deciding_phase_id"))
    team_ids, legs_before = changes.pop("team_ids", None), season.legs
    is_renamed = season.pk and changes.get("name", season.name) != season.name
    touched = mark_edited(season.fixtures.all()) if is_renamed else []
    assign(season, {**changes, "points": {**season.points, **changes.get("points", {})}})
    if len(set(season.tiebreakers)) < len(season.tiebreakers):
        raise Invalid("Each tie-breaker can be used once.", "tiebreakers")
    season.save()
    following = (
        season.phases.filter(legs=None, format="round_robin") if season.legs < legs_before else ()
    )
    touched += [fixture for phase in following for fixture in drop_extra_legs(phase)]
    if team_ids is None:
        return touched
    leaving = Team.objects.filter(entries__season=season).exclude(pk__in=team_ids)
    touched += [fixture for team in leaving for fixture in take_team_out(write, season, team)]
    if set(team_ids) - set(season.team_ids):
        shut_full_phases(season)
    enter_teams(season, team_ids)
    return touched


def shut_full_phases(season: Season) -> None:
    """A table of whoever is in the season would otherwise take a newcomer in, and open again."""
    for loaded in load_season(season).phases.values():
        if loaded.is_full and loaded.follows_the_season:
            fix_groups(loaded, loaded.members[loaded.groups[0].pk], keep_order=True)


def check_room_for_season(league: League) -> None:
    if league.seasons.count() >= limits.SEASONS_IN_LEAGUE:
        raise Invalid(f"A league has at most {limits.SEASONS_IN_LEAGUE} seasons.")


def check_room_for(teams: int) -> None:
    if teams > limits.TEAMS_IN_SEASON:
        raise Invalid(f"A season has at most {limits.TEAMS_IN_SEASON} teams.", "teams")


def enter_teams(season: Season, team_ids: Sequence[int]) -> None:
    """A step of a write. Those in the season already stay as they are."""
    if len(set(team_ids)) < len(team_ids):
        raise Invalid("Each team can be listed once.", "teams")
    in_league = Team.objects.filter(league=season.league_id, pk__in=team_ids)
    if strangers := set(team_ids) - set(in_league.values_list("pk", flat=True)):
        raise Invalid(f"This league has no team with the id {min(strangers)}.", "teams")
    entered = set(season.entries.values_list("team_id", flat=True))
    check_room_for(len(entered.union(team_ids)))
    Entry.objects.bulk_create(
        Entry(season=season, team_id=pk) for pk in team_ids if pk not in entered
    )


def take_team_out(write: Write, season: Season, team: Team) -> list[int]:
    """A step of a write. Its unplayed fixtures go with it, and their ids are given."""
    fixtures = season.fixtures.filter(Fixture.involving(team.pk))
    check_no_results(fixtures, f"{team.name} in {season.name}", "Withdraw the team instead.")
    loaded, opponents = load_season(season), []
    for own in loaded.phases.values():
        games = [f for f in own.state.fixtures if team.pk in (f.home, f.away) and not f.is_void]
        if games and own.is_finished:
            check_feeds_no_draw(loaded, own.phase, f"with {team.name} in it")
        if own.phase.rules.is_paired_by_round:
            opponents += [
                (own.phase, f.round, f.away if f.home == team.pk else f.home) for f in games
            ]
        _forget_team(own.phase, team)
    for rows in (season.adjustments, season.withdrawals, season.entries):
        rows.filter(team=team).delete()
    deleted = delete_fixtures(fixtures)
    for phase, number, opponent in opponents:
        _pair_again_or_rest(write, phase, number, opponent)
    return deleted


def _pair_again_or_rest(write: Write, phase: Phase, number: int, team: int) -> None:
    """A team whose opponent is removed meets the team that had the bye, or else gets one."""
    season, loaded = load_phase(phase)
    phase, playing = loaded.phase, season.playing_teams
    if team not in playing:
        return
    resting = [other for n, other in phase.byes if n == number and other in playing]
    if resting and number >= loaded.state.latest_round:
        phase.byes.remove([number, resting[0]])
        store_table_games(write, season, loaded, NewGames([Pairing(number, team, resting[0])]))
    else:
        phase.byes.append([number, team])
        phase.save()


def _forget_team(phase: Phase, team: Team) -> None:
    if phase.lines and team.pk in phase.drawn_from:
        raise Conflict(f"{team.name} is in the bracket of {phase.name}. Remove that first.")

    def without(ids: list[int] | None) -> list[int] | None:
        return ids and [pk for pk in ids if pk != team.pk]

    phase.lots, phase.drawn_from = without(phase.lots), without(phase.drawn_from)
    phase.byes = [bye for bye in phase.byes if bye[1] != team.pk]
    phase.entrants = phase.entrants and [e for e in phase.entrants if e.get("team") != team.pk]
    phase.save()
    for group in phase.groups.all():
        group.teams = without(group.teams)
        group.save()


def remove_team(write: Write, season: Season, *, team: Team) -> None:
    write.check(Role.ORGANIZER, season)
    deleted, text = take_team_out(write, season, team), f"{team.name} are out of {season.name}."
    write.note(EventType.SEASON_CHANGED, text, season_id=season.pk, fixtures=deleted)


def set_sheet_notes(write: Write, entry: Entry, *, notes: str) -> None:
    write.check(TEAM_EDITOR, entry)
    entry.notes = notes
    entry.save()
    text = f"The team sheet of {entry.team.name} has changed."
    write.note(EventType.SHEET_CHANGED, text, season_id=entry.season_id, team=entry.team_id)
