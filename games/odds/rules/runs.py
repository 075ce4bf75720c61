"""Plays all that is left of a season, in many runs at once. Its plain twin is `advance`.

A team is its place in the season's order of entry. In a phase, it is also a row or a seed.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

import numpy as np

from config.errors import Conflict
from games.odds.rules.array_bracket import DRAW, NOBODY, ArrayDraw
from games.odds.rules.array_swiss import play_swiss
from games.odds.rules.array_table import ArrayTable, TableSoFar
from games.odds.rules.dice import Array, Dice, ScorePools
from games.odds.rules.plan import rounds_to_pair
from games.odds.rules.ranks import Games
from league.phases.formats.interface import BracketFormat
from league.phases.rules.draws import bracket_lines, in_order_drawn
from league.phases.rules.state import Entrant, FixtureRow, Pairing
from league.phases.rules.ties import BYE
from league.standings.tallies import TableTeam
from league.state.entrants import feeders_whose_groups_count
from league.state.phase import LoadedPhase, with_its_teams
from league.state.season import SeasonState

# Given a phase, whether its game needs a winner, and the pairs that can meet or None for any.
Pools = Callable[[int, bool, frozenset[tuple[int, int]] | None], ScorePools]


class TableRuns:
    def __init__(
        self, loaded: LoadedPhase, table: ArrayTable, teams: Array, lots: Array, ids: Sequence[int]
    ) -> None:
        """`teams` has each row's team. `ids` are the fixtures that the table's games begin with."""
        self.loaded, self.table, self.teams, self._lots = loaded, table, teams, lots
        self._groups = table.so_far.groups[:, None]
        self._is_playing = ~table.so_far.has_withdrawn
        scores = (figures[: len(ids)] for figures in table.games[2:])
        self.outcomes = dict(zip(ids, DRAW - np.sign(np.subtract(*scores)), strict=True))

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


class Runs:
    """Some runs of a season that has been through `with_games_to_come`."""

    def __init__(self, state: SeasonState, dice: Dice, pools: Pools) -> None:
        self.state, self._dice, self._pools = state, dice, pools
        self.index = {team: place for place, team in enumerate(state.teams)}
        self._phases: dict[int, TableRuns | BracketRuns] = {}
        self._places: dict[object, Array] = {}

    def phase(self, pk: int) -> TableRuns | BracketRuns:
        """Plays it, and those that it follows, when it is first asked for."""
        if pk not in self._phases:
            loaded = self.state.phases[pk]
            self._phases[pk] = self._bracket(loaded) if loaded.is_bracket else self._table(loaded)
        return self._phases[pk]

    def _in_every_run(self, teams: Iterable[int]) -> Array:
        column = np.array([self.index[team] for team in teams], dtype=np.intp)[:, None]
        return np.broadcast_to(column, (len(column), self._dice.runs))

    def _entrants(self, loaded: LoadedPhase) -> Array:
        """As `resolve_entrants` gives them."""
        phase = loaded.phase
        if phase.entrants is None:
            return self._in_every_run(self.state.playing_teams)
        gone = [self.index[team] for team in self.state.left_before_the_draw(phase)]
        entrants = (self._entrant(entrant) for entrant in phase.entrants)
        staying = [teams for teams in entrants if not np.isin(teams, gone).all()]
        teams = np.array(staying, dtype=np.intp).reshape(-1, self._dice.runs)
        if len(teams) < 2 * max(1, len(loaded.groups)):
            raise Conflict(f"{phase.name} would have too few teams.", code="too_few_teams")
        if (np.diff(np.sort(teams, axis=0), axis=0) == 0).any():
            detail = f"A team could enter {phase.name} twice. Change its entrants."
            raise Conflict(detail, code="entered_twice")
        return teams

    def _entrant(self, entrant: Entrant) -> Any:
        if "team" in entrant:
            return self._in_every_run([entrant["team"]])[0]
        source: Any = self.phase(entrant["phase"])
        place = entrant.get("seed") or entrant.get("rank") or entrant["position"]
        asked: tuple[Any, Any]
        if "conference" in entrant:
            asked = source.seeds, entrant["conference"]
        elif "rank" in entrant:
            asked = source.best_of_those_placed, entrant["position"]
        else:
            group = source.loaded.group_named(entrant["group"]) if "group" in entrant else None
            asked = source.places, group.pk if group else None
        if asked not in self._places:
            self._places[asked] = asked[0](asked[1])
        if place > len(self._places[asked]):
            detail = f"{source.loaded.phase.name} has no team in place {place}."
            raise Conflict(f"{detail} Change the entrants.", code="too_few_teams")
        return self._places[asked][place - 1]

    def _table(self, loaded: LoadedPhase) -> TableRuns:
        pk, games, ids = loaded.phase.pk, loaded.state.remaining, None
        to_play: Sequence[FixtureRow | Pairing] = games
        if loaded.phase.feeder_ids and loaded.phase.drawn_from is None:
            entrants = self._entrants(loaded)
            loaded = _with_stand_ins(loaded, len(entrants))
            teams = entrants[[-team.id - 1 for team in loaded.state.teams]]
            is_paired_later = loaded.phase.rules.is_paired_by_round
            to_play = (
                () if is_paired_later else loaded.phase.rules.games_to_add(loaded.state).pairings
            )
        else:
            ids = [team.id for team in loaded.state.teams]
            teams = self._in_every_run(ids)
        if len(teams) == 0:
            raise Conflict(f"{loaded.phase.name} has no teams.", code="too_few_teams")
        rows = {row.team.id: row for row in loaded.state.standings().rows}
        so_far = TableSoFar([rows[team.id] for team in loaded.state.teams], loaded.state.rules)
        rounds = rounds_to_pair(loaded)
        can_meet = (
            frozenset((game.home, game.away) for game in to_play) if ids and not rounds else None
        )

        def play(home: Array, away: Array, keys: Sequence[object]) -> Games:
            shape = len(keys), self._dice.runs
            if not keys:
                return Games(*np.zeros((4, *shape), dtype=np.intp))
            hosts, guests = (
                teams[rows, 0] if ids else np.take_along_axis(teams, rows, axis=0)
                for rows in (home, away)
            )
            scores = self._pools(pk, False, can_meet).play(hosts, guests, self._dice, keys)
            return Games(np.broadcast_to(home, shape), np.broadcast_to(away, shape), *scores)

        def play_round(home: Array, away: Array, number: int) -> Games:
            return play(home, away, [(pk, number, board) for board in range(len(home))])

        home, away = (
            np.array([so_far.index[getattr(game, side)] for game in to_play], np.intp)[:, None]
            for side in ("home", "away")
        )
        table = ArrayTable(so_far, play(home, away, _keys_of(loaded, to_play)))
        table = play_swiss(table, rounds, play_round)
        return TableRuns(loaded, table, teams, self._lots(loaded), [game.id for game in games])

    def _lots(self, loaded: LoadedPhase) -> Array:
        """By row, for the teams that the drawn lots leave level."""
        keys = [(loaded.phase.pk, "lot", team.id) for team in loaded.state.teams]
        return self._dice.below(2**30, keys)

    def _bracket(self, loaded: LoadedPhase) -> BracketRuns:
        phase = loaded.phase
        if phase.lines:
            teams = self._in_every_run(team.id for team in loaded.state.teams)
            lines: Array = np.array([[NOBODY if line is None else line] for line in phase.lines])
        else:
            entrants = self._entrants(loaded)
            teams = entrants[in_order_drawn(range(len(entrants)), phase.draw, phase.seed)]
            lines = self._lines(loaded, teams)
        sides = [
            BYE if line[0] == NOBODY else np.broadcast_to(line, self._dice.runs) for line in lines
        ]
        left_at = np.full(len(self.index), len(self.index))
        for place, withdrawal in enumerate(self.state.withdrawals):
            left_at[self.index[withdrawal.team_id]] = place

        def pools(needs_winner: bool) -> ScorePools:
            return self._pools(phase.pk, needs_winner, None)

        draw: Any = ArrayDraw(loaded, teams, sides, left_at, self._dice, pools)
        format = cast(BracketFormat, phase.rules)
        champion = format.play(draw, draw.first_round(), loaded.state.settings)
        return BracketRuns(loaded, draw, teams, champion)

    def _lines(self, loaded: LoadedPhase, teams: Array) -> Array:
        """The seed on each line. It depends only on the groups that the seeds come from."""
        group_of = np.zeros((len(self.index), self._dice.runs), dtype=np.int64)
        for feeder in feeders_whose_groups_count(self.state, loaded.phase):
            played = cast(TableRuns, self.phase(feeder.phase.pk))
            np.put_along_axis(group_of, played.teams, played.table.so_far.groups[:, None], axis=0)
        groups = np.take_along_axis(group_of, teams, axis=0)
        patterns, pattern_of_run = np.unique(groups, axis=1, return_inverse=True)
        by_pattern = []
        for pattern in patterns.T.tolist():
            known = {seed: group for seed, group in enumerate(pattern) if group}
            lines = bracket_lines(range(len(teams)), loaded.phase.draw, known)
            by_pattern.append([NOBODY if line is None else line for line in lines])
        return np.array(by_pattern).T[:, pattern_of_run.ravel()]


def _with_stand_ins(loaded: LoadedPhase, count: int) -> LoadedPhase:
    """For a table whose teams differ from run to run. Its first entrant has the id -1."""
    teams = {-seed: TableTeam(-seed, str(seed)) for seed in range(1, count + 1)}
    groups = tuple(replace(group, teams=None) for group in loaded.groups)
    drawn = replace(loaded.phase, drawn_from=list(teams), groups=groups)
    return with_its_teams(drawn, loaded.state, teams, ())


def _keys_of(loaded: LoadedPhase, to_play: Sequence[FixtureRow | Pairing]) -> list[object]:
    """A game is the nth in which its home team hosts its away team, with a fixture or without."""
    hosted = Counter((game.home, game.away) for game in loaded.state.games)
    keys: list[object] = []
    for game in to_play:
        hosted[game.home, game.away] += 1
        keys.append((loaded.phase.pk, game.home, game.away, hosted[game.home, game.away]))
    return keys
