"""A league's members and its teams' managers. A league always keeps an organizer."""

from accounts.models import User
from config.errors import Conflict, Invalid
from league.access import role_allows
from league.models import Appointment, EventType, League, Member, Role, Season, Team
from league.people.services.links import end_links_beyond
from league.state.guards import check_entered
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
    is_demoted = not role_allows(role or member.role, Role(member.role))
    member.role = role or member.role
    if member.role != Role.ORGANIZER:
        _keep_an_organizer(member)
        _end_what_needs_an_organizer(write, member)
    member.save()
    if is_demoted:
        end_links_beyond(write, member.user_id, member)
    text = f"{member.user.username} is now {member.role}."
    write.note(EventType.MEMBER_CHANGED, text, member=member.pk)
    return member


def remove_member(write: Write, member: Member) -> None:
    """Anyone may remove themselves."""
    write.check(Role.VIEWER if member.user_id == write.actor.user_id else Role.ORGANIZER, member)
    end_membership(write, member)


def end_membership(write: Write, member: Member) -> None:
    _keep_an_organizer(member)
    end_links_beyond(write, member.user_id, None)
    write.note(EventType.MEMBER_REMOVED, f"{member.user.username} leaves.", member=member.pk)
    _end_what_needs_an_organizer(write, member)
    member.delete()


def _end_what_needs_an_organizer(write: Write, member: Member) -> None:
    member.invitations.all().delete()
    pause_webhooks_of(write, member)


def pause_webhooks_of(write: Write, member: Member) -> None:
    """Someone who may no longer see all of a league's events must not go on receiving them."""
    reason = "Whoever set it up is no longer an organizer."
    for pk in member.webhooks.filter(active=True).values_list("pk", flat=True):
        write.note(EventType.WEBHOOK_CHANGED, f"Webhook {pk} is paused.", webhook=pk)
    member.webhooks.filter(active=True).update(active=False, paused_because=reason)


def _keep_an_organizer(leaving: Member) -> None:
    organizers = Member.objects.filter(league_id=leaving.league_id, role=Role.ORGANIZER)
    others = organizers.exclude(pk=leaving.pk)
    if not (
        others.filter(user__is_active=True) if leaving.user.is_active else others
    ) and organizers.filter(pk=leaving.pk):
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


def take_team(write: Write, season: Season, *, team: Team) -> Appointment:
    """An organizer becomes a team's manager, in place of any other of the season's teams."""
    write.check(Role.ORGANIZER, season)
    check_entered(write.season_state(season.pk), team.pk, team.name)
    member = season.league.members.get(user=write.actor.account())
    for earlier in member.appointments.filter(team__entries__season=season).exclude(team=team):
        remove_manager(write, earlier)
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
