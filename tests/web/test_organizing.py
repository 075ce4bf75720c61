from io import BytesIO

import pytest
from django.test import Client

from config.server import network
from games.results.api.examples import SOCCER_DEAL
from league.models import League
from tests.helpers import PASSWORD, Api, image
from tests.nights import Night
from tests.web.pages import OpenForm, agreeing


def send(browser, path, **data):
    response = agreeing(browser, browser.post(path, data))
    assert response.status_code == 302, response.context["form"].errors
    return response


def unchanged_form(browser, path):
    return OpenForm(browser, path).fields


def test_starting_a_night_makes_everything_and_shows_the_link(browser, organizer):
    fields = {"game": "soccer", "legs": 2, "time_zone": "Europe/Warsaw", "phones": "own"}
    page = browser.post("/start/", fields | {"team_names": "A\r\n\r\n B \nC"}, follow=True)
    assert len(Api(page.context["url"].split("=")[1]).all("fixtures/")) == 6
    assert organizer.all("leagues/")[0]["time_zone"] == "Europe/Warsaw"
    refused = browser.post("/start/", fields | {"team_names": "Zoë\nZOË"})
    assert "ZOË is listed twice." in refused.text
    assert len(organizer.all("leagues/")) == 1


def test_the_link_is_for_phones_even_when_the_organizer_is_on_localhost(
    browser, night, monkeypatch
):
    monkeypatch.setenv("CARDLEAGUE_NETWORK_PORT", "8000")
    laptop = network.LocalAddress("laptop.test", "wlan0", "up")
    monkeypatch.setattr(network, "local_addresses", lambda: [laptop])
    page = browser.post(f"/{night.url}share/", follow=True, headers={"Host": "localhost:8000"})
    assert page.context["url"].startswith("http://laptop.test:8000/join/?token=")


@pytest.mark.parametrize("game", ["soccer", "gridiron"])
def test_the_rules_form_changes_what_was_changed_and_the_next_season_keeps_it(
    browser, organizer, game
):
    night = Night(organizer, game=game)
    rules, path = organizer.get(f"{night.url}house-rules/"), f"/{night.url}rules/"
    send(browser, path, **unchanged_form(browser, path) | {"points_win": 5, "tiebreaker_4": "wins"})
    following = send(browser, f"/{night.url}next/", name="Spring").url.lstrip("/")
    season = organizer.get(following)
    assert (season["points"]["win"], season["teams"]) == (5, list(night.ids.values()))
    assert season["tiebreakers"] == ["goal_difference", "goals_for", "wins"]
    assert organizer.get(f"{following}house-rules/") == rules
    assert len(organizer.all(f"fixtures/?season={season['id']}")) == 12


@pytest.mark.slow
def test_a_season_can_be_run_with_no_api(browser, night):
    url = f"/{night.url}"
    send(browser, f"{url}teams/add/", name="Late")
    send(browser, f"{url}teams/{night.ids['C']}/remove/")
    send(browser, f"{url}adjust/", team=night.ids["A"], points=99, reason="Host")
    send(browser, f"{url}withdraw/", team=night.ids["D"], policy="annul")
    send(browser, f"{url}schedule/", legs=3, days_between_rounds=1, start="2027-01-01T19:00")
    assert "league stage has 9 games left" in browser.post(f"{url}playoffs/", {"size": 2}).text
    send(browser, f"{url}playoffs/", size=2, order="late\nA")
    send(browser, f"{url}simulate/")
    assert {name: row["played"] for name, row in night.table().items()} == {
        "A": 6,
        "B": 6,
        "Late": 6,
    }
    assert "Champion:" in browser.get(url).text
    night.api.delete(f"fixtures/{night.fixtures('stage=playoff')[0]['id']}/result/")
    night.api.delete(f"{night.url}playoffs/")
    for kind in ("adjustments", "withdrawals"):
        send(browser, f"/{kind}/{night.api.all(f'{night.url}{kind}/')[0]['id']}/undo/")
        assert night.api.all(f"{night.url}{kind}/") == []
    assert "not its name" in browser.post(f"{url}delete/", {"confirm": "Other"}).text
    send(browser, f"{url}delete/", confirm="season")
    night.api.get(night.url, 404)


def test_a_result_can_be_moved_dated_and_deleted(browser, night):
    wrong, right = night.fixture("A", "B"), night.fixture("B", "A")
    send(browser, f"/fixtures/{wrong}/simulate/")
    OpenForm(browser, f"/fixtures/{wrong}/move/").save()
    send(browser, f"/fixtures/{right}/date/", to="2027-02-03T20:30")
    (played,) = night.fixtures("status=played")
    assert (played["id"], played["scheduled_at"]) == (right, "2027-02-03T20:30:00Z")
    send(browser, f"/fixtures/{right}/delete/", revision=1)
    assert night.fixtures("status=played") == []


def test_the_squad_owner_and_logo_are_edited_together_or_not_at_all(browser, night):
    path = f"/{night.url}sheets/{night.ids['A']}/edit/"
    fields = unchanged_form(browser, path) | {"owner": "The host", "name_9": "Striker"}
    assert "not a whole PNG" in browser.post(path, fields | {"logo": BytesIO(b"text")}).text
    assert night.sheet("A")["owner"] == ""
    send(browser, path, **fields, logo=BytesIO(image((9, 9))))
    sheet = night.sheet("A")
    assert (sheet["owner"], sheet["squad"][8]["name"]) == ("The host", "Striker")
    assert browser.get(sheet["logo"])["Content-Type"] == "image/png"


def test_a_logo_is_encoded_before_the_league_is_locked(browser, night, monkeypatch):
    def version():
        return League.objects.get(pk=night.league).version

    def encode(upload):
        seen.append(version())
        return upload

    path, before, seen = f"/{night.url}sheets/{night.ids['A']}/edit/", version(), []
    monkeypatch.setattr("web.teams.forms.encode_logo", encode)
    send(browser, path, **unchanged_form(browser, path), logo=BytesIO(image((9, 9))))
    assert seen == [before] != [version()]


def test_members_and_tokens_are_managed_from_the_pages(browser, night, stranger):
    account = stranger.get("auth/me/")["id"]
    add = f"/leagues/{night.league}/people/add/"
    assert "Is it theirs?" in browser.post(add, {"name": "Stranger", "role": "viewer"}).text
    stranger.get(night.url, 404)
    send(browser, add, name="Stranger", role="viewer", account=account)
    member = night.api.all(f"leagues/{night.league}/members/")[1]["id"]
    OpenForm(browser, f"/people/{member}/edit/").save(role="scorekeeper")
    stranger.post(f"fixtures/{night.fixture('A', 'B')}/simulate/")
    send(browser, f"/people/{member}/remove/")
    stranger.get(night.url, 404)

    made = browser.post("/account/").context
    Api(made["secret"]).get("auth/me/")
    send(browser, f"/account/tokens/{made['tokens'].last().pk}/revoke/")
    Api(made["secret"]).get("auth/me/", 401)
    send(browser, "/account/password/", old_password=PASSWORD, new_password="a full house")
    assert browser.get("/account/").status_code == 200


def test_logging_in_goes_on_only_to_our_own_pages_and_is_throttled(organizer):
    right = {"username": "organizer", "password": PASSWORD}
    targets = ("/start/", "//elsewhere.test/", "logout")
    assert [Client().post(f"/login/?next={t}", right).url for t in targets] == ["/start/", "/", "/"]
    for _ in range(10):
        Client().post("/login/", right | {"password": "a guess"})
    assert "Too many wrong passwords" in Client().post("/login/", right).text


def test_a_refresh_leaves_a_message_for_the_page_that_it_is_meant_for(browser, night):
    browser.post(f"/{night.url}close/")
    assert (
        "is closed" not in browser.get(f"/{night.url}games/", headers={"X-Live-Refresh": "1"}).text
    )
    assert "is closed" in browser.get(f"/{night.url}games/").text


def test_names_and_notes_stay_text_on_every_page(browser, organizer):
    hostile = '"><script>alert(1)</script>{team}'
    night = Night(organizer, [hostile, "B"], league={"name": hostile}, name=hostile, legs=4)
    team, fixture = night.ids[hostile], night.fixture(hostile, "B")
    organizer.patch(f"teams/{team}/", owner=hostile)
    organizer.put(f"teams/{team}/squad/", [{"number": 3, "name": hostile, "position": hostile}])
    organizer.patch(f"{night.url}sheets/{team}/", notes=hostile)
    organizer.post(f"{night.url}adjustments/", team=team, points=1, reason=hostile)
    organizer.post(f"{night.url}links/", label=hostile)
    organizer.post(f"fixtures/{fixture}/result/", SOCCER_DEAL | {"notes": hostile})
    organizer.post(f"{night.url}simulate/", through_round=3, expect=200)
    season_pages = (
        "",
        "forecast/",
        "play/",
        "manage/",
        "share/",
        "delete/",
        "adjust/",
        f"sheets/{team}/",
    )
    paths = [
        *("/", f"/leagues/{night.league}/", f"/leagues/{night.league}/delete/"),
        *(f"/{night.url}{page}" for page in season_pages),
        *(
            f"/fixtures/{fixture}/{page}"
            for page in ("", "cards/?correct", "score/?correct", "move/", "delete/")
        ),
    ]
    for path in paths:
        response = browser.get(path, follow=True)
        assert "&lt;script&gt;" in response.text, path
        assert "<script>" not in response.text, path
        assert "unsafe" not in response["Content-Security-Policy"]
