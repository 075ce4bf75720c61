"""Plays all that is left of a season, in many runs at once. Its plain twin is `advance`.

A team is its place in the season's order of entry. In a phase, it is also a row or a seed.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

import numpy as np

from config.errors import Conflict
from games.odds.rules.array_bracket import NOBODY, ArrayDraw
from games.odds.rules.array_swiss import play_swiss
from games.odds.rules.array_table import ArrayTable, TableSoFar
from games.odds.rules.dice import Array, Dice, ScorePools
from games.odds.rules.phase_runs import BracketRuns, TableRuns
from games.odds.rules.plan import has_its_teams, rounds_to_pair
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


class Runs:
    """Some runs of a season that has been through `with_games_to_come`."""

    def __init__(self, state: SeasonState, dice: Dice, pools: Pools) -> None:
        self.state, self._dice, self._pools = state, dice, pools
        self.index = state.team_index
        self._phases: dict[int, TableRuns | BracketRuns] = {}
        self._orders: dict[object, Array] = {}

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
            teams = self._in_every_run(self.state.playing_teams)
        else:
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

    def _entrant(self, entrant: Entrant) -> Array:
        """Its team in each run."""
        if "team" in entrant:
            return self._in_every_run([entrant["team"]])[0]
        source: Any = self.phase(entrant["phase"])
        if "conference" in entrant:
            in_order, place = self._order(source.seeds, entrant["conference"]), entrant["seed"]
        elif "rank" in entrant:
            in_order = self._order(source.best_of_those_placed, entrant["position"])
            place = entrant["rank"]
        else:
            group = source.loaded.group_named(entrant.get("group", ""))
            in_order = self._order(source.places, group.pk if group else None)
            place = entrant["position"]
        if place > len(in_order):
            detail = f"{source.loaded.phase.name} has no team in place {place}."
            raise Conflict(f"{detail} Change the entrants.", code="too_few_teams")
        return in_order[place - 1]

    def _order(self, rank: Callable[[Any], Array], among: object) -> Array:
        """Several entrants come from one ranking, so it is kept."""
        if (rank, among) not in self._orders:
            self._orders[rank, among] = rank(among)
        return self._orders[rank, among]

    def _table(self, loaded: LoadedPhase) -> TableRuns:
        if not has_its_teams(loaded):
            return self._table_still_to_draw(loaded)
        if not loaded.state.teams:
            raise Conflict(f"{loaded.phase.name} has no teams.", code="too_few_teams")
        teams = self._in_every_run(team.id for team in loaded.state.teams)
        to_play, can_meet = loaded.state.remaining, None
        if not rounds_to_pair(loaded):
            can_meet = frozenset((game.home, game.away) for game in to_play)
        table = self._played_out(loaded, teams[:, :1], to_play, can_meet)
        return TableRuns(loaded, table, teams, self._lots(loaded), [game.id for game in to_play])

    def _table_still_to_draw(self, loaded: LoadedPhase) -> TableRuns:
        entrants = self._entrants(loaded)
        loaded = _with_stand_ins(loaded, len(entrants))
        teams = entrants[[-team.id - 1 for team in loaded.state.teams]]
        rules = loaded.phase.rules
        to_play = () if rules.is_paired_by_round else rules.games_to_add(loaded.state).pairings
        table = self._played_out(loaded, teams, to_play, can_meet=None)
        return TableRuns(loaded, table, teams, self._lots(loaded), [])

    def _played_out(
        self,
        loaded: LoadedPhase,
        teams: Array,
        to_play: Sequence[FixtureRow | Pairing],
        can_meet: frozenset[tuple[int, int]] | None,
    ) -> ArrayTable:
        """`teams` has each row's team. One column will do if that is the same in every run."""
        pk = loaded.phase.pk
        rows = {row.team.id: row for row in loaded.state.standings().rows}
        so_far = TableSoFar([rows[team.id] for team in loaded.state.teams], loaded.state.rules)

        def play(home: Array, away: Array, keys: Sequence[object]) -> Games:
            shape = len(keys), self._dice.runs
            if not keys:
                return Games(*np.zeros((4, *shape), dtype=np.intp))
            hosts, guests = (np.take_along_axis(teams, side, axis=0) for side in (home, away))
            scores = self._pools(pk, False, can_meet).play(hosts, guests, self._dice, keys)
            return Games(np.broadcast_to(home, shape), np.broadcast_to(away, shape), *scores)

        def play_round(home: Array, away: Array, number: int) -> Games:
            return play(home, away, [(pk, number, board) for board in range(len(home))])

        home = np.array([so_far.index[game.home] for game in to_play], np.intp)[:, None]
        away = np.array([so_far.index[game.away] for game in to_play], np.intp)[:, None]
        table = ArrayTable(so_far, play(home, away, _keys_of(loaded, to_play)))
        return play_swiss(table, rounds_to_pair(loaded), play_round)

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
        pools = partial(self._bracket_pools, phase.pk)
        draw: Any = ArrayDraw(loaded, teams, sides, self._order_of_leaving(), self._dice, pools)
        format = cast(BracketFormat, phase.rules)
        champion = format.play(draw, draw.first_round(), loaded.state.settings)
        return BracketRuns(loaded, draw, teams, champion)

    def _bracket_pools(self, pk: int, needs_winner: bool) -> ScorePools:
        return self._pools(pk, needs_winner, None)

    def _order_of_leaving(self) -> Array:
        """By team, its place among the withdrawals. Those that stay come last, together."""
        left_at = np.full(len(self.index), len(self.index))
        for place, withdrawal in enumerate(self.state.withdrawals):
            left_at[self.index[withdrawal.team_id]] = place
        return left_at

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
