"""The league's page, the front page, and offering only what will work."""

import re

import pytest

from tests.nights import Night
from tests.web.pages import markup_of
from web.standings.chart import short_names


def test_a_leagues_page_leads_with_what_is_on_and_ends_with_its_settings(browser, night):
    night.finish_in_order()
    following = night.api.post(f"{night.url}next/", name="Spring")["id"]
    night.api.post(f"seasons/{following}/fixtures/")
    page = markup_of(browser.get(f"/leagues/{night.league}/"))
    parts = ("Spring ›", 'class="standings', "Next games", "Champion:</span>A", "Webhooks")
    places = [page.index(part) for part in parts]
    assert places == sorted(places)


def test_the_front_page_shows_who_leads(browser, night):
    night.play("D 2-0 A")
    assert re.search(r"<b>D</b>.{0,30}3 points", markup_of(browser.get("/")))


def test_delete_is_offered_only_for_a_team_that_can_go(browser, night):
    night.play("A 1-0 B")
    page = browser.get(f"/leagues/{night.league}/").text
    assert night.names(map(int, re.findall(r"/teams/(\d+)/delete/", page))) == "CD"
    refused = browser.get(f"/teams/{night.ids['A']}/delete/")
    assert (refused.status_code, "trash" in refused.text) == (409, False)
    assert browser.get(f"/teams/{night.ids['C']}/delete/").status_code == 200
    assert len(night.fixtures()) == 12


def test_a_series_has_a_range_of_games(browser, organizer):
    night = Night(organizer, "AB", generate=False, preset="none")
    night.add_phase("knockout", best_of=3)
    assert "2 to 3 games" in browser.get(f"/{night.url}manage/").text


def test_a_swiss_bye_is_named(browser, organizer):
    night = Night(organizer, "ABC", preset="swiss")
    (game,) = night.fixtures()
    (resting,) = set("ABC") - {game["home_name"], game["away_name"]}
    for tab in ("", "games/"):
        assert f"Bye: {resting}" in browser.get(f"/{night.url}{tab}").text
    assert f"{resting} had a bye" in organizer.get(f"{night.url}report/?round=1")["text"]


def test_chart_labels_tell_teams_apart():
    names = ["Manchester United FC", "Manchester City FC", "Leeds FC"]
    assert short_names(names) == ["Manches. United", "Manchester City", "Leeds FC"]


def test_a_person_goes_top(organizer):
    night = Night(organizer, ["Ada", "Ben"], preset="ladder", generate=False)
    game = {"kind": "score", "home_score": 2, "away_score": 1}
    organizer.post(
        f"{night.phase_urls()[0]}games/", home=night.ids["Ada"], away=night.ids["Ben"], result=game
    )
    events = organizer.get(f"leagues/{night.league}/events/?after=0")["events"]
    assert events[-1]["text"] == "Ada beats Ben 2–1, and goes top."


def test_the_walk_through_works_with_the_schemas_own_examples(organizer, client):
    paths = client.get("/api/schema/?format=json").json()["paths"]

    def example(path):
        sent = paths[f"/api/v1/{path}"]["post"]["requestBody"]["content"]["application/json"]
        return next(iter(sent["examples"].values()))["value"]

    season = organizer.post("nights/", example("nights/"))["season"]["id"]
    game = organizer.all(f"fixtures/?season={season}")[0]["id"]
    organizer.post(f"fixtures/{game}/result/", example("fixtures/{id}/result/"))
    assert organizer.get(f"seasons/{season}/standings/")["rows"][0]["played"] == 1


def test_a_leagues_page_shows_the_table_while_its_games_come_before_the_cups(browser, night):
    pace = {"pitches": 2, "minutes_per_game": 30, "slots_per_day": 1}
    night.api.post(f"{night.url}schedule/", start="2027-01-08T19:00", expect=200, **pace)
    cup = night.add_phase("knockout", round_dates=["2027-01-22", "2027-02-05"])
    night.api.post(f"{cup}fixtures/")
    page = browser.get(f"/leagues/{night.league}/").text
    assert ('class="standings' in page, 'class="bracket' in page) == (True, False)


@pytest.mark.parametrize(
    ("path", "tab"),
    [
        ("/leagues/{league}/", "Now"),
        ("/leagues/{league}/records/", "Records"),
        ("/leagues/{league}/people/", "People"),
        ("/{season}stats/", "More"),
    ],
)
def test_a_tab_leads_to_a_page_that_keeps_the_tabs(browser, night, path, tab):
    page = browser.get(path.format(league=night.league, season=night.url)).text
    assert re.findall(r'aria-current="page"\s*>(\w+)</a>', page) == [tab]
