"""Who goes up and who goes down."""

from itertools import pairwise
from typing import NamedTuple

from config.errors import Conflict
from league.phases.queries.entrants import SharedPosition
from league.phases.rules.state import Place
from league.seasons.queries.loading import LoadedPhase, LoadedSeason


class Division(NamedTuple):
    """Its teams that stay in the league, best first, and how many of them leave it each way."""

    places: list[Place]
    up: int
    down: int


def divisions_of(season: LoadedSeason, loaded: LoadedPhase) -> list[Division]:
    """A leaver counts as relegated, and its gap reprieves a team in each division below."""
    staying, moving = set(season.playing_teams), loaded.phase.promotion
    divisions, gaps, up = [], 0, 0
    for group in loaded.groups:
        table = loaded.places(group.pk)
        places = [place for place in table if place.team in staying]
        gaps += len(loaded.members[group.pk]) - len(places)
        down = 0 if group == loaded.groups[-1] else max(0, moving - gaps)
        divisions.append(Division(places, min(up, len(places)), down))
        up = down + gaps
    return divisions


def next_divisions(season: LoadedSeason, loaded: LoadedPhase) -> list[list[int]]:
    """Each division's teams for the next season."""
    divisions = divisions_of(season, loaded)
    for group, (places, up, down) in zip(loaded.groups, divisions, strict=True):
        if len(places) < up + down:
            detail = (
                f"{group.name} has too few teams for {loaded.phase.promotion} to go up and down."
            )
            raise Conflict(detail, code="too_few_teams")
        for cut in (up, len(places) - down):
            if 0 < cut < len(places) and places[cut - 1].position == places[cut].position:
                level = [p.team for p in places if p.position == places[cut].position]
                raise SharedPosition(season, loaded, level)
    tables = [[place.team for place in division.places] for division in divisions]
    for (above, upper), (below, lower) in pairwise(zip(divisions, tables, strict=True)):
        cut = len(upper) - above.down
        upper[cut:], lower[: below.up] = lower[: below.up], upper[cut:]
    for playoff in season.phases.values():
        source, index = season.division_played_for(playoff.phase) or (None, 0)
        if source is loaded and playoff.bracket.champion:
            _apply_playoff(season, loaded, playoff, divisions[index], *tables[index : index + 2])
    return tables


def _apply_playoff(
    season: LoadedSeason,
    loaded: LoadedPhase,
    playoff: LoadedPhase,
    division: Division,
    upper: list[int],
    lower: list[int],
) -> None:
    """Its winner is in the upper division and its other teams in the lower."""
    size, winner = len(upper), playoff.bracket.champion
    for team in (team.id for team in playoff.state.teams):
        source, target = (lower, upper) if team == winner else (upper, lower)
        if team in source:
            source.remove(team)
            target.append(team)
    still_there = [p for p in division.places if p.team in upper and p.team != winner]
    if len(upper) > size and still_there:
        level = [p.team for p in still_there if p.position == still_there[-1].position]
        if len(level) > 1:
            raise SharedPosition(season, loaded, level)
        upper.remove(level[0])
        lower.insert(0, level[0])


def divisions_due(season: LoadedSeason) -> dict[str, str]:
    """The name of each team's next division, by its id as text, which is how JSON holds a key."""
    return {
        str(team): group.name
        for loaded in season.phases.values()
        if loaded.has_divisions
        for group, teams in zip(loaded.groups, next_divisions(season, loaded), strict=True)
        for team in teams
    }
