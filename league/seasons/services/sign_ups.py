"""Teams that add themselves to a season."""

from django.db.models import Q

from accounts.actor import Actor
from config.errors import Conflict, Forbidden
from config.text import name_key
from league.access import managed_teams, member_role
from league.models import EventType, Link, Role, Season, Team
from league.people.services.links import hand_out_team
from league.seasons.services.nights import admit_team
from league.teams.services import store_team
from league.writes import Write


def sign_up(write: Write, season: Season, *, name: str, owner: str = "") -> tuple[str, Link]:
    """A team of an earlier season comes back under its name, if it is nobody else's."""
    write.check(Role.VIEWER, season)
    check_may_sign_up(write.actor, season)
    state = write.season_state(season.pk)
    if state.is_over:
        detail = f"{season.name} is over. Ask its organizer about the next season."
        raise Conflict(detail, code="season_over")
    team = season.league.teams.filter(name_key=name_key(name)).first()
    if team is None:
        team = store_team(write, Team(league=season.league), {"name": name, "owner": owner})
        write.note(EventType.TEAM_CREATED, f"{team.name} join the league.", teams=[team.pk])
    elif team.pk in state.teams or _is_someone_elses(write.actor, team):
        raise Conflict(f"There is a team named {team.name} already.", "name", "unique")
    admit_team(write, state.season, team)
    source = _link_that_signs_up(write.actor, season)
    return hand_out_team(write, Link(season=season), source, team, owner)


def check_may_sign_up(actor: Actor, season: Season) -> None:
    if not season.sign_up:
        detail = f"{season.name} takes no sign-ups. Ask its organizer to add you."
        raise Forbidden(detail, code="sign_up_off")
    if not may_sign_up(actor, season):
        raise Forbidden("Scan the organizer's QR code to sign up.")


def may_sign_up(actor: Actor, season: Season) -> bool:
    if not season.sign_up:
        return False
    return bool(_link_that_signs_up(actor, season) or member_role(actor, season.league_id))


def _link_that_signs_up(actor: Actor, season: Season) -> Link | None:
    """One that picks teams or keeps score. A read-only link's token may be on a public page."""
    held = season.links.live().filter(pk__in=[link.id for link in actor.links])
    return held.filter(Q(picks_team=True) | Q(role=Role.SCOREKEEPER)).first()


def _is_someone_elses(actor: Actor, team: Team) -> bool:
    """A pick lasts only while its season is open, so the open seasons cover every pick."""
    if team.pk in managed_teams(actor):
        return False
    return (
        team.entries.filter(season__closed=False).exists()
        or team.appointments.exists()
        or team.links.live().filter(season=None).exists()
    )
