"""Who goes up and who goes down."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from config.errors import Conflict
from league.phases.rules.state import Place
from league.standings.tallies import TableTeam
from league.state.entrants import SharedPosition
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState


class Division(NamedTuple):
    """Its teams that stay in the league, best first, and how many of them leave it each way."""

    places: list[Place]
    up: int
    down: int


def divisions_of(state: SeasonState, loaded: LoadedPhase) -> list[Division]:
    """A leaver counts as relegated, and its gap reprieves a team in each division below."""
    staying, moving = set(state.playing_teams), loaded.phase.promotion
    divisions, gaps, up = [], 0, 0
    for group in loaded.groups:
        table = loaded.places(group.pk)
        places = [place for place in table if place.team in staying]
        gaps += len(loaded.members[group.pk]) - len(places)
        down = 0 if group == loaded.groups[-1] else max(0, moving - gaps)
        divisions.append(Division(places, min(up, len(places)), down))
        up = down + gaps
    return divisions


def next_divisions(state: SeasonState, loaded: LoadedPhase) -> list[list[int]]:
    """Each division's teams for the next season."""
    divisions = divisions_of(state, loaded)
    for group, division in zip(loaded.groups, divisions, strict=True):
        _check_can_be_cut(state, loaded, group.name, division)
    tables = [[place.team for place in division.places] for division in divisions]
    for (above, upper), (below, lower) in pairwise(zip(divisions, tables, strict=True)):
        cut = len(upper) - above.down
        upper[cut:], lower[: below.up] = lower[: below.up], upper[cut:]
    for index, playoff in playoffs_of(state, loaded):
        if playoff.bracket.champion:
            _apply_playoff(
                state, loaded, playoff, divisions[index : index + 2], *tables[index : index + 2]
            )
    return tables


def _check_can_be_cut(
    state: SeasonState, loaded: LoadedPhase, name: str, division: Division
) -> None:
    places, up, down = division
    if len(places) < up + down:
        detail = f"{name} has too few teams for {loaded.phase.promotion} to go up and down."
        raise Conflict(detail, code="too_few_teams")
    for cut in (up, len(places) - down):
        if 0 < cut < len(places) and places[cut - 1].position == places[cut].position:
            level = [place.team for place in places if place.position == places[cut].position]
            raise SharedPosition(state, loaded, level)


def playoffs_of(state: SeasonState, loaded: LoadedPhase) -> list[tuple[int, LoadedPhase]]:
    """Each that plays for one of its divisions, with that division's index."""
    found = []
    for playoff in state.phases.values():
        source, index = state.division_played_for(playoff.phase) or (None, 0)
        if source is loaded:
            found.append((index, playoff))
    return found


def making_room_for_playoffs(state: SeasonState, loaded: LoadedPhase) -> dict[int, PhaseRow]:
    """By team, as things stand. A playoff with no team of the upper division still fills a place
    there, so that division's last team above the line goes down too.
    """
    divisions, leaving = divisions_of(state, loaded), {}
    for index, playoff in playoffs_of(state, loaded):
        group, (places, _, down) = loaded.groups[index], divisions[index]
        entrants = playoff.phase.entrants or ()
        has_a_team_from_above = any(
            entrant.get("team") in loaded.members[group.pk]
            or loaded.group_named(entrant.get("group", "")) == group
            for entrant in entrants
        )
        if entrants and not has_a_team_from_above and len(places) > down:
            leaving[places[-down - 1].team] = playoff.phase
    return leaving


def _apply_playoff(
    state: SeasonState,
    loaded: LoadedPhase,
    playoff: LoadedPhase,
    divisions: Sequence[Division],
    upper: list[int],
    lower: list[int],
) -> None:
    """Its winner is in the upper division and its other teams in the lower.

    A team that has since moved up into an automatic place takes that, and one that has left takes
    none. The place then goes to whoever did best of the others.
    """
    above, below = divisions
    automatic = {place.team for place in below.places[: below.up]}
    rivals = [team.id for team in playoff.state.teams if team.id not in automatic]
    ranked = (place.team for place in playoff.places() if place.team in rivals)
    size, winner = len(upper), next((team for team in ranked if team in state.playing_teams), None)
    for team in rivals:
        source, target = (lower, upper) if team == winner else (upper, lower)
        if team in source:
            source.remove(team)
            target.append(team)
    still_there = [place for place in above.places if place.team in upper and place.team != winner]
    if len(upper) > size and still_there:
        level = [place.team for place in still_there if place.position == still_there[-1].position]
        if len(level) > 1:
            raise SharedPosition(state, loaded, level)
        upper.remove(level[0])
        lower.insert(0, level[0])


class Moves(NamedTuple):
    promoted: list[TableTeam]
    relegated: list[TableTeam]


def moves_in(state: SeasonState, loaded: LoadedPhase) -> Moves:
    """In the order of their tables."""
    moves = Moves([], [])
    next_index = {
        team: index for index, teams in enumerate(next_divisions(state, loaded)) for team in teams
    }
    for index, group in enumerate(loaded.groups):
        for team, _ in loaded.places(group.pk):
            if next_index.get(team, index) < index:
                moves.promoted.append(state.teams[team])
            elif next_index.get(team, index) > index:
                moves.relegated.append(state.teams[team])
    return moves


def moves_of(state: SeasonState) -> Moves:
    each = [moves_in(state, loaded) for loaded in state.phases.values() if loaded.has_divisions]
    return Moves(
        [team for moves in each for team in moves.promoted],
        [team for moves in each for team in moves.relegated],
    )


def divisions_due(state: SeasonState) -> dict[str, str]:
    """The name of each team's next division, by its id as text, which is how JSON holds a key."""
    return {
        str(team): group.name
        for loaded in state.phases.values()
        if loaded.has_divisions
        for group, teams in zip(loaded.groups, next_divisions(state, loaded), strict=True)
        for team in teams
    }
