"""Every page that shows a season follows it, and keeps the reader's place."""

import pytest
from playwright.sync_api import expect

from tests.helpers import score
from tests.live.leagues import Season, answer

pytestmark = pytest.mark.browser

# Each kind of page, and what it shows once the game has ended 77–0.
PAGES = {
    "/{url}": "77–0",
    "/{url}games/": "77–0",
    "/{url}stats/": "77",
    "/{url}teams/{home}/": "77–0",
    "/teams/{home}/mine/": "77–0",
    "/fixtures/{id}/": "77–0",
    "/{url}manage/": "2 games to go",
    "/{url}tv/": "77–0",
    "/embed/{url}table/": "+77",
    "/embed/{url}games/": "77–0",
}
# A heading in view, after scrolling half way down.
PLACE = """() => {
  window.isSamePage = true;
  scrollTo(0, (document.documentElement.scrollHeight - innerHeight) / 2);
  const headings = [...document.querySelectorAll("#live :is(h1, h2, h3, thead)")];
  const tops = headings.map((part) => [part.textContent, part.getBoundingClientRect().top]);
  return tops.find(([, top]) => top > 0) ?? tops.at(-1);
}"""
TOP_OF = """(text) => [...document.querySelectorAll("#live :is(h1, h2, h3, thead)")]
  .find((part) => part.textContent === text)?.getBoundingClientRect().top"""


def set_live(api, game, home, away):
    answer(api.put(f"fixtures/{game['id']}/live/", json={"home_score": home, "away_score": away}))


@pytest.mark.parametrize("path", PAGES)
def test_a_result_arrives_without_moving_the_reader(host, api, path):
    season, page = Season(api, 8, legs=1), host.page
    game, other, *_ = season.fixtures(round=1)
    answer(api.post(f"teams/{game['home']}/managers/", json={"username": "organizer"}))
    answer(api.post(f"fixtures/{other['id']}/result/", json=score(1, 0)))
    page.goto(path.format(url=season.url, **game))
    text, top = page.evaluate(PLACE)
    version = page.locator("#live").get_attribute("data-version")
    answer(api.post(f"fixtures/{game['id']}/result/", json=score(77, 0)))
    expect(page.locator("#live")).not_to_have_attribute("data-version", version)
    expect(page.locator("#live")).to_contain_text(PAGES[path])
    assert page.evaluate("isSamePage")
    if page.evaluate(
        "scrollY > 0 && scrollY + innerHeight < document.documentElement.scrollHeight"
    ):
        assert page.evaluate(TOP_OF, text) in (None, pytest.approx(top, abs=2))
    assert host.faults == []


def test_a_reader_on_the_chart_stays_there_and_keeps_what_they_opened(host, api):
    season, page = Season(api, 8), host.page
    season.post("simulate/", seed=1, through_round=3)
    host.open(f"/{season.url}")
    page.locator(".standings details:not([open]) summary").first.click()
    opened = page.locator("#" + page.evaluate("document.activeElement.parentElement.id"))
    chart = page.get_by_role("heading", name="Positions, round by round")
    chart.evaluate("part => part.scrollIntoView()")
    top = chart.bounding_box()["y"]
    game = season.fixtures(status="scheduled")[0]
    answer(api.post(f"fixtures/{game['id']}/result/", json=score(77, 0)))
    host.sees("77–0")
    assert chart.bounding_box()["y"] == pytest.approx(top, abs=2)
    expect(opened).to_have_attribute("open", "")


def test_a_keypad_is_live_on_every_screen_and_the_tv_marks_a_goal(host, phones, api):
    season = Season(api, 4)
    first, second = season.fixtures(round=1)
    tv, games = phones(viewport={"width": 1920, "height": 1080}).page, phones().page
    tv.goto(f"/{season.url}tv/")
    games.goto(f"/{season.url}games/")
    set_live(api, second, 0, 0)
    host.open(f"/fixtures/{first['id']}/cards/")
    host.page.locator("button[name=tap]").first.click()
    expect(tv.locator("#live-games .match")).to_have_count(2)
    row = games.locator(f"a[href='/fixtures/{first['id']}/']")
    expect(row).to_contain_text("Live")
    set_live(api, second, 1, 0)
    expect(tv.locator("#live-games .new")).to_contain_text("1–0")
    answer(api.post(f"fixtures/{first['id']}/result/", json=score(77, 0)))
    expect(row).not_to_contain_text("Live")
    expect(tv.locator("#live-games .match")).to_have_count(1)
    host.sees("Someone has saved this game as 77–0")


def test_a_page_says_no_connection_only_while_that_is_so(phones, api, server):
    season, page = Season(api, 4), phones().page
    page.goto(f"/{season.url}games/")
    server.stop()
    expect(page.locator("#offline")).to_contain_text("as it was at")
    server.start()
    answer(api.post(f"fixtures/{season.fixtures()[0]['id']}/result/", json=score(77, 0)))
    expect(page.locator("#live")).to_contain_text("77–0")
    expect(page.locator("#offline")).to_be_hidden()
    answer(api.patch(f"leagues/{season.league}/", json={"visibility": "private"}))
    expect(page.locator("main")).not_to_contain_text("77–0")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_hidden_tab_holds_no_stream_and_catches_up(phones, api):
    season, page = Season(api, 4), phones().page
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with page.expect_response("**/stream/"):
        page.goto(f"/{season.url}games/")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/stream/")):
        page.evaluate(hide, True)
    answer(api.post(f"fixtures/{season.fixtures()[0]['id']}/result/", json=score(77, 0)))
    page.evaluate(hide, False)
    expect(page.locator("#live")).to_contain_text("77–0")


def test_a_round_of_scores_follows_its_season_and_keeps_what_is_typed(host, api):
    season, page = Season(api, 40, legs=1), host.page
    saved, live, *_, contested, typed = season.fixtures(round=1)
    host.open(f"/{season.url}scores/")
    for game in (contested, typed):
        page.locator(f"[name='{game['id']}-away_score']").fill("1")
        page.locator(f"[name='{game['id']}-home_score']").fill("4")
    box = page.locator("input:focus")
    top = box.bounding_box()["y"]
    set_live(api, live, 6, 5)
    for game in (contested, saved):
        answer(api.post(f"fixtures/{game['id']}/result/", json=score(77, 0)))
    expect(page.locator(f"#game-{saved['id']}")).to_contain_text("77–0")
    expect(page.locator(f"#game-{live['id']}")).to_contain_text("6–5")
    assert box.bounding_box()["y"] == pytest.approx(top, abs=2)
    host.press("Save the scores")
    host.sees("Saved 1 score. Someone entered another score")


def test_a_claim_that_arrives_is_not_filled_with_the_games_odds(host, api, server):
    season = Season(api, 4, confirmation="opponent")
    game = season.fixtures()[0]
    host.open(f"/fixtures/{game['id']}/")
    expect(host.page.locator(".swing")).to_contain_text("title chance")
    link = answer(api.post(f"teams/{game['home']}/links/", json={"label": "Tom"}))
    with server.client(link["token"]) as tom:
        answer(tom.post(f"fixtures/{game['id']}/result/", json=score(2, 1)))
    host.sees("Is this right?")
    with host.page.expect_response("**/forecast/"):
        answer(api.post(f"fixtures/{season.fixtures()[1]['id']}/result/", json=score(1, 0)))
    expect(host.page.locator(".swing")).to_contain_text("title chance")
    host.sees("Entered by Tom")


def test_my_team_follows_the_next_season_once_it_starts(host, api):
    season = Season(api, 2, legs=1)
    host.open(f"/teams/{season.teams[0]}/mine/")
    season.post("simulate/", seed=1)
    with host.page.expect_response(f"**/seasons/{season.id + 1}/stream/"):
        season.post("next/", name="Second")
    host.sees("Second")
