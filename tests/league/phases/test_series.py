import pytest

from tests.helpers import error, score, slow_except
from tests.nights import Night


def cup(organizer, teams="AB", game="soccer", format="knockout", **settings):
    night = Night(organizer, teams, game, generate=False, preset="none")
    night.phase = night.add_phase(format, **settings)
    organizer.post(f"{night.phase}fixtures/")
    return night


def final(night):
    return night.api.get(f"{night.phase}bracket/")["rounds"][-1]["ties"][0]


def url_of(night, index):
    return f"fixtures/{night.fixtures()[index]['id']}/result/"


def test_a_game_appears_when_it_is_needed_and_cannot_be_made_needless(organizer):
    night = cup(organizer, final_best_of=3)
    assert [(f["home_name"], f["heading"]) for f in night.fixtures()] == [
        ("A", "Final, game 1"),
        ("B", "Final, game 2"),
    ]
    organizer.post(url_of(night, 0), score(1, 1), expect=400)
    for index in (1, 0, 2):
        organizer.post(url_of(night, index), score(1, 0))
    tie = final(night)
    assert (tie["wins"], tie["winner"]["name"]) == ({"home": 2, "away": 1}, "A")
    refusal = error(organizer.put(url_of(night, 1), score(0, 1), 409))
    assert "(Final, game 3) has been played" in refusal["detail"]
    organizer.delete(url_of(night, 2))
    organizer.put(url_of(night, 1), score(0, 1))
    assert (len(night.fixtures()), night.honours()["champion"]["name"]) == (2, "A")


def test_a_withdrawal_gives_away_the_rest_of_a_series(organizer):
    night = cup(organizer, best_of=5)
    organizer.post(url_of(night, 0), score(1, 0))
    gone = organizer.post(f"{night.url}withdrawals/", team=night.ids["A"], policy="walkover")
    assert final(night)["wins"] == {"home": 1, "away": 3}
    organizer.delete(f"withdrawals/{gone['id']}/")
    assert (final(night)["wins"], len(night.fixtures())) == ({"home": 1, "away": 0}, 3)


@pytest.mark.parametrize("game", slow_except(["soccer", "gridiron"], "soccer"))
@pytest.mark.parametrize("format", ["knockout", "double_elimination"])
def test_the_engine_plays_series_to_a_champion(organizer, game, format):
    night = cup(organizer, "ABC", game, format, best_of=3, final_best_of=5)
    assert organizer.post(f"{night.url}simulate/", seed=2, expect=200)["remaining"] == 0
    assert (max(final(night)["wins"].values()), final(night)["winner"]) == (
        3,
        night.honours()["champion"],
    )


@pytest.mark.parametrize(("legs", "scores"), [(1, [(2, 2)]), (2, [(1, 0), (1, 0)])])
def test_a_level_tie_can_go_to_the_better_seed(organizer, legs, scores):
    night = cup(organizer, final_legs=legs, level_tie="better_seed")
    for index, goals in enumerate(scores):
        organizer.post(url_of(night, index), score(*goals))
    assert (final(night)["winner"]["name"], final(night)["decided_by"]) == ("A", "better_seed")
    organizer.put(url_of(night, 0), score(*scores[0], notes="Checked"))
    organizer.patch(night.phase, level_tie="play_on", expect=409)


def test_a_tie_is_not_both_two_legs_and_a_series(night):
    assert error(night.add_phase("knockout", 400, legs=2, best_of=3))["attr"] == "best_of"


def test_reseeding_pairs_the_best_seed_left_with_the_worst(organizer):
    night = cup(organizer, "ABCDEF", reseed=True)
    night.play("C 0-1 F", stage="playoff")
    assert len(night.fixtures()) == 2
    night.play("D 1-0 E", stage="playoff")
    assert [(f["home_name"], f["away_name"]) for f in night.fixtures()[2:]] == [
        ("A", "F"),
        ("B", "D"),
    ]
