"""From nothing to a recorded game, and the small things at the card table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.live.leagues import Season
from tests.servers import Server

pytestmark = pytest.mark.browser

HOME, AWAY = "3 4 5 5 5 7 9 J Q K K".split(), "A A 2 6 7 8 8 10 10 Q K".split()


def tap_hands(phone, home=HOME, away=AWAY):
    phone.tap(*(f"home:{card}" for card in home), *(f"away:{card}" for card in away))


@pytest.mark.slow
def test_the_printed_address_leads_to_a_recorded_game_in_five_taps(chromium, tmp_path):
    opened = tmp_path / "opened"
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    server = Server(tmp_path, workers=1, BROWSER=str(browser))
    with server.start("--host=127.0.0.1", command="play"):
        address = re.search(r"this computer: (\S+)", server.log.read_text())[1]
        phone = Phone(chromium, server)
        phone.page.goto(address)
        phone.press("Tonight")
        phone.fill(Teams="Rovers\nCity\nUnited")
        phone.press("Make the fixtures")
        phone.press("Record it")
        tap_hands(phone)
        phone.tap("save")
        phone.sees("Saved: ")
        assert phone.taps - len(HOME + AWAY) <= 5
        assert opened.read_text().strip() == address
        phone.context.close()


def test_every_tap_on_undo_counts_and_any_joker_is_first_selected(host, api):
    host.open(f"/fixtures/{Season(api, 2).fixtures()[0]['id']}/cards/")
    held = host.page.locator("[data-row=home] [data-slot]:enabled")
    host.tap("home:JK", "home:3", "home:4", "home:5", "undo", "undo", "undo")
    expect(held).to_have_count(1)
    held.first.click()
    host.sees("Tap who took this penalty")
    expect(held).to_have_count(1)
    host.page.wait_for_timeout(600)  # Or else it is a double tap.
    held.first.click()
    expect(held).to_have_count(0)


def test_a_correction_reaches_both_the_hands_and_the_shoot_out(host, api):
    game = Season(api, 2, preset="cup").fixtures()[0]["id"]
    host.open(f"/fixtures/{game}/cards/")
    host.tap("home:K", "away:9")
    host.sees("Level: to the shoot-out")
    host.tap("save", *(f"kick:{card}" for card in ("K A 2 Q " * 3).split()), "save")
    host.sees("Saved: ")

    host.open(f"/fixtures/{game}/cards/?correct")
    expect(host.page.locator("[data-row=home]")).to_be_visible()
    host.tap("home:JK")
    host.press("Shoot-out")
    host.check()
    host.press("There was no shoot-out")
    host.tap("save")
    host.sees("Saved: ")
    assert api.get(f"fixtures/{game}/result/").json()["record"].get("shootout") is None


def test_a_round_of_scores_outlasts_a_lost_connection_and_a_reload(host, api):
    season = Season(api, 4)
    host.open(f"/{season.url}scores/")
    boxes = host.page.locator("input[type=number]")
    for place, goals in enumerate("3120"):
        boxes.nth(place).fill(goals)
    host.page.reload()
    expect(boxes.first).to_have_value("3")

    host.context.set_offline(True)
    host.press("Save the scores")
    expect(host.page.locator("#unsent")).to_be_visible()
    host.context.set_offline(False)
    expect(host.page.locator("main")).to_contain_text("Saved 2 scores.")
    assert [game["home_score"] for game in season.fixtures()[:3]] == [3, 2, None]
