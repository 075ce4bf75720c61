"""The fields for points and tie-breakers, which a season and a phase both have."""

from itertools import zip_longest

from django import forms

from config import limits
from league.standings.rules import TIEBREAKERS, TableRules
from league.standings.tallies import Points
from web.forms.fields import Cleaned

FEWEST_PLACES = 4


def table_rule_fields(rules: TableRules) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {
        f"points_{result}": forms.IntegerField(
            label=f"Points for a {result}",
            min_value=-limits.POINTS,
            max_value=limits.POINTS,
            initial=points,
        )
        for result, points in zip(Points._fields, rules.points, strict=True)
    }
    labels = [
        (name, criterion.label.format(unit=rules.scoring_unit).capitalize())
        for name, criterion in TIEBREAKERS.items()
    ]
    places = min(len(TIEBREAKERS), max(FEWEST_PLACES, len(rules.tiebreakers) + 2))
    for place, chosen in zip_longest(range(1, places + 1), rules.tiebreakers):
        fields[f"tiebreaker_{place}"] = forms.ChoiceField(
            label=f"Tie-breaker {place}",
            choices=[("", "None"), *labels],
            required=False,
            initial=chosen or "",
        )
    return fields


def read_table_rules(form: forms.Form, data: Cleaned) -> Cleaned:
    """The points and the tie-breakers, each only if it was edited."""
    edited: Cleaned = {}
    if any(name.startswith("points_") for name in form.changed_data):
        edited["points"] = {result: data[f"points_{result}"] for result in Points._fields}
    if any(name.startswith("tiebreaker_") for name in form.changed_data):
        chosen = [data.get(f"tiebreaker_{place + 1}") for place in range(len(TIEBREAKERS))]
        edited["tiebreakers"] = [name for name in chosen if name]
    return edited
