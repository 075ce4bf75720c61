import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from games.engine import GAMES
from tests.live.phone import Phone

pytestmark = pytest.mark.browser

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
TEAMS = ["Rovers", "City", "<b>United</b>", "Llanfairpwllgwyngyllgogerychwyrndrobwll Wanderers"]


@pytest.fixture
def phones(new_server):
    """Makes phones. The first is the organizer's, logged in."""
    if CHROMIUM is None:
        assert not os.environ.get("REQUIRE_BROWSER"), "CI must run the browser tests."
        pytest.skip("The browser tests were skipped, because Chromium is not installed.")
    new_server.token = new_server.add_user("organizer", "--admin")
    with new_server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield lambda **options: Phone(browser, new_server, **options)
        browser.close()


@pytest.fixture
def organizer(phones):
    phone = phones()
    phone.log_in("organizer")
    return phone


def start_night(organizer, teams, game="soccer", legs="1"):
    """Gives the scorekeeper link."""
    organizer.press("Start a night")
    organizer.page.get_by_label(f"({game})").check()
    organizer.fill(Teams="\n".join(teams))
    organizer.page.get_by_label("Everyone plays").select_option(legs)
    organizer.check()
    organizer.press("Make the fixtures")
    organizer.sees("Scan to keep score")
    return organizer.page.locator("code.secret").inner_text()


def open_first_game(phone, link):
    phone.open(link)
    assert "token" not in phone.page.url
    phone.page.locator("a.match").first.click()
    phone.sees("Round 1")


def type_score(phone, home, away):
    phone.page.locator("[name=home_score]").fill(str(home))
    phone.page.locator("[name=away_score]").fill(str(away))
    phone.press("Save")


def test_a_whole_night_from_the_first_form_to_a_champion(organizer, phones):
    friend, television = phones(color_scheme="dark"), phones()
    link = start_night(organizer, TEAMS)
    television.open(link)
    television.open("/seasons/1/")
    open_first_game(friend, link)

    home, away = "3 4 5 5 5 7 9 J Q K JK".split(), "A A 2 6 7 8 8 10 10 Q JK".split()
    friend.taps = 0
    friend.tap(*(f"home:{card}" for card in home))
    friend.sees("Who took the penalty?")
    friend.tap("taker:11", *(f"away:{card}" for card in away), "taker:2", "save")
    friend.sees(f"Saved: Rovers 5–3 {TEAMS[3]}.")
    assert friend.taps <= len(home + away) + 3
    television.sees("Player 11")
    television.sees("Who wins the league?")

    television.page.get_by_text("Round 3").click()
    friend.press("Type the score")
    for goals in range(1, 6):
        type_score(friend, goals, 0)
        friend.sees(f" {goals}–0 ")
    friend.sees("League winner")
    television.sees("League winner")
    expect(television.page.locator("#round-3")).to_have_attribute("open", "")

    organizer.press("See the table")
    organizer.press("Start the playoffs")
    organizer.fill(Teams=2)
    organizer.press("Seed")
    organizer.sees("The playoffs are seeded.")

    friend.open("/seasons/1/play/")
    friend.page.locator("a.match").click()
    friend.tap("home:K", "away:9", "away:5", "undo")
    friend.sees("Level: to the shoot-out")
    friend.tap("save")
    friend.sees("turn a card for the kicker")
    friend.tap(*(f"kick:{card}" for card in ("K A 2 Q " * 3).split()))
    friend.sees("Shoot-out: 3–0")
    friend.tap("save")
    friend.sees("Champion:")
    television.sees("Champion:")
    expect(television.page.locator("#odds")).not_to_contain_text("Who wins")
    assert television.page.locator("main b:text-is('United')").count() == 0


def test_a_gridiron_game_through_the_assistant_survives_a_reload(organizer, phones):
    friend, gridiron = phones(), GAMES["gridiron"]
    open_first_game(friend, start_night(organizer, ["Hawks", "Owls"], "gridiron"))
    friend.sees("Owls, drive 1 of quarter 1, scores on 6 or lower. Turn a card, or call go first.")
    friend.tap("3H")
    friend.sees("Touchdown, Owls!")
    expect(friend.page.locator("#calls button")).to_have_text(["Two"])
    friend.tap("undo")
    expect(friend.page.locator("#calls button")).to_have_text(["Go"])

    report = gridiron.referee(gridiron.simulate(4, None, "random", "random"))
    log = report.record["log"]
    friend.tap(*log[:30])
    so_far = gridiron.referee(report.record | {"log": log[:30]}, partial=True)
    prompt = so_far.next.prompt.replace("Home", "Hawks").replace("Away", "Owls")
    friend.sees(prompt)
    friend.page.wait_for_load_state("networkidle")
    friend.page.reload()
    friend.sees(prompt)
    friend.tap(*log[30:], "save")
    friend.sees(f"Saved: Hawks {report.home.score}–{report.away.score} Owls.")
    friend.open("/fixtures/1/")
    friend.sees("Quarter 4")


def test_the_second_phone_to_save_is_shown_both_results_and_chooses(organizer, phones):
    first, second = phones(), phones()
    link = start_night(organizer, TEAMS)
    for phone in (first, second):
        open_first_game(phone, link)
    first.tap("home:A", "home:2", "home:3", "save")
    first.sees("Saved")
    second.tap("away:7", "away:7", "away:7", "away:7", "save")
    second.sees("Which result is right?")
    expect(second.page.locator(".scoreboard > b")).to_have_text(["1–0", "0–4"])
    second.press("Use mine")
    second.sees("Corrected by Scorekeeper link 1")


def test_an_import_is_previewed_and_the_file_is_chosen_once(organizer):
    start_night(organizer, TEAMS)
    organizer.open("/seasons/1/import/")
    file = {
        "name": "a.csv",
        "mimeType": "text/csv",
        "buffer": b"Date,Home,Away,FT\n1/2/27,Rovers,Citty,2-1",
    }
    organizer.page.get_by_label("Spreadsheet").set_input_files(file)
    organizer.press("Preview")
    organizer.sees("could have the day or the month first")
    organizer.page.get_by_label("In a date").select_option("dmy")
    organizer.press("Preview")
    organizer.sees("Did you mean “City”?")
    organizer.press("Import")
    organizer.sees("Imported 1 result")


def test_every_page_fits_a_phone_and_a_sheet_prints_on_one_page(organizer, new_server):
    start_night(organizer, [*TEAMS, *(f"Team {n}" for n in range(16))], legs="2")
    api = new_server.client(new_server.token)
    api.post("seasons/1/simulate/", json={"seed": 1, "through_round": 30}).raise_for_status()
    api.post("seasons/1/playoffs/", json={"size": 3, "order": [1, 3, 4]}).raise_for_status()
    organizer.open("/seasons/1/")
    organizer.sees("Who wins the league?")

    seen, waiting = set(), ["/"]
    while waiting:
        organizer.open(waiting.pop())
        for path in organizer.page.eval_on_selector_all("a", "links => links.map(a => a.pathname)"):
            if (kind := re.sub(r"\d+", "N", path)) not in seen and not path.startswith("/api/"):
                seen.add(kind)
                waiting.append(path)
    assert len(seen) >= 28

    for path in ("/seasons/1/sheets/4/", "/seasons/1/sheets/4/?blank"):
        organizer.open(path)
        for paper in ("A4", "Letter"):
            pdf = organizer.page.pdf(format=paper, landscape=True)
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


def test_the_api_docs_work_with_no_internet(phones):
    desk = phones(viewport={"width": 1200, "height": 800})
    desk.page.goto("/api/docs/")
    desk.page.get_by_text("Record the result").click()
    expect(desk.page.get_by_text('"home_score"').first).to_be_visible()
    assert desk.faults == []
