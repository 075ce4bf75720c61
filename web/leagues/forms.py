from typing import Any

from django import forms

from config.text import fold
from league.leagues.rules import SPORTS
from league.leagues.services import time_zones
from league.models import Confirmation, Visibility
from league.phases.presets import PRESETS
from web.fixtures.forms import StartTimeForm
from web.forms.editing import EditForm
from web.forms.fields import Form, LegsField, NameField, NameListField
from web.seasons.forms import ConfirmationField


class PresetSelect(forms.RadioSelect):
    option_template_name = "templates/parts/preset.html"


def _preset_field() -> forms.ChoiceField:
    choices = [(name, f"{preset.title}. {preset.description}") for name, preset in PRESETS.items()]
    return forms.ChoiceField(
        label="Format", choices=choices, initial="league", required=False, widget=PresetSelect
    )


class NewSeasonForm(StartTimeForm):
    field_order = ["team_names", "preset", "legs", "name"]
    fields_by_attr = {"teams": "team_names"}

    team_names = NameListField(
        label="Teams",
        required=False,
        help_text="One name on each line. Leave it empty for a ladder, or to import a season.",
    )
    preset = _preset_field()
    legs = LegsField()
    name = NameField(label="Season's name")

    def clean_team_names(self) -> list[str]:
        names: list[str] = self.cleaned_data["team_names"]
        if len(names) == 1:
            raise forms.ValidationError("Give at least two teams, one on each line.")
        return names

    def clean_preset(self) -> str:
        return str(self.cleaned_data["preset"] or "league")


class StartForm(NewSeasonForm):
    game = forms.ChoiceField(
        choices=[(game, f"{sport.title} ({game})") for game, sport in SPORTS.items()],
        initial=next(iter(SPORTS)),
        widget=forms.RadioSelect,
    )
    name = NameField(label="League name", required=False, help_text="Optional.")
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput({"data-time-zone": True}))
    confirmation = ConfirmationField(
        initial=Confirmation.NONE, required=False, widget=forms.RadioSelect
    )
    field_order = ["game", "team_names", "preset", "legs", "confirmation", "name"]

    def clean_confirmation(self) -> str:
        return str(self.cleaned_data["confirmation"] or Confirmation.NONE)

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in time_zones() else "UTC"


class LeagueForm(EditForm):
    name = NameField()
    visibility = forms.ChoiceField(
        choices=[
            (Visibility.PRIVATE, "Private: only its people, and those with a link"),
            (Visibility.PUBLIC, "Public: anyone can read it"),
        ],
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(choices=lambda: [(zone, zone) for zone in time_zones()])

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.show_what_is_stored()


class ConfirmForm(Form):
    confirm = NameField()

    def __init__(self, *args: Any, name: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.name = name
        self.fields["confirm"].label = f"Type its name, {name}"

    def clean_confirm(self) -> str:
        if fold(self.cleaned_data["confirm"]) != fold(self.name):
            raise forms.ValidationError("That is not its name.")
        return self.name
