"""What happened in the runs, counted by team."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from games.odds.rules.array_bracket import AWAY, DRAW, HOME
from games.odds.rules.dice import Array
from games.odds.rules.phase_runs import BracketRuns, TableRuns
from games.odds.rules.plan import can_name_a_champion
from games.odds.rules.ranks import sharing
from games.odds.rules.runs import Runs
from league.phases.rules.state import Place
from league.state.phase import LoadedPhase
from league.state.promotion import (
    Playoff,
    check_divisions_are_large_enough,
    divisions_from,
    playoffs_of,
    tables_after,
)

OUTCOMES = {"home": HOME, "draw": DRAW, "away": AWAY}


class Totals:
    """`sums` has an array for each thing that is counted, with an entry for each team."""

    def __init__(self, teams: int) -> None:
        self._teams = teams
        # The unplayed fixtures, in the order of the sums for their outcomes.
        self.fixtures: list[int] = []
        # By phase and slot.
        self.home_wins: Counter[tuple[int, int]] = Counter()
        self.sums: defaultdict[tuple[object, ...], Any] = defaultdict(int)

    def _by_team(self, teams: Array, figures: Array | int) -> Array:
        """From figures by row or seed, and run."""
        by_team = np.zeros((self._teams, teams.shape[1]))
        np.put_along_axis(by_team, teams, figures, axis=0)
        return by_team

    def _add(self, key: tuple[object, ...], teams: Array, figures: Array | int) -> None:
        self.sums[key] += self._by_team(teams, figures).sum(axis=1)

    def add_season(self, runs: Runs) -> None:
        for pk, loaded in runs.state.phases.items():
            played = runs.phase(pk)
            self._add(("enters", pk), played.teams, 1)
            if isinstance(played, BracketRuns):
                self._add_bracket(pk, played)
                continue
            for group in loaded.groups:
                self.add_table(played, group.pk)
                self.sums["wins", pk] += self._wins(played, group.pk).sum(axis=1)
            if loaded.has_divisions:
                self._add_moves(runs, loaded, played)
        if (deciding := runs.state.deciding) and can_name_a_champion(runs.state):
            top_group = deciding.groups[0].pk if deciding.groups else None
            champions = self._wins(runs.phase(deciding.phase.pk), top_group)
            self.sums["champion",] += champions.sum(axis=1)
            self._add_swings(runs, champions)

    def add_going_on(self, runs: Runs, phases: Sequence[int]) -> None:
        """A team that enters several of these phases goes on once."""
        if phases:
            entering = [self._by_team(runs.phase(pk).teams, 1) for pk in phases]
            self.sums["goes on",] += np.any(entering, axis=0).sum(axis=1)

    def _wins(self, played: TableRuns | BracketRuns, group: int | None) -> Array:
        return self._by_team(played.teams, played.shares_of_first_place(group))

    def _add_bracket(self, pk: int, played: BracketRuns) -> None:
        self.sums["wins", pk] += self._wins(played, None).sum(axis=1)
        for name, seeds in played.draw.reached.items():
            self._add(("reaches", pk, name), played.teams, seeds)
        for slot, home_wins in played.draw.home_wins.items():
            self.home_wins[pk, slot] += int(home_wins.sum())

    def add_table(self, played: TableRuns, group: int | None) -> None:
        """Teams that finish level share equally the positions that they cover."""
        key, (rows, ranks) = (played.loaded.phase.pk, group), played.ranks(group)
        if not len(rows):
            return
        self.sums["title", *key] += self._wins(played, group).sum(axis=1)
        self._add(("points", *key), played.teams, played.table.points)
        cells, level = (played.teams[rows] * len(rows) + ranks).ravel(), sharing(ranks).ravel()
        for offset in range(int(level.max())):
            covers = level > offset
            cells, level = cells[covers], level[covers]
            shares = np.bincount(cells + offset, 1 / level, self._teams * len(rows))
            self.sums["positions", *key] += shares.reshape(self._teams, len(rows))

    def _add_swings(self, runs: Runs, champions: Array) -> None:
        """By unplayed fixture, outcome and team: how often it was champion after that outcome."""
        outcomes: dict[int, Array] = {}
        for pk in runs.state.phases:
            outcomes |= runs.phase(pk).outcomes
        if outcomes:
            by_game, shares = np.array(list(outcomes.values())), champions.T.astype(np.float32)
            for name, outcome in OUTCOMES.items():
                happened = (by_game == outcome).astype(np.float32)
                self.sums["runs with", name] += happened.sum(axis=1)
                self.sums["champion with", name] += happened @ shares
        self.fixtures = list(outcomes)

    def _add_moves(self, runs: Runs, loaded: LoadedPhase, played: TableRuns) -> None:
        promoted, relegated = [0] * self._teams, [0] * self._teams
        for before, after in _divisions_in_each_run(runs, loaded, played):
            was_in = {team: division for division, teams in enumerate(before) for team in teams}
            for division, teams in enumerate(after):
                for team in teams:
                    promoted[team] += division < was_in[team]
                    relegated[team] += division > was_in[team]
        self.sums["promoted",] += np.array(promoted)
        self.sums["relegated",] += np.array(relegated)


def _divisions_in_each_run(
    runs: Runs, loaded: LoadedPhase, played: TableRuns
) -> Iterator[tuple[Sequence[list[int]], Sequence[list[int]]]]:
    """Their teams at the end of this season, and by the season's own rule in the next."""
    staying = {runs.index[team] for team in runs.state.playing_teams}
    tables = [played.places(group.pk).T.tolist() for group in loaded.groups]
    sizes = [len(played.loaded.members[group.pk]) for group in loaded.groups]
    playoffs = [
        _playoff_in_each_run(division, runs.phase(playoff.phase.pk))
        for division, playoff in playoffs_of(runs.state, loaded)
    ]
    for run, ending in enumerate(zip(*tables, strict=True)):
        divisions = divisions_from([*map(_places, ending)], sizes, loaded.phase.promotion, staying)
        check_divisions_are_large_enough(loaded, divisions)
        yield ending, tables_after(divisions, [by_run[run] for by_run in playoffs], staying)


def _playoff_in_each_run(division: int, played: TableRuns | BracketRuns) -> list[Playoff]:
    by_run = zip(played.teams.T.tolist(), played.places(None).T.tolist(), strict=True)
    return [Playoff(division, teams, ranked) for teams, ranked in by_run]


def _places(teams: Iterable[int]) -> list[Place]:
    return [Place(team, position) for position, team in enumerate(teams, start=1)]
