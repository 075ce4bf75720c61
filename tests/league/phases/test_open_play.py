import pytest

from tests.helpers import Api, error, score
from tests.nights import Night


@pytest.fixture
def ladder(organizer):
    night = Night(organizer, "ABC", preset="ladder")
    (night.phase,) = night.phase_urls()
    return night


def play(ladder, game, by=None, expect=201):
    home, goals, away = game.split()
    teams = {"home": ladder.ids[home], "away": ladder.ids[away]}
    result = score(*map(int, goals.split("-")))
    return (by or ladder.api).post(f"{ladder.phase}games/", **teams, result=result, expect=expect)


def test_a_ladder_ranks_by_elo_and_says_why(ladder):
    for game in ("A 1-0 B", "A 1-0 B", "C 2-2 A"):
        play(ladder, game)
    table = ladder.table()
    assert {name: row["rating"] for name, row in table.items()} == {
        "A": 1518.87,
        "C": 1500.56,
        "B": 1480.58,
    }
    assert table["A"]["explanation"] == "Above C on Elo rating, 1519 to 1501."
    assert (table["A"]["rating_change"], ladder.problems()) == (-0.56, [])


def test_points_per_game_and_provisional_teams(ladder):
    for game in ("A 1-0 B", "A 0-1 B", "C 9-0 B", "A 1-1 B"):
        play(ladder, game)
    ladder.api.patch(ladder.phase, rank_by="points_per_game")
    assert ladder.table()["C"]["explanation"] == "Above A on points per game, 3.00 to 1.33."
    ladder.api.patch(ladder.phase, min_games=2)
    assert [(name, row["provisional"]) for name, row in ladder.table().items()] == [
        ("A", False),
        ("B", False),
        ("C", True),
    ]
    assert ladder.api.get(f"{ladder.url}forecast/")["rows"][0]["title"] == 1


def test_a_bad_result_leaves_no_fixture(ladder):
    teams = {"home": ladder.ids["A"], "away": ladder.ids["B"]}
    ladder.api.post(
        f"{ladder.phase}games/", **teams, result={"kind": "gridiron_log", "log": "2H"}, expect=400
    )
    assert ladder.fixtures() == []


def test_it_names_no_winner_until_it_is_ended_and_then_seeds_a_final(ladder):
    play(ladder, "C 1-0 B")
    ladder.api.post(f"{ladder.phase}games/", home=ladder.ids["A"], away=ladder.ids["B"])
    final = ladder.add_phase("knockout", entrants=[{"position": 1}, {"position": 2}])
    assert error(ladder.api.post(f"{final}fixtures/", expect=409))["code"] == "phase_not_over"
    assert ladder.honours()["table_winner"] is None
    ladder.api.patch(ladder.phase, ended=True)
    assert error(play(ladder, "A 1-0 B", expect=409))["code"] == "phase_ended"
    ladder.api.post(f"{final}fixtures/")
    assert [(f["home_name"], f["away_name"]) for f in ladder.fixtures()] == [("C", "B"), ("C", "A")]


def test_a_guest_signs_up_and_plays_with_no_organizer(ladder):
    ladder.api.patch(ladder.url, confirmation="opponent")
    code = Api(ladder.api.post(f"{ladder.url}links/", role="viewer", picks_team=True)["token"])
    guests = {}
    for name in "XY":
        joined = code.post(f"{ladder.url}sign-ups/", name=name)
        ladder.ids[name], guests[name] = joined["team"]["id"], Api(joined["token"])
    code.post(f"{ladder.url}sign-ups/", name="x", expect=409)
    play(ladder, "A 0-9 B", guests["X"], 403)
    claim = play(ladder, "X 2-0 Y", guests["X"], 202)
    guests["Y"].post(f"claims/{claim['id']}/confirm/", expect=200)
    assert next(iter(ladder.table())) == "X"
    ladder.api.patch(ladder.url, sign_up=False)
    code.post(f"{ladder.url}sign-ups/", name="Z", expect=403)


def test_another_format_takes_no_such_game(night):
    night.api.post(
        f"{night.phase_urls()[0]}games/", home=night.ids["A"], away=night.ids["B"], expect=400
    )
