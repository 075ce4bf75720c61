"""Who wore which shirt in a game."""

from collections.abc import Collection
from itertools import zip_longest
from typing import NamedTuple

from games.engine.records import Side
from games.engine.report import SIDES, Names
from league.models import Fixture, Season
from league.state.rows import SeasonRow
from players.models import SHIRTS, Player
from players.queries import players_in

# For each side, the id of the player in each shirt from 1 up, or None for an empty shirt.
Lineup = dict[Side, list[int | None]]


class Wearer(NamedTuple):
    id: int
    name: str


Wearers = dict[Side, dict[int, Wearer]]


class Squads:
    """The players of some teams, past and present, from one query."""

    def __init__(self, season: Season | SeasonRow, team_ids: Collection[int]) -> None:
        self.has_players = season.league.sport.has_squads
        self._by_id: dict[int | None, Wearer] = {}
        self._by_shirt: dict[tuple[int, int | None], Wearer] = {}
        for player in players_in(season, team_ids):
            self.add(player.id, player.team_id, player.number, player.name)

    def add(self, player_id: int, team_id: int, number: int | None, name: str) -> Wearer:
        wearer = self._by_id[player_id] = self._by_shirt[team_id, number] = Wearer(player_id, name)
        return wearer

    def forget_deleted_players(self) -> None:
        """A past season lists players who may be gone by now, and can be given no goal."""
        ids = [wearer.id for wearer in self._by_id.values()]
        alive = set(Player.objects.filter(pk__in=ids).values_list("pk", flat=True))
        self._by_id = {pk: wearer for pk, wearer in self._by_id.items() if pk in alive}
        self._by_shirt = {key: w for key, w in self._by_shirt.items() if w.id in alive}

    def wearers(self, teams: tuple[int, int], lineup: Lineup) -> Wearers:
        """Those in `lineup`. Any other shirt goes to today's wearer, unless they wore another."""
        if not self.has_players:
            return {}
        found: Wearers = {}
        for side, team in zip(SIDES, teams, strict=True):
            found[side] = {}
            ids = lineup.get(side, [])
            for shirt, player_id in zip_longest(SHIRTS, ids):
                today = self._by_shirt.get((team, shirt))
                stand_in = today if today and today.id not in ids else None
                if wearer := self._by_id.get(player_id, stand_in):
                    found[side][shirt] = wearer
        return found


def lineup_of(wearers: Wearers) -> Lineup:
    return {
        side: [shirts[shirt].id if shirt in shirts else None for shirt in SHIRTS]
        for side, shirts in wearers.items()
    }


def names_in(fixture: Fixture, wearers: Wearers) -> Names:
    shirts = {}
    for side, by_shirt in wearers.items():
        shirts[side] = {shirt: wearer.name for shirt, wearer in by_shirt.items()}
    return Names(fixture.home_name, fixture.away_name, shirts)
