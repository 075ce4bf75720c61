"""Coming in by a link or an invitation."""

from urllib.parse import urlencode

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from config.errors import Forbidden, NotFound
from league.access import find_season, may, own_teams_in
from league.models import Link, Person, Role, Season
from league.people.queries import link_for, taken_teams
from league.people.rights import rights_in
from league.people.services import invitations, managers
from league.people.services.people import change_person
from league.people.sessions import browser_actor, forget_ended_links, open_link, remember_name
from league.seasons.queries.loading import load_season
from league.seasons.services.sign_ups import check_may_sign_up, may_sign_up, sign_up
from league.writes import league_write, run_write
from web.accounts.forms import NewAccountForm
from web.base import bound, form_page, form_view, page
from web.forms.fields import Cleaned, Form
from web.forms.numbers import asked_number
from web.people.forms import GuestNameForm, SignUpForm
from web.seasons.forms import TeamChoiceForm


def _nameless_guest(actor: Actor, league_id: int) -> Person | None:
    people = rights_in(actor, league_id).people[:1]
    return Person.objects.filter(pk__in=people, name="", user=None).first()


def _first_page(link: Link) -> str:
    if link.person:
        teams = link.person.managing.filter(team__is_deleted=False)
        if team := teams.values_list("team", flat=True).first():
            return reverse("my-team", args=[team])
        return reverse("home")
    name = "pick-team" if link.picks_team else "season" if link.is_read_only else "play"
    return reverse(name, args=[link.season_id])


@page
def join(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Moves the token into the session, so that it leaves the address bar."""
    secret = request.GET.get("token", "")
    link = link_for(secret)
    is_held = link is not None and link.held in actor.links
    if link is None or not (link.open or is_held):
        raise NotFound(
            "This link has been closed or revoked, or has run out. If you have come in before, go "
            "to the front page. Otherwise ask the league's organizer for a new one."
        )
    season = None if link.person_id else link.season
    if season and link.picks_team and season.closed:
        raise NotFound(f"{season.name} is over. Ask the organizer for the new QR code.")
    open_link(request, link, secret)
    if actor.user_id:  # No chat app's preview is logged in, so they come in at once.
        browser_actor(request)
    next_page = request.GET.get("next", "")
    if next_page.startswith("/") and url_has_allowed_host_and_scheme(next_page, None):
        return redirect(next_page)
    signs_up = season and link.picks_team and season.sign_up
    if actor.user_id or link.person_id or link.is_read_only or signs_up:
        return redirect(_first_page(link))
    return redirect(f"{reverse('guest-name')}?link={link.pk}")


@form_view
def name_guest(request: HttpRequest, actor: Actor) -> HttpResponse:
    held = Link.objects.filter(pk__in=[link.id for link in actor.links])
    link = held.filter(pk=asked_number(request, "link") or 0).first() or held.last()
    if link is None:
        raise NotFound("Open your link first.")
    guest, back = _nameless_guest(actor, link.league_id), _first_page(link)
    if guest is None:
        return redirect(back)

    def act(data: Cleaned) -> HttpResponse:
        run_write(actor, change_person, guest, name=data["name"])
        remember_name(request, data["name"])
        return redirect(back)

    form, intro = bound(GuestNameForm, request), "Each game's history says who saved it."
    return form_page(request, form, act, back, title="Who are you?", action="Go on", intro=intro)


def _own_team_page(actor: Actor, season: Season) -> str | None:
    teams = own_teams_in(actor, season)
    return f"{reverse('my-team', args=[min(teams)])}?season={season.pk}" if teams else None


@form_view
def pick_team(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id)
    own_page = _own_team_page(actor, season)
    if own_page and request.method != "POST" and "listed" not in request.GET:
        return redirect(own_page)
    is_organizer = may(actor, Role.ORGANIZER, season)
    if may_sign_up(actor, season) and "listed" not in request.GET and not is_organizer:
        return redirect("sign-up", season_id)
    if not managers.may_pick(actor, season):
        raise Forbidden("Scan the organizer's QR code to pick a team.")

    def act(data: Cleaned) -> HttpResponse:
        run_write(actor, managers.pick_team, season, **data)
        return redirect(f"{reverse('my-team', args=[data['team'].pk])}?season={season_id}")

    taken = {*taken_teams(actor, season.league_id), *load_season(season).engine_teams}
    new = ("Sign up a new team", reverse("sign-up", args=[season_id]))
    return form_page(
        request,
        bound(TeamChoiceForm, request, season=season, taken=taken),
        act,
        own_page or reverse("season", args=[season_id]),
        title="Which other team is yours?" if own_page else "Which team is yours?",
        intro=own_page and "You keep the teams that you have.",
        action="Go on",
        other_way=new if may_sign_up(actor, season) else None,
    )


@form_view
def sign_team_up(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.VIEWER)
    check_may_sign_up(actor, season)
    nameless = _nameless_guest(actor, season.league_id)

    def act(data: Cleaned) -> HttpResponse:
        with league_write(actor, season) as write:
            team = sign_up(write, season, name=data["name"])
            if nameless and data["own_name"]:
                change_person(write, nameless, name=data["own_name"])
                remember_name(request, data["own_name"])
        return redirect(f"{reverse('my-team', args=[team.pk])}?season={season_id}")

    own = season.entries.filter(team__in=own_teams_in(actor, season)).select_related("team").first()
    pick = ("My team is in already", f"{reverse('pick-team', args=[season_id])}?listed")
    return form_page(
        request,
        bound(SignUpForm, request, has_a_name=nameless is None),
        act,
        reverse("season", args=[season_id]),
        title="What is your team called?",
        intro=own and f"You are signed up already, as {own.team.name}. This adds another team.",
        action="Sign up",
        other_way=pick if season.team_ids and managers.may_pick(actor, season) else None,
    )


@never_cache
@form_view
def accept(request: HttpRequest, actor: Actor) -> HttpResponse:
    secret = request.GET.get("token", "")
    invitation = invitations.invitation_for(secret)
    league, team = invitation.league, invitation.team

    def act(data: Cleaned) -> HttpResponse:
        user = run_write(
            actor,
            invitations.accept_invitation,
            invitation,
            invitations.newcomer_for(actor, **data),
        )
        if actor.user_id is None:
            auth.login(request, user)
            forget_ended_links(request)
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
