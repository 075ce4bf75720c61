"""The rounds of a Swiss that are not paired yet, in many runs at once.

The real pairing weighs a whole round. Here the best team that is left takes its best opponent, by
the same preferences, so the last table may have a rematch.
"""

from collections.abc import Callable

import numpy as np

from games.odds.rules.array_table import ArrayTable, TableSoFar
from games.odds.rules.dice import Array
from games.odds.rules.ranks import Games, sharing, split, summed

# Given the rows of the home and away teams, and the number of the round, it plays those games.
PlayRound = Callable[[Array, Array, int], Games]


def play_swiss(table: ArrayTable, rounds: range, play: PlayRound) -> ArrayTable:
    so_far, runs = table.so_far, np.arange(table.shape[1])
    byes = np.zeros(table.shape, dtype=int)
    for number in rounds:
        order = _best_first(table)
        if len(order) % 2:
            fewest_byes = np.take_along_axis(so_far.byes + byes, order, 0)[::-1].argmin(axis=0)
            resting = order[len(order) - 1 - fewest_byes, runs]
            byes[resting, runs] += 1
            order = order.T[(order != resting).T].reshape(len(runs), -1).T
        games = play(*_pair(table, order), number)
        both = zip(table.games, games, strict=True)
        table = ArrayTable(so_far, Games(*map(np.concatenate, both)), byes)
    return table


def _best_first(table: ArrayTable) -> Array:
    """By position and then by seed, without the teams that have withdrawn."""
    has_withdrawn = table.so_far.has_withdrawn
    ranks = table.rank(np.zeros((1, 1))) + len(has_withdrawn) * has_withdrawn
    return ranks.argsort(axis=0, kind="stable")[: np.count_nonzero(~has_withdrawn)]


def _pair(table: ArrayTable, order: Array) -> tuple[Array, Array]:
    (size, run_count), places = order.shape, np.arange(len(order))[:, None]
    runs = np.arange(run_count)
    have_met = _have_met(table.so_far, table.games)
    points = np.take_along_axis(table.points, order, 0)
    # Among level teams, the top half meets the bottom half.
    half_of_its_level = sharing(split(np.zeros(order.shape, dtype=np.int16), points)) // 2
    is_free = np.ones(order.shape, dtype=bool)
    pairs = []
    for _ in range(size // 2):
        first = is_free.argmax(axis=0)
        is_free[first, runs] = False
        gap = points - points[first, runs]
        wanted = np.where(gap == 0, half_of_its_level[first, runs], 1)
        cost = (gap * 2 * size) ** 2 + (places - first - wanted) ** 2
        cost += have_met[runs, order[first, runs], order] * (cost.max() + 1)
        second = np.where(is_free, cost, np.inf).argmin(axis=0)
        is_free[second, runs] = False
        pairs.append((order[first, runs], order[second, runs]))
    upper, lower = np.array(pairs).transpose(1, 0, 2)
    balance = _home_less_away_games(table)
    upper_hosts = balance[upper, runs] <= balance[lower, runs]
    return np.where(upper_hosts, upper, lower), np.where(upper_hosts, lower, upper)


def _have_met(so_far: TableSoFar, games: Games) -> Array:
    """By run, team and opponent."""
    runs = np.arange(games.home.shape[1])
    have_met = np.zeros((len(runs), len(so_far.rows), len(so_far.rows)), dtype=bool)
    have_met[:, so_far.met[0], so_far.met[1]] = True
    have_met[runs, games.home, games.away] = have_met[runs, games.away, games.home] = True
    return have_met


def _home_less_away_games(table: ArrayTable) -> Array:
    played = [[sum(-1 if line.is_away else 1 for line in row.lines)] for row in table.so_far.rows]
    runs, ones = np.arange(table.shape[1]), np.ones(table.games.home.shape)
    at_home, away = (summed(teams, runs, ones, table.shape) for teams in table.games[:2])
    return np.asarray(played + at_home - away)
