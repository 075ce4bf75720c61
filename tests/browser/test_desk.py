"""An organizer runs every format from a phone."""

import pytest
from playwright.sync_api import expect

from league.phases.presets import PRESETS
from tests.live.leagues import Season

pytestmark = pytest.mark.browser
TEAMS = ["Alder", "Birch", "Cedar", "Damson", "Elder", "Firs"]


def type_the_scores(host):
    """Level wherever a game may be, so that lots are needed too."""
    for game in host.page.locator(".round-game").all():
        for box, goals in zip(game.locator("[type=number]").all(), "1154", strict=False):
            box.fill(goals)
    host.check()
    host.press("Save the scores")


def record_a_ladder_game(host, number, desk):
    for team in TEAMS[2 * number : 2 * number + 2]:
        with host.page.expect_navigation():
            host.page.locator(".opponents a", has_text=team).click()
    host.page.wait_for_url("**/cards/")
    host.open(host.page.url.replace("cards", "score"))
    host.page.locator("[name=home_score]").fill("2")
    host.page.locator("[name=away_score]").fill("0")
    host.press("Save")
    host.sees("Saved")
    host.open(desk)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_next_step_leads_from_the_first_form_to_a_champion(host, preset):
    page = host.page
    host.open("/start/?for=tonight")
    host.fill(Teams="\n".join(TEAMS))
    page.locator(f"[name=preset][value={preset}]").check()
    host.press("Make the fixtures")
    if preset != "none":
        host.press("Run the night" if preset == "ladder" else "Manage")
    page.wait_for_url("**/manage/")
    desk, ladder_games = page.url, 0
    for _ in range(30):
        host.sees("Next step")
        if "is champion" in page.locator("#next-step").inner_text():
            break
        with page.expect_navigation():
            page.locator("#next-step .primary").click()
        if "/scores/" in page.url:
            type_the_scores(host)
        elif page.url.endswith("/play/"):
            record_a_ladder_game(host, ladder_games, desk)
            ladder_games += 1
        elif page.url != desk:
            host.check()
            page.locator("main .primary").click()
    host.sees("is champion")


def test_teams_are_moved_by_tapping_and_by_dragging(host, api):
    season = Season(api, 6, preset="groups_and_knockout")
    phase = season.get("phases/")["results"][0]
    (a, b, c), (d, e, f) = (group["teams"] for group in phase["groups"])
    host.open(f"/phases/{phase['id']}/groups/")
    teams = host.page.locator(".arrange [draggable=true]")
    # Firefox starts no drag on a button, so the pointer must land on the item.
    expect(teams.first.locator("button")).to_have_css("pointer-events", "none")
    teams.nth(0).click()
    host.press("Move it here")
    teams.nth(2).drag_to(teams.nth(0))
    host.press("Save")
    host.sees("This removes 4 unplayed games.")
    host.press("Yes, go on")
    host.sees("The teams are in their new groups.")
    groups = season.get("phases/")["results"][0]["groups"]
    assert [group["teams"] for group in groups] == [[d, b, c], [e, f, a]]
