"""How long odds will take, foreseen before the first run, and how many runs there is time for.

The times were measured on two busy cores. A quiet machine takes about a third as long.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from config import limits
from config.errors import Invalid, TooMuchWork

# Fewer runs than this say nothing.
FEWEST_RUNS = 20

# Seconds, in each run.
A_GAME_IN_A_TABLE = 18e-6
A_TEAM_IN_A_TABLE = 30e-6
A_GAME_IN_A_BRACKET = 100e-6
# Pairing a Swiss round weighs every two teams.
A_SWISS_PAIR = 4e-6
A_GAME_IN_AN_ARRAY = 0.08e-6
A_TEAM_IN_AN_ARRAY = 0.5e-6
# Seconds, once for a request. The engine plays pools of scores, unless it has kept them.
PLAYING_THE_POOLS = 2
# Seconds, before the first run. In gridiron each pairing looks its own pool up.
A_GRIDIRON_PAIRING = 45e-6


class Cost(NamedTuple):
    to_begin: float
    of_a_run: float

    def of(self, runs: int) -> float:
        return self.to_begin + runs * self.of_a_run

    def runs_within(self, seconds: float) -> int:
        return int((seconds - self.to_begin) / self.of_a_run)


@dataclass
class Allowance:
    """The processor time that a request has left for odds."""

    seconds: float = limits.ODDS_SECONDS_FOR_MEMBERS
    # Told of each cost before the work begins. It may refuse.
    pay: Callable[[float], None] = lambda seconds: None

    def take(self, cost: Cost, asked: int | None, usual: int) -> int:
        """Gives the number of runs: those that were asked for, or else the usual number."""
        most = cost.runs_within(self.seconds - PLAYING_THE_POOLS)
        runs = asked or usual
        if runs > most and asked and most >= FEWEST_RUNS:
            detail = f"A season of this size takes at most {most:,} runs."
            raise Invalid(detail, "runs", "max_value")
        if runs > most:
            raise TooMuchWork("This season is too large to work out its odds in time.")
        self.pay(cost.of(runs))
        self.seconds -= cost.of(runs)
        return runs


def usual_runs(cost: Cost, most: int) -> int:
    """The same for every reader, so that all see the same figures."""
    return min(most, max(FEWEST_RUNS, int(limits.ODDS_DEFAULT_SECONDS / cost.of_a_run)))


def table_seconds(teams: int, games: int) -> float:
    """Played games count too, since each run adds them up again."""
    return teams * A_TEAM_IN_A_TABLE + games * A_GAME_IN_A_TABLE


def swiss_seconds(teams: int, games: int, rounds_to_pair: int) -> float:
    """Each round is paired from a table of its own, which has half the games on average."""
    pairs = teams * (teams - 1) // 2
    a_round = pairs * A_SWISS_PAIR + table_seconds(teams, games // 2)
    return table_seconds(teams, games) + rounds_to_pair * a_round
