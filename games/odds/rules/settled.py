"""What no score of a game that is left can change. It may come late, but it is never wrong."""

from collections.abc import Sequence
from contextlib import suppress

from config.errors import Conflict
from games.odds.rules.bounds import TableBounds
from games.odds.rules.bracket_bounds import bracket_places, still_in
from games.odds.rules.plan import can_name_a_champion, has_its_teams
from games.odds.rules.settled_moves import Move, SettledMoves
from games.odds.rules.verdicts import Verdict, any_of, both, in_every_case
from league.phases.rules.state import Entrant
from league.state.entrants import resolve_entrants
from league.state.phase import LoadedPhase
from league.state.promotion import moves_in, playoffs_of
from league.state.season import SeasonState


class Settled:
    """`enters` and `wins` are by phase and team. The others are by team."""

    def __init__(self, state: SeasonState) -> None:
        self._state = state
        self._tables = {
            pk: TableBounds(state, loaded)
            for pk, loaded in state.phases.items()
            if not loaded.is_bracket and has_its_teams(loaded)
        }
        self._known_places: dict[tuple[int, int | None], dict[int, range]] = {}
        self.enters: dict[int, dict[int, Verdict]] = {}
        self.wins: dict[int, dict[int, Verdict]] = {}
        for pk, loaded in state.phases.items():
            self.enters[pk] = self._entering(loaded)
            self.wins[pk] = self._winning(loaded)
        self.champion = {team: self._is_champion(team) for team in state.teams}
        self.promoted: dict[int, Verdict] = dict.fromkeys(state.teams, False)
        self.relegated = dict(self.promoted)
        for loaded in state.phases.values():
            if loaded.has_divisions:
                for team, move in self._moves(loaded).items():
                    self.promoted[team] = any_of((self.promoted[team], move.up))
                    self.relegated[team] = any_of((self.relegated[team], move.down))

    def places(self, pk: int, group: int | None) -> dict[int, range]:
        """By team, those that it can finish in. It is empty until the phase has its teams."""
        loaded = self._state.phases[pk]
        if not has_its_teams(loaded):
            return {}
        if (pk, group) not in self._known_places:
            places = bracket_places(loaded) if loaded.is_bracket else self._tables[pk].places(group)
            self._known_places[pk, group] = places
        return self._known_places[pk, group]

    def _is_over(self, loaded: LoadedPhase) -> bool:
        return loaded.is_finished and not self._state.may_get_more_games(loaded)

    def _entering(self, loaded: LoadedPhase) -> dict[int, Verdict]:
        state = self._state
        known = self._known_entrants(loaded)
        if known is not None:
            return {team: team in known for team in state.teams}
        gone, entrants = state.left_before_the_draw(loaded.phase), loaded.phase.entrants or []
        named = {entrant.get("team") for entrant in entrants}
        verdicts: dict[int, Verdict] = {}
        for team in state.teams:
            if team in gone:
                verdicts[team] = False
            elif team in named:
                verdicts[team] = True
            else:
                feeders = state.feeders(loaded.phase)
                verdicts[team] = any_of(self._goes_on(team, source, entrants) for source in feeders)
        return verdicts

    def _known_entrants(self, loaded: LoadedPhase) -> set[int] | None:
        if has_its_teams(loaded):
            return {team.id for team in loaded.state.teams}
        if all(self._is_over(feeder) for feeder in self._state.feeders(loaded.phase)):
            with suppress(Conflict):
                return set(resolve_entrants(self._state, loaded.phase))
        return None

    def _goes_on(self, team: int, source: LoadedPhase, entrants: Sequence[Entrant]) -> Verdict:
        """Whether it takes one of the places in `source` that `entrants` name."""
        pk = source.phase.pk
        if not has_its_teams(source):
            return both(self.enters[pk][team], None)
        taken = [entrant for entrant in entrants if entrant.get("phase") == pk]
        ways = [self._by_overall_place(team, source, taken)]
        if places := self._places_in_its_group(team, source):
            by_place = (self._by_group_place(team, source, taken, place) for place in places)
            ways += [in_every_case(by_place), self._by_seed(team, source, taken, places)]
        return any_of(ways)

    def _places_in_its_group(self, team: int, loaded: LoadedPhase) -> range | None:
        group = loaded.group_of.get(team)
        return self.places(loaded.phase.pk, group.pk).get(team) if group else None

    def _by_overall_place(
        self, team: int, source: LoadedPhase, taken: Sequence[Entrant]
    ) -> Verdict:
        wanted = {place["position"] for place in taken if place.keys() == {"phase", "position"}}
        if wanted and (places := self.places(source.phase.pk, None).get(team)):
            return in_every_case(place in wanted for place in places)
        return False

    def _by_group_place(
        self, team: int, source: LoadedPhase, taken: Sequence[Entrant], position: int
    ) -> Verdict:
        """If it finishes in this position in its group."""
        there = [place for place in taken if place.get("position") == position]
        groups = [source.group_named(place["group"]) for place in there if "group" in place]
        if source.group_of[team] in groups:
            return True
        if wanted := {place["rank"] for place in there if "rank" in place}:
            ranks = self._tables[source.phase.pk].ranks_across_groups(team, position)
            return in_every_case(rank in wanted for rank in ranks)
        return False

    def _by_seed(
        self, team: int, source: LoadedPhase, taken: Sequence[Entrant], in_its_group: range
    ) -> Verdict:
        conference = source.group_of[team].conference
        wanted = {
            place["seed"]
            for place in taken
            if "seed" in place and source.conference_named(place["conference"]) == conference
        }
        if not wanted:
            return False
        seeds = self._tables[source.phase.pk].seeds(team, in_its_group)
        return in_every_case(seed in wanted for seed in seeds)

    def _winning(self, loaded: LoadedPhase) -> dict[int, Verdict]:
        """In a phase with several groups, a team wins its own."""
        teams = self._state.teams
        if not has_its_teams(loaded):
            return {team: both(self.enters[loaded.phase.pk][team], None) for team in teams}
        verdicts: dict[int, Verdict] = dict.fromkeys(teams, False)
        if loaded.is_bracket:
            if champion := loaded.bracket.champion:
                verdicts[champion] = True
            return verdicts | dict.fromkeys(still_in(loaded), None)
        for team in teams:
            if places := self._places_in_its_group(team, loaded):
                verdicts[team] = in_every_case(place == 1 for place in places)
        return verdicts

    def _is_champion(self, team: int) -> Verdict:
        deciding = self._state.deciding
        if deciding is None or not can_name_a_champion(self._state):
            return None
        if team in deciding.group_of and deciding.group_of[team] is not deciding.groups[0]:
            return False
        return self.wins[deciding.phase.pk][team]

    def _moves(self, loaded: LoadedPhase) -> dict[int, Move]:
        """By team. One that is left out goes neither up nor down."""
        state, pk = self._state, loaded.phase.pk
        if not has_its_teams(loaded):
            may_enter = (team for team in state.teams if self.enters[pk][team] is not False)
            return dict.fromkeys(may_enter, Move(None, None))
        playoffs_are_over = all(playoff.is_finished for _, playoff in playoffs_of(state, loaded))
        if self._is_over(loaded) and playoffs_are_over:
            with suppress(Conflict):
                up, down = moves_in(state, loaded)
                return {team.id: Move(team in up, team in down) for team in state.teams.values()}
        moves = SettledMoves(state, loaded, self.enters, self.wins)
        return {
            team: moves.of(team, division, places)
            for division, group in enumerate(loaded.groups)
            for team, places in self.places(pk, group.pk).items()
        }
