"""A club that runs itself, on phones and under races."""

from tests.helpers import PASSWORD
from tests.live.leagues import YEAR_TO_COME, Season, answer


def test_an_invited_friend_records_a_game_and_the_opponent_confirms_it(host, phones, api, server):
    season = Season(api, 2, legs=1, confirmation="opponent")
    (game,) = season.fixtures()
    host.open(f"/seasons/{season.id}/timetable/edit/")
    host.fill(**{"First game": f"{YEAR_TO_COME}-01-08T19:00", "Tables": 3})
    host.press("Schedule")
    host.sees(f"January {YEAR_TO_COME}")
    invitation = {"role": "viewer", "team": game["home"]}
    addresses = [answer(api.post(f"leagues/{season.league}/invitations/", json=invitation))["url"]]
    host.open(f"/leagues/{season.league}/people/")
    host.press("Add someone")
    host.fill(**{"Who?": "Sam"})
    host.page.locator("[name=team]").select_option(str(game["away"]))
    host.press("Add")
    host.sees("shown this once")
    addresses.append(host.page.locator("code.secret").inner_text())

    friend, opponent = phones(), phones()
    opponent.open(addresses[1])
    friend.open(addresses[0])
    friend.fill(Username="friend", Password=PASSWORD)
    friend.press("Show it")
    assert friend.page.locator("[name=password]").get_attribute("type") == "text"
    friend.press("Make my account")
    friend.sees("19:00 · Table 1")
    friend.press("Edit the team")
    friend.page.locator("[name=name_5]").fill("Libero")
    friend.press("Save")
    friend.press("Record it")
    friend.tap(*(f"home:{rank}" for rank in "5 5 5 7 9 J K".split()))
    friend.tap(*(f"away:{rank}" for rank in "A 3 6 8 10 Q K".split()), "save")
    friend.sees("Waiting for confirmation")
    assert [row["played"] for row in season.get("standings/")["rows"]] == [0, 0]

    opponent.sees("Libero ×")
    opponent.press("Confirm")
    opponent.sees("2nd")
    friend.sees("1st in League · 3 points")
    assert season.get("scorers/")["results"][0]["player"]["name"] == "Libero"
    log = server.log.read_text()
    assert not any(address.split("=")[1] in log for address in addresses)
