from typing import Any

from django import forms
from django.db.models import Case, When

from config import limits
from config.errors import Outdated, Refusal
from games.engine.gridiron.setup import QUARTERS
from games.engine.records import Record, ScoreRecord, has_cards
from games.engine.report import Report
from games.results.queries.conditions import game_of
from games.results.services.results import AlreadyPlayed
from games.results.services.submissions import TeamsChanged
from league.models import Fixture, Status
from web.forms.fields import Cleaned, Form, NotesField, NumbersField

FIXTURES_OFFERED = 400


def teams_text(fixture: Fixture) -> str:
    return f"{fixture.home_id}-{fixture.away_id}"


def _ids_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split("-")))


class ShownFixtureForm(Form):
    """Sends back the teams and the result that its page showed, for the service to check."""

    teams = forms.RegexField(r"^\d{1,18}-\d{1,18}$", required=False, widget=forms.HiddenInput)
    revision = forms.IntegerField(min_value=0, required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, fixture: Fixture, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fixture = fixture
        self.initial["teams"] = teams_text(fixture)
        self.initial["revision"] = fixture.revision if fixture.has_result else None

    def clean_teams(self) -> tuple[int, ...] | None:
        text = self.cleaned_data["teams"]
        return _ids_in(text) if text else None

    def add_refusal(self, refusal: Refusal) -> None:
        """The page now shows the fixture as it stands, so it may be sent for that one."""
        super().add_refusal(refusal)
        if isinstance(refusal, TeamsChanged | Outdated | AlreadyPlayed):
            self.resend_with("teams", teams_text(self.fixture))
            self.resend_with("revision", self.initial["revision"] or "")


class NotesForm(ShownFixtureForm):
    notes = NotesField(required=False, help_text="Whoever can see the result can read them.")


class MoveForm(ShownFixtureForm):
    fields_by_attr = {"fixture": "target"}

    def __init__(self, *args: Any, fixture: Fixture, **kwargs: Any) -> None:
        super().__init__(*args, fixture=fixture, **kwargs)
        unplayed = fixture.season.fixtures.filter(status=Status.SCHEDULED)
        pair = (fixture.home_id, fixture.away_id)
        likeness = Case(
            When(home__in=pair, away__in=pair, then=0),
            When(Fixture.involving(*pair), then=1),
            default=2,
        )
        likeliest = unplayed.order_by(likeness, "round", "pk")
        # The teams are part of each choice, so one whose teams have changed is no longer offered.
        offered = {f"{f.pk}-{teams_text(f)}": f for f in likeliest[:FIXTURES_OFFERED]}
        self.fields["target"] = forms.TypedChoiceField(
            label="Move it to",
            choices=[(key, f"{f.heading}: {f.pairing}") for key, f in offered.items()],
            coerce=offered.__getitem__,
            help_text="" if offered else "Every game is played. Delete the other result first.",
            error_messages={"invalid_choice": "That game has changed meanwhile. Choose again."},
        )


def _score_field(label: str) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=0, max_value=limits.SCORE, required=False, widget=widget
    )


class ScoreForm(ShownFixtureForm):
    fields_by_attr = {"shootout": "home_kicks"}
    NUMBERS = ("home_score", "away_score", "home_kicks", "away_kicks")
    PERIODS = ("home_periods", "away_periods")

    def __init__(self, *args: Any, fixture: Fixture, stored: Report | None, **kwargs: Any) -> None:
        super().__init__(*args, fixture=fixture, **kwargs)
        if stored is None:
            self.initial["revision"] = None
        elif stored.record["kind"] == "walkover":
            self.initial["winner"] = stored.record["winner"]
        else:
            figures = (stored.home.score, stored.away.score, *(stored.shootout or ()))
            self.initial.update(zip(self.NUMBERS, figures, strict=False))
        names = {"home": fixture.home_name, "away": fixture.away_name}
        self.fields |= {f"{side}_score": _score_field(name) for side, name in names.items()}
        self.fields["home_score"].widget.attrs["autofocus"] = True
        if fixture.needs_winner and "shootout" in game_of(fixture.season).extra_score_fields:
            self.fields |= {f"{side}_kicks": _score_field(name) for side, name in names.items()}
        if "home_periods" in game_of(fixture.season).extra_score_fields:
            for side, name in names.items():
                self.fields[f"{side}_periods"] = NumbersField(
                    range(QUARTERS, 20), range(limits.SCORE + 1), label=f"{name}, by quarter"
                )
                self.initial[f"{side}_periods"] = stored and getattr(stored, side).periods
        winners = [(side, f"Walkover to {name}") for side, name in names.items()]
        neither = ("neither", f"Nobody came: both {'are out' if fixture.needs_winner else 'lose'}")
        self.fields["winner"] = forms.ChoiceField(
            label="Or a no-show",
            choices=[("", "The game was played"), *winners, neither],
            required=False,
        )
        self.stored = stored
        if stored and (has_cards(stored.record) or stored.home.scorers or stored.away.scorers):
            self.fields["drop_cards"] = forms.BooleanField(
                label="Drop this game's cards, scorers and story", required=False
            )

    @property
    def is_untouched(self) -> bool:
        typed = {*self.NUMBERS, *self.PERIODS, "winner"}
        return self.stored is not None and typed.isdisjoint(self.changed_data)

    def add_refusal(self, refusal: Refusal) -> None:
        super().add_refusal(refusal)
        if isinstance(refusal, TeamsChanged):  # What was typed was for other teams, so clear it.
            for name in (*self.NUMBERS, *self.PERIODS, "winner"):
                self.resend_with(name)

    def clean(self) -> Cleaned:
        data = self.cleaned_data
        typed = [name for name in self.NUMBERS if data.get(name) is not None]
        if data.get("winner") and typed:
            self.add_error("winner", "Choose a score or a walkover, not both. Clear one of them.")
        elif not data.get("winner"):
            has_shootout = any(name.endswith("kicks") for name in typed)
            required = self.NUMBERS if has_shootout else ("home_score", "away_score")
            for name in required:
                if name in data and name not in typed:
                    self.add_error(name, "Enter a number.")
        if data.get("drop_cards") is False and not self.is_untouched:
            self.add_error(
                "drop_cards", "A typed score has no cards or scorers. Tick this to go on."
            )
        return data

    def record(self) -> Record:
        data = self.cleaned_data
        if data["winner"]:
            return {"kind": "walkover", "winner": data["winner"]}
        record = ScoreRecord(
            kind="score", home_score=data["home_score"], away_score=data["away_score"]
        )
        if data.get("home_kicks") is not None:
            record["shootout"] = {"home": data["home_kicks"], "away": data["away_kicks"]}
        if data.get("home_periods") or data.get("away_periods"):
            record["home_periods"] = data["home_periods"] or []
            record["away_periods"] = data["away_periods"] or []
        return record
