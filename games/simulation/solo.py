"""A season for one person, or a few with one phone, against the engine's teams."""

from collections.abc import Sequence
from typing import Any

from config.text import fold
from games.simulation.pace import keep_pace
from league.models import League, Season
from league.people.services.managers import appoint
from league.seasons.services.nights import start_league
from league.seasons.services.seasons import edit_season
from league.writes import Write

_TOWNS = "Ashford Brookvale Castleton Dunmore Eastport Fairhaven Glenrock Hillcrest".split()
_CLUBS = "Rovers Athletic United Wanderers City Rangers Town".split()
MOST_ENGINE_TEAMS = 31


def start_alone(
    write: Write, league: League, /, *, team_names: Sequence[str], engine_count: int, **fields: Any
) -> Season:
    """Fills a blank `League()`. Whoever starts it manages each of `team_names`."""
    taken = set(map(fold, team_names))
    # The two lists have no common factor, so no name comes twice.
    names = (
        f"{_TOWNS[number % len(_TOWNS)]} {_CLUBS[number % len(_CLUBS)]}"
        for number in range(len(_TOWNS) * len(_CLUBS))
    )
    opponents = [name for name in names if fold(name) not in taken][:engine_count]
    fields["name"] = fields.get("name") or f"{team_names[0][:80]} against the engine"
    season = start_league(write, league, team_names=[*team_names, *opponents], **fields)

    engine_teams = []
    for team in league.teams.all():
        if fold(team.name) in taken:
            appoint(write, league.people.get(), team)
        else:
            engine_teams.append(team.pk)
    edit_season(write, season, engine_teams=engine_teams)
    keep_pace(write, season)
    return season
