"""Coming in by a link or an invitation."""

from urllib.parse import urlencode

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from config.errors import NotFound
from games.writes import run_write
from league.access import find_season
from league.models import Link
from league.people.services import invitations, links
from league.people.sessions import (
    browser_actor,
    ended_links,
    holder_name,
    link_for,
    remember_holder_name,
    remember_link,
)
from web.accounts.forms import HolderNameForm, NewAccountForm
from web.base import bound, form_page, form_view, page
from web.forms.fields import Cleaned, Form
from web.seasons.forms import TeamChoiceForm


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
        raise NotFound("This link is not valid any more. Ask the organizer for a new one.")
    if link.picks_team and link.season and link.season.closed:
        raise NotFound(f"{link.season.name} is over. Ask the organizer for the new QR code.")
    remember_link(request, link)
    links.note_holder(actor=actor, link=link)
    if actor.user_id or holder_name(request) or link.is_read_only:
        return redirect(_first_page(browser_actor(request)))
    return redirect("holder-name")


@form_view
def name_holder(request: HttpRequest, actor: Actor) -> HttpResponse:
    if not actor.links:
        raise NotFound("Open your link first.")
    back = _first_page(actor)

    def act(data: Cleaned) -> HttpResponse:
        remember_holder_name(request, data["name"])
        return redirect(back)

    form, intro = bound(HolderNameForm, request), "Each game's history says who saved it."
    return form_page(request, form, act, back, title="Who are you?", action="Go on", intro=intro)


@form_view
def pick_team(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    found = find_season(actor, season)
    links.picking_link(actor, found)
    label = actor.name if actor.user_id else holder_name(request)
    taken = links.taken_teams(actor, found)

    def act(data: Cleaned) -> HttpResponse:
        remember_link(
            request,
            run_write(
                actor, links.pick_team, found, label=label, ended=ended_links(request), **data
            )[1],
        )
        return redirect("my-team", data["team"].pk)

    form = bound(TeamChoiceForm, request, season=found, taken=taken)
    back = reverse("season", args=[season])
    return form_page(request, form, act, back, title="Which team is yours?", action="Go on")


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
