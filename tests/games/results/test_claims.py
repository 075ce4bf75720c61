"""Results that wait for the opponent's word."""

import pytest

from accounts.actor import OPERATOR
from config.errors import Conflict
from games.models import Claim
from games.results.services.claims import confirm_claim
from league.writes import run_write
from tests.helpers import Api, error, score
from tests.nights import Night

CARDS = {
    "kind": "soccer_table",
    "home_hand": "3 4 5 5 5 7 9 J Q K JK",
    "away_hand": "A A 2 6 7 8 8 10 10 Q K",
}


def managers_of(night):
    night.api.patch(night.url, confirmation="opponent")
    return [Api(night.api.post(f"teams/{pk}/links/")["token"]) for pk in night.ids.values()]


@pytest.fixture
def managers(night):
    return managers_of(night)


@pytest.fixture
def url(night):
    return night.result_url("A", "B")


def states(night):
    return [claim["state"] for claim in night.api.all(f"{night.url}claims/")]


def answer(api, claim, word, expect=200):
    return api.post(f"claims/{claim['id']}/{word}/", expect=expect)


def test_a_claim_counts_only_when_the_opponent_confirms_it(night, managers, url):
    a, b, c, _ = managers
    claim = a.post(url, CARDS | {"notes": "Close"}, expect=202)
    assert a.post(url, CARDS | {"notes": "Close"}, expect=202) == claim
    assert (claim["state"], claim["team"]) == ("pending", night.ids["A"])
    assert (night.table()["A"]["played"], night.scorers()) == (0, [])
    for outsider in (a, c):
        answer(outsider, claim, "confirm", 403)
        answer(outsider, claim, "dispute", 403)
    assert (
        answer(b, claim, "confirm") == answer(b, claim, "confirm") == claim | {"state": "confirmed"}
    )
    result = a.get(url)
    assert [result[key] for key in ("home", "away", "notes", "revision")] == [
        *(claim["result"]["home"], claim["result"]["away"], "Close", 1)
    ]
    assert error(answer(b, claim, "dispute", 409))["code"] == "claim_confirmed"


@pytest.mark.parametrize("cards_first", [True, False])
def test_the_same_score_confirms_it_and_the_cards_are_kept(night, managers, url, cards_first):
    figures = night.api.post("games/soccer/replay/", CARDS, expect=200)
    bodies = [CARDS, score(figures["home"]["score"], figures["away"]["score"])]
    first, second = bodies if cards_first else bodies[::-1]
    managers[0].post(url, first, expect=202)
    assert managers[1].post(url, second)["kind"] == "soccer_table"
    assert states(night) == ["confirmed"]


def test_another_result_is_a_dispute_that_a_scorekeeper_can_settle(night, managers, url):
    a, b, *_ = managers
    ours, theirs = a.post(url, score(2, 1), expect=202), b.post(url, score(1, 2), expect=202)
    assert len(a.all(f"{night.url}claims/?state=disputed")) == 2
    answer(night.api, theirs, "confirm")
    assert (states(night), night.table()["B"]["points"]) == (["replaced", "confirmed"], 3)
    answer(night.api, ours, "confirm", 409)


def test_a_second_claim_replaces_the_first_which_cannot_then_be_confirmed(night, managers, url):
    first = managers[0].post(url, score(2, 1), expect=202)
    managers[0].post(url, score(9, 1), expect=202)
    answer(managers[1], first, "confirm", 409)
    assert states(night) == ["replaced", "pending"]


def test_a_scorekeepers_result_closes_the_claim_for_good(night, managers, url):
    claim = managers[0].post(url, score(2, 1), expect=202)
    night.api.post(url, score(0, 0))
    night.api.delete(url)
    answer(managers[1], claim, "confirm", 409)


def test_a_correction_cannot_take_a_claimed_game_away(organizer):
    cup = Night(organizer, preset="cup")
    a, b, *_ = managers_of(cup)
    cup.play("A 1-0 D", "B 1-0 C", stage="playoff")
    claim = a.post(cup.result_url("A", "B", "playoff"), score(5, 0), expect=202)
    semi = cup.result_url("A", "D", "playoff")
    assert error(organizer.put(semi, score(0, 1), expect=409))["code"] == "claim_open"
    organizer.post(f"claims/{claim['id']}/reject/", expect=200)
    organizer.put(semi, score(0, 1))
    organizer.put(semi, score(1, 0))
    assert error(answer(b, claim, "confirm", 409))["code"] == "claim_replaced"


def test_the_manager_of_both_teams_needs_no_confirmation(night, managers, url, new_user):
    both = new_user("both")
    for name in "AB":
        night.api.post(f"teams/{night.ids[name]}/managers/", username="both")
    both.post(url, score(2, 1))
    both.post(night.result_url("A", "C"), score(2, 1), expect=202)


def test_either_manager_accepts_the_others_result(night, managers, url):
    a, b, c, *_ = managers
    ours, theirs = a.post(url, score(2, 1), expect=202), b.post(url, score(1, 2), expect=202)
    answer(a, ours, "confirm", 403)
    answer(c, theirs, "confirm", 403)
    answer(a, theirs, "confirm")
    assert (states(night), night.table()["B"]["points"]) == (["replaced", "confirmed"], 3)


def test_a_withdrawn_claim_leaves_the_other_to_be_confirmed(night, managers, url):
    a, b, *_ = managers
    ours, theirs = a.post(url, score(2, 1), expect=202), b.post(url, score(1, 2), expect=202)
    answer(a, theirs, "withdraw", 403)
    for _ in "ab":
        answer(a, ours, "withdraw")
    assert (states(night), night.table()["B"]["played"]) == (["replaced", "pending"], 0)
    assert night.problems() == []


def test_a_guest_cannot_confirm_their_claim_by_changing_teams(night, managers, url):
    a = managers[0]
    claim = a.post(url, score(9, 0), expect=202)
    night.api.patch(f"people/{claim['person']}/", teams=[night.ids["B"]])
    answer(a, claim, "confirm", 403)


def test_a_claim_is_refereed_like_a_result(night, managers, url):
    managers[0].post(url, CARDS | {"home_hand": "5 5 5 5 5"}, expect=400)
    assert states(night) == []


def test_sending_a_disputed_score_again_does_not_clear_the_dispute(night, managers, url):
    answer(managers[1], managers[0].post(url, score(2, 1), expect=202), "dispute")
    assert managers[0].post(url, score(2, 1, notes="Truly"), expect=202)["state"] == "disputed"


def test_a_claims_date_outlives_a_new_time_zone(night, managers, url):
    claim = managers[0].post(url, score(2, 1, played_at="2027-01-08T00:00"), expect=202)
    night.api.patch(f"leagues/{night.league}/", time_zone="America/New_York")
    answer(managers[1], claim, "confirm")
    assert night.api.get(url)["played_at"] == "2027-01-08T00:00:00-05:00"


def test_a_season_that_closes_during_a_confirmation_refuses_it(night, managers, url):
    managers[0].post(url, score(2, 1), expect=202)
    claim = Claim.objects.select_related("fixture__season").get()
    night.api.patch(night.url, closed=True)
    with pytest.raises(Conflict, match="closed"):
        run_write(OPERATOR, confirm_claim, claim)
