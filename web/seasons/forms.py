from collections.abc import Collection, Sequence
from typing import Any

from django import forms

from config import limits
from config.text import fold
from games.engine.gridiron.setup import MOST_DRIVES, QUARTERS
from games.engine.gridiron.strategies import CALLERS
from games.engine.records import HouseRules
from games.results.queries.conditions import teams_of
from league.models import Confirmation, Policy, Season
from league.phases.rules.options import OPTIONS
from league.seasons.queries.loading import load_season
from league.state.groups import group_for_a_newcomer
from league.state.phase import LoadedPhase, table_rules_of
from web.fixtures.forms import StartTimeForm
from web.forms.editing import EditForm
from web.forms.fields import (
    Cleaned,
    Form,
    LegsField,
    NameField,
    NameListField,
    NotesField,
    NumberSetField,
    NumbersField,
)
from web.standings.forms import read_table_rules, table_rule_fields


class NameForm(Form):
    name = NameField()


class ConfirmationField(forms.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        choices = [
            (Confirmation.NONE, "Counts at once"),
            (Confirmation.OPPONENT, "Counts when the opponent confirms it"),
        ]
        super().__init__(label="A result that a player enters", choices=choices, **kwargs)


class NextSeasonForm(StartTimeForm):
    name = NameField()
    field_order = ["name"]


class LateTeamForm(NameForm):
    def __init__(self, *args: Any, table: LoadedPhase | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if table and len(table.groups) > 1:
            choices = [(group.pk, group.name) for group in table.groups]
            self.fields["group"] = forms.TypedChoiceField(
                choices=choices, coerce=int, initial=group_for_a_newcomer(table, table.members)
            )


class TeamChoiceForm(Form):
    team = forms.TypedChoiceField()

    def __init__(
        self, *args: Any, season: Season, taken: Collection[int] = (), **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        teams = {str(pk): team for pk, team in teams_of(season).items()}
        choices = [("", "Choose a team")]
        for pk, team in teams.items():
            choices.append((pk, f"{team.name} (taken)" if team.pk in taken else team.name))
        self.fields["team"] = forms.TypedChoiceField(choices=choices, coerce=teams.__getitem__)


class WithdrawalForm(TeamChoiceForm):
    policy = forms.ChoiceField(
        label="Its games",
        choices=[
            (Policy.WALKOVER, "Keep its results, and give away the rest"),
            (Policy.ANNUL, "Annul them all, as if it never played"),
        ],
        initial=Policy.WALKOVER,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, season: Season, **kwargs: Any) -> None:
        super().__init__(*args, season=season, **kwargs)
        if load_season(season).first_table is None:
            del self.fields["policy"]  # A bracket's games are given away either way.


class AdjustmentForm(TeamChoiceForm):
    points = forms.IntegerField(
        min_value=-limits.SCORE,
        max_value=limits.SCORE,
        help_text="Use a minus to take points away.",
    )
    reason = NotesField(help_text="Shown under the table.")

    def __init__(self, *args: Any, tables: Sequence[LoadedPhase], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.tables = {str(table.phase.pk): table for table in tables}
        if len(tables) > 1:
            choices = [(pk, table.phase.name) for pk, table in self.tables.items()]
            self.fields["phase"] = forms.ChoiceField(label="In the table of", choices=choices)

    def clean(self) -> Cleaned:
        data = self.cleaned_data
        if self.errors:
            return data
        table = self.tables[data.get("phase") or next(iter(self.tables))]
        if data["team"].pk not in table.group_of:
            self.add_error("team", f"{data['team'].name} is not in {table.phase.name}.")
        return data | {"phase": table.phase}


class LegsForm(Form):
    """It opens at the legs that the phase has, and only a round robin is asked."""

    def __init__(self, *args: Any, loaded_phase: LoadedPhase | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if (
            loaded_phase
            and not loaded_phase.is_bracket
            and "legs" in loaded_phase.phase.rules.options
        ):
            self.fields["legs"], self.initial["legs"] = (
                LegsField(),
                loaded_phase.state.settings.legs,
            )


class PlayoffForm(Form):
    size = forms.IntegerField(label="Teams", min_value=2, max_value=limits.TEAMS_IN_SEASON)
    third_place = forms.BooleanField(label=OPTIONS["third_place"].label, required=False)
    order = NameListField(
        label="Your own order of seeds",
        required=False,
        help_text="Optional: one team on each line, best first. It overrides the table.",
    )

    def __init__(self, *args: Any, season: Season, **kwargs: Any) -> None:
        withdrawn = set(season.withdrawals.values_list("team", flat=True))
        self.ids = {fold(t.name): pk for pk, t in teams_of(season).items() if pk not in withdrawn}
        super().__init__(*args, initial={"size": min(4, len(self.ids))}, **kwargs)
        existing = load_season(season).playoffs
        if existing and existing.phase.format == "knockout":
            self.fields["replace"] = forms.BooleanField(
                label=f"Replace {existing.phase.name}, which this season has already",
                error_messages={"required": "Tick this to replace it, or add a phase instead."},
            )

    def clean(self) -> Cleaned:
        return {name: value for name, value in self.cleaned_data.items() if name != "replace"}

    def clean_order(self) -> list[int] | None:
        for name in self.cleaned_data["order"]:
            if fold(name) not in self.ids:
                raise forms.ValidationError(f"{name} is not in this season, or has withdrawn.")
        return [self.ids[fold(name)] for name in self.cleaned_data["order"]] or None


def _house_rule_fields() -> dict[str, forms.Field]:
    def tick(about: str) -> forms.Field:
        return forms.BooleanField(required=False, help_text=about)

    def choice(about: str, *values: str) -> forms.Field:
        return forms.ChoiceField(choices=[(value, value) for value in values], help_text=about)

    def quarters(whose: str) -> forms.Field:
        return NumberSetField(
            choices=[(n, str(n)) for n in range(1, QUARTERS + 1)],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
            help_text=f"The quarters in which the {whose} has an extra drive.",
        )

    return {
        "four_of_a_kind_goals": forms.IntegerField(min_value=1, max_value=4),
        "may_pass": tick("A side may pass at any turn."),
        "drives_per_quarter": forms.IntegerField(min_value=1, max_value=MOST_DRIVES),
        "drives": NumbersField(
            range(QUARTERS, QUARTERS + 1),
            range(1, MOST_DRIVES + 1),
            help_text="Four numbers, one for each quarter, in place of drives per quarter.",
        ),
        "home_extra_quarters": quarters("home team"),
        "favorite_extra_quarters": quarters("favorite"),
        "ratings_from": choice("Whose averages give the ratings.", "team", "season"),
        "coach": choice("A conventional coach punts as real teams do.", *CALLERS),
        "off_deck": choice(
            "With separate, returns and gambles use a second pack.", "shared", "separate"
        ),
        "league_overtime": tick("A level league game gets one period of overtime."),
        "onside_takes_drive": tick("A recovered onside kick costs the opponent its next drive."),
    }


class RulesForm(EditForm):
    name = NameField()
    confirmation = ConfirmationField(
        help_text="A scorekeeper's always counts at once. So if managers have scanned a "
        "scorekeeper link too, revoke it under Manage."
    )
    sign_up = forms.BooleanField(label="Anyone with a link may add a team", required=False)
    fields_by_attr = {"tiebreakers": "tiebreaker_1"}

    def __init__(self, *args: Any, season: Season, house_rules: HouseRules, **kwargs: Any) -> None:
        self.house_rules = list(house_rules)
        stored = {
            "name": season.name,
            "confirmation": season.confirmation,
            "sign_up": season.sign_up,
            **house_rules,
        }
        super().__init__(*args, initial=stored)
        known = _house_rule_fields()
        loaded_season = load_season(season)
        self.table = loaded_season.first_table.phase if loaded_season.first_table else None
        if len(loaded_season.phases) > 1:
            self.fields["deciding_phase_id"] = forms.TypedChoiceField(
                label="The champion is the winner of",
                choices=[
                    (pk, loaded_phase.phase.name)
                    for pk, loaded_phase in loaded_season.phases.items()
                ],
                coerce=int,
                initial=season.deciding_phase_id,
            )
        self.has_table = loaded_season.first_table is not None or not loaded_season.phases
        if self.has_table:
            self.fields |= table_rule_fields(table_rules_of(loaded_season.season, self.table))
        self.fields |= {name: known[name] for name in house_rules}
        self.show_what_is_stored()

    def clean(self) -> Cleaned:
        data = super().clean()
        if self.errors:
            return data
        return {
            **self.edited(("name", "confirmation", "sign_up", "deciding_phase_id")),
            **(read_table_rules(self, data) if self.has_table else {}),
            "house_rules": self.edited(self.house_rules),
        }
