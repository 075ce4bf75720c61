"""Making and revoking a league's bots."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.actor import Actor
from league.models import Role
from league.people.services.bots import make_bot, revoke_bot
from league.writes import run_write
from web.base import bound, button, form_page, form_view, run_and_return
from web.forms.fields import Cleaned, Form, NameField
from web.people.views import organized_league


class BotForm(Form):
    name = NameField(help_text="Histories show it, such as Chat bot.")
    role = forms.ChoiceField(
        label="What it may do",
        choices=[
            (Role.VIEWER, "Only read"),
            (Role.SCOREKEEPER, "Record any result"),
            (Role.ORGANIZER, "Everything, and act for each person"),
        ],
        initial=Role.VIEWER,
        widget=forms.RadioSelect,
    )


@never_cache
@form_view
def add(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)

    def act(data: Cleaned) -> HttpResponse:
        secret, token = run_write(actor, make_bot, league, **data)
        shown = {"league": league, "secret": secret, "bot": token}
        return render(request, "people/templates/bot.html", shown)

    return form_page(
        request,
        bound(BotForm, request),
        act,
        back,
        title="Add a bot",
        action="Make its token",
        intro="A bot is a program with a token that reaches only this league.",
    )


@button
def revoke(request: HttpRequest, actor: Actor, league_id: int, bot_id: int) -> HttpResponse:
    league, back = organized_league(actor, league_id)
    return run_and_return(
        request,
        lambda: run_write(actor, revoke_bot, league, token_id=bot_id),
        "The bot is revoked.",
        back,
    )
