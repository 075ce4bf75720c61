"""The fields for points and tie-breakers, which a season and a phase both have."""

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
        (name, c.label.format(unit=rules.scoring_unit).capitalize())
        for name, c in TIEBREAKERS.items()
    ]
    places = min(len(TIEBREAKERS), max(FEWEST_PLACES, len(rules.tiebreakers) + 2))
    for place, chosen in enumerate([*rules.tiebreakers, *[""] * places][:places], start=1):
        fields[f"tiebreaker_{place}"] = forms.ChoiceField(
            label=f"Tie-breaker {place}",
            choices=[("", "None"), *labels],
            required=False,
            initial=chosen,
        )
    return fields


def read_table_rules(form: forms.Form, data: Cleaned) -> Cleaned:
    """The points and the tie-breakers, each only if it was edited."""
    chosen = (data.get(f"tiebreaker_{place + 1}") for place in range(len(TIEBREAKERS)))
    rules = {
        "points": {result: data[f"points_{result}"] for result in Points._fields},
        "tiebreakers": list(filter(None, chosen)),
    }
    edited = {name.partition("_")[0].removesuffix("s") for name in form.changed_data}
    return {name: value for name, value in rules.items() if name.removesuffix("s") in edited}
