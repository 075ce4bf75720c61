"""The one form that starts a replay."""

from typing import Any

from django import forms
from django.db.models import Exists, OuterRef

from accounts.actor import Actor
from config import limits
from exchange.replays.plans import SCHEDULES
from league.models import Fixture, Season
from web.forms.fields import Cleaned, Form, NameField
from web.forms.files import KeptFileField

SEASONS_OFFERED = 100
_EXAMPLE = "Bears, 23.3, 23.1, North\nLions, 23.6, 32.4, North"


class ReplayForm(Form):
    fields_by_attr = {"rows": "table", "teams": "table", "file": "table"}

    # Stands for the teams that the preview on the page shows.
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)
    name = NameField(label="League name", initial="Replay")
    table = forms.CharField(
        label="Paste the standings",
        required=False,
        widget=forms.Textarea({"rows": 6, "placeholder": _EXAMPLE}),
        help_text=(
            "Each line has a team, its points scored and allowed a game, and any division. A "
            "standings table with headings such as W, L, PF and PA works too."
        ),
    )
    file = KeptFileField(label="Or upload them", required=False)
    season = forms.TypedChoiceField(
        label="The real schedule",
        required=False,
        help_text="Optional. To have one here, first import it under Start, Old results.",
    )
    schedule = forms.ChoiceField(
        label="Fixtures, if there is no real schedule",
        required=False,
        choices=[("", "The real length, if the table gives it"), *SCHEDULES.items()],
    )
    playoffs = forms.IntegerField(
        label="Playoff seeds",
        min_value=2,
        max_value=limits.TEAMS_IN_SEASON,
        required=False,
        help_text=(
            "For each conference, such as 7, if divisions are named like AFC East. Leave it empty"
            " for no playoffs."
        ),
    )
    coach = forms.ChoiceField(
        label="The engine's coach",
        choices=[
            ("conventional", "Conventional: punts as real teams do"),
            ("standard", "Standard: plays the odds"),
        ],
    )
    own_team = NameField(
        label="Your team",
        required=False,
        help_text="Optional. You play its games, and the engine the rest.",
    )

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        games = Fixture.objects.filter(season=OuterRef("pk"))
        visible = Season.objects.visible_to(actor).filter(Exists(games), league__game="gridiron")
        seasons = {
            str(s.pk): s for s in visible.select_related("league").order_by("-pk")[:SEASONS_OFFERED]
        }
        choices = [("", "None"), *((pk, f"{s.league.name}, {s.name}") for pk, s in seasons.items())]
        field = self.fields["season"]
        self.fields["season"] = forms.TypedChoiceField(
            label=field.label,
            help_text=field.help_text,
            choices=choices,
            coerce=seasons.get,
            required=False,
            empty_value=None,
        )

    def clean(self) -> Cleaned:
        data = self.cleaned_data
        if self.errors:
            return data
        if data["table"] and data["file"]:
            self.add_error("table", "Paste the standings or upload them, but not both.")
        elif not (data["table"] or data["file"] or data["season"]):
            self.add_error("table", "Paste the standings, upload them or choose a real schedule.")
        return data
