"""Form fields with the API's limits on names, notes and times."""

import re
from collections.abc import Collection
from datetime import datetime
from typing import Any, cast

from django import forms
from django.http import QueryDict

from config import limits
from config.errors import Refusal
from config.text import fold
from config.validators import check_printable, check_year, clean_name
from league.models import League

Cleaned = dict[str, Any]


class Form(forms.Form):
    # Where to show a service's error whose path is not the name of a field.
    fields_by_attr: dict[str, str] = {}
    # The names of the fields that are folded away under "More settings".
    seldom_used: Collection[str] = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def add_refusal(self, refusal: Refusal) -> None:
        for reason in refusal.reasons:
            start = (reason.attr or "").split(".")[0]
            name = self.fields_by_attr.get(start, start)
            is_visible = name in self.fields and not self[name].is_hidden
            self.add_error(name if is_visible else None, reason.on_page)

    def resend_with(self, name: str, *values: object) -> None:
        """Changes what the form holds when it is shown again."""
        data = cast(QueryDict, self.data).copy()
        data.setlist(self.add_prefix(name), [str(value) for value in values])
        self.data = data


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=limits.NAME_LENGTH, **kwargs)

    def to_python(self, value: Any) -> str:
        return clean_name(super().to_python(value) or "")


class NotesField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        box = forms.Textarea({"rows": 3})
        super().__init__(
            max_length=limits.NOTES_LENGTH, validators=[check_printable], widget=box, **kwargs
        )


class NameListField(forms.Field):
    """One name a line."""

    widget = forms.Textarea({"rows": 7})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self._lines(initial) != self._lines(data)

    def _lines(self, value: Any) -> list[str]:
        return [
            line.strip() for line in (self.prepare_value(value) or "").splitlines() if line.strip()
        ]

    def to_python(self, value: Any) -> list[str]:
        lines = self._lines(value)
        if len(lines) > limits.TEAMS_IN_SEASON:
            raise forms.ValidationError(f"A season has at most {limits.TEAMS_IN_SEASON} teams.")
        names: dict[str, str] = {}
        for name in map(clean_name, lines):
            if fold(name) in names:
                raise forms.ValidationError(f"{name} is listed twice.")
            names[fold(name)] = name
        return list(names.values())


class ArrangedField(NameListField):
    """Its names can be moved to any field of the same `pool`, by `arrange.js`."""

    def __init__(self, pool: str, **kwargs: Any) -> None:
        box = forms.Textarea({"rows": 5, "data-arrange": pool})
        super().__init__(required=False, widget=box, **kwargs)

    def to_python(self, value: Any) -> list[str]:
        return self._lines(value)


class DateListField(NameListField):
    """Gives ISO dates in order."""

    widget = forms.Textarea({"rows": 3})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            required=False, help_text="One on each line, such as 2027-03-26.", **kwargs
        )

    def to_python(self, value: Any) -> list[str]:
        parts = re.split(r",|(?<=-\d\d) ", ",".join(self._lines(value)))
        lines = [part.strip() for part in parts if part.strip()]
        if len(lines) > limits.DATES_TO_SKIP:
            raise forms.ValidationError(f"Give at most {limits.DATES_TO_SKIP} dates.")
        days = []
        one_day = forms.DateField(input_formats=["%Y-%m-%d", "%d %b %Y", "%d %B %Y"])
        for line in lines:
            try:
                days.append(one_day.clean(line))
            except forms.ValidationError:
                raise forms.ValidationError(
                    f"“{line[:40]}” is not a date such as 2027-03-26."
                ) from None
            check_year(days[-1].year)
        return [day.isoformat() for day in sorted(days)]


class LocalTimeField(forms.DateTimeField):
    """With no offset, because the service puts it in the league's time zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def to_python(self, value: Any) -> datetime | None:
        time: datetime | None = super().to_python(value)
        if time is None:
            return None
        check_year(time.year)
        return time.replace(tzinfo=None)

    def has_changed(self, initial: Any, data: Any) -> bool:
        """The box shows no seconds, so it cannot have changed them."""
        return super().has_changed(initial and initial.replace(second=0, microsecond=0), data)


class LegsField(forms.TypedChoiceField):
    def __init__(self) -> None:
        times = enumerate(("Once", "Twice, home and away", "Three times", "Four times"), start=1)
        super().__init__(
            label="Everyone plays everyone",
            help_text="In a round robin or in divisions.",
            choices=list(times),
            coerce=int,
            initial=2,
        )


class NumberSetField(forms.TypedMultipleChoiceField):
    def clean(self, value: Any) -> list[int]:
        return sorted(set(super().clean(value)))


class NumbersField(forms.CharField):
    """Whole numbers such as "3 2 3 2", or None."""

    def __init__(self, counts: range, values: range, **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)
        self.counts, self.values = counts, values

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        text = self.prepare_value(value) or ""
        numbers = [
            int(n) if n.isdecimal() and len(n) < 4 else -1 for n in text.replace(",", " ").split()
        ]
        if numbers and not (len(numbers) in self.counts and all(n in self.values for n in numbers)):
            count = f"{self.counts[0]} or more" if len(self.counts) > 1 else self.counts[0]
            raise forms.ValidationError(
                f"Give {count} numbers from {self.values[0]} to {self.values[-1]}, or none."
            )
        return numbers or None

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((self.prepare_value(initial) or "").split() != (data or "").split())


class TeamOfLeagueField(forms.TypedChoiceField):
    def __init__(self, league: League, empty: str, **kwargs: Any) -> None:
        teams = {str(team.pk): team for team in league.teams.order_by("name")}
        choices = [("", empty), *((pk, team.name) for pk, team in teams.items())]
        super().__init__(choices=choices, coerce=teams.__getitem__, empty_value=None, **kwargs)
