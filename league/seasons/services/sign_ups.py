"""Teams that add themselves to a season."""

from config.errors import Conflict, Forbidden
from config.text import name_key
from league.access import managed_teams, may
from league.models import Appointment, EventType, Link, Role, Season, Team
from league.people.services.links import hand_out_team
from league.seasons.services.nights import admit_team
from league.teams.services import store_team
from league.writes import Write


def sign_up(write: Write, season: Season, *, name: str, owner: str = "") -> tuple[str, Link]:
    """A team of an earlier season comes back under its name, unless someone still manages it."""
    write.check(Role.VIEWER, season)
    held = season.links.live().filter(pk__in=[link.id for link in write.actor.links]).first()
    if not season.sign_up:
        raise Forbidden(
            f"{season.name} takes no sign-ups. Ask its organizer to add you.", code="sign_up_off"
        )
    if not (held or may(write.actor, Role.SCOREKEEPER, season)):
        raise Forbidden("Scan the organizer's QR code to sign up.")
    team = season.league.teams.filter(name_key=name_key(name)).first()
    if team and _is_taken(write, season, team):
        raise Conflict(f"There is a team named {team.name} already.", "name", "unique")
    if team is None:
        team = store_team(write, Team(league=season.league), {"name": name, "owner": owner})
        write.note(EventType.TEAM_CREATED, f"{team.name} join the league.", teams=[team.pk])
    admit_team(write, season, team)
    return hand_out_team(write, Link(season=season), held, team, owner)


def _is_taken(write: Write, season: Season, team: Team) -> bool:
    is_managed = (
        Appointment.objects.filter(team=team).exists()
        or Link.objects.live().filter(team=team, season=None).exists()
    )
    return team.pk in season.team_ids or (is_managed and team.pk not in managed_teams(write.actor))
