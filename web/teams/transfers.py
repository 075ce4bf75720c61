"""Moving a player to another team."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.actor import Actor
from league.access import find
from league.models import League, Role
from league.writes import league_write
from players.models import SHIRTS, Player
from players.transfers import is_named, transfer_player, wearer_of
from web.base import bound, check_agreed, form_page, form_view
from web.forms.fields import Cleaned, Form, LocalTimeField, TeamOfLeagueField


class TransferForm(Form):
    number = forms.IntegerField(label="Shirt", min_value=SHIRTS[0], max_value=SHIRTS[-1])
    wearer = forms.ChoiceField(
        label="If someone has that shirt",
        choices=[("release", "They become a former player"), ("swap", "The two swap places")],
        initial="release",
        widget=forms.RadioSelect,
    )
    date = LocalTimeField(
        label="From",
        required=False,
        help_text="Leave it empty for now. A goal goes to whoever wore the shirt at the time.",
    )

    def __init__(self, *args: Any, league: League, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {"team": TeamOfLeagueField(league, "Choose a team"), **self.fields}


@form_view
def transfer(request: HttpRequest, actor: Actor, player_id: int) -> HttpResponse:
    player = find(Player.objects.all(), actor, player_id, Role.ORGANIZER)

    def act(data: Cleaned) -> str:
        with league_write(actor, player) as write:
            write.check(Role.ORGANIZER, player)
            wearer = wearer_of(data["team"], data["number"])
            if wearer and wearer.team != player.team and is_named(wearer):
                fate = f"becomes a former player of {wearer.team.name}"
                if data["wearer"] == "swap":
                    fate = f"moves to {player.team.name}"
                check_agreed(request, [f"{wearer.name} has shirt {wearer.number}, and {fate}."])
            moved = transfer_player(write, player, **data)
        return f"{player.name} plays for {moved.team.name} now."

    return form_page(
        request,
        bound(TransferForm, request, league=player.team.league, initial={"number": player.number}),
        act,
        reverse("player", args=[player_id]),
        title=f"Transfer {player.name}",
        action="Transfer",
        intro=f"The goals so far stay with {player.team.name}, and count for the player too.",
    )
