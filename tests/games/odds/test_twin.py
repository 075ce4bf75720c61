"""The arrays beside their plain twin, which is `advance` with drawn scores."""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random

import pytest

from config.errors import Refusal
from games.odds.queries.odds import odds_of
from games.odds.rules.settled import Settled
from games.results.queries.conditions import SeasonConditions
from league.state import walkovers
from tests.games.odds.shapes import SHAPES
from tests.helpers import slow_except
from tests.seasons_in_memory import Table, entry, played_out, what_happened

TWIN_RUNS = 250
# With even teams, odds that mixed up the two sides of a game would pass.
AVERAGES = [(17, 28), (33, 17), (24, 24), (21, 20), (28, 30), (14, 31), (27, 21), (20, 26)]


def new_season(shape, seed, game="soccer"):
    teams = [entry(101 + number) for number in range(8)]
    if game == "gridiron":
        names = ("average_scored", "average_allowed")
        facts = (dict(zip(names, pair, strict=True)) for pair in AVERAGES)
        teams = [replace(team, facts=own) for team, own in zip(teams, facts, strict=True)]
    return Table(SHAPES[shape], seed, teams, game)


def chances_in(odds):
    chances = {}
    for row in odds.rows:
        for name in ("champion", "promoted", "relegated"):
            chances[name, None, row.team.id] = getattr(row, name) or 0
        for phase in row.phases:
            chances["enters", phase.phase, row.team.id] = phase.enters
            chances["wins", phase.phase, row.team.id] = phase.wins
    return chances


def verdicts_in(settled):
    verdicts = {}
    for name in ("champion", "promoted", "relegated"):
        verdicts |= {(name, None, team): v for team, v in getattr(settled, name).items()}
    for name in ("enters", "wins"):
        for pk, by_team in getattr(settled, name).items():
            verdicts |= {(name, pk, team): verdict for team, verdict in by_team.items()}
    return {what: verdict for what, verdict in verdicts.items() if verdict is not None}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "has_a_leaver"),
    [
        *((shape, False) for shape in SHAPES),
        ("swiss and a final", True),
        ("double elimination", True),
        ("a promotion playoff", True),
    ],
)
def test_the_odds_agree_with_seasons_that_are_played_out(shape, has_a_leaver):
    table, rng = new_season(shape, 1, "gridiron"), Random(1)
    for _ in range(2):
        table.make(table.play)
    if has_a_leaver:
        table.make(lambda state: walkovers.withdraw(state, 103, "walkover"))
    state = table.state
    for pk in state.phases:
        state = state.with_phase(pk, lots=[])
    conditions = SeasonConditions(state)

    @cache
    def pool(home, away, phase, needs_winner):
        given = conditions.between(home, away, phase) | {"needs_winner": needs_winner}
        return conditions.game.sample_scores([given])[0][0].tolist()

    def scores(game):
        return rng.choice(pool(*game.teams, game.phase, game.needs_winner and not game.first_leg))

    counts = Counter()
    for _ in range(TWIN_RUNS):
        counts.update(what_happened(played_out(state, rng, scores)))
    for what, chance in chances_in(odds_of(state, runs=4000)).items():
        error = sqrt(chance * (1 - chance) / TWIN_RUNS)
        assert abs(counts[what] / TWIN_RUNS - chance) <= 0.012 + 3.5 * error, what


def wild_scores(rng):
    """Some teams nearly always win, by any margin, so that unlikely endings come up."""
    strength = {team: rng.random() for team in range(200)}

    def scores(game):
        winning = (rng.choice([1, 2, 60]), 0)
        if rng.random() < 0.25:
            return rng.choice([(0, 0), (9, 9), winning, winning[::-1]])
        return winning if strength[game.home] > strength[game.away] else winning[::-1]

    return scores


@pytest.mark.parametrize("shape", slow_except(SHAPES, "conferences", "a relegation playoff"))
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 8), marks=pytest.mark.stress)])
def test_no_ending_overturns_what_is_settled(shape, seeds):
    settled_early = 0
    for seed in seeds:
        table = new_season(shape, seed)
        while not table.state.is_finished:
            state, verdicts = table.state, verdicts_in(Settled(table.state))
            for _ in range(4):
                try:
                    happened = what_happened(played_out(state, table.rng, wild_scores(table.rng)))
                except Refusal:
                    continue
                assert {what: what in happened for what in verdicts} == verdicts, seed
                settled_early += sum(name != "enters" for name, _, _ in verdicts)
            is_meddling = seed % 2 and table.rng.random() < 0.15
            try:
                if not table.make(table.withdraw if is_meddling else table.play):
                    break
            except Refusal:
                break
    assert settled_early
