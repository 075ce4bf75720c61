"""Many endings of one table at once, ranked by the same criteria as `league.standings.rules`.

Arrays have a column for each run. A rank is the number of teams that stand above.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from league.phases.rules.state import Pairing
from league.standings.rules import CRITERIA, TableRules, unplayed_points
from league.standings.tallies import TableRow, Tally

# Games times runs held at once, which bounds the memory.
CELLS_AT_ONCE = 500_000

Array = NDArray[Any]


class Chances(NamedTuple):
    # By team, in the order of the table that was given, then by position.
    positions: Array
    expected_points: Array
    # Of being the best team that has not withdrawn.
    title: Array


class ArrayTable:
    def __init__(
        self,
        table: Sequence[TableRow],
        remaining: Sequence[Pairing],
        rules: TableRules,
        rivals: int | None = None,
    ) -> None:
        """Only the first `rivals` rows compete.

        The others are their opponents from other groups.
        """
        self.rules = rules
        self.rivals = len(table) if rivals is None else rivals
        self.size = len(table)
        index = {row.team.id: place for place, row in enumerate(table)}
        self.home = np.array([index[game.home] for game in remaining], dtype=np.intp)
        self.away = np.array([index[game.away] for game in remaining], dtype=np.intp)
        self.games_of = [
            (np.flatnonzero(self.home == team), np.flatnonzero(self.away == team))
            for team in range(self.size)
        ]
        self.so_far = np.array([row.tally for row in table]).T[:, :, None]
        self.adjustments = np.array([[unplayed_points(row.team, rules)] for row in table])
        self.lacks_a_lot = np.array([rules.lacks_a_lot(row.team) for row in table])
        self.lots = np.array([[rules.lot_of(row.team.id)] for row in table])
        self.has_withdrawn = np.array([[row.team.withdrawn] for row in table])
        self.groups = np.array([row.team.group for row in table])
        # How often each two teams will have met at the end.
        self.meetings = np.zeros((self.size, self.size), dtype=np.int64)
        if "opponents_points" in rules.tiebreakers:
            played = [
                (index[row.team.id], index[line.opponent]) for row in table for line in row.lines
            ]
            to_come = [
                *zip(self.home, self.away, strict=True),
                *zip(self.away, self.home, strict=True),
            ]
            for pair in (*played, *to_come):
                self.meetings[pair] += 1

        meetings = defaultdict(list)
        if any(is_head_to_head for is_head_to_head, _ in rules.stages()):
            for row in table:
                for line in row.lines:
                    meetings[index[row.team.id], index[line.opponent]].append(line)
        self.met = np.array(list(meetings), dtype=np.intp).reshape(-1, 2).T
        tallies = [Tally.of(lines) for lines in meetings.values()]
        self.met_tallies = np.array(tallies, dtype=np.int64).reshape(-1, len(self.so_far)).T

    def chances(self, pools: Array, pool_of_game: Sequence[int], runs: int, seed: int) -> Chances:
        """Draws each remaining game's score from its pool, `runs` times over."""
        rng = np.random.default_rng(seed)
        pool_size = pools.shape[1]
        scores = with_winners(pools).reshape(-1, 4)
        first_sample = np.array(pool_of_game, dtype=np.int32)[:, None] * pool_size
        shares = np.zeros((self.size, self.size))
        points, titles = np.zeros((2, self.size))
        step = max(1, CELLS_AT_ONCE // (len(self.home) + self.met.shape[1] + 8 * self.size))
        for start in range(0, runs, step):
            shape = (len(self.home), min(step, runs - start))
            samples = first_sample + rng.integers(pool_size, size=shape, dtype=np.int32)
            ranks, totals = self.rank(scores.take(samples, axis=0))
            shares += _shared_positions(ranks)
            points += totals.sum(axis=1)
            contending = np.where(self.has_withdrawn, self.size, ranks)
            leads = (contending == contending[: self.rivals].min(axis=0)) & ~self.has_withdrawn
            titles += (leads / np.maximum(1, leads.sum(axis=0))).sum(axis=1)
        rivals = slice(self.rivals)
        return Chances(shares[rivals, rivals] / runs, points[rivals] / runs, titles[rivals] / runs)

    def rank(self, scores: Array) -> tuple[Array, Array]:
        """The ranks and the points, from `with_winners` scores by game and run."""
        # A `Tally` is typed for whole numbers, and here holds an array for each.
        tally: Any = self._final_tally(scores)
        points = tally.earned(self.rules.points) + self.adjustments
        if "opponents_points" in self.rules.tiebreakers:
            tally = tally._replace(opponents_points=self.meetings @ points)
        if "group_points" in self.rules.tiebreakers:
            tally = tally._replace(group_points=tally.group_points + self._points_in_groups(scores))
        ranks = np.zeros(points.shape, dtype=np.int16)
        ranks[self.rivals :] = self.rivals
        for is_head_to_head, names in self.rules.stages():
            if is_head_to_head:
                self._split_head_to_head(ranks, scores, names)
                continue
            for name in names:
                values = (
                    points if name == "points" else CRITERIA[name].measure(tally, self.rules.points)
                )
                ranks = _split(ranks, values)
        return (self._split_by_lots(ranks) if self.rules.lots else ranks), points

    def _split_by_lots(self, ranks: Array) -> Array:
        stays_level = np.zeros(ranks.shape, dtype=bool)
        np.put_along_axis(stays_level, ranks[self.lacks_a_lot], True, axis=0)
        return _split(ranks, np.where(np.take_along_axis(stays_level, ranks, 0), 0, -self.lots))

    def _points_in_groups(self, scores: Array) -> Array:
        earned = np.zeros((self.size, scores.shape[1]), dtype=np.int64)
        for game in np.flatnonzero(self.groups[self.home] == self.groups[self.away]):
            for team, is_away in ((self.home[game], False), (self.away[game], True)):
                earned[team] += Tally(*_as_tally(scores[game], 1, is_away)).earned(
                    self.rules.points
                )
        return earned

    def _final_tally(self, scores: Array) -> Tally:
        added = np.zeros((len(self.so_far), self.size, scores.shape[1]), dtype=np.int64)
        for team, (at_home, on_the_road) in enumerate(self.games_of):
            home = _as_tally(scores[at_home].sum(axis=0, dtype=np.int32), len(at_home), False)
            away = _as_tally(
                scores[on_the_road].sum(axis=0, dtype=np.int32), len(on_the_road), True
            )
            added[:, team] = home + away
        return Tally(*(self.so_far + added))

    def _split_head_to_head(self, ranks: Array, scores: Array, names: list[str]) -> None:
        """Starts again among those still level, until no run changes."""
        runs = np.flatnonzero(ranks.sum(axis=0) < self.size * (self.size - 1) // 2)
        while len(runs):
            before = after = ranks[:, runs]
            tally = self._mini_leagues(before, scores, runs)
            for name in names:
                after = _split(after, CRITERIA[name].measure(tally, self.rules.points))
            ranks[:, runs] = after
            runs = runs[(after != before).any(axis=0)]

    def _mini_leagues(self, ranks: Array, scores: Array, runs: Array) -> Tally:
        """Each team's tally against the teams that share its rank."""
        pair, pair_run = np.nonzero(ranks[self.met[0]] == ranks[self.met[1]])
        game, game_run = np.nonzero(ranks[self.home] == ranks[self.away])
        drawn = scores[game, runs[game_run]]
        teams = np.concatenate((self.met[0, pair], self.home[game], self.away[game]))
        cells = teams * len(runs) + np.concatenate((pair_run, game_run, game_run))
        parts = (self.met_tallies[:, pair], _as_tally(drawn, 1, False), _as_tally(drawn, 1, True))
        sums = [np.bincount(cells, figure, ranks.size) for figure in np.concatenate(parts, axis=1)]
        return Tally(*np.array(sums, dtype=np.int64).reshape(-1, *ranks.shape))


def with_winners(scores: Array) -> Array:
    """Adds to each home and away score whether the home side won, and whether the away side did."""
    home, away = scores[..., 0], scores[..., 1]
    return np.stack((home, away, home > away, away > home), axis=-1).astype(np.int16)


def _as_tally(sums: Array, games: int, is_away: bool) -> Array:
    """The fields of `Tally` for one side, from `with_winners` scores summed over some games."""
    if is_away:
        allowed, scored, lost, won = sums.T
    else:
        scored, allowed, won, lost = sums.T
    zeros = np.zeros_like(won)
    scored_away = scored if is_away else zeros
    return np.array(
        Tally(won, games - won - lost, lost, scored, allowed, scored_away, zeros, zeros)
    )


def _split(ranks: Array, values: Array | int) -> Array:
    """Orders the teams that share a rank by `values`, highest first."""
    keys = (ranks.astype(np.int64) << 40) - values  # One sort key, in which the rank counts first.
    order = keys.argsort(axis=0)
    ordered = np.take_along_axis(keys, order, axis=0)
    places = np.zeros(ranks.shape, dtype=np.int16)
    # A team that is level with the one above gets 0 here, and that one's place below.
    places[1:] = np.where(ordered[1:] != ordered[:-1], np.arange(1, len(ranks))[:, None], 0)
    split = np.empty_like(places)
    np.put_along_axis(split, order, np.maximum.accumulate(places, axis=0), axis=0)
    return split


def _shared_positions(ranks: Array) -> Array:
    """Teams that finish level share equally the positions that they cover."""
    size, runs = ranks.shape
    ranks = ranks.astype(np.intp)
    groups = ranks * runs + np.arange(runs)
    level = np.bincount(groups.ravel(), minlength=size * runs)[groups].ravel()
    cells = (np.arange(size)[:, None] * size + ranks).ravel()
    shares = np.zeros(size * size)
    for offset in range(level.max()):
        reaches = level > offset
        cells, level = cells[reaches], level[reaches]
        shares += np.bincount(cells + offset, 1 / level, size * size)
    return shares.reshape(size, size)
