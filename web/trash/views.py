"""Deleting a league, a season or a team, and the trash that brings it back."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from league.access import find, find_season
from league.models import Role, Team, TrashItem
from league.trash.queries import find_in_trash, trash_of
from league.trash.services import trash
from league.trash.services.erasing import finish_erasing
from league.writes import preview_write, run_write
from web.base import bound, button, form_page, form_view, page, run_and_return
from web.forms.fields import Cleaned, Form
from web.leagues.forms import ConfirmForm
from web.people.views import organized_league
from web.seasons.forms import NameForm

ITEMS_A_PAGE = 50
_KEPT = "It stays in the trash for 30 days."


def _offer_undo(request: HttpRequest, item: TrashItem, back: str) -> HttpResponse:
    undo = reverse("restore", args=[item.pk])
    messages.success(request, f"Deleted {item.thing.name}. {_KEPT}", extra_tags=undo)
    return redirect(back)


@form_view
def delete_league(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)
    return form_page(
        request,
        bound(ConfirmForm, request, name=league.name),
        lambda data: _offer_undo(
            request, run_write(actor, trash.delete_league, league, **data), "/"
        ),
        back,
        title="Delete the league",
        action="Delete",
        intro=f"Its teams, seasons and results go with it. {_KEPT}",
    )


@form_view
def delete_season(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.ORGANIZER)
    back = reverse("league", args=[season.league_id])
    return form_page(
        request,
        bound(ConfirmForm, request, name=season.name),
        lambda data: _offer_undo(
            request, run_write(actor, trash.delete_season, season, **data), back
        ),
        back,
        title="Delete the season",
        action="Delete",
        intro=f"Its fixtures and results go with it. {_KEPT}",
    )


@form_view
def delete_team(request: HttpRequest, actor: Actor, team_id: int) -> HttpResponse:
    team = find(Team.objects.all(), actor, team_id, Role.ORGANIZER)
    back = reverse("league", args=[team.league_id])
    if request.method != "POST":
        with preview_write(actor, team) as preview:
            trash.check_team_can_go(preview, team)
    return form_page(
        request,
        bound(Form, request),
        lambda data: _offer_undo(request, run_write(actor, trash.delete_team, team), back),
        back,
        title=f"Delete {team.name}",
        action="Delete",
        intro=f"Its squad, its managers and its unplayed games go with it. {_KEPT}",
    )


@page
def listing(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.account()
    items = Paginator(trash_of(actor), ITEMS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "trash/templates/trash.html", {"items": items})


@form_view
def restore(request: HttpRequest, actor: Actor, item_id: int) -> HttpResponse:
    """Undo sends no name. The form asks for one only if the old name is refused."""
    item = find_in_trash(actor, item_id)
    form = bound(NameForm, request, initial={"name": item.thing.name})
    if form.is_bound and "name" not in request.POST:
        form.resend_with("name", item.thing.name)

    def act(data: Cleaned) -> HttpResponse:
        thing = run_write(actor, trash.restore, item, **data).thing
        messages.success(request, f"{thing.name} is back.")
        return redirect(item.kind, thing.pk)

    return form_page(
        request, form, act, reverse("trash"), title=f"Restore {item.thing.name}", action="Restore"
    )


@button
def erase(request: HttpRequest, actor: Actor, item_id: int) -> HttpResponse:
    item = find_in_trash(actor, item_id)
    name = item.thing.name

    def act() -> None:
        run_write(actor, trash.begin_erasing, item)
        finish_erasing(item)

    return run_and_return(request, act, f"{name} is erased.", reverse("trash"))
