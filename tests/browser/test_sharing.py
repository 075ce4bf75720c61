"""Copying a report, the TV's bracket, and a file that is too large."""

import pytest
from playwright.sync_api import expect

from tests.live.leagues import Season

pytestmark = pytest.mark.browser

CUT_NAMES = """() => [...document.querySelectorAll(".shown .tie > span > span")]
  .filter((name) => name.scrollWidth > name.clientWidth
    || name.getBoundingClientRect().right > innerWidth)
  .map((name) => name.textContent)"""


def test_a_report_is_copied_with_no_clipboard_api(host, api):
    season = Season(api, 4)
    host.page.add_init_script("delete Navigator.prototype.clipboard")
    host.open(f"/{season.url}report/")
    host.press("Copy")
    expect(host.page.locator(".toast")).to_have_text("Copied.")
    host.open("/start/?for=tonight")
    box = host.page.get_by_label("Teams", exact=True)
    box.press("Control+v")
    expect(box).to_have_value(api.get(f"{season.url}report/").json()["text"])


def test_the_tv_shows_a_brackets_names_whole_and_keeps_the_final_table(host, api):
    names = [f"Wolverhampton Wanderers {number}" for number in range(8)]
    night = {"game": "soccer", "teams": names, "legs": 1}
    cup, league = (
        api.post("nights/", json=night | {"preset": p}).json() for p in ("cup", "league")
    )
    host.page.set_viewport_size({"width": 1920, "height": 1080})
    host.open(f"/seasons/{cup['season']['id']}/tv/")
    expect(host.page.locator(".shown .tie").first).to_be_visible()
    assert host.page.evaluate(CUT_NAMES) == []

    api.post(f"seasons/{league['season']['id']}/simulate/", json={"seed": 1}).raise_for_status()
    host.open(f"/seasons/{league['season']['id']}/tv/")
    expect(host.page.locator(".slide.winner")).to_be_visible()
    expect(host.page.locator(".slide .standings")).to_have_count(1)


def test_too_large_a_logo_leaves_the_form_as_it_was(host, api):
    season = Season(api, 2)
    host.open(f"/{season.url}sheets/{season.teams[0]}/edit/")
    host.fill(Owner="Ada")
    huge = {"name": "logo.png", "mimeType": "image/png", "buffer": bytes(11 * 2**20)}
    host.page.get_by_label("Logo", exact=True).set_input_files(huge)
    host.sees("That file is over 5 MB.")
    host.press("Save")
    host.sees("Team sheet")
    assert api.get(f"teams/{season.teams[0]}/").json()["owner"] == "Ada"
