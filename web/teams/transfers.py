"""Moving a player to another team."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.actor import Actor
from league.access import find
from league.models import League, Role
from league.writes import run_write
from players.models import SHIRTS, Player
from players.services import transfer_player
from web.base import bound, form_page, form_view
from web.forms.fields import Cleaned, Form, TeamOfLeagueField


class TransferForm(Form):
    number = forms.IntegerField(label="Shirt", min_value=SHIRTS[0], max_value=SHIRTS[-1])

    def __init__(self, *args: Any, league: League, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {"team": TeamOfLeagueField(league, "Choose a team"), **self.fields}


@form_view
def transfer(request: HttpRequest, actor: Actor, player_id: int) -> HttpResponse:
    player = find(Player.objects.all(), actor, player_id, Role.ORGANIZER)

    def act(data: Cleaned) -> str:
        moved = run_write(actor, transfer_player, player, **data)
        return f"{player.name} plays for {moved.team.name} now."

    return form_page(
        request,
        bound(TransferForm, request, league=player.team.league, initial={"number": player.number}),
        act,
        reverse("player", args=[player_id]),
        title=f"Transfer {player.name}",
        action="Transfer",
        intro=(
            f"The goals so far stay on the sheet of {player.team.name}, and count for the player"
            " too. Choose a shirt that no named player wears. The old one is left vacant."
        ),
    )
