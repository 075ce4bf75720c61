"""Who wore which shirt in a game."""

from collections import defaultdict
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from itertools import zip_longest
from typing import NamedTuple

from django.utils import timezone

from config.times import starts_its_day
from games.engine.records import Side
from games.engine.report import SIDES, Names
from league.leagues.rules import LeagueFacts
from league.models import Fixture, Season
from league.phases.rules.state import FixtureRow
from league.state.rows import SeasonRow
from players.models import SHIRTS, Player
from players.queries import SquadMember, players_in

# For each side, the id of the player in each shirt from 1 up, or None for an empty shirt.
Lineup = dict[Side, list[int | None]]

_ALWAYS = datetime.min.replace(tzinfo=UTC)
_FOR_EVER = datetime.max.replace(tzinfo=UTC)


class Wearer(NamedTuple):
    id: int
    name: str


Wearers = dict[Side, dict[int, Wearer]]


class _Spell(NamedTuple):
    """A player's time in one shirt."""

    since: datetime
    until: datetime
    player: int


class Squads:
    """The players of some teams, past and present, from one query."""

    def __init__(self, season: Season | SeasonRow, team_ids: Collection[int]) -> None:
        self.has_players = season.league.sport.has_squads
        self.has_transfers = False
        self._by_id: dict[int | None, Wearer] = {}
        self._spells: defaultdict[tuple[int, int | None], set[_Spell]] = defaultdict(set)
        self._players = players_in(season, team_ids)
        for player in self._players:
            self.add(player)

    def add(self, player: SquadMember) -> Wearer:
        since = _ALWAYS
        for shirt in player.earlier_shirts:
            until = datetime.fromisoformat(shirt["until"])
            self._spells[shirt["team"], shirt["number"]].add(_Spell(since, until, player.id))
            self.has_transfers, since = True, until
        self._spells[player.team_id, player.number].add(_Spell(since, _FOR_EVER, player.id))
        self._by_id[player.id] = Wearer(player.id, player.name)
        return self._by_id[player.id]

    def match_with_todays_players(self) -> None:
        """A past season's list has no transfers. A player who is gone can be given no goal."""
        stored = Player.objects.filter(pk__in=[player.id for player in self._players])
        earlier_shirts = dict(stored.values_list("pk", "earlier_shirts"))
        self._by_id.clear()
        self._spells.clear()
        for player in self._players:
            if player.id in earlier_shirts:
                self.add(player._replace(earlier_shirts=earlier_shirts[player.id]))

    def wearer_at(self, team: int, shirt: int, when: datetime | None) -> Wearer | None:
        """With no time, it is whoever has the shirt in the squad."""
        moment = when or _FOR_EVER - timedelta(days=1)
        spells = [s for s in self._spells.get((team, shirt), ()) if s.since <= moment < s.until]
        return self._by_id[min(spells, key=lambda spell: spell.until).player] if spells else None

    def wearers(
        self, teams: tuple[int, int], lineup: Lineup, when: datetime | None = None
    ) -> Wearers:
        """Those in `lineup`. Any other shirt goes to its wearer then, unless they wore another."""
        if not self.has_players:
            return {}
        found: Wearers = {}
        for side, team in zip(SIDES, teams, strict=True):
            found[side] = {}
            ids = lineup.get(side, [])
            for shirt, player_id in zip_longest(SHIRTS, ids):
                if player_id in self._by_id:
                    found[side][shirt] = self._by_id[player_id]
                elif (stand_in := self.wearer_at(team, shirt, when)) and stand_in.id not in ids:
                    found[side][shirt] = stand_in
        return found


def kick_off(
    game: Fixture | FixtureRow, league: LeagueFacts, played_at: datetime | None = None
) -> datetime:
    """For telling who wore the shirts. A game with only a date is played at the end of that day."""
    recorded_at = game.recorded_at or timezone.now()
    played_at = played_at or game.played_at
    time = played_at or game.scheduled_at
    if time is None:
        return recorded_at
    start = time
    if time != game.exact_time and starts_its_day(league.local(time)):
        time = league.days_later(time, 1) - timedelta(seconds=1)
    if played_at:
        recorded_at = max(start, recorded_at)
    return min(time, recorded_at)


def wearers_in(fixture: Fixture, played_at: datetime | None = None) -> Wearers:
    """For a game that has no result yet."""
    teams, when = (
        (fixture.home_id, fixture.away_id),
        kick_off(fixture, fixture.season.league, played_at),
    )
    return Squads(fixture.season, teams).wearers(teams, {}, when)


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
