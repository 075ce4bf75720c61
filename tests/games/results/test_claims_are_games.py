"""A claim is a game that people played, so nothing may lose it."""

import pytest
from django.test import Client

from accounts.models import User
from games.results.api.examples import SOCCER_TABLE
from tests.helpers import Api, error, score
from tests.web.pages import OpenForm


def manager(night, team):
    return Api(night.api.post(f"teams/{night.ids[team]}/links/")["token"])


@pytest.fixture
def claim(night):
    """A's claim of 5–4, with cards, in the second leg against B."""
    night.api.patch(night.url, confirmation="opponent")
    game = next(f for f in night.fixtures() if f["leg"] == 2 and f["home"] == night.ids["A"])
    made = manager(night, "A").post(f"fixtures/{game['id']}/result/", SOCCER_TABLE, expect=202)
    night.result, night.opponent = f"fixtures/{game['id']}/result/", game["away_name"]
    return made


def state(night, claim):
    return night.api.get(f"claims/{claim['id']}/")["state"]


def same_score(claim):
    return score(*(claim["result"][side]["score"] for side in ("home", "away")))


def test_the_engine_leaves_it_alone(night, claim):
    assert night.api.post(f"{night.url}simulate/", expect=200)["remaining"] == 1
    night.api.post(f"fixtures/{claim['fixture']}/simulate/", expect=409)
    assert state(night, claim) == "pending"


def test_no_write_deletes_its_fixture(night, claim):
    others = [pk for name, pk in night.ids.items() if name != "A"]
    for request in [
        ("DELETE", f"fixtures/{claim['fixture']}/", None),
        ("POST", f"{night.url}fixtures/", {"legs": 1}),
        ("PATCH", night.url, {"teams": others}),
        ("DELETE", f"teams/{night.ids['A']}/", None),
        ("DELETE", f"{night.phase_urls()[0]}fixtures/", None),
        ("DELETE", night.url, None),
        ("DELETE", f"leagues/{night.league}/", None),
    ]:
        assert f"A v {night.opponent}" in error(night.api.call(*request, 409))["detail"], request


@pytest.mark.parametrize("policy", ["annul", "walkover"])
def test_a_withdrawal_that_is_undone_gives_it_back(night, claim, policy):
    gone = night.api.post(f"{night.url}withdrawals/", team=night.ids["A"], policy=policy)
    assert state(night, claim) == "replaced"
    night.api.delete(f"withdrawals/{gone['id']}/")
    assert state(night, claim) == "pending"


def test_one_that_its_team_withdraws_meanwhile_does_not_come_back(night, claim):
    gone = night.api.post(f"{night.url}withdrawals/", team=night.ids["A"], policy="annul")
    manager(night, "A").post(f"claims/{claim['id']}/withdraw/", expect=200)
    night.api.delete(f"withdrawals/{gone['id']}/")
    assert state(night, claim) == "replaced"


@pytest.mark.parametrize("way", ["confirm", "type", "import"])
def test_it_keeps_its_cards_and_its_line_up(night, claim, way):
    night.api.put(f"teams/{night.ids['A']}/squad/", [{"number": 3, "name": "New", "id": None}])
    if way == "confirm":
        night.api.post(f"claims/{claim['id']}/confirm/", expect=200)
    elif way == "type":
        night.api.post(night.result, same_score(claim))
    else:
        goals = "{home_score}-{away_score}".format(**same_score(claim))
        night.upload(f"Home,Away,Score\nA,{night.opponent},{goals}")
    result = night.api.get(night.result)
    assert (result["kind"], result["home"]["scorers"][0]["name"]) == ("soccer_table", "Player 3")
    assert state(night, claim) == "confirmed"


def test_an_organizer_who_plays_disputes_it_and_then_settles_it(night, claim):
    night.api.post(f"teams/{night.ids[night.opponent]}/managers/", username="organizer")
    own = night.api.post(night.result, score(0, 9), expect=202)
    assert (state(night, claim), night.problems()) == ("disputed", ["disputed_result"])
    night.api.post(f"claims/{own['id']}/confirm/", expect=200)
    assert (state(night, claim), night.problems()) == ("replaced", [])
    night.api.client.force_login(User.objects.get())
    assert "It does not count." in night.api.client.get(f"/fixtures/{claim['fixture']}/").text


def test_two_managers_who_differ_with_confirmation_off_both_see_the_dispute(night):
    phones, fixture = {name: Client() for name in "AB"}, night.fixture("A", "B")
    for name, phone in phones.items():
        phone.get(night.api.post(f"teams/{night.ids[name]}/links/")["url"])
    forms = [OpenForm(phone, f"/fixtures/{fixture}/score/") for phone in phones.values()]
    forms[0].save(home_score=3, away_score=0)
    forms[1].save(home_score=0, away_score=3)
    for name, phone in phones.items():
        assert "Disputed" in phone.get(f"/teams/{night.ids[name]}/mine/").text
    assert night.problems() == ["disputed_result"]
    night.api.put(night.result_url("A", "B"), score(3, 0))
    assert night.problems() == []
