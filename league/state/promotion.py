"""Who goes up and who goes down."""

from collections.abc import Container, Sequence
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


class Playoff(NamedTuple):
    """A decided one, for a place in the division with this index."""

    division: int
    teams: Sequence[int]
    # Those that take a place in it, best first.
    ranked: Sequence[int]


class Level(Exception):
    """These teams share a position that decides who moves."""

    def __init__(self, teams: Sequence[int]) -> None:
        self.teams = teams


def divisions_of(state: SeasonState, loaded: LoadedPhase) -> list[Division]:
    tables = [loaded.places(group.pk) for group in loaded.groups]
    sizes = [len(loaded.members[group.pk]) for group in loaded.groups]
    return divisions_from(tables, sizes, loaded.phase.promotion, set(state.playing_teams))


def divisions_from(
    tables: Sequence[Sequence[Place]], sizes: Sequence[int], moving: int, staying: Container[int]
) -> list[Division]:
    """A leaver counts as relegated, and its gap reprieves a team in each division below."""
    divisions: list[Division] = []
    gaps = up = 0
    for table, size in zip(tables, sizes, strict=True):
        places = [place for place in table if place.team in staying]
        gaps += size - len(places)
        is_the_lowest = len(divisions) == len(tables) - 1
        down = 0 if is_the_lowest else max(0, moving - gaps)
        divisions.append(Division(places, min(up, len(places)), down))
        up = down + gaps
    return divisions


def next_divisions(state: SeasonState, loaded: LoadedPhase) -> list[list[int]]:
    """Each division's teams for the next season."""
    divisions = divisions_of(state, loaded)
    check_divisions_are_large_enough(loaded, divisions)
    playoffs = [
        Playoff(index, [team.id for team in playoff.state.teams], list(dict(playoff.places())))
        for index, playoff in playoffs_of(state, loaded)
        if playoff.bracket.champion
    ]
    try:
        return tables_after(divisions, playoffs, set(state.playing_teams))
    except Level as level:
        raise SharedPosition(state, loaded, level.teams) from None


def check_divisions_are_large_enough(loaded: LoadedPhase, divisions: Sequence[Division]) -> None:
    for group, (places, up, down) in zip(loaded.groups, divisions, strict=True):
        if len(places) < up + down:
            moving = loaded.phase.promotion
            detail = f"{group.name} has too few teams for {moving} to go up and down."
            raise Conflict(detail, code="too_few_teams")


def tables_after(
    divisions: Sequence[Division], playoffs: Sequence[Playoff], staying: Container[int]
) -> list[list[int]]:
    for places, up, down in divisions:
        for cut in (up, len(places) - down):
            if 0 < cut < len(places) and places[cut - 1].position == places[cut].position:
                raise Level([p.team for p in places if p.position == places[cut].position])
    tables = [[place.team for place in division.places] for division in divisions]
    for (above, upper), (below, lower) in pairwise(zip(divisions, tables, strict=True)):
        cut = len(upper) - above.down
        upper[cut:], lower[: below.up] = lower[: below.up], upper[cut:]
    for playoff in playoffs:
        both = slice(playoff.division, playoff.division + 2)
        _apply_playoff(playoff, staying, divisions[both], *tables[both])
    return tables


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
    playoff: Playoff,
    staying: Container[int],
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
    rivals = [team for team in playoff.teams if team not in automatic]
    ranked = (team for team in playoff.ranked if team in rivals and team in staying)
    size, winner = len(upper), next(ranked, None)
    for team in rivals:
        source, target = (lower, upper) if team == winner else (upper, lower)
        if team in source:
            source.remove(team)
            target.append(team)
    still_there = [place for place in above.places if place.team in upper and place.team != winner]
    if len(upper) > size and still_there:
        level = [place.team for place in still_there if place.position == still_there[-1].position]
        if len(level) > 1:
            raise Level(level)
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
