"""Ranks in arrays. A team's rank is the number of teams that stand above it."""

from typing import NamedTuple

import numpy as np

from games.odds.rules.dice import Array


class Games(NamedTuple):
    """By game and run. A team is its row in the table."""

    home: Array
    away: Array
    home_score: Array
    away_score: Array


def split(ranks: Array, values: Array) -> Array:
    """Orders the teams that share a rank by `values`, highest first."""
    values = np.broadcast_to(-values, ranks.shape)
    order = np.lexsort((values, ranks), axis=0)
    in_order = [np.take_along_axis(keys, order, axis=0) for keys in (ranks, values)]
    is_lower = np.logical_or(*(keys[1:] != keys[:-1] for keys in in_order))
    # A team that is level with the one above gets 0 here, and that one's place below.
    places = np.zeros(ranks.shape, dtype=np.int16)
    places[1:] = np.where(is_lower, np.arange(1, len(ranks))[:, None], 0)
    parted = np.empty_like(places)
    np.put_along_axis(parted, order, np.maximum.accumulate(places, axis=0), axis=0)
    return parted


def runs_with_level_teams(ranks: Array) -> Array:
    return np.flatnonzero(ranks.sum(axis=0) < len(ranks) * (len(ranks) - 1) // 2)


def summed(teams: Array, runs: Array, figures: Array, shape: tuple[int, ...]) -> Array:
    """Adds each figure to the cell of its team and its run."""
    cells = teams * shape[1] + runs
    return np.bincount(cells.ravel(), figures.ravel(), shape[0] * shape[1]).reshape(shape)


def fractions(halves: Array, games: Array, of_no_games: float = 0) -> Array:
    """Win fractions, from two for each win and one for each draw."""
    return np.where(games > 0, halves / np.maximum(2 * games, 1), of_no_games)


def sharing(ranks: Array) -> Array:
    """For each team, how many have its rank."""
    runs = np.arange(ranks.shape[1])
    counts = summed(ranks.astype(np.intp), runs, np.ones(ranks.shape), ranks.shape)
    return np.take_along_axis(counts, ranks, axis=0)
