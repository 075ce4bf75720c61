"""How long odds will take, foreseen before the first run, and how many runs there is time for.

The times were measured on two busy cores. A quiet machine takes about half as long.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from config import limits
from config.errors import Invalid, TooMuchWork
from league.phases.rules.draws import DRAWS_KEPT
from league.state.entrants import feeders_whose_groups_count
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from league.state.settings import entrants_shown

# Seconds, in each run.
A_GAME_IN_A_TABLE = 0.1e-6
A_TEAM_IN_A_TABLE = 1.5e-6
A_TEAM_IN_DIVISIONS = 3e-6
A_TEAM_RANKED_BY_RECORD = 15e-6
# Pairing a Swiss round weighs every two teams, and so does ranking by record.
A_PAIR_OF_TEAMS = 0.03e-6
A_GAME_IN_A_BRACKET = 0.3e-6
# Seconds, before the first run.
A_FIXTURE = 60e-6
A_GRIDIRON_PAIRING = 45e-6
# For each order of groups that a bracket's seeds can come in, and each two seeds.
KEEPING_MATES_APART = 1e-6
# The engine plays pools of scores, unless it has kept them.
PLAYING_THE_POOLS = 2
# Figures held at once, which bounds the memory.
CELLS_AT_ONCE = 400_000


class Cost(NamedTuple):
    to_begin: float
    of_a_run: float
    # The figures that one run holds.
    cells: int

    def of(self, runs: int) -> float:
        return self.to_begin + runs * self.of_a_run

    def runs_within(self, seconds: float) -> int:
        return int((seconds - PLAYING_THE_POOLS - self.to_begin) / self.of_a_run)

    @property
    def runs_at_once(self) -> int:
        return max(1, CELLS_AT_ONCE // self.cells)


@dataclass
class Allowance:
    """The processor time that a request may spend on odds."""

    seconds: float = limits.ODDS_SECONDS_FOR_MEMBERS
    # Told of the cost before the work begins. It may refuse.
    pay: Callable[[float], None] = lambda seconds: None

    def take(self, cost: Cost, asked: int | None) -> int:
        """Gives the number of runs. Unless it is asked for, it is the same for every reader."""
        most = cost.runs_within(self.seconds if asked else limits.READ_SECONDS)
        is_quick = cost.of(limits.ODDS_USUAL_RUNS) <= limits.ODDS_USUAL_SECONDS
        runs = asked or (limits.ODDS_USUAL_RUNS if is_quick else limits.ODDS_FEWEST_RUNS)
        if asked and 0 < most < asked:
            detail = f"A season of this size takes at most {most:,} runs."
            raise Invalid(detail, "runs", "max_value")
        if runs > most:
            raise TooMuchWork("This season is too large to work out its odds in time.")
        self.pay(cost.of(runs))
        return runs


def cost_of(state: SeasonState, pools_differ_by_team: bool) -> Cost:
    each = [_of_phase(state, loaded) for loaded in state.phases.values()]
    to_begin = sum(cost.to_begin for cost in each)
    if pools_differ_by_team:
        to_begin += len(each) * len(state.teams) ** 2 * A_GRIDIRON_PAIRING
    of_a_run = sum(cost.of_a_run for cost in each) + A_TEAM_IN_A_TABLE
    return Cost(to_begin, of_a_run, sum(cost.cells for cost in each) + len(state.teams) + 1)


def _of_phase(state: SeasonState, loaded: LoadedPhase) -> Cost:
    phase, played = loaded.phase, len(loaded.state.games)
    sizes = [len(members) for members in loaded.members.values() if members]
    if not sizes:
        groups = max(1, len(loaded.groups))
        sizes = [max(2, math.ceil(len(entrants_shown(state, loaded)) / groups))] * groups
    teams, planned = sum(sizes), phase.rules.length(loaded.state.settings, sizes)
    if loaded.is_bracket:
        games = planned.games * 2  # A series may need twice its shortest length.
        orders, of_an_order = _orders_of_groups(state, loaded), teams**2 * KEEPING_MATES_APART
        if orders > DRAWS_KEPT:
            return Cost(0, games * A_GAME_IN_A_BRACKET + of_an_order, 4 * teams)
        return Cost(orders * of_an_order, games * A_GAME_IN_A_BRACKET, 4 * teams)
    fixtures = len(loaded.state.fixtures)
    if not (phase.custom_schedule and fixtures):
        fixtures = max(fixtures, planned.games)
    games, rules = fixtures - played, loaded.state.rules
    if any(is_head_to_head for is_head_to_head, _ in rules.stages()):
        games += games + min(2 * played, teams**2)
    of_a_run, cells = games * A_GAME_IN_A_TABLE + teams * A_TEAM_IN_A_TABLE, games + 8 * teams
    if rules.rank_by == "nfl":
        of_a_run += teams * A_TEAM_RANKED_BY_RECORD + teams**2 * A_PAIR_OF_TEAMS
        cells += teams**2 // 8
    if phase.rules.is_paired_by_round:
        rounds = max(0, planned.rounds - len({game.round for game in loaded.state.fixtures}))
        of_a_run += rounds * (of_a_run + teams**2 * A_PAIR_OF_TEAMS)
        cells += teams**2 // 32
    if loaded.has_divisions:
        of_a_run += teams * A_TEAM_IN_DIVISIONS
    # Each batch of runs goes through the played games again.
    of_a_run += (played + games) * A_FIXTURE / 20 * cells / CELLS_AT_ONCE
    return Cost(fixtures * A_FIXTURE, of_a_run, cells)


def _orders_of_groups(state: SeasonState, loaded: LoadedPhase) -> int:
    phase = loaded.phase
    if phase.lines or phase.draw != "seeded":
        return 0
    groups = sum(len(feeder.groups) for feeder in feeders_whose_groups_count(state, phase))
    return int(groups ** sum("group" not in entrant for entrant in phase.entrants or ()))
