"""Putting teams in groups, in an order of seeds, or in the order of drawn lots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from accounts.actor import Actor
from config.errors import Conflict
from config.text import fold, listed_in_words
from league.phases.presets import GroupFields
from league.phases.rules.draws import in_order_drawn
from league.phases.services.draws import generate_fixtures
from league.phases.services.phases import change_phase, draw_lots
from league.state.lots import level_teams
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from league.state.settings import entrants_shown
from league.writes import Write
from web.base import bound, button, form_view
from web.desk.changes import change_page, open_phase
from web.desk.next_step import press
from web.forms.editing import EditForm
from web.forms.fields import ArrangedField, Cleaned, Form, NameField
from web.forms.numbers import number_in
from web.phases.forms import team_ids
from web.standings.sections import describe_entrant

NO_GROUP = "no_group"


def _check_lists_each_once(listed: Sequence[str], wanted: Sequence[str]) -> None:
    have = Counter(map(fold, listed))
    need = Counter(map(fold, wanted))
    if missing := [name for name in wanted if have[fold(name)] < need[fold(name)]]:
        raise forms.ValidationError(f"Give {listed_in_words(missing)} a place too.")
    if extra := [name for name in listed if have[fold(name)] > need[fold(name)]]:
        raise forms.ValidationError(f"{extra[-1][:100]} is listed twice, or does not belong here.")


class GroupsForm(EditForm):
    def __init__(
        self, *args: Any, loaded_season: SeasonState, stored: LoadedPhase, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.loaded_season, self.stored = loaded_season, stored
        # Until the phase before is over, its groups can only be named.
        self.has_teams = bool(stored.group_of) or stored.phase.entrants is None
        for group in stored.groups:
            self.fields[f"name_{group.pk}"] = NameField(
                label=f"Name of {group.name}", initial=group.name
            )
            if loaded_season.season.league.game == "gridiron":
                self.fields[f"conference_{group.pk}"] = NameField(
                    label=f"Conference of {group.name}", required=False, initial=group.conference
                )
        self.seldom_used = list(self.fields) if self.has_teams else ()
        # The names of the fields that list teams.
        self.lists: list[str] = []
        if self.has_teams:
            for group in stored.groups:
                self._add_list(f"teams_{group.pk}", group.name, stored.members[group.pk])
            ungrouped = [
                team_id for team_id in loaded_season.teams if team_id not in stored.group_of
            ]
            self._add_list(NO_GROUP, "In no group", ungrouped)
        self.show_what_is_stored()

    def _add_list(self, name: str, label: str, teams: Sequence[int]) -> None:
        names = [self.loaded_season.teams[team_id].name for team_id in teams]
        self.fields[name] = ArrangedField("teams", label=label, initial=names)
        self.lists.append(name)

    def clean(self) -> Cleaned:
        data = super().clean()
        if self.lists and not self.errors:
            listed = [team for name in self.lists for team in data[name]]
            _check_lists_each_once(
                listed, [team.name for team in self.loaded_season.teams.values()]
            )
        return data

    def groups_chosen(self) -> list[GroupFields]:
        data = self.cleaned_data
        chosen = []
        for group in self.stored.groups:
            conference = data.get(f"conference_{group.pk}", group.conference) or None
            fields = GroupFields(name=data[f"name_{group.pk}"], conference=conference)
            if self.lists:
                fields["teams"] = team_ids(self.loaded_season, data[f"teams_{group.pk}"], "")
            chosen.append(fields)
        return chosen


class OrderForm(Form):
    """Each list of names comes back in its new order, as indexes into the list that was shown."""

    def __init__(
        self, *args: Any, lists: Mapping[str, tuple[str, list[str]]], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.names = {key: names for key, (_, names) in lists.items()}
        for key, (label, names) in lists.items():
            self.fields[key] = ArrangedField(key, label=label, initial=names)

    def clean(self) -> Cleaned:
        orders = {}
        for key, names in self.names.items():
            listed = self.cleaned_data.get(key, [])
            _check_lists_each_once(listed, names)
            places = [fold(name) for name in listed]
            orders[key] = sorted(range(len(names)), key=lambda n: places.index(fold(names[n])))
        return orders


def _change_and_draw_again(write: Write, loaded_phase: LoadedPhase, **changes: Any) -> None:
    change_phase(write, loaded_phase.phase, **changes)
    if loaded_phase.state.fixtures and not loaded_phase.phase.custom_schedule:
        season = write.season_state(loaded_phase.phase.season_id).season
        generate_fixtures(write, season, phase=loaded_phase.phase.pk)


@form_view
def groups(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)
    form = bound(GroupsForm, request, loaded_season=loaded_season, stored=loaded_phase)

    def act(write: Write, _: Cleaned) -> str:
        is_moved = not set(form.changed_data).isdisjoint(form.lists)
        if is_moved:
            _change_and_draw_again(write, loaded_phase, groups=form.groups_chosen())
        else:
            change_phase(write, loaded_phase.phase, groups=form.groups_chosen())
        return "The teams are in their new groups." if is_moved else "The names are saved."

    title = "Arrange the divisions" if loaded_phase.has_divisions else "Arrange the groups"
    return change_page(request, actor, loaded_season.season, act, form, title=title, arranges=True)


@form_view
def seeds(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)
    entrants = [
        entrant
        for entrant in in_order_drawn(
            entrants_shown(loaded_season, loaded_phase),
            loaded_phase.phase.draw,
            loaded_phase.phase.seed,
        )
        if "team" not in entrant or entrant["team"] in loaded_season.playing_teams
    ]
    names = [describe_entrant(loaded_season, entrant) for entrant in entrants]
    form = bound(OrderForm, request, lists={"seeds": ("Seeds, best first", names)})

    def act(write: Write, data: Cleaned) -> str:
        if data["seeds"] != sorted(data["seeds"]):
            draw = "seeded" if loaded_phase.phase.draw == "random" else loaded_phase.phase.draw
            _change_and_draw_again(
                write, loaded_phase, entrants=[entrants[n] for n in data["seeds"]], draw=draw
            )
        return "The seeds are saved."

    title = f"The seeds of {loaded_phase.phase.name}"
    return change_page(request, actor, loaded_season.season, act, form, title=title, arranges=True)


def _key(teams: Sequence[int]) -> str:
    return "-".join(map(str, sorted(teams)))


def _teams_asked_for(request: HttpRequest) -> list[int]:
    return [pk for text in request.GET.get("teams", "").split("-") if (pk := number_in(text))]


def _drawn(loaded_season: SeasonState, orders: Sequence[Sequence[int]]) -> str:
    told = "; ".join(
        ", then ".join(loaded_season.teams[team].name for team in order) for order in orders
    )
    return f"The lots give {told}."


@form_view
def lots(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)
    level: dict[str, list[int]] = {}
    for teams in level_teams(loaded_season, loaded_phase):
        if all(set(teams).isdisjoint(other) for other in level.values()):
            level[_key(teams)] = teams
    names = {
        key: [loaded_season.teams[team].name for team in teams] for key, teams in level.items()
    }
    lists = {key: (f"Level in {loaded_phase.where(level[key])}", names[key]) for key in level}
    form = bound(OrderForm, request, lists=lists)

    def act(write: Write, data: Cleaned) -> str:
        if not level:
            raise Conflict("No teams share a place now.")
        orders = [[teams[n] for n in data[key]] for key, teams in level.items()]
        for order in orders:
            draw_lots(write, loaded_phase.phase, teams=order, at_random=False)
        return _drawn(loaded_season, orders)

    more = [
        press(
            f"Draw for {listed_in_words(level_names)}", "draw-lots", phase_id, query=f"?teams={key}"
        )
        for key, level_names in names.items()
    ]
    if loaded_phase.phase.lots:
        more.append(press("Clear the lots", "clear-lots", phase_id))
    intro = "Cut the cards and put the teams in that order, or let the server draw."
    return change_page(
        request,
        actor,
        loaded_season.season,
        act,
        form,
        title="Draw lots",
        intro=intro if level else "No teams share a place in a finished table.",
        action="Save this order",
        arranges=True,
        more_actions=more,
    )


@button
def draw_at_random(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)

    def act(write: Write, _: Cleaned) -> str:
        order = draw_lots(
            write, loaded_phase.phase, teams=_teams_asked_for(request), at_random=True
        )
        return _drawn(loaded_season, [order])

    return change_page(request, actor, loaded_season.season, act, is_random=True)


@button
def clear_lots(request: HttpRequest, actor: Actor, phase_id: int) -> HttpResponse:
    loaded_season, loaded_phase = open_phase(actor, phase_id)

    def act(write: Write, _: Cleaned) -> str:
        change_phase(write, loaded_phase.phase, lots=[])
        return "The lots are cleared."

    return change_page(request, actor, loaded_season.season, act, title="Clear the lots")
