"""A night at which friends scan a scorekeeper's code, or one to pick a team, or both."""

import pytest
from django.test import Client

from tests.nights import Night
from tests.web.pages import OpenForm, markup_of


@pytest.fixture
def new_code(browser, night):
    def make(kind=""):
        return browser.post(f"/{night.url}share/?kind={kind}", follow=True).context["url"]

    return make


def scan(phone, code, name):
    page = phone.get(code, follow=True)
    if "Who are you?" in page.text:
        page = phone.get(OpenForm(phone, page).save(name=name).url)
    return page


def pick(night, code, name, team, phone=None):
    phone = phone or Client()
    OpenForm(phone, scan(phone, code, name)).save(team=night.ids[team])
    return phone


def test_an_earlier_code_can_be_shown_again(browser, night, new_code):
    first, second = new_code(), new_code("pick")
    page = browser.get(f"/{night.url}share/")
    (other,) = page.context["other_links"]
    assert page.context["url"] == second
    for address in ("share/", "share/tv/"):
        assert browser.get(f"/{night.url}{address}?link={other.pk}").context["url"] == first
    night.api.delete(f"links/{other.pk}/")
    assert browser.get(f"/{night.url}share/?link={other.pk}").context["url"] == second


def test_a_picked_team_is_taken(browser, night, new_code):
    pick(night, code := new_code("pick"), "Ann", "A")
    bob = Client()
    page = OpenForm(bob, scan(bob, code, "Bob")).send(team=night.ids["A"])
    assert "is taken" in page.text
    assert "Ann" in browser.get(f"/leagues/{night.league}/people/").text


def test_the_history_names_a_guest_who_has_scanned_two_codes(night, new_code):
    night.api.patch(night.url, confirmation="opponent")
    scan(phone := Client(), new_code("score"), "Sam")
    pick(night, new_code("pick"), "Sam", "A", phone)
    fixture = night.fixture("A", "B")
    OpenForm(phone, f"/fixtures/{fixture}/score/").save(home_score=1, away_score=0)
    (step,) = night.api.all(f"fixtures/{fixture}/history/")
    assert step["by"] == "Sam"


def test_a_guest_goes_on_to_the_next_season_and_its_old_code_is_over(night, new_code):
    phone = pick(night, code := new_code("pick"), "Ann", "A")
    night.finish_in_order()
    following = night.api.post(f"{night.url}next/", name="Next")["id"]
    assert phone.get("/").context["my_teams"][0].name == "A"
    assert phone.get(f"/teams/{night.ids['A']}/mine/").context["season"].pk == following
    assert "Season is over. Ask the organizer" in Client().get(code).text


def sign_up(guest, organizer, name):
    ladder = Night(
        organizer, "", preset="ladder", generate=False, sign_up=True, league={"name": name}
    )
    guest.get(organizer.post(f"{ladder.url}links/", picks_team=True, role="viewer")["url"])
    OpenForm(guest, f"/{ladder.url}sign-up/").save(name=name)
    return ladder


def test_a_guest_does_not_carry_one_teams_name_to_the_next(organizer, night):
    guest = Client()
    sign_up(guest, organizer, "Rovers")
    ladder = sign_up(guest, organizer, "United")
    assert [team["owner"] for team in organizer.all(f"teams/?league={ladder.league}")] == [""]
    asked = guest.get(
        organizer.post(f"{night.url}links/", picks_team=True, role="viewer")["url"], follow=True
    )
    assert "Who are you?" in asked.text
    OpenForm(guest, f"/{night.url}pick/").save(team=night.ids["A"])
    game = night.fixture("A", "B")
    OpenForm(guest, f"/fixtures/{game}/score/").save(home_score=1, away_score=0)
    assert "Recorded by A<" in markup_of(guest.get(f"/fixtures/{game}/"))


def test_going_back_to_the_sign_up_says_that_it_is_done(organizer):
    ladder = sign_up(guest := Client(), organizer, "Rovers")
    assert "signed up already, as Rovers" in guest.get(f"/{ladder.url}sign-up/").text
