"""The game page explains a game, and the rules pages are enough to play from."""

import re

from django.utils.html import strip_tags

from games.results.api.examples import SOCCER_DEAL
from tests.helpers import GRIDIRON_LOG, score
from tests.web.pages import OpenForm


def text_of(browser, path):
    return " ".join(strip_tags(browser.get(path).text.replace("<", " <")).split())


def test_each_soccer_move_has_its_goals_and_the_score_after_it(night, browser):
    night.api.patch(f"{night.url}house-rules/", may_pass=True)
    result = night.api.post(night.result_url("A", "B"), SOCCER_DEAL)
    home, away = result["home"], result["away"]
    page = text_of(browser, f"/fixtures/{night.fixture('A', 'B')}/")
    assert f"Half time {home['half_time']}–{away['half_time']}" in page
    assert len(re.findall(r"Move \d: [AB] \d+–\d+", page)) == 6
    assert page.count(" scores ") == home["score"] + away["score"]
    assert f"Full time {home['score']}–{away['score']}" in page
    assert ("At full time" in page, "You may pass at any turn." in page) == (True, True)


def test_a_gridiron_game_shows_its_ratings_drives_and_house_rules(gridiron, browser):
    gridiron.api.patch(f"{gridiron.url}house-rules/", drives_per_quarter=1)
    gridiron.api.post(gridiron.result_url("A", "B"), GRIDIRON_LOG)
    page = text_of(browser, f"/fixtures/{gridiron.fixture('A', 'B')}/")
    for told in (
        "so a rating of 6",
        "no favorite",
        "1 drive a quarter",
        "A, extra drive at home",
        "Needed 7 or lower",
        "Final score",
    ):
        assert told in page
    rules = text_of(browser, f"/{gridiron.url}how-to-play/")
    assert ("Each team has 1 drive" in rules, "3 drives" in rules, "67–74 11 +5" in rules) == (
        True,
        False,
        True,
    )


def test_a_walkover_does_not_look_like_a_played_game(night, browser):
    night.api.post(night.result_url("A", "B"), kind="walkover", winner="away")
    assert "A w/o B" in text_of(browser, f"/fixtures/{night.fixture('A', 'B')}/")
    assert "A 0–3 Walkover B" in text_of(browser, f"/{night.url}games/")


def test_a_typed_gridiron_score_may_carry_its_quarters(gridiron, night, browser):
    form = OpenForm(browser, f"/fixtures/{gridiron.fixture('A', 'B')}/score/")
    typed = {"home_score": 10, "away_score": 7, "away_periods": "0, 0, 0, 7"}
    assert "add up to 13" in form.send(**typed, home_periods="7 3 3 0").text
    form.save(**typed, home_periods="7 0 3 0")
    assert gridiron.api.get(gridiron.result_url("A", "B"))["home"]["periods"] == [7, 0, 3, 0]
    quarters = {"home_periods": [1, 0, 0, 0], "away_periods": [0] * 4}
    night.api.post(night.result_url("A", "B"), score(1, 0, **quarters), 400)


def test_every_house_rule_can_be_set_on_the_page(gridiron, browser):
    path, url = f"/{gridiron.url}rules/", f"{gridiron.url}house-rules/"
    assert "Give 4 numbers" in OpenForm(browser, path).send(drives="3 2").text
    OpenForm(browser, path).save(drives="3,2,3,2", onside_takes_drive="on", coach="conventional")
    rules = gridiron.api.get(url)
    assert (rules["drives"], rules["onside_takes_drive"], rules["coach"]) == (
        [3, 2, 3, 2],
        True,
        "conventional",
    )
    OpenForm(browser, path).save(name="Renamed")
    assert gridiron.api.get(url) == rules
    OpenForm(browser, path).save(drives="")
    assert gridiron.api.get(url)["drives"] is None
