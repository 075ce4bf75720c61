"""Forms for inviting people and appointing managers."""

from typing import Any

from django import forms

from league.models import League, Role
from web.forms.fields import Form, NameField
from web.leagues.forms import RoleForm


class TeamOfLeagueField(forms.TypedChoiceField):
    def __init__(self, league: League, empty: str, **kwargs: Any) -> None:
        teams = {str(team.pk): team for team in league.teams.order_by("name")}
        choices = [("", empty), *((pk, team.name) for pk, team in teams.items())]
        super().__init__(choices=choices, coerce=teams.__getitem__, empty_value=None, **kwargs)


class InvitationForm(RoleForm):
    def __init__(self, *args: Any, league: League, **kwargs: Any) -> None:
        super().__init__(*args, initial={"role": Role.VIEWER}, **kwargs)
        self.fields["team"] = TeamOfLeagueField(
            league,
            "No team",
            label="To manage",
            required=False,
            help_text="A manager names the squad and records the team's own games.",
        )
        self.order_fields(["team"])


class TeamLinkForm(Form):
    def __init__(self, *args: Any, league: League, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["team"] = TeamOfLeagueField(league, "Choose a team")


class ManagerForm(TeamLinkForm):
    username = NameField(help_text="For someone with no account, use an invitation or a team link.")
