"""Who plays each side of a fixture's match."""

from collections.abc import Sequence
from typing import Any

from django import forms

from games.engine.report import SIDES
from league.models import Fixture
from web.results.forms import ShownFixtureForm

HERE, BY_LINK, ENGINE = "here", "link", "engine"


class MatchForm(ShownFixtureForm):
    """It offers the `usual` player of each side first. With none, it asks nothing."""

    def __init__(self, *args: Any, fixture: Fixture, usual: Sequence[str], **kwargs: Any) -> None:
        super().__init__(*args, fixture=fixture, **kwargs)
        choices = [(HERE, "On this phone"), (BY_LINK, "On another phone"), (ENGINE, "The engine")]
        names = (fixture.home_name, fixture.away_name)
        for side, name, first in zip(SIDES, names, usual, strict=False):
            self.fields[side] = forms.ChoiceField(
                label=name, choices=choices, initial=first, widget=forms.RadioSelect
            )
