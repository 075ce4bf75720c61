from tests.helpers import error, score
from tests.nights import Night


def test_a_bye_is_not_a_win_and_an_unplayed_game_is_not_a_goalless_draw(organizer):
    night = Night(organizer, "ABC")
    organizer.post(f"{night.url}simulate/", through_round=1, expect=200)
    rows = night.table().values()
    assert sorted(row["played"] for row in rows) == [0, 1, 1]
    assert [(row["points"], row["form"]) for row in rows if not row["played"]] == [(0, "")]


def test_a_row_has_its_figures_and_its_reason(night):
    night.play("A 4-1 B", "C 2-1 D", "B 2-2 A", "D 0-0 C")
    assert night.table()["A"] == {
        **{"position": 1, "team": {"id": night.ids["A"], "name": "A"}, "played": 2, "won": 1},
        **{"drawn": 1, "lost": 0, "goals_for": 6, "goals_against": 3, "goal_difference": 3},
        **{"win_fraction": 0.75, "adjustment": 0, "points": 4, "withdrawn": False},
        **{"points_per_game": 2, "rating": 1509.42, "rating_change": -0.58, "provisional": False},
        "inactive": False,
        "real_record": None,
        "record": "1–0–1",
        "form": "WD",
        "byes": 0,
        "decided_by": "goal_difference",
        "explanation": "Above C on goal difference, +3 to +1.",
    }


def test_venue_and_through_round_narrow_the_table(night):
    night.finish_in_order()
    assert [row["won"] for row in night.table("venue=home").values()] == [3, 2, 1, 0]
    assert {row["played"] for row in night.table("through_round=2").values()} == {2}
    assert error(night.api.get(f"{night.url}standings/?venue=moon", 400))["attr"] == "venue"


def test_custom_points_keep_those_that_are_left_out(night):
    night.play("A 1-0 B")
    assert night.api.patch(night.url, points={"loss": 1})["points"] == {
        "win": 3,
        "draw": 1,
        "loss": 1,
    }
    assert night.table()["B"]["points"] == 1


def test_a_team_on_minus_three_is_below_a_team_on_zero(night):
    made = night.api.post(f"{night.url}adjustments/", team=night.ids["A"], points=-3, reason="Late")
    assert [(name, row["points"]) for name, row in night.table().items()][-2:] == [
        ("D", 0),
        ("A", -3),
    ]
    assert night.api.all(f"{night.url}adjustments/") == [made]
    night.api.delete(f"adjustments/{made['id']}/")
    assert night.table()["A"]["points"] == 0


def test_a_double_forfeit_is_a_loss_for_both_with_no_goals(night):
    night.api.post(night.result_url("A", "B"), kind="walkover", winner="neither")
    for row in (night.table()["A"], night.table()["B"]):
        assert (row["lost"], row["drawn"], row["points"], row["goals_against"]) == (1, 0, 0, 0)


def test_the_etag_holds_until_the_table_changes(night):
    path = f"{night.url}standings/"
    held = {"If-None-Match": night.api.request("GET", path)["ETag"]}
    assert night.api.request("GET", path, headers=held).status_code == 304
    night.api.post(night.result_url("A", "B"), score(1, 0))
    assert night.api.request("GET", path, headers=held).status_code == 200


def test_the_all_time_record_spans_seasons_and_can_be_against_one_team(night):
    api, ids = night.api, night.ids
    night.play("A 2-0 B", "C 1-0 A")
    later = api.post("seasons/", league=night.league, name="Later", teams=list(ids.values()))
    fixture = api.post("fixtures/", season=later["id"], home=ids["B"], away=ids["A"])
    api.post(f"fixtures/{fixture['id']}/result/", score(3, 3))
    overall = api.get(f"teams/{ids['A']}/record/")
    assert [overall[key] for key in ("played", "won", "drawn", "lost", "goals_for")] == [
        3,
        1,
        1,
        1,
        5,
    ]
    against = api.get(f"teams/{ids['A']}/record/?opponent={ids['B']}")
    assert (against["played"], against["lost"], against["opponent"]["name"]) == (2, 0, "B")
    api.get(f"teams/{ids['A']}/record/?opponent={ids['A']}", 400)
