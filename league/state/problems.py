"""What is unfinished or uneven in a season, as far as the season alone tells."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from config.errors import Conflict
from config.text import counted
from league.state.entrants import (
    SharedPosition,
    has_outdated_entrants,
    has_outdated_round,
    resolve_entrants,
    results_holding_the_draw,
)
from league.state.phase import LoadedPhase
from league.state.playoffs import games_by_team
from league.state.promotion import next_divisions
from league.state.season import SeasonState
from league.state.sizes import check_no_vacancy


class Problem(NamedTuple):
    code: str
    detail: str
    phase: int | None = None
    fixtures: Sequence[int] = ()
    teams: Sequence[int] = ()
    link: int | None = None


def problems_of_phases(state: SeasonState) -> Iterator[Problem]:
    for loaded in state.phases.values():
        yield from _missing_or_uneven(state, loaded)
        yield from _outdated(state, loaded)
        yield from _undrawable(state, loaded)
        yield from _unused_groups(state, loaded)


def _missing_or_uneven(state: SeasonState, loaded: LoadedPhase) -> Iterator[Problem]:
    phase = loaded.phase
    if loaded.state.fixtures and (missing := phase.rules.missing_games(loaded.state)):
        detail = f"{phase.name} has no fixture for {counted(missing, 'game')}"
        yield Problem("missing_fixtures", f"{detail}, so it can have no winner yet.", phase.pk)
    elif "custom_schedule" in phase.rules.options and not phase.custom_schedule:
        yield from _uneven(state, loaded)


def _uneven(state: SeasonState, loaded: LoadedPhase) -> Iterator[Problem]:
    games = games_by_team(loaded)
    for group in loaded.groups:
        counts = sorted((games[team], team) for team in loaded.members[group.pk] if team in games)
        if counts and counts[0][0] != counts[-1][0]:
            (fewest, short), (most, busy) = counts[0], counts[-1]
            detail = (
                f"{state.teams[busy].name} has {counted(most, 'game')}, "
                f"but {state.teams[short].name} has {fewest}."
            )
            legs = loaded.state.settings.legs
            extra = [game.id for game in loaded.state.fixtures if game.leg > legs]
            yield Problem("uneven_fixtures", detail, loaded.phase.pk, extra, [busy, short])


def _outdated(state: SeasonState, loaded: LoadedPhase) -> Iterator[Problem]:
    phase = loaded.phase
    if has_outdated_round(loaded):
        detail = (
            f"Round {loaded.state.latest_round} of {phase.name} was paired before a correction."
        )
        yield Problem("outdated_phase", f"{detail} It has not begun, so pair it again.", phase.pk)
    elif has_outdated_entrants(state, loaded):
        detail = f"{phase.name} was drawn before a change that would give it other teams or seeds."
        played = [] if loaded.takes_newcomers else results_holding_the_draw(loaded)
        if played:
            results = counted(len(played), "result")
            detail += f" It stands as drawn, unless you delete its {results} and draw again."
        yield Problem("outdated_phase", detail, phase.pk, played)


def _undrawable(state: SeasonState, loaded: LoadedPhase) -> Iterator[Problem]:
    """What would stop its draw, or its promotion."""
    phase, feeders = loaded.phase, state.feeders(loaded.phase)
    try:
        if phase.drawn_from is None:
            check_no_vacancy(state, phase)
        if feeders and not loaded.state.fixtures and all(feeder.is_finished for feeder in feeders):
            resolve_entrants(state, phase)
        if loaded.has_divisions and loaded.is_finished:
            next_divisions(state, loaded)
    except SharedPosition as shared:
        yield Problem("shared_position", str(shared), shared.phase.pk, teams=shared.teams)
    except Conflict as conflict:
        yield Problem(conflict.reasons[0].code, str(conflict), phase.pk)


def _unused_groups(state: SeasonState, loaded: LoadedPhase) -> Iterator[Problem]:
    """Those that lead nowhere, while others of the phase lead on. Divisions need not."""
    places = [
        entrant
        for later in state.phase_rows
        for entrant in later.entrants or ()
        if entrant.get("phase") == loaded.phase.pk
    ]
    if loaded.has_divisions or not any("group" in place for place in places):
        return
    # A place among all the groups, or the best of their winners, is open to any group's winner.
    if any(
        place.keys() == {"phase", "position"} or (place.get("rank") and place["position"] == 1)
        for place in places
    ):
        return
    named = [loaded.group_named(place["group"]) for place in places if "group" in place]
    conferences = [loaded.conference_named(p["conference"]) for p in places if "conference" in p]
    for group in loaded.groups:
        if group not in named and group.conference not in conferences:
            detail = f"{group.name} leads nowhere: no later phase takes its winner."
            teams = list(loaded.members[group.pk])
            yield Problem("unused_group", detail, loaded.phase.pk, teams=teams)


def unplaced_teams(state: SeasonState) -> Iterator[Problem]:
    phases = list(state.phases.values())
    if not phases or any(loaded.phase.entrants is None and loaded.is_bracket for loaded in phases):
        return
    placed: set[int | None] = {team.id for loaded in phases for team in loaded.state.teams}
    placed |= {
        entrant.get("team") for phase in state.phase_rows for entrant in phase.entrants or ()
    }
    for team in state.playing_teams:
        if team not in placed:
            detail = f"{state.teams[team].name} is in the season, but in no group or bracket."
            yield Problem("unplaced_team", detail, phases[0].phase.pk, teams=[team])
