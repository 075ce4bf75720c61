"""A league's members, managers, invitations and team links."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from league.access import find, find_season, find_to_remove
from league.models import Appointment, Invitation, League, Link, Member, Role
from league.people.services import invitations, links, members
from league.writes import run_write
from web.base import bound, button, form_page, form_view, run_and_return
from web.forms.fields import Cleaned
from web.leagues.forms import MemberForm, RoleForm
from web.people.forms import InvitationForm, ManagerForm, TeamLinkForm
from web.people.links import qr_context


def organized_league(actor: Actor, pk: int) -> tuple[League, str]:
    return find(League.objects.all(), actor, pk, Role.ORGANIZER), reverse("league", args=[pk])


def people_of(league: League) -> dict[str, object]:
    """For the organizer's part of the league's page."""
    return {
        "members": league.members.select_related("user"),
        "managers": Appointment.objects.filter(team__in=league.teams.all()).select_related(
            "team", "member__user"
        ),
        "invitations": invitations.open_invitations().filter(league=league).select_related("team"),
        "team_links": Link.objects.live()
        .filter(team__league=league, season=None)
        .select_related("team", "made_by"),
        "teams": league.teams.order_by("name"),
    }


def hand_over(request: HttpRequest, path: str, **text: str) -> HttpResponse:
    return render(request, "people/templates/hand_over.html", {**text, **qr_context(request, path)})


@never_cache
@form_view
def invite(request: HttpRequest, actor: Actor, league: int) -> HttpResponse:
    found, back = organized_league(actor, league)

    def act(data: Cleaned) -> HttpResponse:
        path = invitations.invitation_path(run_write(actor, invitations.invite, found, **data)[0])
        intro = "One person can join with this, within 14 days."
        return hand_over(request, path, title="The invitation", intro=intro, back=back)

    form = bound(InvitationForm, request, league=found)
    return form_page(request, form, act, back, title="Invite someone", action="Invite")


@button
def revoke_invitation(request: HttpRequest, actor: Actor, invitation: int) -> HttpResponse:
    found = find(Invitation.objects.all(), actor, invitation, Role.ORGANIZER)
    return run_and_return(
        request,
        lambda: run_write(actor, invitations.revoke_invitation, found),
        "The invitation has stopped working.",
        reverse("league", args=[found.league_id]),
    )


@never_cache
@form_view
def add_team_link(request: HttpRequest, actor: Actor, league: int) -> HttpResponse:
    found, back = organized_league(actor, league)

    def act(data: Cleaned) -> HttpResponse:
        path = links.link_path(run_write(actor, links.create_team_link, data["team"])[0])
        intro = f"Anyone with this link manages {data['team'].name}, with no account."
        return hand_over(request, path, title="The team link", intro=intro, back=back)

    form = bound(TeamLinkForm, request, league=found)
    return form_page(request, form, act, back, title="Make a team link", action="Make it")


@form_view
def add_manager(request: HttpRequest, actor: Actor, league: int) -> HttpResponse:
    found, back = organized_league(actor, league)

    def act(data: Cleaned) -> str:
        made = run_write(actor, members.appoint_manager, data["team"], username=data["username"])
        return f"{made.member.user.username} manages {made.team.name}."

    form = bound(ManagerForm, request, league=found)
    return form_page(request, form, act, back, title="Appoint a manager", action="Appoint")


@button
def remove_manager(request: HttpRequest, actor: Actor, manager: int) -> HttpResponse:
    found = find(Appointment.objects.all(), actor, manager, Role.ORGANIZER)
    return run_and_return(
        request,
        lambda: run_write(actor, members.remove_manager, found),
        "Removed. They are still a member.",
        reverse("league", args=[found.league_id]),
    )


@form_view
def add_member(request: HttpRequest, actor: Actor, league: int) -> HttpResponse:
    found, back = organized_league(actor, league)
    return form_page(
        request,
        bound(MemberForm, request),
        lambda data: f"Added {run_write(actor, members.add_member, found, **data).user.username}.",
        back,
        title="Add a member",
        action="Add",
    )


@form_view
def change_member(request: HttpRequest, actor: Actor, member: int) -> HttpResponse:
    found = find(Member.objects.select_related("user"), actor, member, Role.ORGANIZER)
    return form_page(
        request,
        bound(RoleForm, request, initial={"role": found.role}),
        lambda data: (
            f"The role is now {run_write(actor, members.change_member, found, **data).role}."
        ),
        reverse("league", args=[found.league_id]),
        title=f"Role of {found.user.username}",
    )


@button
def remove_member(request: HttpRequest, actor: Actor, member: int) -> HttpResponse:
    found = find_to_remove(actor, member)
    back, done = reverse("league", args=[found.league_id]), "Removed. Their links have stopped."
    if found.user_id == actor.user_id:
        back, done = "/", f"You have left {found.league.name}."
    return run_and_return(
        request, partial(run_write, actor, members.remove_member, found), done, back
    )


@never_cache
@button
def share_team(request: HttpRequest, actor: Actor, season: int, team: int) -> HttpResponse:
    found = find_season(actor, season)
    shared = found.entries.get(team=team).team
    path = links.link_path(run_write(actor, links.share_team, found, team=shared)[0])
    intro = f"Whoever opens this manages {shared.name} with you."
    return hand_over(
        request, path, title="Share your team", intro=intro, back=reverse("my-team", args=[team])
    )
