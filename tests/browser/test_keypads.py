"""What is tapped is what is saved. `KEYPAD_GAMES=100` makes it the long run, of 200 games."""

import os
import re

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
    expect(host.page.locator("#status")).to_contain_text("Saved: ")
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
    expect(cards_shown(host)).to_have_count(1)
    host.sees("Each tap on Undo took one more back.")


@pytest.mark.parametrize(
    ("key", "is_offline", "then"),
    [
        ("3", False, "The suit of the 3 decides this play."),
        ("two", False, "Two cannot be called here"),
        ("Q", True, "No connection. Your cards are kept"),
    ],
)
def test_a_double_taps_warning_outlasts_the_servers_answer(host, api, key, is_offline, then):
    host.open(f"/fixtures/{Season(api, 2, 'gridiron').fixtures()[0]['id']}/cards/")
    host.context.set_offline(is_offline)
    host.page.locator(key_for(key)).dblclick()
    status = host.page.locator("#status")
    expect(status).to_contain_text(then)
    expect(status).to_contain_text("That went in twice.")


def test_the_gridiron_pad_asks_for_a_suit_only_when_it_decides_the_play(host, api):
    host.open(f"/fixtures/{Season(api, 2, 'gridiron').fixtures()[0]['id']}/cards/")
    expect(host.page.locator(".pad .good")).to_have_count(6)
    host.tap("Q", "4")
    host.sees("No block")
    host.tap("3")
    host.sees("The suit of the 3 decides this play.Tap its suit.")
    host.page.keyboard.press("9")
    host.sees("Tap the marked card, and then its suit.")
    host.page.locator("[data-slot].wrong").click()
    host.page.keyboard.press("h")
    host.sees("The extra point is good.")
    assert [card.get_attribute("aria-label") for card in cards_shown(host).all()] == [
        "queen",
        "4",
        "3 of hearts",
        "9",
    ]


def test_a_keyboard_types_both_hands_and_either_jokers_taker_can_be_changed(host, api):
    season = Season(api, 2)
    fixture = season.fixtures()[0]["id"]
    host.open(f"/fixtures/{fixture}/cards/")
    for key in ("x", "7", "ArrowDown", "x", "k", "Backspace"):
        host.page.keyboard.press(key)
    host.page.locator("[data-row=home] [data-slot='0']").click()
    host.tap("taker:4", "save")
    host.sees("Saved")
    record = answer(api.get(f"fixtures/{fixture}/result/"))["record"]
    assert (record["home_hand"], record["away_hand"]) == (["JK", "7"], ["JK"])
    assert (record["home_penalty_takers"], record["away_penalty_takers"]) == ([4], [9])


def test_a_keypad_says_at_once_that_someone_else_has_saved_its_game(host, api):
    fixture = Season(api, 2).fixtures()[0]["id"]
    host.open(f"/fixtures/{fixture}/cards/")
    host.tap("home:3")
    answer(api.post(f"fixtures/{fixture}/result/", json=SOCCER_TABLE))
    host.sees("Someone has saved this game as")


@pytest.mark.parametrize("script", ["keypad", "match"])
def test_nothing_takes_a_tap_until_its_script_has_loaded(host, api, script):
    page, held = host.page, []
    page.route(re.compile(rf"/{script}\.(\w+\.)?js"), lambda route: held.append(route))
    if script == "keypad":
        page.goto(f"/fixtures/{Season(api, 2).fixtures()[0]['id']}/cards/", wait_until="commit")
        key = page.locator(key_for("home:5"))
    else:
        host.open("/")
        host.press("v engine at Card Football")
        key = page.locator(".moves button:visible").first
    expect(key).to_be_disabled()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(key).to_be_enabled()


def test_a_question_is_asked_though_the_deferred_scripts_have_not_loaded(host, api):
    answer(api.delete(f"leagues/{Season(api, 2).league}/"))
    host.page.route(re.compile(r"/site\.(\w+\.)?js"), lambda route: None)
    host.page.goto("/trash/", wait_until="commit")
    host.press("Erase")
    assert len(host.questions) == 1
