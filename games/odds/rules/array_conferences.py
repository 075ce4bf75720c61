"""Many endings ranked as `league.standings.conferences` ranks one, up to the lots.

Level teams come in batches: `teams` has a row of the same length for each set of them, and `runs`
the run that each row is in. A step gives a figure for each team, or zeros where it does not apply.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from games.odds.rules.dice import Array
from games.odds.rules.ranks import Games, fractions, split
from league.standings.conferences import FEWEST_COMMON_GAMES
from league.standings.tallies import TableTeam

Step = Callable[[Array, Array], Array]


class ArrayConferences:
    def __init__(
        self, teams: Sequence[TableTeam], met: tuple[Any, ...], games: Games, tally: Any
    ) -> None:
        """`met` has the teams that have met, their opponents, and their tally against those."""
        self._tally = tally
        self._halves = 2 * tally.won + tally.drawn
        self._groups = np.array([team.group for team in teams])
        self._conferences = np.array([team.conference for team in teams])
        # By run, team and opponent.
        shape = games.home_score.shape[1], len(teams), len(teams)
        self._games, self._wins, self._draws = np.zeros((3, *shape), dtype=np.int32)
        team, opponent, so_far = met
        self._games[:, team, opponent] = so_far.played
        self._wins[:, team, opponent] = so_far.won
        self._draws[:, team, opponent] = so_far.drawn
        runs = np.arange(shape[0])
        for home, away, home_score, away_score in zip(*games, strict=True):
            for own, other, margin in (
                (home, away, home_score - away_score),
                (away, home, away_score - home_score),
            ):
                self._games[runs, own, other] += 1
                self._wins[runs, own, other] += margin > 0
                self._draws[runs, own, other] += margin == 0

    def rank(self, ranks: Array) -> Array:
        """Level teams are placed one at a time."""
        ranks = split(ranks, fractions(self._halves, self._tally.played, of_no_games=0.5))
        unplaced = np.ones(ranks.shape, dtype=bool)
        while (best := self._best_of_each(ranks, unplaced)).any():
            runs = np.flatnonzero((unplaced & ~best).any(axis=0))
            ranks[:, runs] = split(ranks[:, runs], best[:, runs].astype(int))
            unplaced &= ~best
        return ranks

    def _best_of_each(self, ranks: Array, unplaced: Array) -> Array:
        """Once a team drops out, the steps start again for those that are left."""
        best, pending = unplaced.copy(), unplaced
        while pending.any():
            batches = list(_level_teams(ranks, pending))
            pending = np.zeros_like(best)
            for teams, runs in batches:
                stays = self._first_to_part(teams, runs)
                best[teams, runs] = stays
                pending[teams, runs] = stays & ~stays.all(axis=1, keepdims=True)
        return best

    def _first_to_part(self, teams: Array, runs: Array) -> Array:
        """Which teams have the best figure in the first step that parts any."""
        stays = np.ones(teams.shape, dtype=bool)
        share_a_division = self._share_a_division(teams)
        for is_one_division in (True, False):
            rows = np.flatnonzero(share_a_division == is_one_division)
            for step in self._steps(is_one_division, teams.shape[1]):
                if not len(rows):
                    break
                figures = step(teams[rows], runs[rows])
                stays[rows] = figures == figures.max(axis=1, keepdims=True)
                rows = rows[stays[rows].all(axis=1)]
        return stays

    def _steps(self, is_one_division: bool, size: int) -> list[Step]:
        last = [self._strength_of_victory, self._strength_of_schedule, self._point_difference]
        if is_one_division:
            first = [self._head_to_head_record, self._division_record, self._common_opponents]
            return [*first, self._conference_record, *last]
        head_to_head = self._head_to_head_record if size == 2 else self._head_to_head_sweep
        first = [self._division_place, head_to_head, self._conference_record]
        return [*first, self._common_opponents, *last]

    def _share_a_division(self, teams: Array) -> Any:
        return (self._groups[teams] == self._groups[teams[:, :1]]).all(axis=1)

    def _against(self, teams: Array, runs: Array, counts: Array, fewest: Any = 1) -> Array:
        """Each team's record against the opponents that count, if all have enough such games."""
        games = (self._games[runs, teams] * counts).sum(axis=2)
        halves = ((2 * self._wins[runs, teams] + self._draws[runs, teams]) * counts).sum(axis=2)
        return np.where((games >= fewest).all(axis=1, keepdims=True), fractions(halves, games), 0)

    def _each_other(self, teams: Array) -> Array:
        is_one_of_them = np.zeros((len(teams), len(self._groups)), dtype=bool)
        np.put_along_axis(is_one_of_them, teams, True, axis=1)
        return is_one_of_them[:, None]

    @cached_property
    def _places_in_divisions(self) -> Array:
        return self.rank(split(np.zeros(self._halves.shape, np.int16), self._groups[:, None]))

    def _division_place(self, teams: Array, runs: Array) -> Array:
        groups, places = self._groups[teams], self._places_in_divisions[teams, runs]
        is_above = (groups[:, None] == groups[..., None]) & (places[:, None] < places[..., None])
        return np.where(is_above.any(axis=2), 0, 1)

    def _head_to_head_record(self, teams: Array, runs: Array) -> Array:
        return self._against(teams, runs, self._each_other(teams))

    def _head_to_head_sweep(self, teams: Array, runs: Array) -> Array:
        games, wins, draws = (
            figures[runs, teams] * self._each_other(teams)
            for figures in (self._games, self._wins, self._draws)
        )
        has_met_all = (games > 0).sum(axis=2) == teams.shape[1] - 1
        won_all, lost_all = (wins == games).all(axis=2), (wins + draws == 0).all(axis=2)
        return np.where(has_met_all, won_all.astype(int) - lost_all, 0)

    def _division_record(self, teams: Array, runs: Array) -> Array:
        return self._against(teams, runs, self._groups[teams][..., None] == self._groups)

    def _conference_record(self, teams: Array, runs: Array) -> Array:
        is_in_its_own = self._conferences[:, None] == self._conferences
        return self._against(teams, runs, is_in_its_own[teams])

    def _common_opponents(self, teams: Array, runs: Array) -> Array:
        common = (self._games[runs, teams] > 0).all(axis=1, keepdims=True)
        fewest = np.where(self._share_a_division(teams), 1, FEWEST_COMMON_GAMES)[:, None]
        return self._against(teams, runs, common, fewest)

    def _joint_record(self, times_counted: Array, runs: Array) -> Array:
        halves, games = (
            (times_counted * figures.T[runs]).sum(axis=2)
            for figures in (self._halves, self._tally.played)
        )
        return fractions(halves, games)

    def _strength_of_victory(self, teams: Array, runs: Array) -> Array:
        return self._joint_record(self._wins[runs, teams], runs)

    def _strength_of_schedule(self, teams: Array, runs: Array) -> Array:
        return self._joint_record(self._games[runs, teams], runs)

    def _point_difference(self, teams: Array, runs: Array) -> Any:
        return self._tally.goal_difference[teams, runs]


def _level_teams(ranks: Array, among: Array) -> Iterator[tuple[Array, Array]]:
    """A batch for each number of teams that share a rank."""
    teams, runs = np.nonzero(among)
    keys = runs * len(ranks) + ranks[teams, runs]
    order = keys.argsort()
    _, firsts, sizes = np.unique(keys[order], return_index=True, return_counts=True)
    for size in np.unique(sizes[sizes > 1]):
        members = order[firsts[sizes == size, None] + np.arange(size)]
        yield teams[members], runs[members[:, :1]]
