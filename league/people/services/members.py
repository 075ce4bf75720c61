"""A league's members and its teams' managers. A league always keeps an organizer."""

from accounts.models import User
from config.errors import Conflict, Invalid
from league.models import Appointment, EventType, League, Member, Role, Team
from league.writes import Write


def add_member(write: Write, league: League, *, username: str, role: str) -> Member:
    write.check(Role.ORGANIZER, league)
    user = User.objects.named(username)
    if user is None:
        raise Invalid(f"There is no user named {username}. An admin can add one.", "username")
    if league.members.filter(user=user).exists():
        raise Conflict(f"{user.username} is a member already.", "username", "unique")
    member = league.members.create(user=user, role=role)
    write.note(EventType.MEMBER_ADDED, f"{user.username} joins as {role}.", member=member.pk)
    return member


def change_member(
    write: Write, member: Member, *, role: str | None = None, username: str | None = None
) -> Member:
    write.check(Role.ORGANIZER, member)
    if username is not None and User.objects.named(username) != member.user:
        raise Invalid("A member's username cannot change.", "username", "fixed")
    member.role = role or member.role
    if member.role != Role.ORGANIZER:
        _keep_an_organizer(member)
        _end_what_needs_an_organizer(write, member)
    member.save()
    text = f"{member.user.username} is now {member.role}."
    write.note(EventType.MEMBER_CHANGED, text, member=member.pk)
    return member


def remove_member(write: Write, member: Member) -> None:
    write.check(Role.ORGANIZER, member)
    _keep_an_organizer(member)
    write.note(EventType.MEMBER_REMOVED, f"{member.user.username} leaves.", member=member.pk)
    _end_what_needs_an_organizer(write, member)
    member.delete()


def _end_what_needs_an_organizer(write: Write, member: Member) -> None:
    """Someone who may no longer see all of a league's events must not go on receiving them."""
    member.invitations.all().delete()
    reason = "Whoever set it up is no longer an organizer."
    for pk in member.webhooks.filter(active=True).values_list("pk", flat=True):
        write.note(EventType.WEBHOOK_CHANGED, f"Webhook {pk} is paused.", webhook=pk)
    member.webhooks.filter(active=True).update(active=False, paused_because=reason)


def _keep_an_organizer(leaving: Member) -> None:
    organizers = Member.objects.filter(league_id=leaving.league_id, role=Role.ORGANIZER)
    if list(organizers[:2]) == [leaving]:
        raise Conflict(
            f"{leaving.user.username} is the only organizer of {leaving.league.name}. "
            "Make someone else an organizer first.",
            code="last_organizer",
        )


def appoint_manager(write: Write, team: Team, *, username: str) -> Appointment:
    """A user who is not a member yet becomes a viewer."""
    write.check(Role.ORGANIZER, team)
    member = team.league.members.filter(user=User.objects.named(username)).first()
    member = member or add_member(write, team.league, username=username, role=Role.VIEWER)
    if team.appointments.filter(member=member).exists():
        detail = f"{member.user.username} manages {team.name} already."
        raise Conflict(detail, "username", "unique")
    return appoint(write, member, team)


def appoint(write: Write, member: Member, team: Team) -> Appointment:
    """A step of a write."""
    appointment = team.appointments.get_or_create(member=member)[0]
    text = f"{member.user.username} manages {team.name}."
    write.note(EventType.MANAGER_APPOINTED, text, member=member.pk, team=team.pk)
    return appointment


def remove_manager(write: Write, appointment: Appointment) -> None:
    """The user stays a member."""
    write.check(Role.ORGANIZER, appointment)
    member, team = appointment.member, appointment.team
    text = f"{member.user.username} no longer manages {team.name}."
    write.note(EventType.MANAGER_REMOVED, text, member=member.pk, team=team.pk)
    appointment.delete()
