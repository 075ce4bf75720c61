"""The form that imports a file. Once it has one, it grows a field for each choice about it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from config import limits
from config.text import name_key
from exchange.importing.choices import Choices
from exchange.importing.games.reading import GamesFile, NoGames
from exchange.importing.mapping.kinds import columns_of
from exchange.importing.questions import ABOUT_COLUMNS, columns_choice
from exchange.importing.reading import Reading
from exchange.importing.values.headings import IGNORED, ROLES
from league.models import Season
from web.forms.fields import Cleaned, Form
from web.forms.files import KeptFileField, contents

MOST_RADIO_BUTTONS = 6
_ROLE_NAMES = {
    "home": "Home team",
    "away": "Away team",
    "score": "Score, such as 2-1",
    "teams": "Both teams: A v B",
    "venue": "Home or away",
    "number": "Shirt",
    "ignored": "Ignore it",
}
# For these roles, to choose one says more than to leave it as it was read.
_ROLES_THAT_SETTLE = (IGNORED, "status", "group", "stage", "notes")


class FileOrTextForm(Form):
    fields_by_attr = {"rows": "file", "teams": "file"}

    # Stands for the file and the choices that the preview on the page was made from.
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)
    # Stands for the file and the sheet that the choices about columns were made for.
    columns_of = forms.CharField(required=False, widget=forms.HiddenInput)
    file = KeptFileField(
        label="Spreadsheet or list",
        required=False,
        help_text="CSV, xlsx or text, with columns such as Date, Home, Away and Score.",
    )
    text = forms.CharField(
        label="Or paste the results",
        required=False,
        strip=False,
        max_length=limits.JSON_BYTES,
        widget=forms.Textarea({"rows": 5, "placeholder": "Rovers 2-1 City\nCity 0-0 United"}),
    )

    def clean(self) -> Cleaned:
        data = self.cleaned_data
        file, text = data.get("file"), data.get("text", "")
        if file and text.strip():
            self.add_error("text", "Choose a file or paste a text, not both.")
        elif file or text.strip():
            data["content"] = contents(file) if file else text.encode()
        elif not self.errors:
            self.add_error("file", "Choose a file, or paste the results.")
        return data


class ImportForm(FileOrTextForm):
    def __init__(self, *args: Any, season: Season, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        places = []
        for phase in season.phases.prefetch_related("groups"):
            groups = list(phase.groups.all())
            if groups:
                places.append((f"{phase.pk}:", phase.name))
            if len(groups) > 1:
                places += [
                    (f"{phase.pk}:{group.pk}", f"{phase.name}, {group.name}") for group in groups
                ]
        if len(places) > 1:
            self.fields["into"] = forms.ChoiceField(choices=places)


def _by_index(sent: QueryDict, start: str) -> dict[int, str]:
    names = (re.fullmatch(rf"{start}_([0-9]{{1,3}})", name) for name in sent)
    return {int(name[1]): str(sent[name[0]]) for name in names if name}


def roles_chosen(sent: QueryDict) -> dict[int, str]:
    """The lists send back every guess too. Nothing is chosen until one of them is changed."""
    listed, as_read = _by_index(sent, "role"), _by_index(sent, "read_as")
    changed = {index for index, role in listed.items() if role != as_read.get(index)}
    return {
        index: role
        for index, role in listed.items()
        if index in changed or (changed and role not in _ROLES_THAT_SETTLE)
    }


def choices_in(sent: QueryDict) -> Choices:
    wanted = _by_index(sent, "where")
    return Choices(
        sheet=str(sent.get("sheet", ""))[: limits.NAME_LENGTH],
        columns=columns_choice(roles_chosen(sent)).columns,
        where=[f"#{index + 1}:{value[1:]}" for index, value in wanted.items() if value],
        keep=sent.getlist("keep"),
    )


def answers_in(sent: QueryDict) -> dict[str, str]:
    return {n.removeprefix("ask_"): str(sent[n]) for n in sent if n.startswith("ask_")}


def role_field(name: str, role: str, roles: Sequence[str] = ROLES) -> forms.ChoiceField:
    names = [(own, _ROLE_NAMES.get(own, own.replace("_", " ").capitalize())) for own in roles]
    return forms.ChoiceField(label=f"{name} holds", choices=names, initial=role)


class ReadingForm(Form):
    """Never bound: the view reads these choices itself, since they depend on the file."""

    def __init__(self, reading: Reading, sent: QueryDict) -> None:
        super().__init__(use_required_attribute=False)
        for question in reading.questions:
            for ask in question.asks:
                if ask.key == ABOUT_COLUMNS or not ask.answers:
                    continue
                answer = reading.answers.get(ask.key)
                is_short = len(ask.answers) <= MOST_RADIO_BUTTONS
                self.fields[f"ask_{ask.key}"] = forms.ChoiceField(
                    label=ask.text,
                    choices=[(own.value, own.label) for own in ask.answers],
                    initial=answer and answer.value,
                    widget=forms.RadioSelect if is_short else forms.Select,
                )
        self._add_columns(reading, sent)
        refusal = reading.refusal
        other_labels = refusal.other_labels if isinstance(refusal, NoGames) else ()
        other_labels = reading.games.other_labels if reading.games else other_labels
        if kept := list(dict.fromkeys([*sent.getlist("keep"), *other_labels]))[:50]:
            self.fields["keep"] = forms.MultipleChoiceField(
                label="Count these as league games too",
                choices=[(label, label) for label in kept],
                initial=sent.getlist("keep"),
                widget=forms.CheckboxSelectMultiple,
            )
        sheets = list(filter(None, [str(sent.get("sheet", "")), *reading.other_sheets]))
        if sheets and "ask_sheet" not in self.fields:
            self.fields["sheet"] = forms.ChoiceField(
                choices=[("", "The likeliest"), *zip(sheets, sheets, strict=True)],
                initial=sent.get("sheet"),
            )

    def _add_columns(self, reading: Reading, sent: QueryDict) -> None:
        table = reading.table
        if table is None or table.cross_table or table.sheet.is_a_list:
            return
        chosen, as_read = roles_chosen(sent), _by_index(sent, "read_as")
        for index, (heading, role, values) in enumerate(columns_of(table)):
            name = heading or f"Column {index + 1}"
            self.fields[f"role_{index}"] = role_field(name, chosen.get(index, role))
            # A role that was changed once stays chosen.
            self.fields[f"read_as_{index}"] = forms.CharField(
                widget=forms.HiddenInput, initial=as_read.get(index) if index in chosen else role
            )
            wanted = str(sent.get(f"where_{index}", ""))
            is_asked = any(
                own.startswith(f"{table.columns.address_of(index)}:")
                for own in reading.choices.where
            )
            if wanted or (values and not is_asked):
                kinds = [(f"={value}", f"{value or 'Empty'} ({rows:,})") for value, rows in values]
                self.fields[f"where_{index}"] = forms.ChoiceField(
                    label=f"Take which {name}", choices=[("", "All"), *kinds], initial=wanted
                )

    def named(self, *starts: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(starts)]

    def roles(self) -> list[forms.BoundField]:
        return self.named("role_")

    def asks(self) -> list[forms.BoundField]:
        return self.named("ask_", "keep")

    def row_choices(self) -> list[forms.BoundField]:
        return self.named("where_", "sheet")


class NewTeamsForm(Form):
    """Never bound either. Asks whether each new name in the file is a team of the season."""

    MOST_ASKED = 8

    def __init__(self, new: Sequence[str], chosen: Mapping[str, str], teams: Sequence[str]) -> None:
        super().__init__(use_required_attribute=False)
        choices = [("", "A new team"), *zip(teams, teams, strict=True)]
        if not teams:
            return
        for spelling in [*chosen, *new][: self.MOST_ASKED]:
            self.fields[name_key(spelling)] = forms.ChoiceField(
                label=f"“{spelling}” is", choices=choices, initial=chosen.get(spelling)
            )

    @staticmethod
    def chosen_in(sent: QueryDict, games: GamesFile, teams: Sequence[str]) -> dict[str, str]:
        spellings = dict.fromkeys(name for row in games.rows for name in (row.home, row.away))
        answers = ((spelling, sent.get(name_key(spelling))) for spelling in spellings)
        return {spelling: team for spelling, team in answers if team and team in teams}
