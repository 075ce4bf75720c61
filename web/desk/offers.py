"""What an organizer can do to a season as it stands. Nothing is offered that would be refused."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.simulation.services import simulated_fixtures
from league.models import Season
from league.state.lots import level_teams
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from web.desk.next_step import Action, arranging, link, press


class TeamRow(NamedTuple):
    id: int
    name: str
    note: str
    actions: Sequence[Action]


def for_phase(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> Iterator[Action]:
    phase, state, pk = loaded_phase.phase, loaded_phase.state, loaded_phase.phase.pk
    yield link("Change", "edit-phase", pk)
    yield from arranging(loaded_season, loaded_phase)
    if level_teams(loaded_season, loaded_phase) or phase.lots:
        yield link("Lots", "lots", pk)
    played = {game.round for game in state.fixtures if game.was_played}
    if phase.rules.is_paired_by_round and state.fixtures and state.latest_round not in played:
        name = loaded_phase.round_name(state.latest_round).lower()
        yield press(f"Pair {name} again", "draw-again", pk)
        yield press(f"Take back {name}", "take-back-draw", pk)
    elif state.fixtures and not (played or phase.rules.is_open):
        if phase.draw == "random":
            yield press("Draw again", "draw-again", pk)
        yield press("Take back the draw", "take-back-draw", pk)
    if loaded_season.may_get_more_games(loaded_phase) and state.fixtures:
        yield press("These are all the games", "accept-schedule", pk)
    if phase.rules.is_open and state.games and not phase.ended:
        yield press("End", "end-phase", pk)
    if not (played or any(pk in later.phase.feeder_ids for later in loaded_season.phases.values())):
        yield press("Remove", "remove-phase", pk)


def team_rows(loaded_season: SeasonState) -> Iterator[TeamRow]:
    season = loaded_season.season
    withdrawals = {withdrawal.team_id: withdrawal for withdrawal in loaded_season.withdrawals}
    unremovable = {team for g in loaded_season.fixtures if g.was_played for team in g.teams}
    for loaded_phase in loaded_season.phases.values():
        if loaded_phase.phase.lines:
            unremovable.update(loaded_phase.phase.drawn_from or ())
    for team_id, team in loaded_season.teams.items():
        withdrawal = withdrawals.get(team_id)
        if season.closed:
            actions = []
        elif withdrawal:
            actions = [press("Bring back", "undo-withdrawal", withdrawal.pk)]
        elif team_id not in unremovable:
            actions = [press("Remove", "remove-team", season.pk, team_id)]
        elif loaded_season.is_finished:
            actions = []
        else:
            actions = [link("Withdraw", "withdraw", season.pk, query=f"?team={team_id}")]
        yield TeamRow(team_id, team.name, "Withdrawn" if withdrawal else "", actions)


def what_a_newcomer_gets(loaded_season: SeasonState) -> str | None:
    """None if it is too late for a team to join."""
    phases = loaded_season.phases.values()
    if phases and all(loaded_phase.phase.entrants is not None for loaded_phase in phases):
        has_begun = any(loaded_phase.state.games for loaded_phase in phases)
        return None if has_begun else "The teams are listed by name, so you then give it a place."
    if not any(
        loaded_phase.state.fixtures or loaded_phase.phase.drawn_from for loaded_phase in phases
    ):
        return "It takes its place when the draw is made."
    for loaded_phase in phases:
        if not loaded_phase.takes_newcomers:
            continue
        if loaded_phase.phase.rules.is_open:
            return "It can play whoever is free, at once."
        if loaded_phase.phase.rules.is_paired_by_round:
            return "It is paired from the next round, and starts with no points."
        where = " in its group" if len(loaded_phase.groups) > 1 else ""
        return f"It gets its games against everyone{where}, in rounds that have not begun."
    if any(p.is_bracket and p.phase.entrants is None and not p.state.games for p in phases):
        return "The bracket must then be drawn again."
    return None


def tables_with_points(loaded_season: SeasonState) -> list[LoadedPhase]:
    tables = (
        table for table in loaded_season.phases.values() if table.groups and table.state.teams
    )
    return [table for table in tables if table.phase.rank_by not in ("nfl", "elo")]


def for_teams(loaded_season: SeasonState) -> Iterator[Action]:
    if what_a_newcomer_gets(loaded_season):
        yield link("Add a team", "add-team", loaded_season.season.pk)
    if tables_with_points(loaded_season):
        yield link("Adjust points", "adjust", loaded_season.season.pk)


def for_season(loaded_season: SeasonState) -> Iterator[Action]:
    season, pk = loaded_season.season, loaded_season.season.pk
    phases = loaded_season.phases.values()
    table = loaded_season.first_table
    has_games_left = any(loaded_phase.state.remaining for loaded_phase in phases)
    is_planned = any(not (p.phase.rules.is_open or p.is_finished) for p in phases)
    yield link("Name and rules", "season-rules", pk)
    if table and "legs" in table.phase.rules.options and table.state.fixtures and not table.has_fed:
        yield link("Add or drop a leg", "make-fixtures", pk)
    if season.schedule:
        yield link("Calendar and holidays", "calendar", pk)
    elif is_planned and not loaded_season.is_finished:
        yield link("Schedule the games on your tables", "schedule", pk)
    if not loaded_season.is_finished:
        yield link("Give teams to the engine", "engine-teams", pk)
    if has_games_left:
        yield link("Simulate the rest", "simulate-season", pk)
    if simulated_fixtures(season).exists():
        yield link("Take back the engine's games", "take-back-simulated", pk)
    if season.league.game == "gridiron" and not loaded_season.is_finished:
        yield link("Fit the drives to the averages", "calibrate", pk)
    if table and len(table.conferences) > 1 and not loaded_season.playoffs:
        yield link("Add the conference playoffs", "conference-playoffs", pk)
    elif table and table.state.games and not loaded_season.playoffs:
        yield link("Seed playoffs from the table", "start-playoffs", pk)
    yield link("Import results", "import", pk)
    is_undecided = not loaded_season.is_finished and any(
        loaded_phase.has_divisions for loaded_phase in phases
    )
    if not (is_undecided or Season.objects.filter(previous=pk).exists()):
        yield link("Start the next season", "next-season", pk)
