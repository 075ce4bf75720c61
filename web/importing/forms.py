"""The form that imports a file. Once it has one, it grows a field for each choice about it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from config import limits
from config.text import name_key
from exchange.importing.columns import Columns
from exchange.importing.games import GamesFile
from exchange.importing.headings import IGNORED, ROLES
from exchange.importing.kinds import Column
from exchange.importing.questions import Choice
from exchange.importing.rulings import WAYS_TO_COUNT, Rulings
from league.models import Season
from web.forms.fields import Form, NameField
from web.forms.files import KeptFileField

_ROLE_NAMES = {
    "home": "Home team",
    "away": "Away team",
    "score": "Score, such as 2-1",
    "teams": "Both teams: A v B",
    "venue": "Home or away",
    "ignored": "Ignore it",
}


class ImportForm(Form):
    fields_by_attr = {"rows": "file", "teams": "file"}

    # Stands for the file and the choices that the preview on the page was made from.
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)
    # Stands for the file and the sheet that the choices about columns were made for.
    columns_of = forms.CharField(required=False, widget=forms.HiddenInput)
    file = KeptFileField(
        label="Spreadsheet",
        help_text="CSV or xlsx, with columns such as Date, Home, Away and Score.",
    )
    date_order = forms.ChoiceField(
        label="In a date such as 01/02/2027",
        choices=[
            ("", "Work it out from the column"),
            ("dmy", "The day is first"),
            ("mdy", "The month is first"),
        ],
        required=False,
    )
    year = forms.IntegerField(
        label="Year of the first game",
        required=False,
        min_value=limits.YEARS[0],
        max_value=limits.YEARS[-1],
        help_text="Only for dates that have no year.",
    )
    sheet = NameField(required=False, help_text="Only for a workbook with games on several sheets.")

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


class ReadingForm(Form):
    """Never bound: the view reads these choices itself, since they depend on the file."""

    def __init__(
        self,
        columns: Sequence[Column],
        wanted: dict[int, list[str]],
        other_labels: Sequence[str],
        keep: Sequence[str],
        rulings: Rulings,
    ) -> None:
        super().__init__(use_required_attribute=False)
        roles = [
            (role, _ROLE_NAMES.get(role, role.replace("_", " ").capitalize())) for role in ROLES
        ]
        for index, (heading, role, values) in enumerate(columns):
            name = heading or f"Column {index + 1}"
            self.fields[f"role_{index}"] = forms.ChoiceField(
                label=name, choices=roles, initial=role
            )
            # An answer to a question must be sent again, though the column has too many to list.
            kinds = {f"={value}": value or "Empty" for value in wanted.get(index, ())}
            kinds |= {f"={value}": f"{value or 'Empty'} ({rows:,})" for value, rows in values}
            if kinds:
                self.fields[f"where_{index}"] = forms.ChoiceField(
                    label=f"Take which {name}",
                    choices=[("", "All"), *kinds.items()],
                    initial=f"={wanted[index][0]}" if index in wanted else "",
                )
        if other_labels:
            self.fields["keep"] = forms.MultipleChoiceField(
                label="Count these as league games too",
                choices=[(label, label) for label in other_labels[:50]],
                initial=keep,
                widget=forms.CheckboxSelectMultiple,
            )
        for number, way in rulings.items():
            self.fields[f"count_as_{number}"] = forms.ChoiceField(
                label=f"Row {number} counts as", choices=WAYS_TO_COUNT.items(), initial=way
            )

    def roles(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("role_")]

    def row_choices(self) -> list[forms.BoundField]:
        return [field for field in self if not field.name.startswith("role_")]


class QuestionForm(Form):
    """Never bound either. Each answer's value says what it chooses, for `Answers` to read."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        super().__init__(use_required_attribute=False)
        for place, choice in enumerate(choices):
            answers = []
            for answer in choice.answers:
                if choice.field:
                    value = answer.value
                elif answer.role:
                    value = f"{answer.column} {answer.role}"
                else:
                    value = f"{answer.column} ={answer.value}"
                answers.append((value, answer.label))
            if choice.or_ignore:
                answers.append(
                    (f"{','.join(map(str, choice.or_ignore))} {IGNORED}", "None of them")
                )
            self.fields[choice.field or f"answer_{place}"] = forms.ChoiceField(
                label=choice.question, choices=answers, widget=forms.RadioSelect
            )


class Answers:
    """What was chosen about the file's columns: in the lists, and in answer to questions."""

    def __init__(self, sent: QueryDict, columns: Columns, indexes: range) -> None:
        self.listed = {i: str(role) for i in indexes if (role := sent.get(f"role_{i}")) in ROLES}
        # The lists send back every guess too. For these roles, choosing says more than guessing.
        self.roles = {
            i: role
            for i, role in self.listed.items()
            if role != columns.role_at(i)
            or role not in (IGNORED, "status", "group", "stage", "notes")
        }
        self.wanted = {i: [value[1:]] for i in indexes if (value := sent.get(f"where_{i}"))}
        self.rulings = {
            int(name.removeprefix("count_as_")): str(sent[name])
            for name in sent
            if re.fullmatch(r"count_as_[0-9]{1,7}", name) and sent[name] in WAYS_TO_COUNT
        }
        # Roles that were given as answers. The page sends them again each time.
        self.answered: list[str] = []
        new = [str(sent[name]) for name in sent if name.startswith("answer_")]
        for answer in (*sent.getlist("answered"), *new):
            numbers, _, role = answer.partition(" ")
            for index in (i for i in indexes if str(i) in numbers.split(",")):
                if role.startswith("="):
                    self.wanted[index] = [role[1:]]
                elif role in ROLES and (answer in new or self.listed.get(index) == role):
                    self._choose(index, role)

    def _choose(self, index: int, role: str) -> None:
        self.roles = {
            i: kept_role
            for i, kept_role in self.roles.items()
            if kept_role != role or role == IGNORED
        }
        self.roles[index] = self.listed[index] = role
        self.answered.append(f"{index} {role}")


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
