"""Who is sure to go up or down, while a phase's divisions or their playoffs are being played."""

from collections.abc import Mapping
from typing import NamedTuple

from games.odds.rules.verdicts import Verdict, any_of, both, in_every_case, opposite
from league.state.entrants import has_outdated_entrants
from league.state.phase import LoadedPhase
from league.state.promotion import divisions_of, playoffs_of
from league.state.season import SeasonState

ByPhaseAndTeam = Mapping[int, Mapping[int, Verdict]]


class Move(NamedTuple):
    up: Verdict
    down: Verdict


class SettledMoves:
    """A division is its index, from the top. A playoff is for a place in the upper of two."""

    def __init__(
        self, state: SeasonState, loaded: LoadedPhase, enters: ByPhaseAndTeam, wins: ByPhaseAndTeam
    ) -> None:
        self._state, self._loaded, self._enters, self._wins = state, loaded, enters, wins
        self._divisions = divisions_of(state, loaded)
        playoffs = playoffs_of(state, loaded)
        self._playoff_for = dict(playoffs)
        has_two_for_one_division = len(self._playoff_for) < len(playoffs)
        self._places_decide = not has_two_for_one_division and self._each_place_leads_one_way()

    def of(self, team: int, division: int, places: range) -> Move:
        """`places` are those that it can finish in."""
        if self._places_decide:
            return Move(
                self._goes_up(team, division, places), self._goes_down(team, division, places)
            )
        is_the_top, is_the_lowest = division == 0, division == len(self._divisions) - 1
        return Move(up=False if is_the_top else None, down=False if is_the_lowest else None)

    def _goes_up(self, team: int, division: int, places: range) -> Verdict:
        ways = [in_every_case(place <= self._divisions[division].up for place in places)]
        if playoff := self._playoff_for.get(division - 1):
            ways.append(self._wins[playoff.phase.pk][team])
        return any_of(ways)

    def _goes_down(self, team: int, division: int, places: range) -> Verdict:
        last_safe_place = self._last_above_the_line(division)
        if self._makes_way_for_a_playoff(division):
            last_safe_place -= 1
        ways = [in_every_case(place > last_safe_place for place in places)]
        if playoff := self._playoff_for.get(division):
            pk = playoff.phase.pk
            ways.append(both(self._enters[pk][team], opposite(self._wins[pk][team])))
        return any_of(ways)

    def _last_above_the_line(self, division: int) -> int:
        places, _, down = self._divisions[division]
        return len(places) - down

    def _makes_way_for_a_playoff(self, division: int) -> bool:
        """One more of its teams goes down if none of them is in the playoff for its place."""
        playoff = self._playoff_for.get(division)
        if playoff is None:
            return False
        names = (entrant.get("group", "") for entrant in playoff.phase.entrants or ())
        return self._loaded.groups[division] not in map(self._loaded.group_named, names)

    def _each_place_leads_one_way(self) -> bool:
        """And its team is still there to go that way."""
        if any(self._state.teams[team].withdrawn for team, _ in self._loaded.places()):
            return False
        if not all(self._is_usual(*each) for each in self._playoff_for.items()):
            return False
        for division in range(len(self._divisions)):
            places = self._places_that_lead_somewhere(division)
            if 0 in places or len(set(places)) < len(places):
                return False
        return True

    def _is_usual(self, division: int, playoff: LoadedPhase) -> bool:
        """Whether it takes places of its two divisions only, and is played as it was drawn."""
        has_a_leaver = any(team.withdrawn for team in playoff.state.teams)
        has_a_no_show = any(tie.decided_by and not tie.winner for tie in playoff.bracket.ties)
        if has_a_leaver or has_a_no_show or has_outdated_entrants(self._state, playoff):
            return False
        its_two = self._loaded.groups[division : division + 2]
        return playoff.phase.feeder_ids == {self._loaded.phase.pk} and all(
            self._loaded.group_named(entrant.get("group", "")) in its_two
            for entrant in playoff.phase.entrants or ()
        )

    def _places_that_lead_somewhere(self, division: int) -> list[int]:
        """A place is listed once for each way that it leads."""
        table, up, _ = self._divisions[division]
        line = self._last_above_the_line(division)
        places = [*range(1, up + 1), *range(line + 1, len(table) + 1)]
        if self._makes_way_for_a_playoff(division):
            places.append(line)
        for playoff in self._playoff_for.values():
            for entrant in playoff.phase.entrants or ():
                if self._loaded.group_named(entrant["group"]) is self._loaded.groups[division]:
                    places.append(entrant["position"])
        return places
