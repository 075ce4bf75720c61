"""Coming in by a link or an invitation."""

from urllib.parse import urlencode

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from config.errors import NotFound
from league.access import find_season, may, member_role, own_teams_in
from league.models import Link, Role
from league.people.services import invitations, links
from league.people.services.members import take_team
from league.people.sessions import (
    browser_actor,
    ended_links,
    holder_name,
    link_for,
    remember_holder_name,
    remember_link,
)
from league.seasons.services.sign_ups import check_may_sign_up, may_sign_up, sign_up
from league.writes import run_write
from web.accounts.forms import HolderNameForm, NewAccountForm
from web.base import bound, form_page, form_view, page
from web.forms.fields import Cleaned, Form
from web.seasons.forms import NameForm, TeamChoiceForm

_IS_A_TEAMS_NAME = "holder_is_named_after_a_team"


def _own_name(request: HttpRequest, actor: Actor) -> str:
    """Empty for a guest who has never typed one."""
    if actor.user_id:
        return actor.name
    return "" if request.session.get(_IS_A_TEAMS_NAME) else holder_name(request)


def _go_by(request: HttpRequest, name: str, is_a_teams: bool) -> None:
    """A team's name stands in for a guest's only until they take another team."""
    remember_holder_name(request, name)
    request.session[_IS_A_TEAMS_NAME] = is_a_teams


def _first_page(actor: Actor) -> str:
    """For the link that was opened last."""
    link = Link.objects.get(pk=actor.links[-1].id)
    if link.team_id:
        return reverse("my-team", args=[link.team_id])
    name = "pick-team" if link.picks_team else "season" if link.is_read_only else "play"
    return reverse(name, args=[link.season_id])


@page
def join(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Moves the token into the session, so that it leaves the address bar."""
    link = link_for(request.GET.get("token", ""))
    if link is None:
        raise NotFound(
            "This link has been revoked or has run out. Ask the league's organizer for a new one."
        )
    if link.picks_team and link.season and link.season.closed:
        raise NotFound(f"{link.season.name} is over. Ask the organizer for the new QR code.")
    remember_link(request, link)
    # Anyone may find a read-only link in an embed, and their account must not be able to end it.
    if not link.is_read_only or member_role(actor, link.league_id):
        links.note_holder(actor=actor, link=link)
    next_page = request.GET.get("next", "")
    if next_page.startswith("/") and url_has_allowed_host_and_scheme(next_page, None):
        return redirect(next_page)
    signs_up = link.picks_team and link.season and link.season.sign_up
    if _own_name(request, actor) or link.is_read_only or signs_up:
        return redirect(_first_page(browser_actor(request)))
    return redirect("holder-name")


@form_view
def name_holder(request: HttpRequest, actor: Actor) -> HttpResponse:
    if not actor.links:
        raise NotFound("Open your link first.")
    back = _first_page(actor)

    def act(data: Cleaned) -> HttpResponse:
        _go_by(request, data["name"], is_a_teams=False)
        return redirect(back)

    form, intro = bound(HolderNameForm, request), "Each game's history says who saved it."
    return form_page(request, form, act, back, title="Who are you?", action="Go on", intro=intro)


@form_view
def pick_team(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season)
    is_organizer = may(actor, Role.ORGANIZER, found)
    if may_sign_up(actor, found) and "listed" not in request.GET and not is_organizer:
        return redirect("sign-up", season)
    if not is_organizer:
        links.picking_link(actor, found)
    taken = links.taken_teams(actor, found)

    def act(data: Cleaned) -> HttpResponse:
        if is_organizer:
            run_write(actor, take_team, found, **data)
            return redirect("my-team", data["team"].pk)
        own_name, ended = _own_name(request, actor), ended_links(request)
        label = own_name or data["team"].name
        _, link = run_write(actor, links.pick_team, found, label=label, ended=ended, **data)
        remember_link(request, link)
        if not own_name:
            _go_by(request, label, is_a_teams=True)
        return redirect("my-team", data["team"].pk)

    form = bound(TeamChoiceForm, request, season=found, taken=taken)
    back = reverse("season", args=[season])
    new = ("Sign up a new team", reverse("sign-up", args=[season])) if found.sign_up else None
    return form_page(
        request, form, act, back, title="Which team is yours?", action="Go on", other_way=new
    )


@form_view
def sign_team_up(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season, Role.VIEWER)
    check_may_sign_up(actor, found)

    def act(data: Cleaned) -> HttpResponse:
        owner = _own_name(request, actor)
        link = run_write(actor, sign_up, found, name=data["name"], owner=owner)[1]
        remember_link(request, link)
        if not owner:
            _go_by(request, data["name"], is_a_teams=True)
        return redirect(f"{reverse('my-team', args=[link.team_id])}?season={season}")

    own = found.entries.filter(team__in=own_teams_in(actor, found)).select_related("team").first()
    pick = ("My team is in already", f"{reverse('pick-team', args=[season])}?listed")
    return form_page(
        request,
        bound(NameForm, request),
        act,
        reverse("season", args=[season]),
        title="What is your team called?",
        intro=own and f"You are signed up already, as {own.team.name}. This adds another team.",
        action="Sign up",
        other_way=pick if found.team_ids else None,
    )


@never_cache
@form_view
def accept(request: HttpRequest, actor: Actor) -> HttpResponse:
    secret = request.GET.get("token", "")
    invitation = invitations.invitation_for(secret)
    league, team = invitation.league, invitation.team

    def act(data: Cleaned) -> HttpResponse:
        member = run_write(
            actor,
            invitations.accept_invitation,
            invitation,
            invitations.newcomer_for(actor, **data),
        )
        if actor.user_id is None:
            auth.login(request, member.user)
        messages.success(request, f"Welcome to {league.name}.")
        return redirect("my-team", team.pk) if team else redirect("league", league.pk)

    intro = f"You are invited to manage {team.name}." if team else f"You join as {invitation.role}."
    log_in = f"{reverse('login')}?{urlencode({'next': request.get_full_path()})}"
    return form_page(
        request,
        bound(Form if actor.user_id else NewAccountForm, request),
        act,
        "/",
        title=f"Join {league.name}",
        action=f"Join as {actor.name}" if actor.user_id else "Make my account",
        intro=intro,
        other_way=None if actor.user_id else ("I have an account", log_in),
    )
