"""Building a phase in plain words."""

import re
from collections.abc import Sequence
from copy import copy
from typing import Any, cast

from django import forms

from config import limits
from config.errors import Invalid
from config.text import fold
from league.models import Phase
from league.phases.formats.interface import Format
from league.phases.presets import (
    PhaseFields,
    PhasePlan,
    even_sizes,
    plan_phase,
    top_of_each_group,
)
from league.phases.queries.settings import settings_shown
from league.phases.queries.sizes import vacancies
from league.phases.rules.state import Entrant
from league.phases.rules.ties import SERIES_LENGTHS
from league.seasons.queries.loading import LoadedPhase, LoadedSeason
from league.standings.rules import RANK_BY
from web.forms.editing import EditForm
from web.forms.fields import Cleaned, DateListField, Form, NameField, NameListField
from web.forms.numbers import number_in
from web.standings.forms import read_table_rules, table_rule_fields

_DRAWS = [
    ("seeded", "Seeded: the best are kept apart"),
    ("random", "At random"),
    ("as_listed", "In the order listed"),
]

_SELDOM_USED = (
    "neutral",
    "round_dates",
    "custom_schedule",
    "ended",
    "min_games",
    "reseed",
    "level_tie",
)
_TABLE_RULES = ("points_", "tiebreaker_")


def _number(label: str, least: int, most: int, **kwargs: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **kwargs)


def _tick(label: str, initial: bool = False) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, initial=initial)


def _series(label: str) -> forms.TypedChoiceField:
    lengths = [(n, "One" if n == 1 else f"The best of {n}") for n in SERIES_LENGTHS]
    return forms.TypedChoiceField(label=label, choices=lengths, coerce=int, initial=1)


def _option_fields(
    format: Format, season_legs: int, divisions: Sequence[str]
) -> dict[str, forms.Field]:
    legs = (
        ("Legs in each tie", 1, 2)
        if format.is_bracket
        else ("Times that each pair meets", 1, limits.LEGS)
    )
    every: dict[str, forms.Field] = {
        "group_count": _number("Groups or divisions", 1, limits.GROUPS_IN_PHASE, initial=1),
        "promotion": _number("Teams that go up and down between divisions", 0, 64, initial=0),
        "legs": _number(*legs, initial=1 if format.is_bracket else season_legs),
        "final_legs": _number("Legs in the final", 1, 2, initial=1),
        "away_goals": _tick("Away goals settle a level tie"),
        "third_place": _tick("Play for third place"),
        "grand_final_reset": _tick("An unbeaten finalist must lose twice", initial=True),
        "rounds": _number(
            "Rounds", 1, 64, required=False, help_text="Empty is enough to find a winner."
        ),
        "custom_schedule": _tick("Not everyone need meet"),
        "best_of": _series("Games in each tie"),
        "final_best_of": _series("Games in the final"),
        "level_tie": forms.ChoiceField(
            label="A level tie",
            choices=[
                ("play_on", "Goes to a shoot-out or overtime"),
                ("better_seed", "Goes to the better seed"),
            ],
        ),
        "reseed": _tick("After each round, the best seed meets the worst"),
        "plays_for": forms.TypedChoiceField(
            label="Its winner earns a place in",
            choices=[("", "No division"), *zip(divisions, divisions, strict=True)],
            required=False,
            empty_value=None,
        ),
        "rank_by": forms.ChoiceField(
            label="Rank by",
            choices=list(RANK_BY.items()),
            initial="elo" if format.is_open else "points",
        ),
        "min_games": _number(
            "Games before a team is ranked", 0, limits.GAMES_IN_OPEN_PHASE, initial=0
        ),
        "round_dates": DateListField(label="Set dates for its rounds"),
    }
    if not divisions:
        del every["plays_for"]
    if format.is_open:
        every["ended"] = _tick("It has ended")
    return {name: every[name] for name in every if name in format.options}


class PhaseForm(EditForm):
    fields_by_attr = {"entrants": "source", "tiebreakers": "tiebreaker_1", "groups": "group_count"}

    def __init__(
        self,
        *args: Any,
        season: LoadedSeason,
        format: Format,
        stored: LoadedPhase | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.season, self.format, self.stored = season, format, stored
        earlier = [p for pk, p in season.phases.items() if stored is None or pk < stored.phase.pk]
        shown_source = _source_of(season, stored) if stored else {}
        sources = [("keep", "As they are")] * (shown_source.get("source") == "keep") + [
            ("season", "Every team of the season")
        ]
        sources += [
            (str(p.phase.pk), f"The top of {'each group in ' * (len(p.groups) > 1)}{p.phase.name}")
            for p in earlier
        ]
        self.options = _option_fields(
            format, season.season.legs, [g.name for p in earlier for g in p.groups[:-1]]
        )
        self.earlier = earlier
        self.fields = {
            "name": NameField(initial=format.title),
            "source": forms.ChoiceField(
                label="Teams",
                choices=[*sources, ("list", "The teams or places listed below")],
                initial="season",
            ),
            "top": _number(
                "From the top, how many", 1, limits.TEAMS_IN_SEASON, initial=2, required=False
            ),
            "best_next": _number(
                "And the best of those placed next",
                0,
                limits.GROUPS_IN_PHASE,
                initial=0,
                required=False,
                help_text="Across groups, as for the best third-placed teams.",
            ),
            "listed": NameListField(
                label="Listed teams or places",
                required=False,
                help_text=(
                    "One on each line, best seed first. Write a place as “3rd in Division 2”."
                ),
            ),
            "draw": forms.ChoiceField(choices=_DRAWS, initial="seeded"),
            **self.options,
            "neutral": _tick("Neutral ground: no home advantage"),
        }
        for name in ("top", "best_next") if not earlier else ():
            del self.fields[name]
        if "points" in format.options:
            rules = (stored.phase if stored else Phase(season=season.season)).table_rules
            self.fields |= table_rule_fields(rules)
        self.seldom_used = [
            name for name in self.fields if name in _SELDOM_USED or name.startswith(_TABLE_RULES)
        ]
        if stored:
            shown = settings_shown(season, stored)
            self.initial = {
                name: shown[name] for name in self.fields if name in shown
            } | shown_source
            self.show_what_is_stored()

    def clean(self) -> Cleaned:
        data = super().clean()
        if self.errors:
            return data
        phase = {name: data[name] for name in ("name", "draw", "neutral", *self.options)}
        if self.stored:
            phase = self.edited(phase)
        else:
            phase["format"] = self.format.name
            if not self.format.is_bracket and phase.get("legs") == self.season.season.legs:
                del phase["legs"]  # So that it goes on following the season.
        if "points" in self.format.options:
            phase |= read_table_rules(self, data)
        if not self.stored or {"source", "top", "best_next", "listed"} & set(self.changed_data):
            phase["entrants"] = self._entrants(data)
        return phase

    def phase_fields(self) -> PhaseFields:
        return cast(PhaseFields, self.cleaned_data)

    def unused(self) -> list[str]:
        """The fields that the other choices make pointless, unless they hold a change."""
        typed = {name: str(self[name].value() or "") for name in self.fields}
        source = self.season.phases.get(number_in(typed["source"]) or 0)
        applies = {
            "top": source,
            "best_next": source and len(source.groups) > 1,
            "listed": typed["source"] == "list",
            "promotion": typed.get("group_count") != "1" or typed.get("promotion") != "0",
            "away_goals": "2" in (typed.get("legs"), typed.get("final_legs")),
            "draw": typed.get("group_count", "") != "1",
        }
        return [name for name, does in applies.items() if not (does or name in self.changed_data)]

    def draft(self) -> tuple[PhasePlan, list[str]]:
        """The phase as the valid form describes it, unsaved, and what is wrong with it."""
        phase = copy(self.stored.phase) if self.stored else Phase(season=self.season.season)
        data = dict(self.cleaned_data)
        groups = data.pop("group_count", len(self.stored.groups) if self.stored else 1)
        vars(phase).update(data)
        sizes = even_sizes(len(phase.entrants or self.season.playing_teams), max(1, groups))
        faults = list(vacancies(self.season, phase).values())[:1]
        try:
            self.format.check(phase.settings, sum(sizes) or limits.TEAMS_IN_SEASON)
        except Invalid as refusal:
            faults.append(refusal.on_page)
        return plan_phase(phase.name, self.format, phase.settings, sizes), faults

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
                self._place(line) or {"team": team_ids(self.season, [line], "listed")[0]}
                for line in data["listed"]
            ]
        source = self.season.phases[int(data["source"])]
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
        for source in reversed(self.earlier) if written else ():
            assert written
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


def _source_of(season: LoadedSeason, stored: LoadedPhase) -> Cleaned:
    """The choices that give a phase its entrants, or "keep" if the form cannot put them so."""
    entrants = stored.phase.entrants
    if entrants is None:
        return {"source": "season"}
    if all("team" in entrant for entrant in entrants):
        return {"source": "list", "listed": [season.teams[e["team"]].name for e in entrants]}
    source, best_next = season.feeders(stored.phase)[0], sum("rank" in e for e in entrants)
    top = (len(entrants) - best_next) // max(1, len(source.groups))
    if entrants == _top_of(source, top, best_next):
        return {"source": str(source.phase.pk), "top": top, "best_next": best_next}
    return {"source": "keep"}


def team_ids(season: LoadedSeason, names: list[str], field: str) -> list[int]:
    known = {fold(team.name): team.id for team in season.teams.values()}
    for name in names:
        if fold(name) not in known:
            raise forms.ValidationError({field: f"{name} is not in this season."})
    return [known[fold(name)] for name in names]


class ConferencePlayoffsForm(Form):
    size = _number("Seeds in each conference", 2, limits.TEAMS_IN_SEASON, initial=7)
