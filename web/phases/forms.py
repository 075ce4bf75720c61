"""Building a phase in plain words."""

import re
from typing import Any, cast

from django import forms

from config import limits
from config.text import fold
from league.phases.formats.interface import Format
from league.phases.presets import (
    top_of_each_group,
)
from league.phases.rules.options import OPTIONS
from league.phases.rules.state import Entrant
from league.state.phase import LoadedPhase, table_rules_of
from league.state.season import SeasonState
from league.state.settings import settings_shown
from web.forms.editing import EditForm
from web.forms.fields import Cleaned, Form, NameField, NameListField
from web.forms.numbers import number_in
from web.phases.options import FOLLOWED_BY_THE_FINAL, option_fields
from web.standings.forms import read_table_rules, table_rule_fields

_TABLE_RULE_PREFIXES = ("points_", "tiebreaker_")
_ENTRANT_FIELDS = {"source", "top", "best_next", "listed"}


def _number(label: str, least: int, most: int, **kwargs: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **kwargs)


class PhaseForm(EditForm):
    fields_by_attr = {"entrants": "source", "tiebreakers": "tiebreaker_1", "groups": "group_count"}

    def __init__(
        self,
        *args: Any,
        loaded_season: SeasonState,
        format: Format,
        stored: LoadedPhase | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.loaded_season, self.format, self.stored = loaded_season, format, stored
        self.earlier = [
            loaded_phase
            for pk, loaded_phase in loaded_season.phases.items()
            if stored is None or pk < stored.phase.pk
        ]
        stored_source = _source_of(loaded_season, stored) if stored else {}
        divisions = [
            group.name for loaded_phase in self.earlier for group in loaded_phase.groups[:-1]
        ]
        self.options = option_fields(format, loaded_season.season.legs, divisions)
        self.fields = {
            "name": NameField(initial=format.title),
            **self._entrant_fields(can_keep=stored_source.get("source") == "keep"),
            **self.options,
        }
        if "points" in format.options:
            rules = table_rules_of(loaded_season.season, stored.phase if stored else None)
            self.fields |= table_rule_fields(rules)
        self.seldom_used = [name for name in self.options if OPTIONS[name].is_seldom_used]
        self.seldom_used += [name for name in self.fields if name.startswith(_TABLE_RULE_PREFIXES)]
        if stored:
            shown = settings_shown(loaded_season, stored)
            self.initial = {name: shown[name] for name in self.fields if name in shown}
            self.initial |= stored_source
            for name, followed in FOLLOWED_BY_THE_FINAL.items():
                if name in self.fields and shown[name] == shown[followed]:
                    self.initial[name] = None
            self.show_what_is_stored()

    def _entrant_fields(self, can_keep: bool) -> dict[str, forms.Field]:
        sources = [("keep", "As they are")] if can_keep else []
        sources.append(("season", "Every team of the season"))
        for loaded_phase in self.earlier:
            top_of = "The top of each group in" if len(loaded_phase.groups) > 1 else "The top of"
            sources.append((str(loaded_phase.phase.pk), f"{top_of} {loaded_phase.phase.name}"))
        sources.append(("list", "The teams or places listed below"))

        fields: dict[str, forms.Field] = {
            "source": forms.ChoiceField(label="Teams", choices=sources, initial="season")
        }
        if self.earlier:
            fields["top"] = _number(
                "From the top, how many", 1, limits.TEAMS_IN_SEASON, initial=2, required=False
            )
            fields["best_next"] = _number(
                "And the best of those placed next",
                0,
                limits.GROUPS_IN_PHASE,
                initial=0,
                required=False,
                help_text="Across groups, as for the best third-placed teams.",
            )
        fields["listed"] = NameListField(
            label="Listed teams or places",
            required=False,
            help_text="One on each line, best seed first. Write a place as “3rd in Division 2”.",
        )
        return fields

    def clean(self) -> Cleaned:
        data = super().clean()
        if self.errors:
            return data
        phase = {name: data[name] for name in ("name", *self.options)}
        if self.stored:
            phase = self.edited(phase)
        else:
            phase["format"] = self.format.name
            if not self.format.is_bracket and phase.get("legs") == self.loaded_season.season.legs:
                del phase["legs"]  # So that it goes on following the season.
        if phase.keys() & {*FOLLOWED_BY_THE_FINAL, *FOLLOWED_BY_THE_FINAL.values()}:
            phase |= self._length_of_the_final(data)
        if "points" in self.format.options:
            phase |= read_table_rules(self, data)
        if not self.stored or _ENTRANT_FIELDS.intersection(self.changed_data):
            phase["entrants"] = self._entrants(data)
        return phase

    def _length_of_the_final(self, data: Cleaned) -> Cleaned:
        """A final that is chosen to be a series does not follow two legs as well."""
        final = {}
        if "final_best_of" in data:
            final["final_best_of"] = data["final_best_of"]
        if "final_legs" in data:
            is_a_series = (data["final_best_of"] or 1) > 1
            final["final_legs"] = data["final_legs"] or (1 if is_a_series else data["legs"])
        return final

    def unused(self) -> list[str]:
        """The fields that the other choices make pointless, unless they hold a change."""
        typed = {name: str(self[name].value() or "") for name in self.fields}
        source = self.loaded_season.phases.get(number_in(typed["source"]) or 0)
        applies = {
            "top": source,
            "best_next": source and len(source.groups) > 1,
            "listed": typed["source"] == "list",
            "promotion": typed.get("group_count") != "1" or typed.get("promotion") != "0",
            "away_goals": "2" in (typed.get("legs"), typed.get("final_legs")),
            "draw": typed.get("group_count", "") != "1",
        }
        return [name for name in applies if not applies[name] and name not in self.changed_data]

    def _entrants(self, data: Cleaned) -> list[Entrant] | None:
        if data["listed"] and data["source"] != "list" and "listed" in self.changed_data:
            raise forms.ValidationError(
                {"listed": "Choose “The teams or places listed below”, or clear this."}
            )
        if (
            not data["source"].isdecimal()
            and {"top", "best_next"} & set(self.changed_data)
            and data.get("top")
        ):
            raise forms.ValidationError({"source": "Choose the phase whose top teams go on."})
        if data["source"] == "keep":
            assert self.stored
            return cast(list[Entrant], self.stored.phase.entrants)
        if data["source"] == "season":
            return None
        if data["source"] == "list":
            return [
                self._place(line) or {"team": team_ids(self.loaded_season, [line], "listed")[0]}
                for line in data["listed"]
            ]
        source = self.loaded_season.phases[int(data["source"])]
        if data["best_next"] and len(source.groups) < 2:
            raise forms.ValidationError({"best_next": f"{source.phase.name} has no groups."})
        places = _top_of(source, data["top"] or 1, data["best_next"] or 0)
        if len(places) > limits.TEAMS_IN_SEASON:
            raise forms.ValidationError({"top": "That is more teams than a season has."})
        return places

    def _place(self, line: str) -> Entrant | None:
        written = re.fullmatch(
            r"([1-9]\d{0,2})(?:st|nd|rd|th|\.)? (?:in|of) (.+)", line, re.IGNORECASE
        )
        if not written:
            return None
        for source in reversed(self.earlier):
            place = Entrant(phase=source.phase.pk, position=int(written[1]))
            if group := source.group_named(written[2]):
                return place | {"group": group.name}
            if fold(source.phase.name) == fold(written[2]):
                return place
        return None


def _top_of(source: LoadedPhase, each: int, best_next: int) -> list[Entrant]:
    names = [group.name for group in source.groups] or [""]
    return [
        place | {"phase": source.phase.pk} for place in top_of_each_group(names, each, best_next)
    ]


def _source_of(loaded_season: SeasonState, stored: LoadedPhase) -> Cleaned:
    """The choices that give a phase its entrants, or "keep" if the form cannot put them so."""
    entrants = stored.phase.entrants
    if entrants is None:
        return {"source": "season"}
    if all("team" in entrant for entrant in entrants):
        return {
            "source": "list",
            "listed": [loaded_season.teams[entrant["team"]].name for entrant in entrants],
        }
    source = loaded_season.feeders(stored.phase)[0]
    best_next = sum("rank" in entrant for entrant in entrants)
    top = (len(entrants) - best_next) // max(1, len(source.groups))
    if entrants == _top_of(source, top, best_next):
        return {"source": str(source.phase.pk), "top": top, "best_next": best_next}
    return {"source": "keep"}


def team_ids(loaded_season: SeasonState, names: list[str], field: str) -> list[int]:
    known = {fold(team.name): team.id for team in loaded_season.teams.values()}
    for name in names:
        if fold(name) not in known:
            raise forms.ValidationError({field: f"{name} is not in this season."})
    return [known[fold(name)] for name in names]


class ConferencePlayoffsForm(Form):
    size = _number("Seeds in each conference", 2, limits.TEAMS_IN_SEASON, initial=7)
