"""A token for one league, and acting for a person."""

import pytest
from django.test import Client

from accounts.models import User
from tests.helpers import PASSWORD, Api, score
from tests.nights import Night
from tests.web.pages import OpenForm, press


def bot_of(night, role="organizer", maker=None):
    made = (maker or night.api).post(
        "auth/tokens/", name="Chat bot", league=night.league, role=role
    )
    return Api(made["token"])


def acting(api, person, method, path, body=None, **headers):
    return api.request(method, path, body, headers={"Acting-For": str(person), **headers})


@pytest.fixture
def people(night):
    night.api.patch(night.url, confirmation="opponent")
    url = f"leagues/{night.league}/people/"
    return [night.api.post(url, name=n, teams=[night.ids[t]])["id"] for n, t in ["TA", "UB"]]


def test_a_bot_reaches_one_league_and_never_the_account(night):
    other = Night(night.api, league={"visibility": "public"})
    other.api.delete(f"teams/{other.api.post('teams/', league=other.league, name='Gone')['id']}/")
    bot = bot_of(night)
    assert [league["id"] for league in bot.all("leagues/")] == [night.league]
    assert (bot.all("trash/"), bot.get("auth/me/")["is_admin"]) == ([], False)
    other.table()
    bot.get(f"{other.url}standings/", expect=404)
    bot.post(other.result_url("A", "B"), score(1, 0), expect=404)
    bot.get("auth/tokens/", expect=403)
    bot.post("auth/tokens/", name="Child", league=night.league, role="viewer", expect=403)
    bot.post("auth/password/", old_password=PASSWORD, new_password=PASSWORD * 2, expect=403)
    bot.post("leagues/", name="New", game="soccer", expect=403)
    assert bot.post(night.result_url("A", "B"), score(1, 0))
    assert (
        night.api.all(f"fixtures/{night.fixture('A', 'B')}/history/")[0]["by"]
        == "Chat bot (organizer)"
    )
    bot.delete("auth/token/")
    bot.get("leagues/", expect=401)


def test_a_bot_has_at_most_its_own_role_and_its_makers(night, member):
    night.api.post(f"teams/{night.ids['A']}/managers/", username="organizer")
    bot_of(night, "viewer").post(night.result_url("A", "B"), score(1, 0), expect=403)
    keeper = member("scorekeeper")
    keeper.post("auth/tokens/", name="Up", league=night.league, role="organizer", expect=403)
    bot, membership = (
        bot_of(night, "scorekeeper", keeper),
        keeper.get("auth/me/")["people"][0]["id"],
    )
    bot.post(night.result_url("A", "B"), score(1, 0))
    night.api.patch(f"members/{membership}/", role="viewer")
    bot.post(night.result_url("B", "A"), score(1, 0), expect=403)
    night.api.delete(f"members/{membership}/")
    bot.get(night.url, expect=404)


@pytest.mark.database
def test_a_result_sent_for_a_manager_is_that_managers_claim(night, people):
    (tom, una), bot, url = people, bot_of(night), night.result_url("A", "B")
    night.api.post(f"teams/{night.ids['B']}/managers/", username="organizer")
    claim = acting(bot, tom, "POST", url, score(2, 1))
    assert (claim.status_code, claim.json()["person"]) == (202, tom)
    assert claim.json()["by"] == "T, through Chat bot (organizer)"
    confirm = f"claims/{claim.json()['id']}/confirm/"
    assert acting(bot, tom, "POST", confirm).status_code == 403
    assert acting(bot, tom, "POST", night.result_url("C", "D"), score(1, 0)).status_code == 403
    assert acting(bot, tom, "PATCH", night.url, {"name": "Mine"}).status_code == 403
    assert acting(night.api, una, "POST", confirm).status_code in (200, 201)
    assert night.table()["A"]["points"] == 3


def test_only_an_organizers_token_acts_for_someone_of_its_league(night, people, member):
    link = Api(night.api.post(f"{night.url}links/")["token"])
    for sender in (bot_of(night, "scorekeeper"), member("scorekeeper"), link, Api()):
        assert acting(sender, people[0], "GET", night.url).status_code == 403
    other = Night(night.api)
    assert acting(bot_of(other), people[0], "GET", night.url).status_code == 403
    assert acting(night.api, people[0], "GET", other.url).status_code == 404
    assert acting(night.api, "Tom", "GET", night.url).status_code == 400


def test_one_key_is_not_the_same_request_for_two_people(night, people):
    url, key = night.result_url("A", "B"), {"Idempotency-Key": "one"}
    codes = [acting(night.api, who, "POST", url, score(2, 1), **key).status_code for who in people]
    assert codes == [202, 409]


def test_a_bot_is_made_and_revoked_on_the_leagues_page(night):
    browser, league = Client(), f"/leagues/{night.league}/"
    browser.force_login(User.objects.get())
    bot = Api(OpenForm(browser, f"{league}bots/").send(name="Board").context["secret"])
    bot.get(night.url)
    press(browser, league, "/revoke/")
    bot.get(night.url, expect=401)


@pytest.mark.parametrize("sender", ["bot", "own token"])
def test_a_claim_sent_for_a_manager_is_not_its_senders_own(night, people, sender):
    api, url = bot_of(night) if sender == "bot" else night.api, night.result_url("A", "B")
    night.api.post(f"teams/{night.ids['B']}/managers/", username="organizer")
    claim = acting(api, people[0], "POST", url, score(2, 1)).json()
    (browser := Client()).force_login(User.objects.get())
    assert "Confirm A 2–1 B" in browser.get("/").text
    night.api.post(f"claims/{claim['id']}/withdraw/", expect=403)
    night.api.post(url, score(0, 5), expect=202)
    assert [own["state"] for own in night.api.all(f"{night.url}claims/")] == ["disputed"] * 2


def test_what_was_handed_out_for_someone_goes_with_its_sender(night, member):
    sender, first = member("organizer"), night.api.get("auth/me/")["people"][0]["id"]

    def made(path, **body):
        return acting(sender, first, "POST", path, body).json()

    link = made(f"{night.url}links/")
    guest = made(f"leagues/{night.league}/people/", name="Kay", role="scorekeeper")
    hook = made(f"leagues/{night.league}/webhooks/", url="https://club.example/hook")
    night.api.delete(f"people/{sender.get('auth/me/')['people'][0]['id']}/")
    Api(link["token"]).get(night.url, expect=401)
    assert night.api.get(f"people/{guest['id']}/")["role"] == "viewer"
    assert not night.api.get(f"webhooks/{hook['id']}/")["active"]


def test_a_ladder_game_sent_for_a_manager_and_saved_by_the_bots_maker_is_one_game(organizer):
    ladder = Night(organizer, "AB", preset="ladder")
    (phase,), (home, away) = ladder.phase_urls(), ladder.ids.values()
    person = organizer.post(f"leagues/{ladder.league}/people/", name="T", teams=[home])["id"]
    game = {"home": home, "away": away, "result": score(2, 1)}
    assert acting(bot_of(ladder), person, "POST", f"{phase}games/", game).status_code == 201
    (browser := Client()).force_login(User.objects.get(username="organizer"))
    OpenForm(browser, f"/{phase}games/{home}/{away}/score/").save(home_score=2, away_score=1)
    assert len(ladder.fixtures()) == 1
