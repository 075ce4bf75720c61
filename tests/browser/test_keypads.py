"""What is tapped is what is saved. `KEYPAD_GAMES=100` makes it the long run, of 200 games."""

import os

import pytest
from playwright.sync_api import expect

from games.results.api.examples import SOCCER_TABLE
from tests.browser.phone import key_for
from tests.browser.poor_connection import play_games
from tests.live.leagues import Season, answer

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("game", ["soccer", "gridiron"])
def test_on_a_poor_connection_the_stored_record_equals_the_cards_on_the_screen(host, api, game):
    faults = play_games(host, api, game, int(os.environ.get("KEYPAD_GAMES", "3")))
    print(game, faults)
    assert min(faults.values()) > 0


def cards_shown(phone):
    return phone.page.locator("[data-slot] .card")


def test_with_no_connection_the_page_says_so_and_saves_by_itself_later(host, api):
    season = Season(api, 3)
    host.open(f"/fixtures/{season.fixtures()[0]['id']}/cards/")
    host.page.route("**/cards/*/**", lambda route: route.abort())
    host.tap("home:7", "home:8", "home:JK", "taker:10", "home:9", "save")
    host.page.reload()
    expect(host.page.locator("#status")).to_contain_text("Your cards are kept, and not saved yet")
    expect(cards_shown(host)).to_have_count(4)
    host.page.unroute_all()
    expect(host.page.locator("#status")).to_contain_text("Saved: ", timeout=15_000)
    assert [
        (row["player"]["number"], row["goals"]) for row in season.get("scorers/")["results"]
    ] == [(10, 1), (7, 1)]


def test_a_correction_survives_a_reload_but_not_being_abandoned(host, api):
    fixture = Season(api, 2).fixtures()[0]["id"]
    answer(api.post(f"fixtures/{fixture}/result/", json=SOCCER_TABLE))
    for leave in (lambda: host.press("Cancel"), lambda: host.open(f"/fixtures/{fixture}/")):
        host.open(f"/fixtures/{fixture}/")
        host.press("Correct")
        expect(cards_shown(host)).to_have_count(22)
        cards_shown(host).first.click()
        host.page.reload()
        expect(cards_shown(host)).to_have_count(21)
        leave()
    host.press("Correct")
    expect(cards_shown(host)).to_have_count(22)


def test_a_wrong_card_in_the_middle_of_a_log_is_replaced(host, api):
    host.open(f"/fixtures/{Season(api, 2, 'gridiron').fixtures()[0]['id']}/cards/")
    host.tap("9S", "4D", "two", "10S")
    host.sees("Two cannot be called here")
    host.page.locator("[data-slot].wrong").click()
    host.page.reload()
    host.tap("go")
    host.sees("fourth down: 10, J or Q makes it")


def test_a_double_tap_is_warned_of_and_undone_one_card_at_a_time(host, api):
    host.open(f"/fixtures/{Season(api, 2).fixtures()[0]['id']}/cards/")
    host.tap("home:3")
    host.page.locator(key_for("home:7")).dblclick()
    host.sees("That went in twice")
    host.page.locator(key_for("undo")).dblclick()
    expect(cards_shown(host)).to_have_count(2)
