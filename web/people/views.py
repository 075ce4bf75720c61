"""The People page: everyone in a league, adding someone, and the ways in."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from config.database.transactions import snapshot
from config.text import without_accents
from league.access import find, find_season
from league.models import Invitation, League, Link, Role, Team
from league.people.queries import managers_in_play, people_of
from league.people.services import invitations, links, managers, people
from league.writes import league_write, run_write
from web.base import bound, button, form_page, form_view, page, run_and_return
from web.forms.fields import Cleaned
from web.leagues.frame import in_league_frame
from web.people.forms import AddPersonForm
from web.people.links import qr_context
from web.people.wording import what_they_may_do


def organized_league(actor: Actor, pk: int) -> tuple[League, str]:
    return find(League.objects.all(), actor, pk, Role.ORGANIZER), reverse("league", args=[pk])


def hand_over(request: HttpRequest, path: str, **text: str) -> HttpResponse:
    return render(request, "people/templates/hand_over.html", {**text, **qr_context(request, path)})


@page
def listing(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    with snapshot():
        league = organized_league(actor, league_id)[0]
        everyone = sorted(people_of(league), key=lambda person: without_accents(person.shown_name))
        managed = managers_in_play(league_id).values("team")
        in_play = league.teams.filter(
            entries__season__closed=False, entries__season__is_deleted=False
        )
        ways_in = Link.objects.unexpired().filter(league=league, person=None)
        context = {
            **in_league_frame(actor, league, "people"),
            "people": [(person, what_they_may_do(person)) for person in everyone],
            "free_teams": in_play.exclude(pk__in=managed).distinct().order_by("name"),
            "invitations": invitations.open_invitations()
            .filter(league=league)
            .select_related("team"),
            "links": ways_in.select_related("season", "made_by").reverse(),
            "latest_season": league.seasons.filter(closed=False).last(),
        }
        return render(request, "people/templates/people.html", context)


@never_cache
@form_view
def add(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)[0], reverse("people", args=[league_id])

    def act(data: Cleaned) -> HttpResponse | str:
        name, role, teams = data["name"], data["role"], [data["team"]] if data["team"] else []
        if form.names_an_account:
            added = run_write(
                actor, people.add_member, league, username=name, role=role, teams=teams
            )
            return f"{added.shown_name} is added, and finds {league.name} after logging in."
        if role == Role.ORGANIZER:
            secret = run_write(actor, invitations.invite, league, role=role, team=data["team"])[0]
            intro = (
                f"With this, {name} makes an account and organizes. It works once, within 14 days."
            )
            path = invitations.invitation_path(secret)
            return hand_over(
                request, path, title=f"An invitation for {name}", intro=intro, back=back
            )
        with league_write(actor, league) as write:
            guest = people.add_guest(write, league, name=name, role=role, teams=teams)
            secret = links.give_token(write, guest)[0]
        return hand_over_code(request, name, secret, back)

    form = bound(AddPersonForm, request, league=league, initial={"team": request.GET.get("team")})
    return form_page(request, form, act, back, title="Add someone", action="Add")


def hand_over_code(request: HttpRequest, name: str, secret: str, back: str) -> HttpResponse:
    intro = f"A phone that opens this is {name}, with no account or password."
    path = links.link_path(secret)
    return hand_over(request, path, title=f"A code for {name}", intro=intro, back=back)


@button
def revoke_invitation(request: HttpRequest, actor: Actor, invitation_id: int) -> HttpResponse:
    invitation = find(Invitation.objects.all(), actor, invitation_id, Role.ORGANIZER)
    revoke = partial(run_write, actor, invitations.revoke_invitation, invitation)
    back = reverse("people", args=[invitation.league_id])
    return run_and_return(request, revoke, "The invitation has stopped working.", back)


@button
def keep_guests(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.ORGANIZER)
    keep = partial(run_write, actor, people.keep_guests, season)
    done = f"The guests of {season.name} can now follow every season."
    return run_and_return(request, keep, done, reverse("people", args=[season.league_id]))


@button
def leave_without_manager(request: HttpRequest, actor: Actor, team_id: int) -> HttpResponse:
    team = find(Team.objects.all(), actor, team_id, Role.ORGANIZER)
    leave = partial(run_write, actor, managers.leave_without_manager, team)
    done = f"{team.name} go on with no manager."
    return run_and_return(request, leave, done, reverse("people", args=[team.league_id]))
