"""One phase as it ended in many runs, and who finished where.

A team is its place in the season's order of entry. In a phase, it is also a row or a seed.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from games.odds.rules.array_bracket import DRAW, ArrayDraw
from games.odds.rules.array_table import ArrayTable
from games.odds.rules.dice import Array
from league.state.phase import LoadedPhase


class TableRuns:
    def __init__(
        self, loaded: LoadedPhase, table: ArrayTable, teams: Array, lots: Array, ids: Sequence[int]
    ) -> None:
        """`teams` has each row's team. `ids` are the fixtures that the table's games begin with."""
        self.loaded, self.table, self.teams, self._lots = loaded, table, teams, lots
        self._groups = table.so_far.groups[:, None]
        self._is_playing = ~table.so_far.has_withdrawn
        margins = table.games.home_score[: len(ids)] - table.games.away_score[: len(ids)]
        self.outcomes = dict(zip(ids, DRAW - np.sign(margins), strict=True))

    @cached_property
    def _ranks_in_groups(self) -> Array:
        return self.table.rank(self._groups)

    @cached_property
    def _ranks_together(self) -> Array:
        if len(self.loaded.groups) < 2:
            return self._ranks_in_groups
        return self.table.rank(np.zeros((1, 1)))

    def ranks(self, group: int | None) -> tuple[Array, Array]:
        """The rows of a group or of the whole phase, and their ranks before any lots are drawn."""
        if group is None:
            return np.arange(len(self.teams)), self._ranks_together
        rows = np.flatnonzero(self._groups == group)
        return rows, self._ranks_in_groups[rows]

    def shares_of_first_place(self, group: int | None) -> Array:
        """By row. The best teams that have not withdrawn share it."""
        rows, ranks = self.ranks(group)
        shares = np.zeros(self.table.shape)
        if len(rows):
            contending = np.where(self._is_playing[rows], ranks, len(rows))
            leads = (contending == contending.min(axis=0)) & self._is_playing[rows]
            shares[rows] = leads / np.maximum(1, leads.sum(axis=0))
        return shares

    def _in_order(self, rows: Array, ranks: Array) -> Array:
        """`rows` may differ from run to run."""
        rows = np.broadcast_to(rows, ranks.shape)
        lots = np.take_along_axis(self._lots, rows, axis=0)
        return np.take_along_axis(rows, np.lexsort((lots, ranks), axis=0), axis=0)

    def _rows_by_place(self, group: int | None) -> Array:
        rows, ranks = self.ranks(group)
        is_playing = self._is_playing[rows, 0]
        return self._in_order(rows[is_playing, None], ranks[is_playing])

    def _ranked_among_themselves(self, rows: Array) -> Array:
        sets = np.repeat(np.arange(1, len(self.teams) + 1)[:, None], self.table.shape[1], axis=1)
        np.put_along_axis(sets, rows, 0, axis=0)
        return self._in_order(rows, np.take_along_axis(self.table.rank(sets), rows, axis=0))

    def _teams_in(self, rows: Array) -> Array:
        return np.take_along_axis(self.teams, rows, axis=0)

    def places(self, group: int | None) -> Array:
        """The team in each place. One that has withdrawn takes none."""
        return self._teams_in(self._rows_by_place(group))

    def best_of_those_placed(self, position: int) -> Array:
        tables = (self._rows_by_place(group.pk) for group in self.loaded.groups)
        rows = [table[position - 1] for table in tables if len(table) >= position]
        placed = np.array(rows, dtype=np.intp).reshape(-1, self.table.shape[1])
        return self._teams_in(self._ranked_among_themselves(placed))

    def seeds(self, conference: str) -> Array:
        """Its group winners in order, and then its other teams."""
        name = self.loaded.conference_named(conference)
        groups = [group.pk for group in self.loaded.groups if group.conference == name]
        tables = [table for table in map(self._without_leavers, groups) if len(table)]
        winners = np.array([table[0] for table in tables])
        others = np.concatenate([table[1:] for table in tables])
        ranked = [self._ranked_among_themselves(rows) for rows in (winners, others)]
        return self._teams_in(np.concatenate(ranked))

    def _without_leavers(self, group: int) -> Array:
        """A leaver counts in its group's head-to-head, but not in that for a conference's seeds."""
        rows = self._rows_by_place(group)
        has_a_leaver = len(rows) < np.count_nonzero(self._groups == group)
        return self._ranked_among_themselves(rows) if has_a_leaver else rows


class BracketRuns:
    def __init__(self, loaded: LoadedPhase, draw: ArrayDraw, teams: Array, champion: Any) -> None:
        """`teams` has each seed's team."""
        self.loaded, self.draw, self.teams, self.outcomes = loaded, draw, teams, draw.outcomes
        self._champion = champion

    def shares_of_first_place(self, group: int | None) -> Any:
        return np.arange(len(self.teams))[:, None] == self._champion

    def places(self, group: int | None) -> Array:
        """A team that has withdrawn, or that went out with its opponent, takes no place."""
        seeds = np.arange(len(self.teams))
        if self.loaded.phase.lines:
            placed = dict(self.loaded.places())
            seeds = seeds[[team.id in placed for team in self.loaded.state.teams]]
        order = np.argsort(-self.draw.how_far[seeds], axis=0, kind="stable")
        return np.take_along_axis(self.teams[seeds], order, axis=0)
