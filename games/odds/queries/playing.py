"""Plays a season's runs, in batches. The odds and the forecast both count from these."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

import numpy as np

from games.odds.rules.costs import Cost
from games.odds.rules.dice import Dice, ScorePools
from games.odds.rules.plan import with_games_to_come
from games.odds.rules.runs import Runs
from games.results.queries.conditions import SeasonConditions, in_a_bracket
from league.state.season import SeasonState


def batches_of_runs(season: SeasonState, runs: int, seed: int, cost: Cost) -> Iterator[Runs]:
    """Ratings and favorites stay as they are today."""
    conditions = SeasonConditions(season)

    @cache
    def pools(
        phase: int, needs_winner: bool, can_meet: frozenset[tuple[int, int]] | None
    ) -> ScorePools:
        pairs = list(can_meet or permutations(season.teams, 2))
        if not conditions.game.uses_past_results:
            pairs = pairs[:1]  # One pool serves every pair.
        given = [conditions.between(home, away, phase) for home, away in pairs]
        if season.phases[phase].is_bracket:
            given = [in_a_bracket(usual) | {"needs_winner": needs_winner} for usual in given]
        scores, pool_of_each = conditions.game.sample_scores(given)
        index = season.team_index
        pool_of_pair = np.zeros((len(index), len(index)), dtype=np.intp)
        for (home, away), pool in zip(pairs, pool_of_each, strict=True):
            pool_of_pair[index[home], index[away]] = pool
        return ScorePools(scores, pool_of_pair)

    state = with_games_to_come(season)
    for first in range(0, runs, cost.runs_at_once):
        batch = range(first, min(first + cost.runs_at_once, runs))
        yield Runs(state, Dice(seed, batch), pools)
