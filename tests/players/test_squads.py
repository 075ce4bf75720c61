import pytest

from tests.helpers import error, score


@pytest.fixture
def squad(night):
    return f"teams/{night.ids['A']}/squad/"


def goals(*shirts):
    return score(9, 0, home_scorers=[{"number": number, "goals": 1} for number in shirts])


def test_a_new_team_has_eleven_shirts_with_the_goalkeeper_last(night, squad):
    players = night.api.get(squad)
    assert [player["number"] for player in players] == list(range(1, 12))
    assert players[-1]["position"] == "GK"
    assert night.api.put(squad, players) == players


def test_two_players_with_one_name_stay_two_players(night, squad):
    night.api.put(squad, [{"number": 3, "name": "Twin"}, {"number": 4, "name": "Twin"}])
    night.api.post(night.result_url("A", "B"), goals(3, 4))
    assert night.scorers() == [("Twin", 1), ("Twin", 1)]
    assert [row["position"] for row in night.api.all(f"{night.url}scorers/")] == [1, 1]


def test_renaming_a_player_or_passing_on_a_shirt_moves_no_goals(night, squad):
    url = night.result_url("A", "B")
    night.api.post(url, goals(9))
    night.api.put(squad, [{"number": 9, "name": "Old Nine"}])
    night.api.put(squad, [{"id": None, "number": 9, "name": "New Nine"}])
    night.api.put(url, goals(9, 9))
    night.api.post(night.result_url("A", "C"), goals(9))
    assert night.scorers() == [("Old Nine", 2), ("New Nine", 1)]
    former = night.sheet("A")["squad"][-1]
    assert (former["name"], former["number"], former["total"]) == ("Old Nine", None, 2)


def test_two_players_can_swap_shirts(night, squad):
    one, two, *_ = night.api.get(squad)
    swapped = night.api.put(squad, [one | {"number": 2}, two | {"number": 1}])
    assert [player["id"] for player in swapped[:2]] == [two["id"], one["id"]]


def test_a_bad_squad_changes_nothing(night, squad):
    before = night.api.get(squad)
    rival = night.api.get(f"teams/{night.ids['B']}/squad/")[1]
    first = before[0] | {"name": "Changed"}
    for second, attr in ((first, "1.number"), (first | {"number": 2}, "1.id"), (rival, "1.id")):
        assert error(night.api.put(squad, [first, second], expect=400))["attr"] == attr
    assert night.api.get(squad) == before


def test_a_shirt_has_one_wearer(night):
    night.api.post("players/", team=night.ids["A"], number=9, name="Second Nine", expect=409)
    assert night.api.post("players/", team=night.ids["A"], name="Reserve")["number"] is None


def test_a_scorer_cannot_be_deleted_and_an_empty_shirt_can_still_score(night, squad):
    nine = night.api.get(squad)[8]["id"]
    night.api.delete(f"players/{nine}/")
    scorer = night.api.post(night.result_url("A", "B"), goals(9))["home"]["scorers"][0]
    night.api.delete(f"players/{scorer['player']}/", 409)
    assert night.scorers() == [("Player 9", 1)]


def test_the_sheet_takes_notes_and_ignores_what_is_sent_back(night):
    url = f"{night.url}sheets/{night.ids['A']}/"
    assert (
        night.api.patch(url, night.sheet("A") | {"notes": "Red\nshirts"})["notes"] == "Red\nshirts"
    )


def test_a_correction_never_credits_one_player_under_two_shirts(night, squad):
    url, players = night.result_url("A", "B"), night.api.get(squad)
    night.api.post(url, score(1, 0))
    night.api.delete(f"players/{players[2]['id']}/")
    night.api.patch(f"players/{players[4]['id']}/", number=3)
    night.api.put(url, goals(3, 5))
    assert night.scorers() == [("Player 3", 1), ("Player 5", 1)]
