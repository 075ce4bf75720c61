import pytest

from tests.helpers import error, score
from tests.nights import Night


def final(organizer, game="soccer", **settings):
    """B hosts the first leg, and A the second."""
    night = Night(organizer, "AB", game, generate=False, preset="none")
    organizer.post(night.add_phase("knockout", final_legs=2, **settings) + "fixtures/")
    return night, night.result_url("B", "A", "playoff"), night.result_url("A", "B", "playoff")


def tie_of(night):
    return night.api.get(f"{night.url}playoffs/")["rounds"][0]["ties"][0]


def test_the_second_leg_waits_for_the_first_and_a_leg_may_be_drawn(organizer):
    night, first, second = final(organizer)
    assert [f["heading"] for f in night.fixtures()] == ["Final, first leg", "Final, second leg"]
    assert error(organizer.post(second, score(1, 0), expect=409))["code"] == "first_leg_unplayed"
    organizer.post(first, score(2, 0))
    assert organizer.post(second, score(1, 1))["outcome"] == "draw"
    tie = tie_of(night)
    assert (tie["winner"]["name"], tie["aggregate"], tie["decided_by"]) == (
        "B",
        {"home": 1, "away": 3},
        "aggregate",
    )
    organizer.delete(first, 409)


def test_a_level_tie_needs_a_shootout_whatever_the_second_legs_score(organizer, nobody):
    night, first, second = final(organizer)
    organizer.post(first, score(2, 1))
    assert error(organizer.post(second, score(1, 0), expect=400))["attr"] == "shootout"
    body = {
        "kind": "soccer_table",
        "home_hand": "JK",
        "away_hand": "",
        "shootout": {"home": 2, "away": 4},
    }
    result = organizer.post(second, body)
    assert (result["outcome"], tie_of(night)["winner"]["name"], tie_of(night)["decided_by"]) == (
        "home",
        "B",
        "shootout",
    )
    assert nobody.post("games/soccer/replay/", result["record"], expect=200)["outcome"] == "home"
    refused = error(organizer.put(first, score(3, 1), expect=409))
    assert f"Fixture {tie_of(night)['fixtures'][1]}" in refused["detail"]
    organizer.put(first, score(3, 2))


@pytest.mark.parametrize(("second_leg", "winner"), [((1, 0), "A"), ((3, 2), "B"), ((2, 1), None)])
def test_away_goals_settle_a_level_tie_unless_they_are_level_too(organizer, second_leg, winner):
    night, first, second = final(organizer, away_goals=True)
    organizer.post(first, score(2, 1))
    organizer.post(second, score(*second_leg), expect=201 if winner else 400)
    tie = tie_of(night)
    assert (tie["winner"] and tie["winner"]["name"], tie["decided_by"]) == (
        winner,
        winner and "away_goals",
    )


def test_a_level_gridiron_tie_goes_to_overtime_in_the_second_leg(organizer, nobody):
    night, first, second = final(organizer, "gridiron")
    league_game = nobody.post("games/gridiron/simulate/", seed=3, expect=200)
    organizer.post(first, score(league_game["home"]["score"], league_game["away"]["score"]))
    result = organizer.post(second.replace("result", "simulate"), seed=3)
    assert len(result["home"]["periods"]) > len(league_game["home"]["periods"])
    assert tie_of(night)["decided_by"] == "aggregate"
    assert error(organizer.put(first, score(99, 0), expect=409))["code"] == "second_leg_played"


def test_a_team_that_withdraws_between_the_legs_loses_the_tie(organizer):
    night, first, _ = final(organizer)
    organizer.post(first, score(9, 0))
    organizer.post(f"{night.url}withdrawals/", team=night.ids["B"], policy="walkover")
    assert (tie_of(night)["winner"]["name"], tie_of(night)["decided_by"]) == ("A", "walkover")


@pytest.mark.parametrize(("legs", "other"), [(1, 2), (2, 1)])
def test_making_fixtures_with_other_legs_never_drops_or_turns_a_played_game(organizer, legs, other):
    night = Night(organizer, generate=False, preset="cup")
    organizer.post(f"{night.url}fixtures/", legs=legs)
    organizer.post(f"fixtures/{night.fixtures()[0]['id']}/result/", score(2, 0))
    before = night.fixtures()
    refused = organizer.post(f"{night.url}fixtures/", legs=other, expect=409)
    assert (error(refused)["code"], night.fixtures()) == ("next_round_played", before)
