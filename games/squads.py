"""Who wore which shirt in a game."""

from collections.abc import Collection
from itertools import zip_longest
from typing import NamedTuple

from config.database import fetch_all
from games.engine.report import SIDES, Names, Side
from league.models import Fixture, League
from players.models import SHIRTS

_PLAYERS = "SELECT id, team_id, number, name FROM players_player WHERE team_id IN ({})"

# For each side, the id of the player in each shirt from 1 up, or None for an empty shirt.
Lineup = dict[Side, list[int | None]]


class Wearer(NamedTuple):
    id: int
    name: str


class Squads:
    """The players of some teams, past and present, from one query."""

    def __init__(self, league: League, team_ids: Collection[int]) -> None:
        self.has_players = league.sport.has_squads
        self._by_id: dict[int | None, Wearer] = {}
        self._by_shirt: dict[tuple[int, int | None], Wearer] = {}
        if self.has_players and team_ids:
            for row in fetch_all(_PLAYERS.format(", ".join(["%s"] * len(team_ids))), *team_ids):
                self.add(*row)

    def add(self, player_id: int, team_id: int, number: int | None, name: str) -> Wearer:
        wearer = self._by_id[player_id] = self._by_shirt[team_id, number] = Wearer(player_id, name)
        return wearer

    def is_worn(self, team_id: int, number: int) -> bool:
        return (team_id, number) in self._by_shirt

    def wearers(self, fixture: Fixture, lineup: Lineup) -> dict[Side, dict[int, Wearer]]:
        """Those in `lineup`. For one who is absent or deleted, today's wearer stands in if free."""
        found: dict[Side, dict[int, Wearer]] = {}
        teams = (fixture.home_id, fixture.away_id) if self.has_players else ()
        for side, team in zip(SIDES, teams, strict=False):
            ids, found[side] = lineup.get(side, []), {}
            for shirt, player_id in zip_longest(SHIRTS, ids):
                today = self._by_shirt.get((team, shirt))
                stand_in = today if today and today.id not in ids else None
                if wearer := self._by_id.get(player_id, stand_in):
                    found[side][shirt] = wearer
        return found


def lineup_of(wearers: dict[Side, dict[int, Wearer]]) -> Lineup:
    return {
        side: [shirts[shirt].id if shirt in shirts else None for shirt in SHIRTS]
        for side, shirts in wearers.items()
    }


def names_in(fixture: Fixture, wearers: dict[Side, dict[int, Wearer]]) -> Names:
    shirts = {side: {n: w.name for n, w in worn.items()} for side, worn in wearers.items()}
    return Names(fixture.home.name, fixture.away.name, shirts)
