"""Pages that stay open for hours, a television, and paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import WIDTH
from tests.live.leagues import YEAR_TO_COME, Season, answer

pytestmark = pytest.mark.browser

OVERFLOWING = """(selector) => [...document.querySelectorAll(selector)]
  .filter((part) => part.checkVisibility())
  .filter((p) => p.scrollWidth > p.clientWidth + 1 || p.scrollHeight > p.clientHeight + 1)
  .map((part) => part.outerHTML.slice(0, 80))"""


def record(api, season, number):
    fixture = season.fixtures(status="scheduled")[0]["id"]
    answer(
        api.post(
            f"fixtures/{fixture}/result/",
            json={"kind": "score", "home_score": number, "away_score": 0},
        )
    )


def test_the_season_page_recovers_says_when_it_is_behind_and_keeps_its_place(phones, api):
    season, page = Season(api, 8), phones().page
    page.goto(f"/{season.url}games/")
    link = page.locator("a.match").nth(30)
    link.focus()
    top = link.bounding_box()["y"]
    page.route("**/games/", lambda route: route.abort(), times=1)
    record(api, season, 77)
    expect(page.locator("#offline")).to_contain_text("as it was at")
    expect(page.locator("#live")).to_contain_text("77–0")
    expect(page.locator("#offline")).to_be_hidden()
    expect(link).to_be_focused()
    assert link.bounding_box()["y"] == pytest.approx(top, abs=2)


@pytest.mark.parametrize(
    ("teams", "preset"), [(20, "league"), (32, "groups_and_knockout"), (16, "cup")]
)
def test_the_tv_view_needs_no_scrolling(phones, api, teams, preset):
    season = Season(api, teams, preset=preset)
    season.post("simulate/", seed=1, through_round=1)
    season.post("schedule/", start=f"{YEAR_TO_COME}-01-08T19:00", pitches=4, minutes_per_game=10)
    screen = phones(viewport={"width": 1920, "height": 1080})
    screen.log_in("organizer")
    screen.open(f"/{season.url}share/")
    screen.page.locator("form button").first.click()
    screen.press("TV view with this code")
    record(api, season, 77)
    expect(screen.page.locator(".games")).to_contain_text("77–0")
    expect(screen.page.locator(".games")).to_contain_text("table 2")
    expect(screen.page.locator(".qr")).to_be_in_viewport(ratio=1)
    assert screen.page.evaluate(OVERFLOWING, "html, [data-fit]") == []
    assert screen.page.evaluate("parseFloat(document.querySelector('.shown').style.fontSize)") > 20


def pages_in(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, landscape=True)))


@pytest.mark.parametrize(("teams", "legs"), [(4, 2), (20, 1), (20, 2), (12, 4)])
def test_a_team_sheet_prints_on_one_page_with_nothing_cut(host, api, teams, legs):
    season = Season(api, teams, legs=legs)
    team, name = season.teams[0], "Bartholomew Featherstonehaugh"
    answer(api.patch(f"teams/{season.teams[1]}/", json={"name": "Wolverhampton Wanderers"}))
    record(api, season, 120)
    season.post("simulate/", seed=1)
    top = answer(api.get(f"{season.url}scorers/?team={team}"))["results"][0]["player"]
    answer(api.patch(f"players/{top['id']}/", json={"number": None}))
    answer(api.post("players/", json={"team": team, "number": top["number"], "name": name}))
    answer(api.patch(f"{season.url}sheets/{team}/", json={"notes": "One\nTwo\nThree"}))
    for query in ("?blank", ""):
        host.open(f"/{season.url}sheets/{team}/{query}")
        assert [pages_in(host.page, paper) for paper in ("A4", "Letter")] == [1, 1]
    assert host.page.evaluate(OVERFLOWING, ".grid :is(td, .who)") == []
    host.page.set_viewport_size({"width": 980, "height": 700})
    host.page.emulate_media(media="print")
    expect(host.page.locator(".wide")).to_contain_text([name])
    expect(host.page.locator(".wide")).to_contain_text("No scorer named")
    assert host.page.evaluate(OVERFLOWING, ".wide, .grid :is(td, .who)") == []


def test_the_gridiron_chart_prints_on_one_page(host, api):
    season = Season(api, 2, "gridiron")
    answer(
        api.patch(
            f"{season.url}house-rules/", json={"off_deck": "separate", "drives": [2, 3, 2, 3]}
        )
    )
    host.open(f"/{season.url}how-to-play/")
    assert [pages_in(host.page, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_long_names_leave_a_scoreboard_level_and_an_opponent_readable(host, api):
    league, ladder = Season(api, 2), Season(api, 2, generate=False, preset="ladder")
    for season in (league, ladder):
        answer(api.patch(f"teams/{season.teams[0]}/", json={"name": "Wolverhampton Old Boys Club"}))
    host.open(f"/fixtures/{league.fixtures()[0]['id']}/")
    home, away = (crest.bounding_box() for crest in host.page.locator(".scoreboard .crest").all())
    assert home["y"] == away["y"]
    host.open(f"/{ladder.url}play/")
    expect(host.page.locator(".opponents .button")).to_have_count(2)
    assert host.page.evaluate(OVERFLOWING, ".opponents .button > span") == []


def test_a_replays_preview_shows_every_figure_on_a_phone(host):
    host.open("/replay/")
    teams = "Washington Commanders, 28.53, 23, NFC East\nBuffalo Bills, 30.88, 21.65, AFC East"
    host.fill(**{"Paste the standings": teams})
    host.press("Preview")
    host.sees("21.65")
    box = host.page.locator("table").bounding_box()
    assert box["x"] + box["width"] <= WIDTH
