"""One person's page, and what they or an organizer can do from it."""

from functools import partial
from typing import cast

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from accounts.models import User
from config.database.transactions import snapshot
from config.errors import Forbidden, NotFound
from config.server.network import shareable_url
from games.statistics.queries.people import person_career
from league.access import (
    PERSON_EDITOR,
    find_person,
    find_person_or_former,
    is_themselves,
    may,
    visible,
)
from league.costs import HISTORY_PACE, check_cost
from league.models import Person, Role, Team
from league.people import sessions
from league.people.calendars import own_calendar_path
from league.people.queries import as_it_is_now, fallout_of, teams_by_season
from league.people.rights import rights_in
from league.people.services import accounts, links, people
from league.seasons.models import SeasonQuerySet
from league.writes import league_write, run_write
from web.accounts.forms import NewAccountForm
from web.base import bound, button, check_agreed, form_page, form_view, page, run_and_return
from web.forms.fields import Cleaned, Form
from web.people.forms import PersonForm
from web.people.views import hand_over_code
from web.people.wording import told_fallout, told_teams_left, what_they_may_do


def _seasons_open_to(actor: Actor, person: Person) -> SeasonQuerySet:
    """An outsider reads a public league's seasons, and must not learn who plays in them."""
    seasons = cast(SeasonQuerySet, visible(person.league.seasons.all(), actor))
    roles = rights_in(actor, person.league_id).roles
    if None in roles:
        return seasons
    plays_with_them = roles.keys() & teams_by_season(person).keys()
    if not (plays_with_them or is_themselves(actor, person)):
        raise NotFound
    return seasons.filter(pk__in=[pk for pk in roles if pk])


@page
def show(request: HttpRequest, actor: Actor, person_id: int) -> HttpResponse:
    with snapshot():
        person = find_person_or_former(actor, person_id)
        seasons = _seasons_open_to(actor, person)
        check_cost(request, actor, person.league, HISTORY_PACE)
        career = person_career(person, seasons)
        teams = list(visible(Team.objects.filter(managers__person=person), actor))
        faces = {spell.team.id for spell in career.spells} | {team.pk for team in teams}
        faces |= {team for game in career.latest_games for team in (game.home_id, game.away_id)}
        is_me, held = is_themselves(actor, person), {link.id for link in actor.links}
        context = {
            "person": person,
            "career": career,
            "teams": teams,
            "faces": Team.objects.filter(pk__in=faces),
            "is_me": is_me,
            "may_edit": person.role and may(actor, PERSON_EDITOR, person),
            "may_organize": may(actor, Role.ORGANIZER, person),
            "may_do": person.role and what_they_may_do(person),
            "phones": [(token, token.pk in held) for token in person.tokens.all()],
            "calendar_url": is_me and shareable_url(request, own_calendar_path(person)),
        }
        return render(request, "people/templates/person.html", context)


@form_view
def edit(request: HttpRequest, actor: Actor, person_id: int) -> HttpResponse:
    person = find_person(actor, person_id, PERSON_EDITOR)

    def act(data: Cleaned) -> str:
        with league_write(actor, person) as write:
            now = as_it_is_now(person)
            if "role" in data and people.is_demotion(now, data["role"]):
                consequences = told_fallout(fallout_of(now, data["role"]))
                if consequences:
                    check_agreed(request, consequences)
            people.change_person(write, now, **data)
        return "Saved."

    is_organizer = may(actor, Role.ORGANIZER, person)
    form = bound(PersonForm, request, person=person, is_organizer=is_organizer)
    back = reverse("person", args=[person_id])
    return form_page(request, form, act, back, title=person.shown_name)


@button
def remove(request: HttpRequest, actor: Actor, person_id: int) -> HttpResponse:
    person = find_person(actor, person_id, PERSON_EDITOR)
    is_me, league = is_themselves(actor, person), person.league

    def act(data: Cleaned) -> HttpResponse:
        with league_write(actor, person) as write:
            now = as_it_is_now(person)
            told = [*told_teams_left(now), *told_fallout(fallout_of(now, None, by_choice=is_me))]
            people.remove_person(write, now)  # First, so that a refusal comes before the question.
            check_agreed(request, told)
        if is_me:
            sessions.forget_league(request, league.pk)
            messages.success(request, f"You have left {league.name}.")
            return redirect("home")
        messages.success(request, f"{person.shown_name} is removed.")
        return redirect("people", league.pk)

    title = f"Leave {league.name}" if is_me else f"Remove {person.shown_name}"
    back = reverse("person", args=[person_id])
    return form_page(request, bound(Form, request), act, back, title=title, action="Try again")


@never_cache
@button
def add_phone(request: HttpRequest, actor: Actor, person_id: int) -> HttpResponse:
    guest = find_person(actor, person_id, PERSON_EDITOR)
    secret = run_write(actor, links.add_token, guest)[0]
    return hand_over_code(request, guest.shown_name, secret, reverse("person", args=[person_id]))


@button
def end_phone(request: HttpRequest, actor: Actor, person_id: int, token_id: int) -> HttpResponse:
    guest = find_person(actor, person_id, PERSON_EDITOR)
    end = partial(run_write, actor, links.end_token, guest, token_id)
    done = "That code has stopped. The others still work."
    return run_and_return(request, end, done, reverse("person", args=[person_id]))


def _own_guest(actor: Actor, person_id: int) -> Person:
    guest = find_person(actor, person_id)
    if not (guest.is_guest and is_themselves(actor, guest)):
        raise Forbidden("Only that guest can do this.")
    return guest


@form_view
def make_account(request: HttpRequest, actor: Actor, person_id: int) -> HttpResponse:
    _own_guest(actor, person_id)

    def act(data: Cleaned) -> HttpResponse:
        auth.login(request, accounts.make_account(actor=actor, **data))
        sessions.forget_ended_links(request)
        messages.success(request, "You have an account now. On any other phone, log in.")
        return redirect("person", person_id)

    return form_page(
        request,
        bound(NewAccountForm, request),
        act,
        reverse("person", args=[person_id]),
        title="Make an account",
        action="Make it",
        intro="You keep your teams and your results, and can log in on any phone.",
        other_way=("I have an account", reverse("login")),
    )


@button
def add_to_account(request: HttpRequest, actor: Actor, person_id: int) -> HttpResponse:
    guest, user = _own_guest(actor, person_id), User.objects.get(pk=actor.account())
    accounts.give_to_account(actor, [guest], user)
    sessions.forget_ended_links(request)
    messages.success(request, f"Your account now has all that {guest.shown_name} had.")
    return redirect("person", guest.league.people.get(user=user).pk)


@button
def forget_guest(request: HttpRequest, actor: Actor, person_id: int) -> HttpResponse:
    """For someone who has opened another person's code."""
    guest = _own_guest(actor, person_id)
    sessions.forget_guest(request, guest)
    messages.success(request, f"This phone is no longer {guest.shown_name}.")
    return redirect("home")
