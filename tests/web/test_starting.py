"""The four ways to start."""

from collections import Counter
from datetime import date

import pytest

from league.models import Link
from tests.web.pages import OpenForm

FOURTEEN = "\n".join(f"Team {number}" for number in range(14))


def test_one_phone_goes_straight_to_the_first_game(browser):
    page = OpenForm(browser, "/start/?for=tonight").save(team_names="A\nB\nC").url
    assert "Up next" in browser.get(page).text
    assert not Link.objects.exists()


def test_several_phones_get_a_code(browser):
    page = OpenForm(browser, "/start/?for=tonight").save(team_names="A\nB", phones="own").url
    assert "keep score" in browser.get(page).text


@pytest.mark.parametrize(("rounds", "tables", "nights"), [(1, "", 26), (2, "", 13), (1, 7, 26)])
def test_a_weekly_club_plays_a_round_a_night(browser, organizer, rounds, tables, nights):
    form = OpenForm(browser, "/start/?for=weekly")
    typed = {"name": "Club", "team_names": FOURTEEN, "rounds": rounds, "tables": tables}
    assert "first_night" in form.send(**typed).context["form"].errors
    form.save(first_night="2027-01-07T19:00", **typed)
    days = Counter(game["scheduled_at"][:10] for game in organizer.all("fixtures/?page_size=200"))
    assert len(days) == nights
    assert set(days.values()) == {7 * rounds}
    assert {date.fromisoformat(day).strftime("%A") for day in days} == {"Thursday"}


@pytest.mark.parametrize(("seasons", "start"), [("one", "/seasons/"), ("several", "/leagues/")])
def test_old_results_lead_to_the_importer(browser, seasons, start):
    page = OpenForm(browser, "/start/?for=results").save(name="Club", seasons=seasons).url
    assert page.startswith(start)
    assert page.endswith("/import/")
    assert browser.get(page).status_code == 200


def test_the_pitch_waits_for_a_name(browser, night):
    page, team = f"/{night.url}teams/{night.ids['A']}/", night.ids["A"]
    assert "Goals by shirt" not in browser.get(page).text
    player = night.api.all(f"players/?team={team}")[0]
    night.api.patch(f"players/{player['id']}/", name="Ada")
    assert "Goals by shirt" in browser.get(page).text


@pytest.mark.parametrize("preset", ["league", "cup"])
def test_a_weekly_club_with_few_tables_plays_a_round_a_night(browser, organizer, preset):
    club = {"name": "Club", "team_names": "\n".join("ABCDEF"), "preset": preset, "legs": 1}
    OpenForm(browser, "/start/?for=weekly").save(first_night="2027-01-08T19:00", tables=2, **club)
    (season,) = organizer.all("seasons/")
    url = f"seasons/{season['id']}/"
    organizer.patch(f"{url}schedule/", skip=["2027-01-15"])
    organizer.post(f"{url}simulate/", seed=1, expect=200)
    games = organizer.all(f"fixtures/?season={season['id']}")
    nights = sorted({(game["round"], game["scheduled_at"][:10]) for game in games})
    assert nights[:3] == [(1, "2027-01-08"), (2, "2027-01-22"), (3, "2027-01-29")]
    following = organizer.post(f"{url}next/", name="Two", start="2027-09-03T19:00", pitches=2)
    assert organizer.get(f"seasons/{following['id']}/schedule/")["games_per_day"] == 1
