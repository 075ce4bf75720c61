"""What no score of a game that is left can change. It may come late, but it is never wrong.

A verdict is True if a thing is certain, False if it is impossible, and None if it is open.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from config.errors import Conflict
from games.odds.rules.bounds import TableBounds
from games.odds.rules.plan import can_name_a_champion
from league.phases.rules.state import Entrant
from league.state.entrants import has_outdated_entrants, resolve_entrants
from league.state.phase import LoadedPhase
from league.state.promotion import Division, divisions_of, moves_in, playoffs_of
from league.state.season import SeasonState

Verdict = bool | None


def _in_every_case(cases: Iterable[Verdict]) -> Verdict:
    different = set(cases)
    return different.pop() if len(different) == 1 else None


def _any_of(verdicts: Iterable[Verdict]) -> Verdict:
    different = set(verdicts)
    if True in different:
        return True
    return None if None in different else False


def _both(first: Verdict, second: Verdict) -> Verdict:
    if first is False or second is False:
        return False
    return first and second


def _opposite(verdict: Verdict) -> Verdict:
    return None if verdict is None else not verdict


class Settled:
    """`enters` and `wins` are by phase and team. The others are by team."""

    def __init__(self, state: SeasonState) -> None:
        self._state = state
        self._tables: dict[int, TableBounds] = {}
        self._known_places: dict[tuple[int, int | None], dict[int, range]] = {}
        self.enters: dict[int, dict[int, Verdict]] = {}
        self.wins: dict[int, dict[int, Verdict]] = {}
        for pk, loaded in state.phases.items():
            if not loaded.is_bracket and _has_its_teams(loaded):
                self._tables[pk] = TableBounds(state, loaded)
            self.enters[pk] = self._entering(loaded)
            self.wins[pk] = {team: self._wins(loaded, team) for team in state.teams}
        self.champion = {team: self._is_champion(team) for team in state.teams}
        self.promoted: dict[int, Verdict] = dict.fromkeys(state.teams, False)
        self.relegated = dict(self.promoted)
        for loaded in state.phases.values():
            if loaded.has_divisions:
                for team, up, down in self._moves(loaded):
                    self.promoted[team] = _any_of((self.promoted[team], up))
                    self.relegated[team] = _any_of((self.relegated[team], down))

    def places(self, pk: int, group: int | None) -> dict[int, range]:
        """By team, those that it can finish in. It is empty until the phase has its teams."""
        if (pk, group) not in self._known_places:
            table = self._tables.get(pk)
            found = table.places(group) if table else _bracket_places(self._state.phases[pk])
            self._known_places[pk, group] = found
        return self._known_places[pk, group]

    def _entering(self, loaded: LoadedPhase) -> dict[int, Verdict]:
        state, phase = self._state, loaded.phase
        if _has_its_teams(loaded):
            teams = {team.id for team in loaded.state.teams}
            return {team: team in teams for team in state.teams}
        if all(self._is_over(feeder) for feeder in state.feeders(phase)):
            with suppress(Conflict):
                teams = set(resolve_entrants(state, phase))
                return {team: team in teams for team in state.teams}
        gone, entrants = state.left_before_the_draw(phase), phase.entrants or []
        named = {entrant.get("team") for entrant in entrants}
        verdicts: dict[int, Verdict] = {}
        for team in state.teams:
            ways = (self._goes_on(team, feeder, entrants) for feeder in state.feeders(phase))
            verdicts[team] = team not in gone and (team in named or _any_of(ways))
        return verdicts

    def _is_over(self, loaded: LoadedPhase) -> bool:
        return loaded.is_finished and not self._state.may_get_more_games(loaded)

    def _goes_on(self, team: int, source: LoadedPhase, entrants: Sequence[Entrant]) -> Verdict:
        pk = source.phase.pk
        if not _has_its_teams(source):
            return _both(self.enters[pk][team], None)
        taken = [entrant for entrant in entrants if entrant.get("phase") == pk]
        overall = {place["position"] for place in taken if place.keys() == {"phase", "position"}}
        ways: list[Verdict] = []
        if overall and team in self.places(pk, None):
            ways.append(_in_every_case(place in overall for place in self.places(pk, None)[team]))
        group = source.group_of.get(team)
        if group and (places := self.places(pk, group.pk).get(team)):
            ways.append(
                _in_every_case(self._from_its_group(team, source, p, taken) for p in places)
            )
            seeds = {
                place["seed"]
                for place in taken
                if "seed" in place
                and source.conference_named(place["conference"]) == group.conference
            }
            if seeds:
                ways.append(
                    _in_every_case(n in seeds for n in self._tables[pk].seeds(team, places))
                )
        return _any_of(ways)

    def _from_its_group(
        self, team: int, source: LoadedPhase, position: int, taken: Sequence[Entrant]
    ) -> Verdict:
        """If it finishes in this position there."""
        there = [place for place in taken if place.get("position") == position]
        groups = [source.group_named(place["group"]) for place in there if "group" in place]
        if source.group_of[team] in groups:
            return True
        if ranks := {place["rank"] for place in there if "rank" in place}:
            possible = self._tables[source.phase.pk].ranks_across_groups(team, position)
            return _in_every_case(rank in ranks for rank in possible)
        return False

    def _wins(self, loaded: LoadedPhase, team: int) -> Verdict:
        """In a phase with several groups, its own."""
        pk = loaded.phase.pk
        if not _has_its_teams(loaded):
            return _both(self.enters[pk][team], None)
        if loaded.is_bracket:
            if team in _still_in(loaded):
                return None
            return loaded.bracket.champion == team
        group = loaded.group_of.get(team)
        places = self.places(pk, group.pk).get(team) if group else None
        return _in_every_case(place == 1 for place in places) if places else False

    def _is_champion(self, team: int) -> Verdict:
        deciding = self._state.deciding
        if deciding is None or not can_name_a_champion(self._state):
            return None
        if team in deciding.group_of and deciding.group_of[team] is not deciding.groups[0]:
            return False
        return self.wins[deciding.phase.pk][team]

    def _moves(self, loaded: LoadedPhase) -> Iterator[tuple[int, Verdict, Verdict]]:
        """For each of its teams that stays in the league: whether it goes up, and whether down."""
        state, pk = self._state, loaded.phase.pk
        if not _has_its_teams(loaded):
            yield from (
                (team, None, None) for team in state.teams if self.enters[pk][team] is not False
            )
            return
        playoffs = playoffs_of(state, loaded)
        if self._is_over(loaded) and all(playoff.is_finished for _, playoff in playoffs):
            with suppress(Conflict):
                up, down = moves_in(state, loaded)
                yield from ((pk, team in up, team in down) for pk, team in state.teams.items())
                return
        divisions, playoff_for = divisions_of(state, loaded), dict(playoffs)
        is_plain = len(playoff_for) == len(playoffs) and self._is_plain(
            loaded, divisions, playoff_for
        )
        for index, (group, division) in enumerate(zip(loaded.groups, divisions, strict=True)):
            above, own = playoff_for.get(index - 1), playoff_for.get(index)
            for team, places in self.places(pk, group.pk).items():
                if not is_plain:
                    yield (
                        team,
                        None if index else False,
                        None if index + 1 < len(divisions) else False,
                    )
                    continue
                goes_up = _in_every_case(place <= division.up for place in places)
                if above:
                    goes_up = _any_of((goes_up, self.wins[above.phase.pk][team]))
                safe = len(division.places) - division.down
                if own and not _has_a_team_of(own, loaded, index):
                    safe -= 1  # One more makes way for its winner.
                goes_down = _in_every_case(place > safe for place in places)
                if own:
                    is_beaten = _opposite(self.wins[own.phase.pk][team])
                    goes_down = _any_of(
                        (goes_down, _both(self.enters[own.phase.pk][team], is_beaten))
                    )
                yield team, goes_up, goes_down

    def _is_plain(
        self, loaded: LoadedPhase, divisions: Sequence[Division], playoffs: dict[int, LoadedPhase]
    ) -> bool:
        """Whether every place leads one way only, and its team is still there to go that way."""
        state = self._state
        if any(state.teams[team].withdrawn for team, _ in loaded.places()):
            return False
        used = [
            [*range(1, up + 1), *range(len(places), len(places) - down, -1)]
            for places, up, down in divisions
        ]
        for index, playoff in playoffs.items():
            has_a_leaver = any(team.withdrawn for team in playoff.state.teams)
            has_a_no_show = any(tie.decided_by and not tie.winner for tie in playoff.bracket.ties)
            if has_a_leaver or has_a_no_show or has_outdated_entrants(state, playoff):
                return False
            if playoff.phase.feeder_ids != {loaded.phase.pk}:
                return False
            for entrant in playoff.phase.entrants or ():
                group = loaded.group_named(entrant.get("group", ""))
                if group not in loaded.groups[index : index + 2]:
                    return False
                used[loaded.groups.index(group)].append(entrant["position"])
            if not _has_a_team_of(playoff, loaded, index):
                used[index].append(len(divisions[index].places) - divisions[index].down)
        return all(len(set(places)) == len(places) and 0 not in places for places in used)


def _has_its_teams(loaded: LoadedPhase) -> bool:
    if loaded.is_bracket:
        return bool(loaded.phase.lines)
    return loaded.phase.drawn_from is not None or not loaded.phase.feeder_ids


def _has_a_team_of(playoff: LoadedPhase, loaded: LoadedPhase, division: int) -> bool:
    names = (entrant.get("group", "") for entrant in playoff.phase.entrants or ())
    return loaded.groups[division] in map(loaded.group_named, names)


def _still_in(loaded: LoadedPhase) -> set[int]:
    """The teams that can still win a bracket."""
    open_ties = [tie for tie in loaded.bracket.ties if not (tie.decided_by or tie.third_place)]
    if not open_ties:
        return set()
    beaten = {
        team
        for tie in loaded.bracket.ties
        for team in (tie.home, tie.away)
        if tie.decided_by and team != tie.winner
    }
    to_play = {team for tie in open_ties for team in (tie.home, tie.away)}
    return {team.id for team in loaded.state.teams if team.id in to_play or team.id not in beaten}


def _bracket_places(loaded: LoadedPhase) -> dict[int, range]:
    if not loaded.is_bracket:
        return {}
    places = dict(loaded.places())
    if loaded.is_finished:
        return {team: range(place, place + 1) for team, place in places.items()}
    still_in, final = _still_in(loaded) & places.keys(), dict(loaded.final_places)
    with_no_place = len(loaded.state.teams) - len(places)
    ranges = {}
    for team in places:
        best = 2 if still_in and team not in still_in else 1
        ranges[team] = range(max(best, final.get(team, 1) - with_no_place), len(places) + 1)
    return ranges
