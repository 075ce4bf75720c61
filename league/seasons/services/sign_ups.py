"""Teams that add themselves to a season."""

from accounts.actor import Actor
from config.errors import Conflict, Forbidden
from config.text import name_key
from league.access import may
from league.models import Grant, Link, Person, Role, Season, Team
from league.people.queries import taken_teams
from league.people.rights import rights_in
from league.people.services.links import give_token, grant_by
from league.people.services.managers import acting_person, appoint
from league.people.services.people import admit
from league.seasons.services.nights import admit_team
from league.teams.services import note_new_teams, store_team
from league.writes import Write


def sign_up(write: Write, season: Season, *, name: str) -> Team:
    """For someone who has come in, and who then manages the team."""
    team = _enter_team(write, season, name)
    link = _link_that_signs_up(write.actor, season)
    appoint(write, acting_person(write), team, link.pk if link else None)
    return team


def sign_up_a_guest(
    write: Write, season: Season, *, name: str, owner: str = ""
) -> tuple[str, Link]:
    """For a program. A new guest manages the team, and this gives their token."""
    team = _enter_team(write, season, name, owner)
    link = _link_that_signs_up(write.actor, season)
    if link:
        grant = grant_by(link, Role.VIEWER)
    else:
        grant = Grant(season=season, role=Role.VIEWER, given_by_id=write.actor.giver_id)
    guest = admit(write, Person(name=owner), grant)
    appoint(write, guest, team, grant.link_id)
    return give_token(write, guest, season=season, team=team, expires_at=grant.expires_at)


def _enter_team(write: Write, season: Season, name: str, owner: str = "") -> Team:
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
        note_new_teams(write, [team])
    elif team.pk in state.teams or _is_someone_elses(write.actor, team):
        raise Conflict(f"There is a team named {team.name} already.", "name", "unique")
    admit_team(write, state.season, team)
    return team


def check_may_sign_up(actor: Actor, season: Season) -> None:
    if not season.sign_up:
        detail = f"{season.name} takes no sign-ups. Ask its organizer to add you."
        raise Forbidden(detail, code="sign_up_off")
    if not may_sign_up(actor, season):
        raise Forbidden("Scan the organizer's QR code to sign up.")


def may_sign_up(actor: Actor, season: Season) -> bool:
    if not season.sign_up:
        return False
    if rights_in(actor, season.league_id).is_member or may(actor, Role.SCOREKEEPER, season):
        return True
    return _link_that_signs_up(actor, season) is not None


def _link_that_signs_up(actor: Actor, season: Season) -> Link | None:
    """One that picks teams or keeps score. A read-only link's token may be on a public page."""
    for link in rights_in(actor, season.league_id).links:
        if link.season_id == season.pk and not link.is_read_only:
            return link
    return None


def _is_someone_elses(actor: Actor, team: Team) -> bool:
    if team.pk in rights_in(actor, team.league_id).all_teams:
        return False
    is_playing = team.entries.filter(season__closed=False).exists()
    return is_playing or team.pk in taken_teams(actor, team.league_id)
