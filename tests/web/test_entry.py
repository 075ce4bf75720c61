"""Recording a game on the pages: what is saved is what was shown."""

import pytest
from django.test import Client

from games.results.api.examples import SOCCER_TABLE
from tests.helpers import score
from tests.nights import Night
from tests.web.pages import OpenForm, OpenPad, forms_in, markup_of

FOUR_SEVENS = "home:7 home:7 home:7 home:7 away:JK away:JK"


@pytest.fixture
def link(night):
    return night.api.post(f"{night.url}links/")


@pytest.fixture
def friend(link):
    client = Client()
    OpenForm(client, client.get(link["url"], follow=True)).save(name="Sam")
    return client


def test_a_links_holder_is_asked_for_a_name_once_and_the_history_has_it(night, link, friend):
    assert friend.get(link["url"], follow=True).request["PATH_INFO"] == f"/{night.url}play/"
    OpenPad(friend, night.fixture("A", "B")).save(FOUR_SEVENS)
    (step,) = night.api.all(f"fixtures/{night.fixture('A', 'B')}/history/")
    assert step["by"] == "Sam"


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_someone_whose_link_is_revoked_is_told_so(night, link, friend, visibility):
    night.api.patch(f"leagues/{night.league}/", visibility=visibility)
    pad = OpenPad(friend, night.fixture("A", "B"))
    night.api.delete(f"links/{link['id']}/")
    assert "link has been revoked" in friend.get(f"/{night.url}play/").text
    assert "link has been revoked" in pad.save(FOUR_SEVENS)["problem"]
    assert "closed or revoked" in Client().get(link["url"]).text


def test_saving_leads_to_the_next_unplayed_fixture(night, friend):
    first, second, third, *_ = (fixture["id"] for fixture in night.fixtures())
    night.api.post(f"fixtures/{second}/result/", score(1, 0))
    response = OpenForm(friend, f"/fixtures/{first}/score/").save(home_score=3, away_score=2)
    assert response.url == f"/fixtures/{third}/score/"
    assert night.fixtures()[0]["home_score"] == 3


def test_an_error_shows_at_the_top_and_beside_its_field_and_keeps_what_was_typed(night, friend):
    page = OpenForm(friend, f"/fixtures/{night.fixture('A', 'B')}/score/").send(home_score=37).text
    assert 'value="37"' in page
    assert '<a href="#id_away_score">B: Enter a number.' in page
    assert 'id="id_away_score_error"><li>Enter a number.' in page


@pytest.mark.parametrize(
    ("taps", "wrong", "problem"),
    [
        ("home:7 away:7 home:7 home:7 away:7 home:2", 4, "one 7 too many"),
        ("home:2 home:X", 1, "is not a card"),
        ("home:5 shootout", 1, "only a level game that needs a winner"),
    ],
)
def test_a_wrong_tap_is_marked_and_stops_the_save(night, friend, taps, wrong, problem):
    pad = OpenPad(friend, night.fixture("A", "B"))
    board = pad.check(taps)
    assert (board["wrong"], problem in board["problem"], board["action"]) == (wrong, True, None)
    assert problem in pad.save(taps)["problem"]
    assert night.fixtures("status=played") == []


def test_a_save_is_refused_unless_it_gives_the_score_on_the_screen(night, friend):
    pad = OpenPad(friend, night.fixture("A", "B"))
    assert "no longer give the score" in pad.save(FOUR_SEVENS, figures="1 2")["problem"]
    assert "Tap the cards first" in pad.save("")["problem"]
    assert night.fixtures("status=played") == []


def test_a_house_rule_changed_in_mid_game_changes_no_game_under_way(night, friend):
    pad = OpenPad(friend, night.fixture("A", "B"))
    night.api.patch(f"{night.url}house-rules/", four_of_a_kind_goals=1)
    assert pad.check(FOUR_SEVENS)["button"] == "Save 4–2"
    pad.save(FOUR_SEVENS)
    assert night.api.get(night.result_url("A", "B"))["home"]["score"] == 4


def test_a_gridiron_game_keeps_its_rules_and_its_favorite_from_the_start(gridiron, browser):
    gridiron.api.patch(f"{gridiron.url}house-rules/", drives_per_quarter=1)
    first, *_, last = gridiron.fixtures()
    pad = OpenPad(browser, last["id"])
    gridiron.api.post(f"fixtures/{first['id']}/result/", score(7, 0))
    gridiron.api.patch(f"{gridiron.url}house-rules/", drives_per_quarter=3)
    assert "go" in pad.save("3S 4S 5S 6S 3C 4C 5C 6C 3S")
    assert gridiron.api.get(f"fixtures/{last['id']}/result/")["record"]["favorite"] is None


def test_a_correction_starts_from_the_stored_cards(night, friend):
    url = night.result_url("A", "B")
    night.api.post(url, SOCCER_TABLE | {"home_penalty_takers": [4]})
    pad = OpenPad(friend, night.fixture("A", "B"), "?correct")
    assert pad.setup["draftKey"] is None
    pad.save(" ".join([*pad.setup["taps"][:-1], "away:9"]))
    result = night.api.get(url)
    assert (result["revision"], result["away"]["score"]) == (2, 8)
    assert result["record"]["home_penalty_takers"] == [4]


def test_a_correction_never_overwrites_one_that_it_has_not_seen(night, friend):
    url, page = night.result_url("A", "B"), f"/fixtures/{night.fixture('A', 'B')}/"
    night.api.post(url, score(1, 0))
    form = OpenForm(friend, f"{page}score/?correct")
    night.api.put(url, score(2, 0))
    assert form.save(home_score=9).url == page
    assert night.api.get(url)["home"]["score"] == 2
    assert "Score</th><td>2–0</td><td>9–0</td>" in markup_of(friend.get(page))


def test_two_results_with_one_score_are_shown_with_what_differs(night, friend):
    fixture = night.fixture("A", "B")
    first, second = OpenPad(friend, fixture), OpenPad(friend, fixture)
    first.save("home:JK:4")
    choice = friend.get(second.save("home:JK:10")["go"])
    scorers = "Scorers of A</th><td>Player 4 ×1</td><td>Player 10 ×1</td>"
    assert scorers in markup_of(choice)
    friend.post(next(path for path, _ in forms_in(choice) if "confirm" in path))
    assert night.scorers() == [("Player 10", 1)]
    page = markup_of(friend.get(f"/fixtures/{fixture}/"))
    assert (scorers in page, "Disputed" in page) == (True, False)


def test_a_score_never_goes_to_teams_that_the_page_did_not_show(night, friend):
    night.finish_in_order()
    night.api.post(f"{night.url}playoffs/", size=4)
    night.play("A 1-0 D", "B 1-0 C", stage="playoff")
    final = night.fixture("A", "B", "playoff")
    form, pad = OpenForm(friend, f"/fixtures/{final}/score/"), OpenPad(friend, final)
    night.api.put(night.result_url("A", "D", "playoff"), score(0, 1))
    refused = form.send(home_score=0, away_score=3)
    assert ("is now B v D" in refused.text, 'value="3"' in refused.text) == (True, False)
    assert "is now B v D" in pad.save("away:JK", figures="0 1")["problem"]
    assert night.api.get(f"{night.url}playoffs/")["champion"] is None


def test_an_import_that_flips_the_venue_stops_a_form_opened_before_it(organizer, browser):
    night = Night(organizer, "AB", legs=1)
    form = OpenForm(browser, f"/fixtures/{night.fixture('A', 'B')}/score/")
    night.upload("Home,Away\nB,A")
    assert "is now B v A" in form.send(home_score=5, away_score=0).text


def test_a_game_that_someone_else_has_saved_is_not_opened_for_entry(night, friend):
    night.play("A 7-2 B")
    page = f"/fixtures/{night.fixture('A', 'B')}/"
    assert friend.get(f"{page}score/").url == f"{page}?saved"
    assert OpenPad(friend, night.fixture("A", "B")).setup["leaveFor"] == f"{page}?saved"


def test_a_score_with_a_walkover_saves_neither(night, friend):
    page = f"/fixtures/{night.fixture('A', 'B')}/score/"
    assert "not both" in OpenForm(friend, page).send(winner="away", home_score=4, away_score=1).text
    OpenForm(friend, page).save(winner="away")
    correction = OpenForm(friend, f"{page}?correct")
    assert correction.fields["winner"] == ["away"]
    assert "not both" in correction.send(away_score=1).text


def test_a_second_legs_form_shows_the_first_from_its_own_sides(browser, organizer):
    night = Night(organizer, "AB", preset="none", generate=False)
    organizer.post(f"{night.add_phase('knockout', final_legs=2)}fixtures/")
    night.play("B 3-1 A", stage="playoff")
    page = markup_of(browser.get(f"/fixtures/{night.fixture('A', 'B', 'playoff')}/score/"))
    assert "In the first leg A scored 1, and B 3." in page
