"""A competition can be built and mended with no API."""

import pytest

from tests.helpers import score
from tests.nights import Night
from tests.web.pages import OpenForm, press


@pytest.mark.slow
def test_groups_and_a_knockout_are_built_drawn_and_changed(browser, organizer):
    night = Night(organizer, "ABCDEF", generate=False, preset="none")
    add = f"/{night.url}phases/add/?format="
    OpenForm(browser, f"{add}round_robin").save(name="Pools", group_count=2, legs=1)
    (pools,) = night.phase_urls()
    source = pools.split("/")[1]
    OpenForm(browser, f"{add}knockout").save(source=source, top=1, best_next=1, legs=2)
    first, second = (f"teams_{group['id']}" for group in organizer.get(pools)["groups"])
    OpenForm(browser, f"/{pools}groups/").save(**{first: "D\nE", second: "A\nB\nC\nF"})
    OpenForm(browser, f"/{pools}edit/").save(points_win=2)
    press(browser, f"/{night.url}", "draw/")
    assert [len(group["teams"]) for group in organizer.get(pools)["groups"]] == [2, 4]
    night.finish_in_order()
    assert night.table()["A"]["points"] == 6
    assert "Semi-finals" in press(browser, f"/{night.url}", "draw/").text
    assert [f["heading"] for f in night.fixtures("stage=playoff")] == [
        "Semi-final, first leg",
        "Semi-final, second leg",
    ]


def test_a_problem_has_the_button_that_mends_it(browser, night):
    night.join("E")
    assert "no fixture for 8 games" in browser.get(f"/{night.url}manage/").text
    assert "To put right" not in press(browser, f"/{night.url}", "draw/").text


def test_a_draw_that_has_results_says_why_it_stands(browser, organizer):
    night = Night(organizer, "ABC", legs=1)
    night.finish_in_order()
    organizer.post(f"{night.url}playoffs/", size=2)
    night.play("A 1-0 B", stage="playoff")
    fixture = next(
        f
        for f in night.fixtures("stage=league")
        if {f["home"], f["away"]} == {night.ids["B"], night.ids["C"]}
    )
    scores = {f"{side}_score": 9 * (fixture[side] == night.ids["C"]) for side in ("home", "away")}
    saved = OpenForm(browser, f"/fixtures/{fixture['id']}/score/?correct").save(**scores)
    assert "unless you delete its 1 result" in browser.get(saved.url).text
    page = browser.get(f"/{night.url}manage/").text
    assert ("Draw it again" in page, "Open its last result" in page) == (False, True)
    organizer.delete(night.result_url("A", "B", "playoff"))
    assert "To put right" not in press(browser, f"/{night.url}", "draw/").text


def test_no_line_parts_teams_that_have_finished_level(browser, organizer):
    night = Night(organizer, "ABC", legs=1)
    source = night.phase_urls()[0].split("/")[1]
    OpenForm(browser, f"/{night.url}phases/add/?format=knockout").save(source=source, top=2)
    assert browser.get(f"/{night.url}").text.count('" class="up">') == 2
    for fixture in night.fixtures():
        organizer.post(f"fixtures/{fixture['id']}/result/", score(1, 1))
    page = browser.get(f"/{night.url}").text
    assert (page.count('" class="up">'), page.count('" class="maybe">')) == (0, 3)
    assert "A, B and C are level on everything" in page
    assert ("Draw lots" in page, "Draw the knockout" in page) == (True, False)


def test_an_empty_season_can_be_started_and_a_league_with_none_gets_one(browser, organizer):
    assert OpenForm(browser, "/start/?for=tonight").save().url.endswith("/manage/")
    league = organizer.post("leagues/", name="Bare", game="soccer")["id"]
    made = OpenForm(browser, f"/leagues/{league}/seasons/add/").save(
        team_names="A\nB\nC", preset="cup"
    )
    assert "Bye" in browser.get(made.url).text


def test_the_sheet_page_marks_knockout_games_and_agrees_with_the_scorers(browser, night):
    night.api.post(f"{night.url}playoffs/", size=4, order=list(night.ids.values()))
    night.api.post(f"{night.url}simulate/", seed=1, expect=200)
    page = browser.get(f"/{night.url}sheets/{night.ids['A']}/")
    listed = [
        row["goals"] for row in night.api.all(f"{night.url}scorers/") if row["team"]["name"] == "A"
    ]
    assert ("v D*" in page.text, page.context["sheet"].total_goals) == (True, sum(listed))
