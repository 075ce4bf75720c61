"""Matches on real phones, and on a server that is killed."""

import pytest
from playwright.sync_api import expect

from tests.live.leagues import Season, answer

ANY_MOVE = "#table:enabled .felt[data-own-turn='1']:not(.sending *)"


COVERED = """() => [...document.querySelectorAll(".moves button, .hand:last-of-type .card")]
  .filter((part) => part.checkVisibility()).filter((part) => {
    const box = part.getBoundingClientRect();
    const shown = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box.bottom + scrollY > innerHeight
      || shown?.closest(".moves, .hand") !== part.closest(".moves, .hand");
  }).map((part) => part.outerHTML)"""


def make_a_move(phone):
    """With a double tap, which must be one move."""
    page = phone.page
    ply = page.locator(".felt").get_attribute("data-ply")
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_timeout(420)
    assert page.evaluate(COVERED) == []
    if page.locator("[data-card]:enabled").count():
        page.locator("[data-card]:enabled").last.click()
    page.locator(".moves button[data-move]:visible").first.dblclick()
    expect(page.locator(".felt")).not_to_have_attribute("data-ply", ply)
    return int(page.locator(".felt").get_attribute("data-ply")) - int(ply)


def play_out(*seats):
    while not all(phone.page.locator(".ending").count() for phone in seats):
        for phone in seats:
            if phone.page.locator(ANY_MOVE).count():
                assert make_a_move(phone) == 1 or len(seats) == 1
                phone.check()
            elif phone.page.locator("[data-skip]").count():
                phone.page.locator(".middle").dispatch_event("click")
        seats[0].page.wait_for_timeout(50)


@pytest.mark.browser
@pytest.mark.parametrize("game", ["soccer", "gridiron"])
def test_two_managers_finish_a_league_fixture(phones, api, game):
    season = Season(api, 2, game)
    if game == "gridiron":
        answer(api.patch(f"{season.url}house-rules/", json={"drives_per_quarter": 1}))
    fixture = answer(api.get("fixtures/"))["results"][0]
    home, away = phones(), phones()
    for phone, side in ((home, "home"), (away, "away")):
        phone.open(answer(api.post(f"teams/{fixture[side]}/links/", json={}))["url"])
    home.open(f"/fixtures/{fixture['id']}/")
    home.press("Play on the phone")
    home.press("Deal")
    away.open(f"/teams/{fixture['away']}/mine/")
    away.press(f"{fixture['home_name']} v {fixture['away_name']} is under way")
    play_out(home, away)
    result = answer(api.get(f"fixtures/{fixture['id']}/result/"))
    shown = f"{result['home']['score']}–{result['away']['score']}"
    assert [phone.page.locator(".board b").inner_text() for phone in (home, away)] == [shown] * 2
    away.sees("1st")
    away.press("Watch again")
    away.sees("Step 0 of")
    away.page.keyboard.press("ArrowRight")
    away.sees("Step 1 of")
    away.press("Leave the table")
    away.press("The table")
    away.sees(shown)
    for scorer in sorted(result["home"]["scorers"], key=lambda own: -own["goals"])[:1]:
        away.sees(scorer["name"])
    home.press("Friendly rematch")
    away.page.go_back()
    away.press("Join the rematch")
    assert away.page.url == home.page.url


@pytest.mark.browser
def test_a_newcomer_plays_now_and_a_move_outlives_a_lost_connection(phones):
    first, friend = phones(), phones()
    first.open("/")
    first.press("v friend at Score Card Football")
    friend.open(first.page.locator("#invite .secret").inner_text())
    assert "seat" not in friend.page.url
    friend.page.route("**/move/", lambda route: route.abort())
    friend.press("Go for it")
    friend.page.get_by_text("Your move is kept").wait_for()
    friend.page.unroute("**/move/")
    friend.page.reload()
    expect(first.page.locator("#spoken")).to_contain_text("will go for it")
    first.open("/")
    first.press("v engine at Card Football")
    first.sees("Three of a kind, or a run of three")
    first.press("Defend")
    expect(first.page.locator("[data-prompt]")).to_contain_text("two kings or")
    play_out(first)
    first.page.get_by_text("How to check the deal").click()
    first.sees("shasum")
