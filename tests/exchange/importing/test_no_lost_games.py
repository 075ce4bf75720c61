"""A rematch in open play, and the first line of a typed list, are games like any other."""

import pytest

from tests.helpers import error
from tests.nights import Night

HEADINGS = "Date,Home,Away,Score\n"


@pytest.fixture
def ladder(organizer):
    return Night(organizer, [], generate=False, preset="ladder")


def scores(night):
    return sorted((game["home_score"], game["away_score"]) for game in night.fixtures())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "stored"),
    [
        ("2027-01-08,Rovers,City,2-1", "2027-01-15,Rovers,City,2-1", [(2, 1), (2, 1)]),
        ("2027-01-08,Rovers,City,2-1", "2027-01-15,Rovers,City,0-3", [(0, 3), (2, 1)]),
        ("2027-01-08,Rovers,City,2-1", "2027-01-15,City,Rovers,1-2", [(1, 2), (2, 1)]),
        ("2027-01-08 19:00,Rovers,City,2-1", "2027-01-08 19:30,Rovers,City,2-1", [(2, 1), (2, 1)]),
        ("2027-01-08 19:00,Rovers,City,2-1", "2027-01-08 19:30,Rovers,City,0-3", [(0, 3), (2, 1)]),
        (",Rovers,City,2-1", ",Rovers,City,0-3", [(0, 3), (2, 1)]),
        (",Rovers,City,2-1", "2027-01-15,Rovers,City,2-1", [(2, 1), (2, 1)]),
        ("2027-01-08 19:00,Rovers,City,2-1", "2027-01-08,Rovers,City,2-1", [(2, 1)]),
        ("2027-01-08,Rovers,City,", "2027-01-08,Rovers,City,2-1", [(2, 1)]),
    ],
)
def test_in_open_play_a_row_is_a_stored_game_only_at_the_same_time(ladder, first, second, stored):
    ladder.upload(HEADINGS + first)
    ladder.api.request("POST", f"{ladder.url}import/", (HEADINGS + second).encode(), "text/csv")
    assert scores(ladder) == stored
    assert ladder.upload(HEADINGS + second, expect=200)["unchanged"] == 1
    assert scores(ladder) == stored


def test_another_score_at_the_same_time_is_a_conflict(ladder):
    ladder.upload(HEADINGS + "2027-01-08,Rovers,City,2-1")
    refusal = ladder.upload(HEADINGS + "2027-01-08,Rovers,City,0-3", expect=409)
    assert "its own time of day" in error(refusal)["detail"]


def test_the_same_score_twice_in_a_day_is_two_games_in_open_play_alone(ladder, organizer):
    file = HEADINGS + "2027-01-09,A,B,11-7\n2027-01-09,A,B,9-11\n2027-01-09,A,B,11-7"
    report = ladder.upload(file)
    assert (report["rows"], report["left_out"]) == (3, [])
    assert ladder.upload(file, expect=200)["unchanged"] == 3
    assert scores(ladder) == [(9, 11), (11, 7), (11, 7)]
    league = Night(organizer, [], generate=False)
    assert [entry["row"] for entry in league.upload(file)["left_out"]] == [4]


def test_an_undated_row_that_is_taken_for_a_stored_game_is_named(ladder):
    ladder.upload("Home,Away,Score\nA,B,2-1")
    report = ladder.upload("Home,Away,Score\nA,B,2-1\nA,B,2-1")
    assert (report["unchanged"], scores(ladder)) == (1, [(2, 1), (2, 1)])
    assert "row 2" in report["warnings"][-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "title", ["", "Results\n", "Home v Away\n", "Season 26-27 results\n", "Friday - week 3\n"]
)
@pytest.mark.parametrize(
    "games",
    [
        "Alder 2-1 Birch\nBirch 0-0 Cedar\nCedar 1-3 Alder",
        "Alder 2:1 Birch\nBirch 0:0 Cedar\nCedar 1:3 Alder",
        "Alder v Birch\nBirch v Cedar\nCedar v Alder",
    ],
)
def test_a_typed_list_keeps_its_first_game(organizer, title, games):
    night = Night(organizer, [], generate=False)
    night.upload(title + games)
    assert [game["home_name"] for game in night.fixtures()] == ["Alder", "Birch", "Cedar"]


def test_a_first_game_whose_teams_do_not_play_again_is_kept(organizer):
    night = Night(organizer, [], generate=False)
    night.upload("Alder 2-1 Birch\nCedar 0-0 Damson\nElm 1-3 Fir", "columns=teams:%231")
    assert scores(night) == [(0, 0), (1, 3), (2, 1)]
