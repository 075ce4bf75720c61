from typing import Any

from django import forms

from config import limits
from config.text import fold
from games.simulation.solo import MOST_ENGINE_TEAMS
from league.leagues.rules import SPORTS
from league.leagues.services import time_zones
from league.models import Confirmation, Visibility
from league.phases.presets import PRESETS
from web.fixtures.forms import StartTimeForm
from web.forms.editing import EditForm
from web.forms.fields import Cleaned, Form, LegsField, LocalTimeField, NameField, NameListField
from web.seasons.forms import ConfirmationField


class PresetSelect(forms.RadioSelect):
    option_template_name = "templates/parts/preset.html"


def _preset_field(*left_out: str) -> forms.ChoiceField:
    choices = [
        (name, f"{preset.title}. {preset.description}")
        for name, preset in PRESETS.items()
        if name not in left_out
    ]
    return forms.ChoiceField(
        label="Format", choices=choices, initial="league", required=False, widget=PresetSelect
    )


class TeamsAndFormatForm(Form):
    fields_by_attr = {"teams": "team_names"}

    team_names = NameListField(
        label="Teams", required=False, help_text="One name on each line. A ladder needs none."
    )
    preset = _preset_field()
    legs = LegsField()

    def clean_team_names(self) -> list[str]:
        names: list[str] = self.cleaned_data["team_names"]
        if len(names) == 1 and not self.data.get("engine_count"):
            raise forms.ValidationError("Give at least two teams, one on each line.")
        return names

    def clean_preset(self) -> str:
        return str(self.cleaned_data["preset"] or "league")


class NewSeasonForm(TeamsAndFormatForm, StartTimeForm):
    field_order = ["team_names", "preset", "legs", "name"]

    name = NameField(label="Season's name")


class NewLeagueForm(Form):
    game = forms.ChoiceField(
        choices=[(game, f"{sport.title} ({game})") for game, sport in SPORTS.items()],
        initial=next(iter(SPORTS)),
        widget=forms.RadioSelect,
    )
    name = NameField(label="League name", required=False, help_text="Optional.")
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput({"data-time-zone": True}))

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in time_zones() else "UTC"


class WithFriendsForm(TeamsAndFormatForm, NewLeagueForm):
    confirmation = ConfirmationField(
        initial=Confirmation.NONE, required=False, widget=forms.RadioSelect
    )

    def clean_confirmation(self) -> str:
        return str(self.cleaned_data["confirmation"] or Confirmation.NONE)


class TonightForm(WithFriendsForm, StartTimeForm):
    field_order = ["game", "team_names", "phones", "preset", "legs", "confirmation", "name"]
    seldom_used = ("confirmation", "name", "start", "pitches")

    phones = forms.ChoiceField(
        label="Games are recorded on",
        choices=[("one", "This phone"), ("own", "Everyone's phone, by a QR code")],
        initial="one",
        required=False,
        widget=forms.RadioSelect,
    )


class WeeklyForm(WithFriendsForm):
    field_order = [
        "name",
        "game",
        "team_names",
        "first_night",
        "rounds",
        "tables",
        "preset",
        "legs",
    ]
    fields_by_attr = {"teams": "team_names", "start": "first_night", "slots_per_day": "rounds"}

    name = NameField(label="League name")
    first_night = LocalTimeField(
        label="First night", required=False, help_text="The others follow on that day each week."
    )
    rounds = forms.IntegerField(
        label="Games for each team a night", min_value=1, max_value=15, initial=1
    )
    tables = forms.IntegerField(
        min_value=1,
        max_value=limits.PITCHES,
        required=False,
        help_text="How many games can be played at once. Leave it empty if all can.",
    )

    def clean(self) -> Cleaned:
        data = self.cleaned_data
        if not self.errors and not data["first_night"] and PRESETS[data["preset"]].fewest_teams:
            self.add_error("first_night", "Say when the first game is.")
        return data


class AloneForm(TeamsAndFormatForm, NewLeagueForm):
    field_order = ["game", "team_names", "engine_count", "preset", "legs"]
    seldom_used = ("name",)

    team_names = NameListField(
        label="Your team",
        widget=forms.Textarea({"rows": 2}),
        help_text="If others share this phone, put their teams on further lines.",
    )
    engine_count = forms.IntegerField(
        label="Teams that the engine plays", min_value=1, max_value=MOST_ENGINE_TEAMS, initial=5
    )
    preset = _preset_field("ladder", "none")


class OldResultsForm(NewLeagueForm):
    name = NameField(label="League name")
    seasons = forms.ChoiceField(
        label="The file or list holds",
        choices=[("one", "One season"), ("several", "Several seasons")],
        initial="one",
        widget=forms.RadioSelect,
    )


class EstimateForm(TonightForm):
    """It reads what it can of any form that makes a season."""

    engine_count = forms.IntegerField(min_value=1, max_value=MOST_ENGINE_TEAMS, required=False)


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
