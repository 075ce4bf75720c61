"""Many endings of one table at once, ranked as `league.standings.rules` ranks one."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from games.odds.rules.array_conferences import ArrayConferences
from games.odds.rules.dice import Array
from games.odds.rules.ranks import Games, runs_with_level_teams, split, summed
from league.standings.elo import elo_change
from league.standings.rules import CRITERIA, TableRules, unplayed_points
from league.standings.tallies import TableRow, Tally


class TableSoFar:
    """What every run starts from."""

    def __init__(self, rows: Sequence[TableRow], rules: TableRules) -> None:
        self.rows, self.rules = rows, rules
        self.index = {row.team.id: place for place, row in enumerate(rows)}
        self.tallies = np.array([row.tally for row in rows]).T[:, :, None]
        self.unplayed_points = np.array([[unplayed_points(row.team, rules)] for row in rows])
        self.byes = np.array([[row.bye_count] for row in rows])
        self.groups = np.array([row.team.group for row in rows])
        self.has_withdrawn = np.array([[row.team.withdrawn] for row in rows])
        meetings = defaultdict(list)
        for row in rows:
            for line in row.lines:
                meetings[self.index[row.team.id], self.index[line.opponent]].append(line)
        # Each two teams that have met, both ways round, and the first one's tally in those games.
        self.met = np.array(list(meetings), dtype=np.intp).reshape(-1, 2).T
        tallies = [Tally.of(lines) for lines in meetings.values()]
        self.met_tallies = np.array(tallies, dtype=np.int64).reshape(-1, len(self.tallies)).T


class ArrayTable:
    def __init__(self, so_far: TableSoFar, games: Games, byes: Array | int = 0) -> None:
        """`byes` counts each team's further ones."""
        self.so_far, self.games, self.rules = so_far, games, so_far.rules
        self.shape = len(so_far.rows), games.home_score.shape[1]
        self._runs = np.arange(self.shape[1])
        self.byes = so_far.byes + byes
        # A `Tally` is typed for whole numbers, and here holds an array for each.
        tally: Any = Tally(*(so_far.tallies + _tallies(games, self._runs, self.shape)))
        unplayed_points = so_far.unplayed_points + byes * self.rules.points.win
        self.points = tally.earned(self.rules.points) + unplayed_points
        if "opponents_points" in self.rules.tiebreakers:
            tally = tally._replace(opponents_points=self._opponents_points())
        if "group_points" in self.rules.tiebreakers:
            tally = tally._replace(group_points=tally.group_points + self._points_in_groups())
        self.tally = tally

    def rank(self, sets: Array) -> Array:
        """Each team's rank among those that have its number in `sets`."""
        ranks = first_of_set = split(np.zeros(self.shape, dtype=np.int16), sets)
        if self.rules.rank_by == "nfl":
            ranks = self._conferences.rank(ranks)
        else:
            for is_head_to_head, names in self.rules.stages():
                ranks = self._split_by(ranks, names, is_head_to_head)
        return (self._split_by_lots(ranks) if self.rules.lots else ranks) - first_of_set

    @cached_property
    def _conferences(self) -> ArrayConferences:
        teams = [row.team for row in self.so_far.rows]
        met = (*self.so_far.met, Tally(*self.so_far.met_tallies))
        return ArrayConferences(teams, met, self.games, self.tally)

    def _split_by(self, ranks: Array, names: list[str], is_head_to_head: bool) -> Array:
        """Head-to-head starts again among those still level, until no run changes."""
        ranks, runs = ranks.copy(), runs_with_level_teams(ranks)
        while len(runs):
            before = after = ranks[:, runs]
            if is_head_to_head:
                tally = self._mini_leagues(before, runs)
                figures = [CRITERIA[name].measure(tally, self.rules.points) for name in names]
            else:
                figures = [self._figure(name)[:, runs] for name in names]
            for figure in figures:
                after = split(after, np.asarray(figure))
            ranks[:, runs] = after
            runs = runs[(after != before).any(axis=0) & is_head_to_head]
        return ranks

    def _figure(self, name: str) -> Any:
        match name:
            case "points":
                return self.points
            case "inactive":
                is_active = [[not row.team.inactive] for row in self.so_far.rows]
                return np.broadcast_to(np.array(is_active, dtype=int), self.shape)
            case "min_games":
                return (self.tally.played >= self.rules.min_games).astype(int)
            case "points_per_game":
                games = self.tally.played + self.byes
                return np.where(games > 0, self.points / np.maximum(games, 1), 0)
            case "elo":
                return self._ratings.round(6)
        return CRITERIA[name].measure(self.tally, self.rules.points)

    @cached_property
    def _ratings(self) -> Array:
        """The games to come count after all those that are played."""
        ratings = np.repeat([[row.rating] for row in self.so_far.rows], self.shape[1], axis=1)
        for home, away, *scores in zip(*self.games, strict=True):
            change = elo_change(ratings[home, self._runs], ratings[away, self._runs], *scores)
            ratings[home, self._runs] += change
            ratings[away, self._runs] -= change
        return ratings

    def _split_by_lots(self, ranks: Array) -> Array:
        teams = [row.team for row in self.so_far.rows]
        lacks_a_lot = np.array([self.rules.lacks_a_lot(team) for team in teams])
        if self.rules.rank_by == "nfl":
            lacks_a_lot = np.array([team.id not in self.rules.lots for team in teams])
        lots = np.array([[self.rules.lot_of(team.id)] for team in teams])
        stays_level = np.zeros(ranks.shape, dtype=bool)
        np.put_along_axis(stays_level, ranks[lacks_a_lot], True, axis=0)
        return split(ranks, np.where(np.take_along_axis(stays_level, ranks, 0), 0, -lots))

    def _opponents_points(self) -> Array:
        (teams, opponents), (home, away, *_) = self.so_far.met, self.games
        meetings = np.zeros((self.shape[0], self.shape[0]))
        meetings[teams, opponents] = Tally(*self.so_far.met_tallies).played
        total = meetings @ self.points
        for own, other in ((home, away), (away, home)):
            total += summed(own, self._runs, self.points[other, self._runs], self.shape)
        return total

    def _points_in_groups(self) -> Any:
        groups = self.so_far.groups
        game, run = np.nonzero(groups[self.games.home] == groups[self.games.away])
        inside = Games(*(figures[game, run] for figures in self.games))
        return Tally(*_tallies(inside, run, self.shape)).earned(self.rules.points)

    def _mini_leagues(self, ranks: Array, runs: Array) -> Tally:
        """In these runs, each team's tally against the teams that share its rank."""
        home, away = (np.take_along_axis(ranks, teams[:, runs], 0) for teams in self.games[:2])
        game, run = np.nonzero(home == away)
        to_come = Games(*(figures[game, runs[run]] for figures in self.games))
        teams, opponents = self.so_far.met
        pair, pair_run = np.nonzero(ranks[teams] == ranks[opponents])
        played = [
            summed(teams[pair], pair_run, figures[pair], ranks.shape)
            for figures in self.so_far.met_tallies
        ]
        return Tally(*(_tallies(to_come, run, ranks.shape) + played))


def _tallies(games: Games, runs: Array, shape: tuple[int, ...]) -> Array:
    """The fields of `Tally`, by team and run. `runs` has each game's."""
    won, drawn, lost, scored, allowed, scored_away, none = np.zeros((7, *shape))
    size = shape[0] * shape[1]
    for teams, own, other in (
        (games.home, games.home_score, games.away_score),
        (games.away, games.away_score, games.home_score),
    ):
        cells, own, other = (teams * shape[1] + runs).ravel(), own.ravel(), other.ravel()
        results = np.bincount(3 * cells + (1 + np.sign(own - other)), minlength=3 * size)
        lost += results[0::3].reshape(shape)
        drawn += results[1::3].reshape(shape)
        won += results[2::3].reshape(shape)
        scored_away = np.bincount(cells, own, size).reshape(shape)  # The away side comes last.
        scored += scored_away
        allowed += np.bincount(cells, other, size).reshape(shape)
    return np.array(Tally(won, drawn, lost, scored, allowed, scored_away, none, none))
