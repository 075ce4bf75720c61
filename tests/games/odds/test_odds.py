"""The odds beside their plain twin, which plays the real season with `simulate/`."""

from collections import Counter
from math import sqrt

import pytest
from django.db import transaction

from accounts.actor import OPERATOR
from games.engine import GAMES
from games.simulation.services import simulate_season
from league.models import Season
from league.phases.formats import FORMATS
from league.seasons.queries.loading import load_season
from tests.helpers import error, score, slow_except
from tests.nights import Night

TOP_TWO = [{"position": 1}, {"position": 2}]
SHAPES = {
    "league": [("round_robin", {"legs": 1})],
    "swiss and a final": [("swiss", {"rounds": 2}), ("knockout", {"entrants": TOP_TWO})],
    "series": [("knockout", {"best_of": 3})],
    "two legs to the better seed": [("knockout", {"legs": 2, "level_tie": "better_seed"})],
    "double elimination": [("double_elimination", {})],
    "divisions": [("round_robin", {"group_count": 2, "promotion": 1, "draw": "as_listed"})],
}
TWIN_RUNS = 60
# With even teams, odds that mixed up the two sides of a game would pass.
UNEVEN_TEAMS = {"A": (17, 28), "B": (30, 19), "C": (24, 24), "D": (21, 20)}


def under_way(organizer, shape, game="soccer"):
    night = Night(organizer, "ABCD", game, generate=False, preset="none")
    for format, fields in SHAPES[shape]:
        lots = {} if FORMATS[format].is_bracket else {"lots": list(night.ids.values())}
        night.add_phase(format, **fields, **lots)
    organizer.post(f"{night.phase_urls()[0]}fixtures/")
    organizer.post(f"fixtures/{night.fixtures()[0]['id']}/result/", score(9, 0))
    return night


def odds(night, query=""):
    return {row["team"]["name"]: row for row in night.api.get(f"{night.url}odds/?{query}")["rows"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "game"),
    [*((shape, "gridiron") for shape in SHAPES), ("league", "soccer"), ("series", "soccer")],
)
def test_the_odds_agree_with_real_seasons(organizer, shape, game):
    night, champions = under_way(organizer, shape, game), Counter()
    for name, (scored, allowed) in UNEVEN_TEAMS.items() if game == "gridiron" else ():
        organizer.patch(f"teams/{night.ids[name]}/", average_scored=scored, average_allowed=allowed)
    for seed in range(TWIN_RUNS):
        with transaction.atomic():
            simulate_season(actor=OPERATOR, season=(season := Season.objects.get()), seed=seed)
            champions[load_season(season).champion.name] += 1 / TWIN_RUNS
            transaction.set_rollback(True)
    for name, row in odds(night).items():
        chance = row["champion"]
        assert abs(champions[name] - chance) <= 0.01 + 3.2 * sqrt(chance * (1 - chance) / TWIN_RUNS)


@pytest.mark.parametrize("shape", slow_except(SHAPES, "swiss and a final", "divisions"))
def test_the_chances_add_up_and_what_has_happened_is_certain(organizer, shape):
    night = under_way(organizer, shape)
    assert sum(row["champion"] for row in odds(night, "runs=50").values()) == pytest.approx(1)
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    rows = odds(night, "runs=5")
    assert rows[night.honours()["champion"]["name"]]["champion"] == 1
    assert sum(row["promoted"] + row["relegated"] for row in rows.values()) == 2 * (
        shape == "divisions"
    )


@pytest.mark.slow
def test_a_series_has_the_odds_that_arithmetic_gives(organizer):
    night = under_way(organizer, "series")
    game = night.fixtures("status=scheduled&team=" + str(night.ids["A"]))[0]
    row = odds(night, f"runs=4000&fixture={game['id']}")["A"]
    assert row["phases"][0]["reaches"] == [1, pytest.approx(0.75, abs=0.04)]
    assert (row["if_away"], row["if_home"]) == pytest.approx((0.5, 0.25), abs=0.05)
    assert row["if_draw"] is None


def test_bad_input_is_named(night):
    for query in ("runs=20001", "fixture=999999"):
        assert error(night.api.get(f"{night.url}odds/?{query}", 400))["attr"] == query.split("=")[0]


def test_league_overtime_is_one_period_and_leaves_fewer_ties():
    game, ties = GAMES["gridiron"], Counter()
    for has_overtime in (False, True):
        given = {"house_rules": {"league_overtime": has_overtime, "drives_per_quarter": 1}}
        reports = [game.referee(game.simulate(seed, given)) for seed in range(300)]
        assert max(len(report.home.periods) for report in reports) == 4 + has_overtime
        ties[has_overtime] = sum(report.outcome == "draw" for report in reports)
        scores = game.sample_scores([given])[0][0]
        assert (scores[:, 0] == scores[:, 1]).mean() == pytest.approx(
            ties[has_overtime] / 300, abs=0.035
        )
    assert 0 < ties[True] < ties[False]
