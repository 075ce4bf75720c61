"""Forms for adding people, and for changing what they may do."""

from typing import Any

from django import forms

from accounts.models import User
from config.text import listed_in_words
from league.models import League, Person, Role
from web.forms.editing import EditForm
from web.forms.fields import Cleaned, Form, NameField, NumberSetField, TeamOfLeagueField

WHAT_THEY_MAY_DO = {
    Role.VIEWER.value: "Follow, and record their own team's games",
    Role.SCOREKEEPER.value: "Keep score for every game",
    Role.ORGANIZER.value: "Organize. This needs an account",
}
AS_THEY_ARE = "as_they_are"


def _your_name(**kwargs: Any) -> NameField:
    box = forms.TextInput({"autocomplete": "given-name"})
    return NameField(label="Your name", widget=box, **kwargs)


class GuestNameForm(Form):
    name = _your_name()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["autofocus"] = True


class SignUpForm(Form):
    name = NameField(label="Team's name")
    own_name = _your_name(required=False, help_text="Optional. Outsiders never see it.")

    def __init__(self, *args: Any, has_a_name: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if has_a_name:
            del self.fields["own_name"]


class AddPersonForm(Form):
    name = NameField(label="Who?", help_text="A name, or the username of an account here.")
    role = forms.ChoiceField(
        label="What may they do?",
        choices=list(WHAT_THEY_MAY_DO.items()),
        initial=Role.VIEWER,
        widget=forms.RadioSelect,
    )
    fields_by_attr = {"username": "name", "teams": "team"}

    def __init__(self, *args: Any, league: League, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["team"] = TeamOfLeagueField(
            league, "No team", label="Their team", required=False
        )
        # A stranger may have an account of the same name, and must not get in by chance.
        if user := User.objects.named(self.data.get("name", "")[:100].strip()):
            self.fields["account"] = forms.ChoiceField(
                label=f"There is an account named {user.username}. Is it theirs?",
                choices=[
                    (str(user.pk), "Yes, add that account"),
                    ("no", "No, it is someone else's"),
                ],
                widget=forms.RadioSelect,
                error_messages=dict.fromkeys(("required", "invalid_choice"), "Say which it is."),
            )
            self.order_fields(["name", "account"])

    @property
    def names_an_account(self) -> bool:
        return bool(self.cleaned_data.get("account", "no") != "no")


class PersonForm(EditForm):
    name = NameField()

    def __init__(self, *args: Any, person: Person, is_organizer: bool, **kwargs: Any) -> None:
        self.person = person
        stored = {"name": person.shown_name, "teams": sorted(team.pk for team in person.teams)}
        super().__init__(*args, initial=stored, **kwargs)
        offered = person.league.teams.order_by("name") if is_organizer else person.teams
        self.teams = {team.pk: team for team in offered}
        if is_organizer:
            self._add_role_fields()
        if self.teams:
            self.fields["teams"] = NumberSetField(
                choices=[(pk, team.name) for pk, team in self.teams.items()],
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
                help_text="" if is_organizer else "Untick a team to give it up.",
            )
        self.show_what_is_stored()

    def _add_role_fields(self) -> None:
        person, choices = self.person, dict(WHAT_THEY_MAY_DO)
        if person.is_guest:
            del choices[Role.ORGANIZER]
        self.initial["role"] = person.role
        if person.role == Role.VIEWER and person.keeps_score_in:
            seasons = listed_in_words([season.name for season in person.keeps_score_in])
            choices[AS_THEY_ARE], self.initial["role"] = f"Keep score in {seasons}", AS_THEY_ARE
        self.fields["role"] = forms.ChoiceField(
            label="What may they do?", choices=list(choices.items()), widget=forms.RadioSelect
        )
        if person.seasons is not None:
            self.fields["reads_all"] = forms.BooleanField(
                label="Let them read every season", required=False
            )

    def clean(self) -> Cleaned:
        super().clean()
        if self.errors:
            return self.cleaned_data
        changes = self.edited(("name", "role", "teams", "reads_all"))
        if "teams" in changes:
            changes["teams"] = [self.teams[pk] for pk in changes["teams"]]
        if changes.get("role") == AS_THEY_ARE:
            del changes["role"]
        return changes
