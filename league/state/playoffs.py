"""The short ways to a knockout: from the top of the first table, or from its conferences."""

from collections import Counter
from collections.abc import Sequence

from config import limits
from config.errors import Conflict, Invalid
from config.text import counted
from league.phases.rules.state import Entrant
from league.state.draws import draw_bracket, undo_draw
from league.state.entrants import table_checksum, team_at
from league.state.guards import check_no_results
from league.state.phase import LoadedPhase
from league.state.phases import add_phase
from league.state.rows import PhaseRow
from league.state.season import SeasonState


def seed_playoff(
    state: SeasonState, size: int, order: Sequence[int] | None, third_place: bool
) -> SeasonState:
    table, existing = state.first_table, state.playoffs
    if size > len(state.playing_teams):
        raise Invalid(f"Only {counted(len(state.playing_teams), 'team')} can be seeded.", "size")
    if third_place and size < 4:
        raise Invalid("A third-place game needs two semi-finals, so four teams.", "third_place")
    seeds = _top_of(state, size) if order is None else _chosen(state, size, order)
    if existing is None or existing.phase.format != "knockout":
        state = add_phase(state, {"name": "Playoffs", "format": "knockout"})
        phase = state.phase_rows[-1]
    else:
        phase = existing.phase
        check_no_results(state, existing.state.fixtures, "The playoff", "Delete its results first.")
    if table and table.phase.pk > phase.pk:
        table = None  # A phase takes its teams only from an earlier one.
    entrants: list[Entrant] = [{"team": team} for team in seeds]
    if order is None and table:
        entrants = [{"phase": table.phase.pk, "position": n + 1} for n in range(size)]
    if (phase.drawn_from, phase.third_place) != (seeds, third_place):
        state = undo_draw(state, phase.pk)
    state = state.with_phase(
        phase.pk,
        entrants=entrants,
        planned_entrants=None,
        third_place=third_place,
        draw="seeded",
        seeded_from=table.phase.pk if table else None,
        drawn_on=table_checksum(table) if table else None,
    )
    return draw_bracket(state, state.phases[phase.pk].phase, seeds)


def _top_of(state: SeasonState, size: int) -> list[int]:
    table = state.table()[0]
    if fault := _why_not_over(state, table):
        raise Conflict(
            f"{fault}, or give the seeds as order.",
            code="league_not_over",
            on_page=f"{fault}, or list the seeds yourself.",
        )
    places = [place for place in table.places() if place.team in state.playing_teams]
    return [team_at(state, table, places, position) for position in range(1, size + 1)]


def _why_not_over(state: SeasonState, table: LoadedPhase) -> str | None:
    if left := len(table.state.remaining):
        return f"The league stage has {counted(left, 'game')} left. Play them"
    games = games_by_team(table)
    if idle := [team for team, count in games.items() if not count]:
        return f"{state.teams[idle[0]].name} has no fixture yet. Generate them"
    # A schedule that was made by hand need not be a round robin, so long as it is even.
    is_even = len(set(games.values())) == 1
    if table.is_finished or (is_even and "custom_schedule" in table.phase.rules.options):
        return None
    return "The league stage has games with no fixture yet. Generate them"


def games_by_team(loaded: LoadedPhase) -> Counter[int]:
    """For the teams that have not withdrawn."""
    games = Counter(
        team for game in loaded.state.fixtures if not game.is_void for team in game.teams
    )
    return Counter({team.id: games[team.id] for team in loaded.state.teams if not team.withdrawn})


def _chosen(state: SeasonState, size: int, order: Sequence[int]) -> list[int]:
    if len(order) < size or len(set(order)) < len(order):
        raise Invalid(f"List {size} different teams, best first.", "order")
    if strangers := set(order) - set(state.playing_teams):
        raise Invalid(f"Team {min(strangers)} is not in this season, or has withdrawn.", "order")
    return list(order[:size])


def conference_playoffs_of(state: SeasonState) -> list[PhaseRow]:
    """Each conference's, and then their final if they have one."""
    playoffs = [phase for phase in state.phase_rows if phase.is_a_conferences]
    ids = {playoff.pk for playoff in playoffs}
    finals = [phase for phase in state.phase_rows if ids and phase.feeder_ids == ids]
    return playoffs + finals[:1]


def add_conference_playoffs(state: SeasonState, size: int) -> SeasonState:
    """A repeat changes nothing."""
    table = next((loaded for loaded in state.phases.values() if loaded.conferences), None)
    if table is None or len(table.conferences) < 2:
        detail = "This needs two conferences. Give each division its conference first."
        raise Invalid(detail, code="no_conferences")
    if existing := conference_playoffs_of(state):
        *playoffs, final = existing
        has_its_final = final.feeder_ids == {playoff.pk for playoff in playoffs}
        if has_its_final and all(len(playoff.entrants or ()) == size for playoff in playoffs):
            return state
        detail = f"{existing[0].name} exists already. Remove it first."
        raise Conflict(detail, code="playoffs_exist")
    winners: list[Entrant] = []
    for name in table.conferences:
        _check_has_seeds(table, name, size)
        seeds = [Entrant(phase=table.phase.pk, conference=name, seed=n + 1) for n in range(size)]
        title = f"{name} playoffs"[-limits.NAME_LENGTH :]
        state = add_phase(
            state, {"name": title, "format": "knockout", "reseed": True, "entrants": seeds}
        )
        winners.append({"phase": state.phase_rows[-1].pk, "position": 1})
    return add_phase(
        state, {"name": "Championship", "format": "knockout", "neutral": True, "entrants": winners}
    )


def _check_has_seeds(table: LoadedPhase, conference: str, size: int) -> None:
    teams = sum(team.conference == conference and not team.withdrawn for team in table.state.teams)
    divisions = sum(group.conference == conference for group in table.groups)
    check_seeds(conference, teams, divisions, size)


def check_seeds(conference: str, teams: int, divisions: int, size: int, attr: str = "size") -> None:
    if teams < size:
        detail = f"{conference} has {counted(teams, 'team')}, too few for {size} seeds."
        raise Invalid(detail, attr, "too_few_teams")
    if divisions > size:
        detail = f"{conference} has {divisions} division winners, and each needs a seed."
        raise Invalid(detail, attr)
