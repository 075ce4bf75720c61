"""The odds as the API and the pages give them."""

import re
from collections import Counter

import pytest
from django.test import Client

from games.engine import GAMES
from league.phases.formats import FORMATS
from tests.helpers import error, score, slow_except
from tests.nights import Night
from tests.web.pages import markup_of

TOP_TWO = [{"position": 1}, {"position": 2}]
SHAPES = {
    "league": [("round_robin", {"legs": 1})],
    "swiss and a final": [("swiss", {"rounds": 2}), ("knockout", {"entrants": TOP_TWO})],
    "series": [("knockout", {"best_of": 3})],
    "two legs to the better seed": [("knockout", {"legs": 2, "level_tie": "better_seed"})],
    "double elimination": [("double_elimination", {})],
    "divisions": [("round_robin", {"group_count": 2, "promotion": 1, "draw": "as_listed"})],
}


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


def titles(night, query=""):
    rows = night.api.get(f"{night.url}forecast/?{query}")["rows"]
    return {row["team"]["name"]: row["title"] for row in rows}


def page(night, path="forecast/"):
    night.api.patch(f"leagues/{night.league}/", visibility="public")
    return markup_of(Client().get(f"/{night.url}{path}"))


def test_the_forecast_of_a_swiss_plays_the_rounds_to_come_as_the_odds_do(organizer):
    night = Night(organizer, "ABCDEFGHIJKLMNOP", preset="swiss")
    organizer.post(f"{night.url}simulate/", seed=1, through_round=1, expect=200)
    assert titles(night) == {name: row["champion"] for name, row in odds(night).items()}
    assert max(titles(night).values()) < 0.25


def test_a_leg_with_no_fixtures_is_played_too_and_the_page_says_so(organizer):
    night = Night(organizer, "ABC", generate=False)
    night.upload("Home,Away,Score\nA,B,3-0\nA,C,3-0\nB,C,1-1")
    assert titles(night) == {name: row["champion"] for name, row in odds(night).items()}
    assert 0.6 < titles(night)["A"] < 0.99
    assert "They include the games that have no fixture yet." in page(night)


def test_a_season_that_cannot_name_a_champion_has_no_chance_of_one(organizer):
    ladder = Night(organizer, preset="ladder", generate=False)
    assert {row["champion"] for row in odds(ladder).values()} == {None}
    groups = Night(organizer, generate=False, preset="none")
    groups.add_phase("round_robin", group_count=2)
    rows = odds(groups).values()
    assert {row["champion"] for row in rows} == {None}
    assert [row["phases"][0]["wins"] for row in rows] == pytest.approx([0.5] * 4, abs=0.02)
    assert "Wins its group" in page(groups)


def test_a_team_that_cannot_be_caught_is_through_and_one_that_has_lost_is_out(organizer):
    night = Night(organizer, "ABCDEF", legs=1)
    playoffs = night.add_phase("knockout", entrants=[{"position": n + 1} for n in range(4)])
    for game in night.fixtures():
        if {game["home_name"], game["away_name"]} != {"E", "F"}:
            goals = (1, 0) if game["home"] < game["away"] else (0, 1)
            organizer.post(f"fixtures/{game['id']}/result/", score(*goals))
    rows = odds(night)
    assert [(rows[n]["phases"][1]["enters"], rows[n]["phases"][1]["settled"]) for n in "DE"] == [
        (1, ["enters"]),
        (0, ["enters", "wins"]),
    ]
    assert (
        re.findall("<small>(Through|Out)</small>", page(night, "")) == ["Through"] * 4 + ["Out"] * 2
    )
    night.finish_in_order()
    organizer.post(f"{playoffs}fixtures/")
    night.play("A 1-0 D", stage="playoff")
    rows = odds(night)
    assert (rows["D"]["champion"], "champion" in rows["D"]["settled"]) == (0, True)
    assert "champion" not in rows["A"]["settled"]
    assert "Goes on" not in page(night)


def test_a_league_that_is_won_says_so_everywhere(organizer):
    night = Night(organizer, "ABC")
    night.play("A 1-0 B", "B 0-1 A", "A 1-0 C", "C 0-1 A")
    assert "champion" in odds(night)["A"]["settled"]
    assert ("<b>Yes</b>" in page(night), "&gt;99%" in page(night)) == (True, False)
    assert "<small>Champion</small>" in page(night, "")


@pytest.mark.slow
def test_a_result_in_one_conference_leaves_the_other_alone(organizer):
    areas = [f"{side}FC {area}" for side in "AN" for area in ("East", "North", "South", "West")]
    table = "\n".join(f"T{n}, {18 + n % 11}, {19 + n % 7}, {areas[n // 4]}" for n in range(32))
    replay = {"name": "Replay", "table": table, "playoffs": 7, "schedule": "divisions"}
    url = f"seasons/{organizer.post('replays/', **replay)['season']['id']}/"

    def going_on():
        answer = organizer.get(f"{url}odds/")
        assert answer["runs"] >= 2500
        rows = sorted(answer["rows"], key=lambda row: row["team"]["id"])
        return [sum(phase["enters"] for phase in row["phases"][1:3]) for row in rows]

    before = going_on()
    game = next(f for f in organizer.all("fixtures/") if f["home_name"] == "T0")
    organizer.post(f"fixtures/{game['id']}/result/", score(50, 0))
    after = going_on()
    assert after[0] > before[0] + 0.03
    assert after[16:] == pytest.approx(before[16:], abs=0.01)


def test_a_cup_of_one_team_has_no_odds_yet(organizer):
    night = Night(organizer, "A", generate=False, preset="cup")
    assert error(night.api.get(f"{night.url}odds/", 409))["code"] == "too_few_teams"
    assert "will appear here" in page(night)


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
