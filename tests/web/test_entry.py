import pytest
from django.test import Client

from games.api.examples import SOCCER_TABLE
from tests.helpers import score


@pytest.fixture
def link(night):
    return night.api.post(f"{night.url}links/")


@pytest.fixture
def friend(link):
    client = Client()
    client.get(link["url"])
    return client


def tap(client, fixture, *taps, revision=""):
    for value in taps:
        response = client.post(f"/fixtures/{fixture}/cards/", {"tap": value, "revision": revision})
    return response


def test_a_revoked_link_stops_at_once(night, link, friend):
    assert friend.get(f"/{night.url}play/").status_code == 200
    night.api.delete(f"links/{link['id']}/")
    assert friend.get(f"/{night.url}play/").status_code == 404
    assert "not valid any more" in Client().get(link["url"]).text


def test_saving_leads_to_the_next_unplayed_fixture(night, friend):
    first, second, third, *_ = (fixture["id"] for fixture in night.fixtures())
    night.api.post(f"fixtures/{second}/result/", score(1, 0))
    response = friend.post(f"/fixtures/{first}/score/", {"home_score": 3, "away_score": 2})
    assert response.url == f"/fixtures/{third}/score/"
    assert night.fixtures()[0]["home_score"] == 3


def test_an_error_shows_beside_its_field_and_keeps_what_was_typed(night, friend):
    page = friend.post(f"/fixtures/{night.fixture('A', 'B')}/score/", {"home_score": 37}).text
    assert 'value="37"' in page
    assert 'id="id_away_score_error"><li>Enter a number.' in page


@pytest.mark.parametrize(
    ("taps", "problem"),
    [
        (["home:7"] * 5, "one 7 too many"),
        (["home:X"], "is not a card"),
        (["home:5", "taker:3"], "does not fit here"),
        (["home:JK", "taker:12"], "does not fit here"),
        (["home:5", "shootout"], "only a level game that needs a winner"),
        (["save"], "Tap the cards first"),
    ],
)
def test_a_bad_tap_is_explained_and_not_kept(night, friend, taps, problem):
    fixture = night.fixture("A", "B")
    assert problem in tap(friend, fixture, *taps).text
    drafts = friend.session.get("drafts", {str(fixture): {"taps": []}})
    assert drafts[str(fixture)]["taps"] == taps[:-1]


def test_a_correction_starts_from_the_stored_cards(night, friend):
    url = night.result_url("A", "B")
    night.api.post(url, SOCCER_TABLE | {"home_penalty_takers": [4]})
    tap(friend, night.fixture("A", "B"), "undo", "away:9", "save", revision=1)
    result = night.api.get(url)
    assert (result["revision"], result["away"]["score"]) == (2, 8)
    assert result["record"]["home_penalty_takers"] == [4]


def test_a_correction_never_overwrites_one_that_it_has_not_seen(night, friend):
    url, page = night.result_url("A", "B"), f"/fixtures/{night.fixture('A', 'B')}/"
    night.api.post(url, score(1, 0))
    night.api.put(url, score(2, 0))
    response = friend.post(f"{page}score/", {"home_score": 9, "away_score": 0, "revision": 1})
    assert response.url == f"{page}choose/"
    friend.post(response.url, {"keep": "stored"})
    assert night.api.get(url)["home"]["score"] == 2


def test_the_favorite_stays_as_it_was_at_the_first_tap(gridiron, browser):
    gridiron.api.patch(f"{gridiron.url}house-rules/", drives_per_quarter=1)
    fixture = gridiron.fixture("A", "B")
    tap(browser, fixture, "3S")
    gridiron.play("A 7-0 C")
    tap(browser, fixture, *"4S 5S 6S 3C 4C 5C 6C 3S".split(), "save")
    assert gridiron.api.get(f"fixtures/{fixture}/result/")["record"]["favorite"] is None


def test_a_game_that_someone_else_has_saved_is_not_opened_for_entry(night, friend):
    night.play("A 7-2 B")
    page = f"/fixtures/{night.fixture('A', 'B')}/"
    for way in ("cards/", "score/"):
        assert friend.get(page + way).url == page


def test_correct_drops_an_abandoned_draft_and_starts_from_what_is_stored(night, friend):
    fixture = night.fixture("A", "B")
    tap(friend, fixture, "home:5", "home:5")
    night.api.post(night.result_url("A", "B"), SOCCER_TABLE)
    assert friend.get(f"/fixtures/{fixture}/score/").context["revision"] is None
    page = friend.get(f"/fixtures/{fixture}/cards/?correct", follow=True)
    assert (page.context["revision"], page.context["report"].home.score) == (1, 5)


def test_correcting_a_walkover_starts_from_the_walkover(night, friend):
    night.api.post(night.result_url("A", "B"), kind="walkover", winner="away")
    page = f"/fixtures/{night.fixture('A', 'B')}/score/?correct"
    assert '<option value="away" selected>' in friend.get(page).text
    typed_over = {"winner": "away", "home_score": 4, "away_score": 1, "revision": 1}
    assert "not both" in friend.post(page, typed_over).text
