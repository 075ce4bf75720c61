"""Links, which let in people with no account."""

from accounts.actor import Actor
from accounts.secrets import LINK_PREFIX, digest, new_secret
from config import limits
from config.database.transactions import write_transaction
from config.errors import Forbidden, Invalid
from league.editing import check_entered
from league.models import EventType, Link, LinkHolder, Member, Role, Season, Team
from league.writes import Write


def create_link(
    write: Write,
    season: Season,
    *,
    label: str = "",
    role: str = Role.SCOREKEEPER,
    picks_team: bool = False,
) -> tuple[str, Link]:
    if picks_team and role != Role.VIEWER:
        raise Invalid("A link for picking a team has the viewer role.", "role")
    return _create(
        write, season, Link(season=season, label=label, role=role, picks_team=picks_team)
    )


def create_team_link(write: Write, team: Team, *, label: str = "") -> tuple[str, Link]:
    return _create(write, team, Link(team=team, label=label, role=Role.VIEWER))


def _create(write: Write, place: Season | Team, link: Link) -> tuple[str, Link]:
    secret = new_secret(LINK_PREFIX)
    write.check(Role.ORGANIZER, place, even_if_closed=True)
    link.digest = digest(secret)
    link.save()
    note_holder(actor=write.actor, link=link)
    write.note(EventType.LINK_CREATED, f"{link.name} is made.", link=link.pk)
    return secret, link


def picking_link(actor: Actor, season: Season) -> Link:
    held = season.links.filter(pk__in=[link.id for link in actor.links], picks_team=True)
    if link := held.last():
        return link
    raise Forbidden("Scan the organizer's QR code to pick a team.")


def pick_team(write: Write, season: Season, *, team: Team, label: str = "") -> Link:
    """A second pick changes the first one's link, so that nobody can answer their own claim."""
    write.check(Role.VIEWER, season)
    held = season.links.filter(pk__in=[link.id for link in write.actor.links])
    picker = picking_link(write.actor, season)
    check_entered(season, team)
    link = held.filter(picked_from__isnull=False).first() or Link(
        season=season,
        role=Role.VIEWER,
        picked_from=picker,
        digest=digest(new_secret(LINK_PREFIX)),
    )
    link.team, link.label = team, label[: limits.NAME_LENGTH]
    link.save()
    note_holder(actor=write.actor, link=link)
    write.note(EventType.LINK_CREATED, f"{write.actor.name} picks {team.name}.", link=link.pk)
    return link


def note_holder(*, actor: Actor, link: Link) -> None:
    if actor.user_id is not None:
        with write_transaction(actor.reserve_key):
            LinkHolder.objects.get_or_create(link=link, user_id=actor.user_id)


def links_held_by(member: Member) -> list[Link]:
    held = Link.objects.filter(holders__user=member.user_id).select_related("season", "team")
    return [link for link in held if link.league_id == member.league_id]


def revoke_link(write: Write, link: Link) -> None:
    write.check(Role.ORGANIZER, link, even_if_closed=True)
    write.note(EventType.LINK_REVOKED, f"{link.name} is revoked.", link=link.pk)
    link.delete()


def link_path(secret: str) -> str:
    """The token goes in the query string, which our logs never hold."""
    return f"/join/?token={secret}"


def calendar_path(link: Link, secret: str) -> str:
    return f"/api/v1/seasons/{link.season_id}/calendar.ics?token={secret}"
