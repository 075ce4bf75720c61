"""Who manages which team."""

from collections.abc import Collection

from accounts.actor import Actor
from config.errors import Conflict, Forbidden, Invalid
from league.access import may
from league.events.wording import sentence
from league.models import EventType, Manager, Person, Role, Season, Team
from league.people.queries import managers_in_play, taken_teams
from league.people.rights import rights_in
from league.state.guards import check_entered
from league.writes import Write


def appoint(write: Write, person: Person, team: Team, link_id: int | None = None) -> Manager:
    """A step of a write. A guest whose every season is closed makes way."""
    in_play = managers_in_play(write.league.pk).values("pk")
    team.managers.exclude(pk__in=in_play).exclude(person=person).delete()
    manager, is_new = team.managers.get_or_create(person=person, defaults={"link_id": link_id})
    if is_new:
        Team.objects.filter(pk=team.pk).update(has_lost_its_manager=False)
        # With a second team, their place in the league no longer hangs on the first.
        person.grants.filter(team__isnull=False).exclude(team=team).update(team=None)
        news = sentence("{person} manages {team}.", person=person.mention, team=team.mention)
        write.note(EventType.MANAGER_APPOINTED, news, member=person.pk, team=team.pk)
        write.actor.forget_rights()
    return manager


def dismiss(write: Write, manager: Manager) -> None:
    """A step of a write."""
    person, team = manager.person, manager.team
    news = sentence("{person} no longer manages {team}.", person=person.mention, team=team.mention)
    write.note(EventType.MANAGER_REMOVED, news, member=person.pk, team=team.pk)
    manager.delete()
    # Their token and their place in the league no longer hang on that team.
    person.tokens.filter(team=team).update(team=None, season=None)
    person.grants.filter(team=team).update(team=None)
    mark_teams_with_no_manager(write, [team.pk])
    write.actor.forget_rights()


def mark_teams_with_no_manager(write: Write, team_ids: Collection[int]) -> None:
    """A step of a write, after one of their managers has gone or come back."""
    able = managers_in_play(write.league.pk).exclude(person__user__is_active=False).values("team")
    teams = Team.with_deleted.filter(pk__in=team_ids)
    teams.exclude(pk__in=able).update(has_lost_its_manager=True)
    teams.filter(pk__in=able).update(has_lost_its_manager=False)


def set_teams(write: Write, person: Person, teams: Collection[Team]) -> None:
    """A step of a write. Only an organizer gives someone a team this way."""
    check_teams_are_in(write, teams, "teams")
    added = [team for team in teams if team not in person.teams]
    if added and not may(write.actor, Role.ORGANIZER, write.league):
        raise Forbidden(f"Pick {added[0].name} if it is free, or ask an organizer for it.")
    for manager in person.live_managing:
        if manager.team not in teams:
            dismiss(write, manager)
    for team in added:
        appoint(write, person, team)


def check_teams_are_in(write: Write, teams: Collection[Team], attr: str) -> None:
    ours = set(write.league.teams.filter(pk__in=[team.pk for team in teams])) if teams else set()
    for team in teams:
        if team not in ours:
            raise Invalid(f"{team.name} is not in this league.", attr)


def remove_manager(write: Write, manager: Manager) -> None:
    """They stay in the league."""
    write.check(Role.ORGANIZER, manager)
    dismiss(write, manager)


def leave_without_manager(write: Write, team: Team) -> None:
    """An organizer has seen that the team has lost its manager, and wants no reminder."""
    write.check(Role.ORGANIZER, team)
    Team.objects.filter(pk=team.pk).update(has_lost_its_manager=False)
    news = sentence("{team} go on with no manager.", team=team.mention)
    write.note(EventType.TEAM_CHANGED, news, teams=[team.pk])


def may_pick(actor: Actor, season: Season) -> bool:
    came_to_pick = season.pk in rights_in(actor, season.league_id).picks_by
    return came_to_pick or may(actor, Role.ORGANIZER, season)


def check_may_pick(write: Write, season: Season, team: Team) -> int | None:
    """A pick's first step. Gives the id of the link that allows it. An organizer needs none."""
    write.check(Role.VIEWER, season)
    if not may_pick(write.actor, season):
        raise Forbidden("Scan the organizer's QR code to pick a team.")
    state = write.season_state(season.pk)
    check_entered(state, team.pk, team.name)
    if team.pk in state.engine_teams:
        detail = f"The engine plays {team.name}. An organizer can change that."
        raise Conflict(detail, "team", "team_taken")
    if team.pk in taken_teams(write.actor, season.league_id):
        detail = f"{team.name} is taken. If it is yours, ask the organizer for your own code."
        raise Conflict(detail, "team", "team_taken")
    if may(write.actor, Role.ORGANIZER, season):
        return None
    return rights_in(write.actor, season.league_id).picks_by[season.pk]


def pick_team(write: Write, season: Season, *, team: Team) -> None:
    """For someone who has come in. They keep the teams that they have."""
    link_id = check_may_pick(write, season, team)
    appoint(write, acting_person(write), team, link_id)


def acting_person(write: Write) -> Person:
    people = rights_in(write.actor, write.league.pk).people
    if not people:
        raise Forbidden("Scan the organizer's QR code again.")
    return Person.objects.get(pk=people[0])
