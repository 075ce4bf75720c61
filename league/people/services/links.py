"""Links, which let in people with no account."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from accounts.actor import Actor
from accounts.secrets import LINK_PREFIX, digest, new_secret
from config import limits
from config.database.transactions import write_transaction
from config.errors import Conflict, Forbidden, Invalid
from league.access import managed_teams, role_allows
from league.models import Appointment, EventType, Link, LinkHolder, Member, Role, Season, Team
from league.state.guards import check_entered
from league.writes import Write


def create_link(
    write: Write,
    season: Season,
    *,
    label: str = "",
    role: str = Role.SCOREKEEPER,
    picks_team: bool = False,
    expires_at: datetime | None = None,
) -> tuple[str, Link]:
    if picks_team and role != Role.VIEWER:
        raise Invalid("A link for picking a team has the viewer role.", "role")
    return _create(
        write,
        season,
        Link(season=season, label=label, role=role, picks_team=picks_team, expires_at=expires_at),
    )


def create_team_link(
    write: Write, team: Team, *, label: str = "", expires_at: datetime | None = None
) -> tuple[str, Link]:
    return _create(
        write, team, Link(team=team, label=label, role=Role.VIEWER, expires_at=expires_at)
    )


def _create(write: Write, place: Season | Team, link: Link) -> tuple[str, Link]:
    secret = new_secret(LINK_PREFIX)
    write.check(Role.ORGANIZER, place, even_if_closed=True)
    link.expires_at = link.expires_at and place.league.local(link.expires_at)
    if link.expires_at and link.expires_at <= timezone.now():
        raise Invalid("A link must expire in the future.", "expires_at")
    link.digest, link.made_by_id = digest(secret), write.actor.user_id
    link.save()
    note_holder(actor=write.actor, link=link)
    write.note(EventType.LINK_CREATED, f"{link.name} is made.", link=link.pk)
    return secret, link


def picking_link(actor: Actor, season: Season) -> Link:
    held = season.links.live().filter(pk__in=[link.id for link in actor.links], picks_team=True)
    if link := held.last():
        return link
    raise Forbidden("Scan the organizer's QR code to pick a team.")


def taken_teams(actor: Actor, season: Season) -> set[int]:
    """Those that someone else manages."""
    links = Link.objects.live().filter(
        Q(season=season) | Q(season=None), team__entries__season=season
    )
    managers = Appointment.objects.filter(team__entries__season=season)
    managed = {*links.values_list("team", flat=True), *managers.values_list("team", flat=True)}
    return {team for team in managed - managed_teams(actor, season.pk) if team}


def pick_team(
    write: Write, season: Season, *, team: Team, label: str = "", ended: Iterable[Link] = ()
) -> tuple[str, Link]:
    """`ended` has the picker's old links. A second pick replaces the first one's link in place, so
    that nobody can answer their own claim.
    """
    write.check(Role.VIEWER, season)
    picker = picking_link(write.actor, season)
    check_entered(write.season_state(season.pk), team.pk, team.name)
    if any(link.picked_from_id == picker.pk for link in ended):
        raise Forbidden(
            "The organizer has revoked your pick. Ask them for a team link.", code="pick_revoked"
        )
    if team.pk in taken_teams(write.actor, season):
        detail = f"{team.name} is taken. Ask its manager to share it, or the organizer to free it."
        raise Conflict(detail, "team", "team_taken")
    held = season.links.filter(pk__in=[link.id for link in write.actor.links])
    link = held.filter(picked_from__isnull=False).first() or Link(season=season)
    if link.pk and link.team_id != team.pk:
        link.picks.all().delete()
    return hand_out_team(write, link, picker, team, label)


def share_team(write: Write, season: Season, *, team: Team) -> tuple[str, Link]:
    """Its holder lets a second person manage a picked team. That link ends with the holder's."""
    write.check(Role.VIEWER, season)
    held = season.links.filter(pk__in=[link.id for link in write.actor.links], team=team).first()
    if held is None:
        raise Forbidden(f"Only whoever picked {team.name} can share it.")
    if season.links.filter(team=team).count() >= limits.LINKS_TO_A_PICKED_TEAM:
        raise Invalid(f"A picked team has at most {limits.LINKS_TO_A_PICKED_TEAM} links.")
    return hand_out_team(write, Link(season=season), held, team, "")


def hand_out_team(
    write: Write, link: Link, source: Link | None, team: Team, label: str
) -> tuple[str, Link]:
    secret = new_secret(LINK_PREFIX)
    link.role, link.digest, link.team, link.label = (
        Role.VIEWER,
        digest(secret),
        team,
        label[: limits.NAME_LENGTH],
    )
    link.picked_from, link.expires_at, link.made_by_id = (
        source,
        source.expires_at if source else None,
        write.actor.user_id,
    )
    link.save()
    note_holder(actor=write.actor, link=link)
    write.note(EventType.LINK_CREATED, f"{write.actor.name} picks {team.name}.", link=link.pk)
    return secret, link


def note_holder(*, actor: Actor, link: Link) -> None:
    if actor.user_id is not None:
        with write_transaction(actor.reserve_key):
            LinkHolder.objects.get_or_create(link=link, user_id=actor.user_id)


def end_links_beyond(write: Write, user_id: int, member: Member | None) -> None:
    """Ends each link that the user made or held, and that gives more than `member` has now."""
    role = member.role if member else None
    managed = set(member.appointments.values_list("team", flat=True)) if member else set()
    in_league = Q(season__league=write.league) | Q(team__league=write.league)
    for link in Link.objects.filter(in_league, holders__user=user_id).order_by("-pk"):
        manages_more = link.picks_team or link.team_id not in (None, *managed)
        if not role_allows(role, Role.ORGANIZER if manages_more else Role(link.role)):
            _end(write, link)


def revoke_link(write: Write, link: Link) -> None:
    write.check(Role.ORGANIZER, link, even_if_closed=True)
    _end(write, link)


def _end(write: Write, link: Link) -> None:
    write.note(EventType.LINK_REVOKED, f"{link.name} is revoked.", link=link.pk)
    if link.picked_from_id:
        link.picks.all().delete()
        Link.objects.filter(pk=link.pk).update(expires_at=timezone.now())
    else:
        link.delete()


def link_path(secret: str) -> str:
    """The token goes in the query string, which our logs never hold."""
    return f"/join/?token={secret}"


def calendar_path(link: Link, secret: str) -> str:
    return f"/api/v1/seasons/{link.season_id}/calendar.ics?token={secret}"
