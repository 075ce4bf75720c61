import re

import pytest
from playwright.sync_api import expect

from games.engine import GAMES

pytestmark = pytest.mark.browser

TEAMS = ["Rovers", "City", "<b>United</b>", "Llanfairpwllgwyngyllgogerychwyrndrobwll Wanderers"]


def start_night(host, teams, game="soccer", legs="1"):
    """Gives the scorekeeper link."""
    host.press("Start")
    host.press("Tonight")
    host.page.get_by_label("Everyone's phone").check()
    host.page.get_by_label(f"({game})").check()
    host.fill(Teams="\n".join(teams))
    host.page.get_by_label("Everyone plays everyone", exact=True).select_option(legs)
    host.check()
    host.press("Make the fixtures")
    host.sees("Scan to keep score")
    return host.page.locator("code.secret").inner_text()


def open_first_game(phone, link):
    phone.join(link)
    phone.page.locator("a.match").first.click()
    phone.sees("Round 1")


def type_score(phone, home, away):
    phone.page.locator("[name=home_score]").fill(str(home))
    phone.page.locator("[name=away_score]").fill(str(away))
    phone.press("Save")


def test_a_whole_night_from_the_first_form_to_a_champion(host, phones):
    friend, television = phones(color_scheme="dark"), phones()
    link = start_night(host, TEAMS)
    television.open(link)
    television.open("/seasons/1/")
    open_first_game(friend, link)

    home, away = "3 4 5 5 5 7 9 J Q K JK".split(), "A A 2 6 7 8 8 10 10 Q JK".split()
    friend.taps = 0
    friend.tap(*(f"home:{card}" for card in home))
    friend.tap("taker:11", *(f"away:{card}" for card in away), "taker:2", "save")
    friend.sees(f"Saved: Rovers 5–3 {TEAMS[3]}.")
    assert friend.taps <= len(home + away) + 3
    television.sees("Player 11")

    friend.press("Type the score")
    for goals in range(1, 6):
        type_score(friend, goals, 0)
        friend.sees(f" {goals}–0 ")
    friend.sees("Champion: <b>United</b>")
    television.sees("Champion: <b>United</b>")

    host.press("See the table")
    host.press("Start the playoffs")
    host.fill(Teams=2)
    host.press("Seed")
    host.press("Yes, go on")
    host.sees("The playoffs are seeded.")

    friend.open("/seasons/1/play/")
    friend.page.locator("a.match").click()
    friend.tap("home:K", "away:9", "away:5", "undo")
    friend.sees("Level: to the shoot-out")
    friend.tap("save")
    friend.sees("turn a card for the kicker")
    friend.tap(*(f"kick:{card}" for card in ("K A 2 Q " * 3).split()))
    friend.sees("Save 3–0")
    expect(friend.page.locator(".big b")).to_have_text("3–0")
    friend.tap("save")
    friend.sees("Champion:")
    television.sees("Champion:")
    assert television.page.locator("main b:text-is('United')").count() == 0


def test_a_gridiron_game_through_the_assistant_survives_a_reload(host, phones):
    friend, gridiron = phones(), GAMES["gridiron"]
    open_first_game(friend, start_night(host, ["Hawks", "Owls"], "gridiron"))
    friend.sees("Owls, drive 1 of quarter 1, scores on 6 or lower. Turn a card, or call go first.")
    friend.tap("3H")
    friend.sees("Touchdown, Owls!")
    expect(friend.page.locator("[data-call].open")).to_have_text(["Two"])
    friend.tap("undo")
    expect(friend.page.locator("[data-call].open")).to_have_text(["Go"])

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


def test_the_second_phone_to_save_is_shown_both_results_and_chooses(host, phones):
    first, second = phones(), phones()
    link = start_night(host, TEAMS)
    for phone in (first, second):
        open_first_game(phone, link)
    first.tap("home:A", "home:2", "home:3", "save")
    first.sees("Saved")
    second.tap("away:7", "away:7", "away:7", "away:7", "save")
    second.sees("Choose the right one")
    expect(second.page.locator(".scoreboard > b")).to_have_text(["0–4", "1–0"])
    second.press("Accept this result")
    second.sees("Corrected by Sam")
    assert second.questions == [
        f"Rovers has 0 of 11 cards. {TEAMS[3][:20]}… has 4 of 11 cards. Is that what lies on the"
        " table?"
    ]


def test_an_import_is_previewed_and_the_file_is_chosen_once(host):
    start_night(host, TEAMS)
    host.open("/seasons/1/import/")
    file = {
        "name": "a.csv",
        "mimeType": "text/csv",
        "buffer": b"Date,Home,Away,FT\n1/2/27,Rovers,Citty,2-1",
    }
    host.page.get_by_label("Spreadsheet").set_input_files(file)
    host.press("Preview")
    host.sees("could have the day or the month first")
    expect(host.page.get_by_label("The day is first")).to_be_checked()
    host.sees("Did you mean “City”?")
    host.press("Import")
    host.sees("Imported 1 result")


def test_every_page_fits_a_phone_and_a_sheet_prints_on_one_page(host, server):
    start_night(host, [*TEAMS, *(f"Team {n}" for n in range(16))], legs="2")
    api = server.client(server.token)
    api.post("seasons/1/simulate/", json={"seed": 1, "through_round": 30}).raise_for_status()
    api.post("seasons/1/playoffs/", json={"size": 3, "order": [1, 3, 4]}).raise_for_status()
    host.open("/seasons/1/forecast/")
    host.sees("Who will be champion?")

    seen, waiting = set(), ["/"]
    while waiting:
        host.open(waiting.pop())
        for path in host.page.eval_on_selector_all("a", "links => links.map(a => a.pathname)"):
            if (kind := re.sub(r"\d+", "N", path)) not in seen and not path.startswith("/api/"):
                seen.add(kind)
                waiting.append(path)
    assert len(seen) >= 28

    for path in ("/seasons/1/sheets/4/", "/seasons/1/sheets/4/?blank"):
        host.open(path)
        for paper in ("A4", "Letter"):
            pdf = host.page.pdf(format=paper, landscape=True)
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


def test_the_api_docs_work_with_no_internet(phones):
    desk = phones(viewport={"width": 1200, "height": 800})
    desk.page.goto("/api/docs/")
    expect(desk.page.get_by_text("Five requests")).to_be_visible()
    desk.page.get_by_label("Filter the operations").fill("RECORD the post")
    expect(desk.page.get_by_text("Who you are")).to_be_hidden()
    desk.page.get_by_text("Record the result").click()
    expect(desk.page.get_by_text('"home_score"').first).to_be_visible()
    assert desk.faults == []


def test_a_twelve_team_world_cup_runs_from_the_first_form_to_a_champion(host):
    host.press("Start")
    host.press("Tonight")
    host.page.get_by_label("Everyone's phone").check()
    host.fill(Teams="\n".join([*TEAMS, *(f"Team {n}" for n in range(8))]))
    host.sees("19 games, about 24 min")
    host.page.get_by_label("World Cup").check()
    host.press("Make the fixtures")
    host.press("Record a game")
    host.page.locator("a.match").first.click()
    host.sees("Group A, round 1")
    host.press("Type the score")
    for goals in range(1, 13):
        type_score(host, goals, 0)
        host.sees(f" {goals}–0 ")
    host.sees("On to Knockout")
    host.press("Draw the knockout")
    host.press("Bracket")
    host.page.locator("a.tie").first.click()
    host.press("Type the score")
    for goals, heading in enumerate(["Quarter-final"] * 4 + ["Semi-final"] * 2, start=1):
        expect(host.page.locator("h1")).to_have_text(heading)
        type_score(host, goals, 0)
        host.sees(f" {goals}–0 ")
    host.page.locator("[name=home_kicks]").fill("4")
    host.page.locator("[name=away_kicks]").fill("3")
    type_score(host, 2, 2)
    host.sees("Champion:")
    host.press("Bracket")
    expect(host.page.locator(".round:last-child .won b")).to_have_text("2 (4)")
