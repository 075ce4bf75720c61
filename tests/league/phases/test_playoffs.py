import pytest

from tests.helpers import error, score, slow_except
from tests.nights import Night


@pytest.fixture
def seeded(night):
    """A v D and B v C, with a third-place game."""
    night.finish_in_order()
    night.api.post(f"{night.url}playoffs/", size=4, third_place=True)
    return night


def bracket(night):
    return night.api.get(f"{night.url}playoffs/")


def last_round(night):
    ties = bracket(night)["rounds"][-1]["ties"]
    return [[tie[side] and tie[side]["name"] for side in ("home", "away")] for tie in ties]


def test_winners_advance_to_a_champion(seeded):
    assert [r["name"] for r in bracket(seeded)["rounds"]] == ["Semi-finals", "Final"]
    seeded.play("A 0-1 D", stage="playoff")
    assert (last_round(seeded), len(seeded.fixtures("stage=playoff"))) == (
        [["D", None], ["A", None]],
        2,
    )
    seeded.play("B 2-0 C", "B 0-3 D", "A 1-0 C", stage="playoff")
    assert bracket(seeded)["champion"]["name"] == "D"


def test_a_playoff_game_changes_no_table_head_to_head_or_sheet(seeded):
    seeded.api.patch(seeded.url, tiebreakers=["head_to_head_points"], points={"win": 0, "draw": 0})
    before = seeded.table(), seeded.sheet("D") | {"knockout": None}
    goals = [{"number": 9, "goals": 5}]
    seeded.api.post(seeded.result_url("A", "D", "playoff"), score(0, 5, away_scorers=goals))
    assert (seeded.table(), seeded.sheet("D") | {"knockout": None}) == before
    knockout = seeded.sheet("D")["knockout"]
    assert (knockout["games"][0]["tie"], knockout["squad"][8]["total"]) == ("Semi-final", 5)
    assert (seeded.scorers(), seeded.scorers("stage=league")) == ([("Player 9", 5)], [])


def test_a_level_playoff_result_needs_a_shootout(seeded):
    url = seeded.result_url("A", "D", "playoff")
    assert error(seeded.api.post(url, score(2, 2), expect=400))["attr"] == "shootout"
    seeded.api.post(url, score(2, 1, shootout={"home": 4, "away": 3}), expect=400)
    result = seeded.api.post(url, score(2, 2, shootout={"home": 3, "away": 4}))
    assert (result["outcome"], result["shootout"]) == ("away", {"home": 3, "away": 4})


def test_a_level_gridiron_playoff_is_refused(gridiron):
    gridiron.api.post(f"{gridiron.url}playoffs/", size=2, order=[gridiron.ids[n] for n in "AB"])
    refused = gridiron.api.post(gridiron.result_url("A", "B", "playoff"), score(7, 7), expect=400)
    assert "overtime" in error(refused)["detail"]


def test_a_playoff_walkover_moves_its_winner_on(seeded):
    url = seeded.result_url("A", "D", "playoff")

    seeded.api.post(url, kind="walkover", winner="away")
    assert last_round(seeded)[0] == ["D", None]


def test_reversing_a_semi_final_replaces_the_finalist(seeded):
    seeded.play("A 1-0 D", "B 1-0 C", stage="playoff")
    seeded.api.put(seeded.result_url("A", "D", "playoff"), score(0, 1))
    assert last_round(seeded) == [["B", "D"], ["A", "C"]]
    final = seeded.fixtures("stage=playoff")[2]
    assert (final["home"], final["away"]) == (seeded.ids["B"], seeded.ids["D"])
    seeded.api.delete(seeded.result_url("A", "D", "playoff"))
    assert len(seeded.fixtures("stage=playoff")) == 2


def test_a_semi_final_cannot_be_reversed_once_the_final_is_played(seeded):
    seeded.play("A 1-0 D", "B 1-0 C", "A 1-0 B", stage="playoff")
    url, before = seeded.result_url("A", "D", "playoff"), seeded.fixtures()
    refused = seeded.api.put(url, score(0, 1), expect=409)
    assert f"Fixture {seeded.fixture('A', 'B', 'playoff')}" in error(refused)["detail"]
    seeded.api.delete(url, 409)
    assert seeded.fixtures() == before
    assert seeded.api.put(url, score(2, 0))["revision"] == 2


def test_playoffs_are_not_seeded_by_accident(night):
    url = f"{night.url}playoffs/"
    assert error(night.api.post(url, size=2, expect=409))["code"] == "league_not_over"
    night.finish_in_order()
    night.api.patch(night.url, tiebreakers=[])
    night.api.post(f"{night.url}adjustments/", team=night.ids["C"], points=6, reason="Level with B")
    assert error(night.api.post(url, size=2, expect=409))["code"] == "shared_position"
    assert not night.api.post(url, size=2, order=[night.ids["D"], night.ids["A"]])[
        "seeding_outdated"
    ]


def test_seeding_again_never_wipes_a_result(seeded):
    url = f"{seeded.url}playoffs/"
    seeded.api.post(url, size=4, third_place=True, expect=200)
    seeded.api.post(url, size=3)
    seeded.play("B 1-0 C", stage="playoff")
    seeded.api.post(url, size=4, expect=409)
    seeded.api.delete(url, 409)
    seeded.api.delete(seeded.result_url("B", "C", "playoff"))
    seeded.api.delete(url)
    assert seeded.fixtures("stage=playoff") == []


def test_a_league_change_after_seeding_is_taken_and_flagged(seeded):
    made = seeded.api.post(
        f"{seeded.url}adjustments/", team=seeded.ids["D"], points=7, reason="Gift"
    )
    assert bracket(seeded)["seeding_outdated"]
    seeded.api.delete(f"adjustments/{made['id']}/")
    assert not bracket(seeded)["seeding_outdated"]


def test_the_bracket_owns_its_fixtures_and_its_teams(seeded):
    url = f"fixtures/{seeded.fixture('A', 'D', 'playoff')}/"
    seeded.api.patch(url, away=seeded.ids["C"], expect=409)
    seeded.api.delete(url, 409)


def test_a_later_round_is_never_dated_before_an_earlier_one(organizer):
    night = Night(organizer, "ABCDE", generate=False, legs=1)
    organizer.post(f"{night.url}fixtures/", start="2027-01-01T19:00")
    night.finish_in_order()
    organizer.post(f"{night.url}playoffs/", size=5)
    first_round = f"fixtures/{night.fixture('D', 'E', 'playoff')}/"
    organizer.patch(first_round, scheduled_at="2026-01-01T19:00", expect=400)
    organizer.patch(first_round, scheduled_at="2027-06-01T19:00")
    organizer.post(f"{night.url}simulate/", expect=200)
    times = [fixture["scheduled_at"] for fixture in night.fixtures()]
    assert times == sorted(times)
    assert times[-1] == "2027-06-15T19:00:00Z"


@pytest.mark.parametrize("game", slow_except(["soccer", "gridiron"], "gridiron"))
def test_simulation_plays_through_to_a_champion_who_gets_the_honours(organizer, game):
    night = Night(organizer, "ABCDEF", game, legs=1)
    honours = f"leagues/{night.league}/honours/"
    assert organizer.all(honours)[0]["table_winner"] is None
    night.finish_in_order()
    organizer.post(f"{night.url}playoffs/", size=6, third_place=True)
    run = organizer.post(f"{night.url}simulate/", seed=3, expect=200)
    assert (run["played"], run["remaining"]) == (6, 0)
    (season,) = organizer.all(honours)
    assert (season["finished"], season["table_winner"]["name"]) == (True, "A")
    assert season["playoff_champion"] == bracket(night)["champion"] is not None
    if game == "soccer":
        assert season["top_scorer"]["goals"] == night.scorers()[0][1]


def test_a_team_with_no_fixture_yet_stops_the_seeding_and_can_still_win(night):
    night.finish_in_order()
    night.join("E")
    assert (
        "E has no fixture"
        in error(night.api.post(f"{night.url}playoffs/", size=2, expect=409))["detail"]
    )
    rows = night.api.get(f"{night.url}forecast/")["rows"]
    assert not any(row["clinched"] for row in rows)
    assert [row["team"]["name"] for row in rows if row["eliminated"]] == ["C", "D"]


def test_the_final_keeps_its_history_when_a_semi_final_is_reversed_or_deleted(seeded):
    seeded.play("A 1-0 D", "B 1-0 C", "A 2-0 B", stage="playoff")
    final, semi = seeded.fixture("A", "B", "playoff"), seeded.result_url("A", "D", "playoff")
    seeded.api.delete(f"fixtures/{final}/result/")
    seeded.api.delete(semi)
    seeded.api.get(f"fixtures/{final}/", 404)
    seeded.api.post(semi, score(0, 1))
    assert seeded.fixture("B", "D", "playoff") == final
    history = seeded.api.all(f"fixtures/{final}/history/")
    assert [(h["action"], seeded.names([h["home"], h["away"]])) for h in history] == [
        ("recorded", "AB"),
        ("deleted", "AB"),
    ]


def test_unplayed_ties_follow_a_later_league_game_and_played_ones_stay(organizer):
    night = Night(organizer, generate=False, legs=1)
    organizer.post(f"{night.url}fixtures/", start="2027-01-01T19:00")
    night.finish_in_order()
    organizer.post(f"{night.url}playoffs/", size=4)
    night.play("A 1-0 D", stage="playoff")
    organizer.put(night.result_url("A", "D"), score(1, 0, played_at="2027-03-01T19:00"))
    assert [f["scheduled_at"][:10] for f in night.fixtures("stage=playoff")] == [
        "2027-01-22",
        "2027-03-08",
    ]
    organizer.post(night.result_url("B", "C", "playoff"), score(1, 0, played_at="2027-03-08T19:00"))
    too_soon = score(1, 0, played_at="2027-03-07T19:00")
    assert (
        error(organizer.post(night.result_url("A", "B", "playoff"), too_soon, expect=400))["attr"]
        == "played_at"
    )


def test_playoff_rounds_follow_the_league_when_a_team_leaves_it(night):
    night.finish_in_order()
    night.join("E")
    night.api.post(f"{night.url}fixtures/")
    night.api.post(f"{night.url}playoffs/", size=2, order=[night.ids["A"], night.ids["B"]])
    night.api.delete(f"teams/{night.ids['E']}/")
    assert night.fixtures("stage=playoff")[0]["round"] == bracket(night)["rounds"][0]["round"] == 7


def test_a_champion_who_later_withdraws_keeps_the_honour(seeded):
    seeded.play("A 1-0 D", "B 1-0 C", "A 2-0 B", stage="playoff")
    seeded.api.post(f"{seeded.url}withdrawals/", team=seeded.ids["A"], policy="annul")
    assert seeded.api.all(f"leagues/{seeded.league}/honours/")[0]["playoff_champion"]["name"] == "A"
