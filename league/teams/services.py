"""Teams and their logos."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from config import limits
from config.errors import Conflict, Invalid, Refusal
from config.text import name_key
from league import signals
from league.access import TEAM_EDITOR, require
from league.editing import assign
from league.events.wording import a_list, sentence
from league.leagues.rules import TEAM_FIELDS
from league.models import EventType, League, Logo, Role, Team
from league.seasons.services.closing import copy_name_to_fixtures
from league.state.season import FIRST_UNSAVED_ID
from league.teams.logos import EncodedLogo
from league.writes import Write


class TeamFields(TypedDict, total=False):
    name: str
    owner: str
    # Those that are left out stay.
    colours: Mapping[str, str]
    # None removes it.
    logo: EncodedLogo | None
    penalty_taker: int | None
    average_scored: float | None
    average_allowed: float | None


def create_team(write: Write, league: League, **fields: Unpack[TeamFields]) -> Team:
    write.check(Role.ORGANIZER, league)
    team = store_team(write, Team(league=league), fields)
    note_new_teams(write, [team])
    return team


def create_teams(write: Write, league: League, *, listed: Sequence[TeamFields]) -> list[Team]:
    """All or none, as one event. A refusal's path starts with the team's place in the list."""
    teams: list[Team] = []
    write.check(Role.ORGANIZER, league)
    for index, fields in enumerate(listed):
        try:
            teams.append(store_team(write, Team(league=league), fields))
        except Refusal as refusal:
            refusal.reasons = [r._replace(attr=f"{index}.{r.attr}") for r in refusal.reasons]
            raise
    if teams:
        note_new_teams(write, teams)
    return teams


def note_new_teams(write: Write, teams: Sequence[Team]) -> None:
    news = sentence("{teams} join the league.", teams=a_list([team.mention for team in teams]))
    write.note(EventType.TEAM_CREATED, news, teams=[team.pk for team in teams])


def note_deleted_team(write: Write, team: Team) -> None:
    news = sentence("{team} leave the league.", team=team.mention)
    write.note(EventType.TEAM_DELETED, news, teams=[team.pk])


def change_team(
    write: Write, team: Team, *, league: League | None = None, **changes: Unpack[TeamFields]
) -> Team:
    write.check(TEAM_EDITOR, team)
    averages = (name for name in ("average_scored", "average_allowed") if name in changes)
    if any(changes.get(name) != getattr(team, name) for name in averages):
        require(write.actor, Role.ORGANIZER, team)
    assign(team, {"league": league or team.league}, fixed=("league",))
    before = team.mention
    store_team(write, team, changes)
    if team.mention == before:
        news = sentence("{team} have new details.", team=before)
    else:
        news = sentence("{old} are now {new}.", old=before, new=team.mention)
        write.changes_names = True
    write.note(EventType.TEAM_CHANGED, news, teams=[team.pk], fixtures=copy_name_to_fixtures(team))
    return team


def store_team(write: Write, team: Team, changes: TeamFields) -> Team:
    """A preview stores no new team, and gives it an id that no stored one has."""
    is_new = team.pk is None
    if is_new:
        check_room_for_team(team.league)
    else:
        write.forget_seasons()
    logo_changes = "logo" in changes
    logo = changes.get("logo")
    assign(
        team, {name: value for name, value in changes.items() if name not in ("logo", "colours")}
    )
    team.chosen_colours |= {
        name: colour.lower() for name, colour in changes.get("colours", {}).items()
    }
    _fit_to_sport(team)
    namesakes = Team.objects.filter(league=team.league, name_key=name_key(team.name))
    if namesake := namesakes.exclude(pk=team.pk).first():
        raise Conflict(f"This league already has a team named {namesake.name}.", "name", "unique")
    if logo_changes:
        team.has_logo = logo is not None
    if write.is_preview:
        team.pk = FIRST_UNSAVED_ID + len(write.events)
        return team
    team.save()
    if is_new:
        signals.team_created.send(Team, write=write, team=team)
    if logo_changes:
        Logo.objects.filter(team=team).delete()
    if logo is not None:
        Logo.objects.create(team=team, png=logo)
    return team


def _fit_to_sport(team: Team) -> None:
    defaults = team.league.sport.team_defaults
    for field in TEAM_FIELDS:
        if getattr(team, field) is None:
            setattr(team, field, defaults.get(field))
        elif field not in defaults:
            raise Invalid(f"A {team.league.game} team has no {field}.", field, "wrong_game")


def check_room_for_team(league: League) -> None:
    if league.teams.count() >= limits.TEAMS_IN_LEAGUE:
        raise Invalid(f"A league has at most {limits.TEAMS_IN_LEAGUE:,} teams.", "league")
