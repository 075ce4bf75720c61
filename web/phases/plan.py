"""A competition as a small diagram, with the count of its games and the time that they need."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from django.http import JsonResponse
from django.template.loader import render_to_string

from config.text import counted
from league.leagues.rules import Sport
from league.models import Season
from league.phases.formats.interface import Length
from league.phases.presets import PhasePlan, plan_phase
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from league.state.sizes import group_sizes

# The most groups, and teams in one, that the drawing shows.
MOST_MARKS = 8


class ShownPhase(NamedTuple):
    name: str
    shape: str
    # A column of dots for each group, or for each round of a bracket.
    marks: Sequence[range]
    who: str
    length: str


class ShownPlan(NamedTuple):
    phases: Sequence[ShownPhase]
    length: str
    pace: str


def season_plan(loaded_season: SeasonState) -> list[PhasePlan]:
    return [
        _as_it_stands(loaded_season, loaded_phase) for loaded_phase in loaded_season.phases.values()
    ]


def _as_it_stands(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> PhasePlan:
    """Once all of its games are made, they are counted: teams may have come or gone since."""
    phase, format = loaded_phase.phase, loaded_phase.phase.rules
    plan = plan_phase(
        phase.name, format, loaded_phase.state.settings, group_sizes(loaded_season, loaded_phase)
    )
    rounds = [game.round for game in loaded_phase.state.fixtures if not game.is_void]
    is_made_in_parts = format.is_bracket or format.is_paired_by_round or format.is_open
    if rounds and (loaded_phase.is_finished or not is_made_in_parts):
        return plan._replace(length=Length(len(rounds), len(set(rounds))))
    return plan


def on_its_schedule(plans: Sequence[PhasePlan], season: Season) -> ShownPlan:
    schedule = season.schedule or {}
    return plan_context(
        plans, season.league.sport, schedule.get("pitches", 0), schedule.get("minutes_per_game", 0)
    )


def plan_context(
    plans: Sequence[PhasePlan], sport: Sport, tables: int = 0, minutes_a_game: int = 0
) -> ShownPlan:
    """With no count of `tables`, every game of a round is played at once."""
    games = sum(plan.length.games for plan in plans)
    sittings = 0
    for count, rounds, _ in (plan.length for plan in plans):
        sittings += max(rounds, math.ceil(count / tables)) if tables else rounds
    time = _duration(sittings * (minutes_a_game or sport.minutes_a_game))
    pace = f"on {counted(tables, 'table')}" if tables else "side by side"
    length = f"{counted(games, 'game')}, about {time}" if games else ""
    if further_games := sum(plan.length.further_games for plan in plans):
        length = f"{games} to {games + further_games} games, up to {time}"
    return ShownPlan([_shown(plan) for plan in plans], length, pace)


def _duration(total_minutes: int) -> str:
    hours, minutes = divmod(total_minutes, 60)
    parts = []
    if hours:
        parts.append(f"{hours} h")
    if minutes:
        parts.append(f"{minutes} min")
    return " ".join(parts)


def _shown(plan: PhasePlan) -> ShownPhase:
    format, sizes = plan.format, plan.group_sizes
    games, rounds, further_games = plan.length
    who = f"{format.title}, {counted(sum(sizes), 'team')}"
    if len(sizes) > 1:
        who += f" in {len(sizes)} groups"
    length = f"{counted(games, 'game')} in {counted(rounds, 'round')}" if games else ""
    if further_games:
        length = f"{games} to {games + further_games} games"
    columns = [min(size, MOST_MARKS) for size in sizes[:MOST_MARKS]]
    while format.is_bracket and columns[-1] > 1:
        columns.append(math.ceil(columns[-1] / 2))
    return ShownPhase(
        plan.name,
        "rounds" if format.is_bracket else "groups",
        [range(size) for size in columns],
        who,
        "As many games as you like" if format.is_open else length,
    )


def plan_answer(
    plan: ShownPlan, unused: Sequence[str], faults: Sequence[str] = (), **more: object
) -> JsonResponse:
    """What `plan.js` asks for as a form is filled in. It hides the `unused` fields."""
    html = render_to_string("phases/templates/plan.html", {"plan": plan, "faults": faults})
    return JsonResponse({"plan": html, "unused": unused, **more})
