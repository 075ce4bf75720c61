"""The pages of a season, as a player follows it."""

import re
from xml.etree import ElementTree

import pytest
from django.test import Client

from league.phases.presets import PRESETS
from league.teams.crests import Colours
from tests.helpers import PASSWORD, score, slow_except
from tests.nights import Night
from tests.web.pages import OpenForm, markup_of

TABS = ("", "games/", "games/?by=round&from=2", "bracket/", "scorers/", "tv/", "play/", "manage/")


@pytest.mark.parametrize("preset", slow_except(PRESETS, "groups_and_knockout"))
def test_every_tab_opens_before_and_after_a_season_is_played(organizer, browser, preset):
    night = Night(organizer, "ABCDEF", preset=preset, generate=preset != "none", legs=1)
    for _ in "ab":
        for tab in (*TABS, f"teams/{night.ids['A']}/"):
            assert browser.get(f"/{night.url}{tab}").status_code == 200, tab
        organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    assert browser.get(f"/{night.url}forecast/").status_code == 200


def test_a_bracket_names_the_places_and_the_ties_that_it_waits_for(organizer, browser):
    night = Night(organizer, "ABCDEF", preset="groups_and_knockout")
    page = markup_of(browser.get(f"/{night.url}bracket/"))
    sides = re.findall(r'class="awaited"><span>(.*?)<', page)
    assert sides == [
        *("Winner of Group A", "2nd in Group B", "Winner of Group B", "2nd in Group A"),
        *("Winner of semi-final 1", "Winner of semi-final 2"),
    ]


def test_a_reason_shows_by_itself_only_where_a_tie_breaker_decided(night, browser):
    night.play("A 4-0 B", "C 1-0 D", "B 0-0 D")
    opened = re.findall(r'id="why-\d+-(\d+)" open', markup_of(browser.get(f"/{night.url}")))
    assert night.names(map(int, opened)) == "AD"


def test_only_a_teams_own_manager_sees_its_row_marked(night, browser):
    (phone := Client()).get(night.api.post(f"teams/{night.ids['B']}/links/")["url"])
    assert ["<tbody data-mine" in own.get(f"/{night.url}").text for own in (phone, browser)] == [
        True,
        False,
    ]


def test_a_postponed_game_does_not_hold_the_page_on_its_round(night, browser):
    first, second = night.fixtures("round=1")
    night.api.post(f"fixtures/{first['id']}/result/", score(1, 0))
    OpenForm(browser, f"/fixtures/{second['id']}/date/").save(to="")
    page = browser.get(f"/{night.url}games/").text
    assert "Round 2 of 6" in page
    assert re.findall("<h2>(.*?)</h2>", page)[:3] == ["Round 2", "Round 1", "Postponed"]


def test_open_matches_and_claims_are_marked_in_the_list(night, browser):
    night.api.patch(night.url, confirmation="opponent")
    night.api.post("matches/", fixture=night.fixture("C", "D"))
    (phone := Client()).get(night.api.post(f"teams/{night.ids['A']}/links/")["url"])
    OpenForm(phone, f"/fixtures/{night.fixture('A', 'B')}/score/").save(home_score=2, away_score=1)
    page = browser.get(f"/{night.url}games/").text
    assert ("2–1<small>Unconfirmed" in page, "<small>Live" in page) == (True, True)


def test_a_guest_scans_names_a_team_taps_an_opponent_and_is_at_the_keypad(organizer, browser):
    night = Night(organizer, "A", preset="ladder")
    code, phone = browser.post(f"/{night.url}share/", follow=True).context["url"], Client()
    my_team = OpenForm(phone, phone.get(code, follow=True)).save(name="Walk-ins").url
    (keypad,) = re.findall(r'href="(/phases/.*?/cards/)"', phone.get(my_team).text)
    assert "Record Walk-ins v A" in phone.get(keypad).text
    assert night.fixtures() == []


def test_a_picked_team_outlasts_the_login(night, new_user):
    new_user("friend")
    code, login = (
        night.api.post(f"{night.url}links/", role="viewer", picks_team=True)["url"],
        {"username": "friend", "password": PASSWORD},
    )
    (first := Client()).post("/login/", login)
    my_team = OpenForm(first, first.get(code, follow=True)).save(team=night.ids["A"]).url
    (later := Client()).post("/login/", login)
    assert later.get(my_team).status_code == 200


def test_only_the_embeds_may_be_framed_and_they_need_a_read_only_token(night, browser):
    tokens = [
        night.api.post(f"{night.url}links/", role=role)["token"]
        for role in ("viewer", "scorekeeper")
    ]
    for part in ("table", "games", "bracket"):
        url = f"/embed/{night.url}{part}/"
        assert [browser.get(url, {"token": token}).status_code for token in (*tokens, "")] == [
            200,
            404,
            404,
        ]
        page = Client().get(url, {"token": tokens[0]})
        assert ("X-Frame-Options" in page, "<form" in page.text) == (False, False)
        assert "frame-ancestors" not in page["Content-Security-Policy"]
    assert browser.get(f"/{night.url}")["X-Frame-Options"] == "DENY"


def test_a_crest_keeps_a_name_as_text_and_takes_the_teams_colours(night):
    url = f"teams/{night.ids['A']}/"
    team = night.api.patch(url, name="<script>&", colours={"main": "#FFEE00"})
    crest = ElementTree.fromstring(night.api.request("GET", f"{url}crest.svg").content)
    assert (crest[0].text, crest[1].get("fill"), team["colours"]["main"]) == (
        "<script>&",
        "#ffee00",
        "#ffee00",
    )
    night.api.patch(url, colours={"main": '"/><a'}, expect=400)
    assert [Colours(main, "").is_dark for main in ("#747474", "#777777")] == [True, False]


def test_the_year_is_set_up_from_the_forms(organizer, browser):
    night = Night(organizer, "ABCDEF", preset="divisions", legs=1)
    OpenForm(browser, f"/{night.url}phases/add/?format=knockout").save(
        source="list",
        listed="3rd in Division 1\n2nd in division 2",
        plays_for="Division 1",
        final_best_of=3,
        round_dates="2027-05-07",
    )
    phase = organizer.get(night.phase_urls()[1])
    assert [(e["group"], e["position"]) for e in phase["entrants"]] == [
        ("Division 1", 3),
        ("Division 2", 2),
    ]
    assert (phase["plays_for"], phase["final_best_of"], phase["round_dates"]) == (
        "Division 1",
        3,
        ["2027-05-07"],
    )
    schedule = OpenForm(browser, f"/{night.url}timetable/edit/")
    assert "is not a date" in schedule.send(skip="Easter").text
    schedule.save(start="2027-01-08T19:00", pitches=2, slots_per_day=1, skip="2027-01-15")
    assert {f["scheduled_at"][5:10] for f in night.fixtures()} == {"01-08", "01-22", "01-29"}


def test_a_ladder_gives_its_leader_no_chance_to_be_champion(browser, organizer, night):
    ladder = Night(organizer, preset="ladder", league={"name": "Ladder"})
    shown = [
        "to be champion" in browser.get(f"/{own.url}teams/{own.ids['A']}/").text
        for own in (night, ladder)
    ]
    assert shown == [True, False]


def test_a_shirt_stays_on_the_pitch_when_its_wearer_leaves(browser, night):
    page = f"/{night.url}teams/{night.ids['A']}/"
    nine = next(p for p in browser.get(page).context["squad"] if p.number == 9)
    night.api.patch(f"players/{nine.id - 1}/", name="Ada")
    OpenForm(browser, f"/players/{nine.id}/transfer/").save(team=night.ids["B"])
    assert ">9</text></svg><small>Vacant<" in markup_of(browser.get(page))
