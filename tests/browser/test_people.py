"""Two friends come in by the code, disagree about a game, and settle it. One changes phones."""

from tests.live.leagues import answer


def test_two_guests_settle_a_dispute_and_one_changes_phones(api, phones, host):
    night = {"game": "soccer", "teams": ["Rovers", "City"], "legs": 1, "confirmation": "opponent"}
    night = answer(api.post("nights/", json=night))
    (game,) = answer(api.get(f"fixtures/?season={night['season']['id']}"))["results"]
    tom, una = phones(), phones()
    for phone, name, team, scores in ((tom, "Tom", "Rovers", "21"), (una, "Una", "City", "12")):
        phone.join(night["link"]["url"], name)
        phone.page.get_by_label("Team").select_option(label=team)
        phone.press("Go on")
        phone.sees("Edit the team")
        phone.open(f"/fixtures/{game['id']}/score/")
        phone.page.fill("[name=home_score]", scores[0])
        phone.page.fill("[name=away_score]", scores[1])
        phone.press("Save")
        phone.check()

    tom.open("/")
    tom.page.get_by_label("What needs me").get_by_role("link").first.click()
    tom.sees("Withdraw mine")
    tom.press("Accept this result")
    tom.sees("The result is 1–2, and it counts.")

    host.open(f"/leagues/{night['league']['id']}/people/")
    host.press("Tom")
    host.sees("Latest results")
    host.press("Make a code")
    (new_phone := phones()).open(host.page.locator(".secret").inner_text())
    new_phone.sees("Rovers")
    new_phone.press("My page")
    new_phone.sees("This phone")
