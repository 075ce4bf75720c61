"""The phase form's field for each of a phase's options."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms

from league.phases.formats import options_of
from league.phases.formats.interface import Format
from league.phases.formats.knockout import MOST_LEGS
from league.phases.rules import options
from league.phases.rules.options import OPTIONS, Option
from web.forms.fields import DateListField

# The others come between these, in the order of `OPTIONS`.
_SHOWN_FIRST = ("draw", "group_count", "promotion")
_SHOWN_LAST = ("ended", "neutral")
# Each option of the final, and the one that it follows until the organizer chooses otherwise.
FOLLOWED_BY_THE_FINAL = {"final_legs": "legs", "final_best_of": "best_of"}


def option_fields(
    format: Format, season_legs: int, divisions: Sequence[str]
) -> dict[str, forms.Field]:
    """`divisions` are the groups of earlier phases that a winner can earn a place in."""
    names = {name for name in options_of(format) if OPTIONS[name].label}
    if not divisions:
        names.discard("plays_for")
    if not format.is_open:
        names.discard("ended")  # A round robin is ended by a button, with its custom schedule.
    between = [name for name in OPTIONS if name not in _SHOWN_FIRST + _SHOWN_LAST]
    fields = {}
    for name in (*_SHOWN_FIRST, *between, *_SHOWN_LAST):
        if name in names and name in FOLLOWED_BY_THE_FINAL:
            fields[name] = _field_for_the_final(OPTIONS[name])
        elif name in names:
            fields[name] = _field(_as_offered(name, format, season_legs), divisions)
    return fields


def _field_for_the_final(option: Option) -> forms.Field:
    lengths = option.choices if isinstance(option, options.NumberChoice) else {1: "One", 2: "Two"}
    return forms.TypedChoiceField(
        label=option.label,
        choices=[("", "As in the other ties"), *lengths.items()],
        coerce=int,
        empty_value=None,
        required=False,
    )


def _as_offered(name: str, format: Format, season_legs: int) -> Option:
    """A few options have another label, limit or first value in some formats."""
    option = OPTIONS[name]
    if name == "legs" and format.is_bracket:
        return options.Number(label="Legs in each tie", most=MOST_LEGS, default=1)
    if name == "legs":
        return replace(option, default=season_legs)
    if name == "rank_by" and format.is_open:
        return replace(option, default="elo")
    return option


def _field(option: Option, divisions: Sequence[str]) -> forms.Field:
    initial = option.null_means if option.is_nullable else option.default
    common: dict[str, Any] = {
        "label": option.label,
        "help_text": option.form_help,
        "initial": initial,
    }
    match option:
        case options.Flag():
            return forms.BooleanField(required=False, **common)
        case options.Number():
            return forms.IntegerField(
                min_value=option.least,
                max_value=option.most,
                required=initial is not None,
                **common,
            )
        case options.TextChoice():
            return forms.ChoiceField(choices=list(option.choices.items()), **common)
        case options.NumberChoice():
            return forms.TypedChoiceField(
                choices=list(option.choices.items()), coerce=int, **common
            )
        case options.DivisionName():
            choices = [("", "No division"), *((name, name) for name in divisions)]
            return forms.TypedChoiceField(
                choices=choices, required=False, empty_value=None, **common
            )
        case options.DateList():
            return DateListField(label=option.label)
    raise TypeError(f"The form has no field for a {type(option).__name__}.")
