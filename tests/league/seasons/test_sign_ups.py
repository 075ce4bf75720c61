"""Who may sign a team up, and which teams they may have."""

import pytest
from django.test import Client

from tests.helpers import Api, error
from tests.nights import Night


@pytest.fixture
def ladder(night):
    """A second season of the league, with no team yet."""
    season = night.api.post("seasons/", league=night.league, name="Ladder", preset="ladder")
    return f"seasons/{season['id']}/"


def link_to(night, url, **fields):
    return Api(night.api.post(f"{url}links/", fields)["token"])


def picker(night, url):
    return link_to(night, url, role="viewer", picks_team=True)


def test_it_needs_a_link_that_picks_or_keeps_score_or_a_member(night, ladder, member, stranger):
    night.api.patch(f"leagues/{night.league}/", visibility="public")
    guest = Api(picker(night, ladder).post(f"{ladder}sign-ups/", name="Picked")["token"])
    link_to(night, ladder).post(f"{ladder}sign-ups/", name="Kept score")
    member("viewer").post(f"{ladder}sign-ups/", name="Member")
    refused = [
        link_to(night, ladder, role="viewer"),
        link_to(night, f"teams/{night.ids['A']}/"),
        picker(night, night.url),
        guest,
        stranger,
    ]
    for api in refused:
        api.post(f"{ladder}sign-ups/", name="Gatecrashers", expect=403)
    assert len(night.api.get(ladder)["teams"]) == 3


def test_a_read_only_links_pages_offer_no_sign_up(night, ladder):
    offers = []
    for fields in ({"role": "viewer"}, {"role": "viewer", "picks_team": True}):
        phone = Client()
        phone.get(night.api.post(f"{ladder}links/", fields)["url"])
        is_offered = "Sign up" in phone.get(f"/{ladder}").text
        offers.append((is_offered, phone.post(f"/{ladder}sign-up/", {"name": "New"}).status_code))
    assert offers == [(False, 403), (True, 302)]


def test_a_team_of_another_open_season_is_not_taken(night, ladder):
    refusal = picker(night, ladder).post(f"{ladder}sign-ups/", name="a", expect=409)
    assert error(refusal)["code"] == "unique"
    night.api.delete(night.url)
    picker(night, ladder).post(f"{ladder}sign-ups/", name="A", expect=409)


@pytest.mark.parametrize("manager", ["member", "team link"])
def test_a_team_that_someone_manages_is_not_taken(night, ladder, new_user, manager):
    if manager == "member":
        new_user("ann")
        night.api.post(f"teams/{night.ids['A']}/managers/", username="ann")
    else:
        link_to(night, f"teams/{night.ids['A']}/")
    night.api.patch(night.url, closed=True)
    picker(night, ladder).post(f"{ladder}sign-ups/", name="A", expect=409)
    back = picker(night, ladder).post(f"{ladder}sign-ups/", name="B")
    assert back["team"]["id"] == night.ids["B"]


def test_a_team_that_was_picked_elsewhere_is_only_its_pickers(night, ladder):
    pick = picker(night, night.url).post(f"{night.url}picks/", team=night.ids["A"])
    code = night.api.post(f"{ladder}links/", role="viewer", picks_team=True)
    Api(code["token"]).post(f"{ladder}sign-ups/", name="A", expect=409)
    phone = Client()
    phone.get(pick["url"])
    phone.get(code["url"])
    assert phone.post(f"/{ladder}sign-up/", {"name": "A"}).status_code == 302
    assert night.api.get(ladder)["teams"] == [night.ids["A"]]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["league", "cup", "swiss", "groups_and_knockout"])
def test_a_season_that_has_its_champion_keeps_it(organizer, preset):
    night = Night(organizer, "ABCDEF", preset=preset, sign_up=True, legs=1)
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    champion = night.honours()["champion"]
    refusal = picker(night, night.url).post(f"{night.url}sign-ups/", name="Late", expect=409)
    assert error(refusal)["code"] == "season_over"
    assert champion
    assert night.honours()["champion"] == champion
