"""Changes that meet: the trash, groups, joiners, promotion, series and closed seasons."""

import pytest
from django.test import Client

from accounts.actor import OPERATOR
from accounts.models import User
from exchange.importing.change.services import import_games
from exchange.importing.reading import read_games
from league.models import Event, Season
from tests.helpers import Api, score
from tests.nights import Night
from tests.web.pages import OpenForm

FRIDAYS = {"start": "2027-01-08T19:00", "pitches": 3, "minutes_per_game": 30, "slots_per_day": 1}


@pytest.fixture
def browser(organizer):
    client = Client()
    client.force_login(User.objects.get(username="organizer"))
    return client


def restore(night):
    night.api.post(f"trash/{night.api.all('trash/')[0]['id']}/restore/", expect=200)


def play_all(night, query=""):
    """The team that was entered first wins."""
    while due := night.fixtures(f"status=scheduled&{query}"):
        goals = (1, 0) if due[0]["home"] < due[0]["away"] else (0, 1)
        night.api.post(f"fixtures/{due[0]['id']}/result/", score(*goals))


def test_a_team_restored_to_a_swiss_that_was_paired_again_plays_nobody_twice(organizer):
    night = Night(organizer, "ABCDEF", preset="swiss")
    (phase,) = night.phase_urls()
    organizer.delete(f"teams/{night.ids['A']}/")
    organizer.delete(f"{phase}fixtures/")
    organizer.post(f"{phase}fixtures/")
    play_all(night)
    games = night.fixtures()
    restore(night)
    assert night.fixtures() == games
    assert sorted(row["points"] for row in night.table().values()) == [0, 0, 0, 3, 3, 3]


def test_a_restored_team_leaves_an_ended_ladder_ended(organizer):
    night = Night(organizer, preset="ladder", generate=False)
    (phase,) = night.phase_urls()
    organizer.post(f"{phase}games/", home=night.ids["B"], away=night.ids["C"], result=score(1, 0))
    organizer.delete(f"teams/{night.ids['A']}/")
    organizer.patch(phase, ended=True)
    restore(night)
    assert (organizer.get(phase)["status"], night.honours()["champion"]["name"]) == (
        "finished",
        "B",
    )
    assert "A" not in night.table()


def test_a_restored_teams_games_keep_their_days_in_a_new_time_zone(organizer):
    night = Night(organizer, legs=1, generate=False, league={"time_zone": "Europe/Berlin"})
    organizer.post(f"{night.url}fixtures/", start="2027-01-08")
    days = {game["id"]: game["scheduled_at"][:16] for game in night.fixtures()}
    organizer.delete(f"teams/{night.ids['A']}/")
    organizer.patch(f"leagues/{night.league}/", time_zone="America/Chicago")
    restore(night)
    assert {game["id"]: game["scheduled_at"][:16] for game in night.fixtures()} == days


@pytest.mark.parametrize(("groups", "then"), [(2, 3), (4, 3)])
def test_a_knockout_follows_its_groups(organizer, groups, then):
    night = Night(organizer, "ABCDEFGHIJKL", preset="none", generate=False)
    first = night.add_phase("round_robin", group_count=groups, legs=1)
    top_two = [{"group": f"Group {g}", "position": n} for n in (1, 2) for g in "ABCD"[:groups]]
    knockout = night.add_phase("knockout", entrants=top_two)
    organizer.patch(first, group_count=then)
    places = {
        (place["group"][-1], place["position"]) for place in organizer.get(knockout)["entrants"]
    }
    assert (places, night.problems()) == ({(g, n) for g in "ABC" for n in (1, 2)}, [])


def test_a_group_that_leads_nowhere_is_a_problem(organizer):
    night = Night(organizer, "ABCDEF", preset="none", generate=False)
    first = night.add_phase("round_robin", group_count=2)
    places = [("A", 1), ("B", 1), ("A", 2)]
    night.add_phase(
        "knockout", entrants=[{"group": f"Group {g}", "position": n} for g, n in places]
    )
    assert night.problems() == []
    organizer.patch(first, group_count=3)
    assert "unused_group" in night.problems()


def test_a_team_that_joins_before_any_game_has_the_schedule_it_would_have_had(organizer, browser):
    night, from_the_start = Night(organizer, "ABCDEF"), Night(organizer, "ABCDEFG")
    for season in (night, from_the_start):
        organizer.post(f"{season.url}schedule/", **FRIDAYS, expect=200)
    by_hand = night.fixture("A", "B")
    organizer.patch(f"fixtures/{by_hand}/", scheduled_at="2027-08-01T10:00")
    OpenForm(browser, f"/{night.url}teams/add/").save(name="G")

    def plan(season):
        return {(game["round"], game["home_name"], game["away_name"]) for game in season.fixtures()}

    assert plan(night) == plan(from_the_start)
    assert max(game["round"] for game in night.fixtures()) == 14
    assert organizer.get(f"fixtures/{by_hand}/")["scheduled_at"].startswith("2027-08-01T10:00")


def divisions_with_a_playoff(organizer):
    """A to D are above E to H. One goes up at once, and the next two play for one more place."""
    night = Night(organizer, "ABCDEFGH", preset="divisions", legs=1)
    organizer.patch(night.phase_urls()[0], promotion=1)
    entrants = [{"group": "Division 2", "position": n} for n in (2, 3)]
    playoff = night.add_phase("knockout", entrants=entrants, plays_for="Division 1")
    night.finish_in_order()
    organizer.post(f"{playoff}fixtures/")
    return night


def moves(night):
    answer = night.api.post(f"{night.url}next/?dry_run=true", expect=200)
    return ["".join(team["name"] for team in answer[way]) for way in ("promoted", "relegated")]


def marks(browser, night):
    sections = browser.get(f"/{night.url}").context["sections"]
    rows = [row for section in sections for table in section.tables for row in table.rows]
    return {row.team.name: mark.style for row, mark in rows if mark}


def test_the_table_and_the_next_seasons_page_say_who_moves(organizer, browser):
    night = divisions_with_a_playoff(organizer)
    assert marks(browser, night) == {
        "C": "down",
        "D": "down",
        "E": "up",
        "F": "maybe",
        "G": "maybe",
    }
    play_all(night)
    assert marks(browser, night) == {"C": "down", "D": "down", "E": "up", "F": "up", "G": "maybe"}
    assert (moves(night), len(organizer.all("seasons/"))) == (["EF", "CD"], 1)
    assert "E and F go up. C and D go down." in browser.get(f"/{night.url}next/").text


def test_a_winner_that_withdraws_after_the_playoff_is_drawn_leaves_its_place_to_the_next(organizer):
    night = divisions_with_a_playoff(organizer)
    organizer.post(f"{night.url}withdrawals/", team=night.ids["E"], policy="walkover")
    play_all(night)
    assert moves(night) == ["FG", "CD"]
    following = organizer.post(f"{night.url}next/", name="Next")["id"]
    groups = organizer.all(f"seasons/{following}/phases/")[0]["groups"]
    assert ["".join(sorted(night.names(group["teams"]))) for group in groups] == ["ABFG", "CDH"]


def test_a_walkover_to_neither_loses_only_that_game_of_a_series(organizer):
    night = Night(organizer, "AB", preset="none", generate=False)
    final = night.add_phase("knockout", best_of=7)
    organizer.post(f"{final}fixtures/")
    for game in night.fixtures()[:3]:
        goals = (1, 0) if game["home_name"] == "A" else (0, 1)
        organizer.post(f"fixtures/{game['id']}/result/", score(*goals))
    fourth = night.fixtures("status=scheduled")[0]["id"]
    organizer.post(f"fixtures/{fourth}/result/", kind="walkover", winner="neither")
    (tie,) = organizer.get(f"{final}bracket/")["rounds"][0]["ties"]
    assert (tie["wins"], tie["decided_by"]) == ({"home": 3, "away": 0}, None)
    play_all(night)
    assert (len(night.fixtures()), night.honours()["champion"]["name"]) == (5, "A")


@pytest.mark.parametrize(
    ("typed", "games"),
    [
        ({"best_of": 3}, 2),
        ({"legs": 2}, 2),
        ({"best_of": 3, "final_best_of": 1}, 1),
        ({"legs": 2, "final_best_of": 5}, 3),
    ],
)
@pytest.mark.parametrize("is_new", [True, False])
def test_the_final_is_as_long_as_the_other_ties_on_the_form(
    organizer, browser, typed, games, is_new
):
    night = Night(organizer, "AB", preset="none", generate=False)
    page = f"/{night.url}phases/add/?format=knockout"
    if not is_new:
        page = f"/{night.add_phase('knockout', final_best_of=1)}edit/"
    OpenForm(browser, page).save(**typed)
    assert organizer.post(f"{night.url}fixtures/") == {"created": games}


@pytest.mark.parametrize(
    ("format", "options", "positions"),
    [
        ("double_elimination", {}, [1, 2, 3, 4, 5, 5]),
        ("knockout", {}, [1, 2, 3, 3, 5, 5]),
        ("knockout", {"third_place": True, "reseed": True}, [1, 2, 3, 4, 5, 5]),
    ],
)
def test_a_bracket_places_every_team(organizer, format, options, positions):
    night = Night(organizer, "ABCDEF", preset="none", generate=False)
    phase = night.add_phase(format, **options)
    organizer.post(f"{phase}fixtures/")
    assert organizer.get(f"{phase}bracket/")["places"] == []
    play_all(night)
    places = organizer.get(f"{phase}bracket/")["places"]
    assert [(p["team"]["name"], p["position"]) for p in places] == [
        *zip("ABCDEF", positions, strict=True)
    ]
    career = organizer.get(f"teams/{night.ids['D']}/career/")
    assert career["seasons"][0]["position"] == positions[3]


def test_a_closed_season_keeps_its_teams_colours(organizer, browser):
    night = Night(organizer)
    team = f"teams/{night.ids['A']}/"
    organizer.patch(team, colours={"main": "#112233"})
    organizer.patch(night.url, closed=True)
    organizer.patch(team, colours={"main": "#ddeeff"})
    for page in ("", "games/", "tv/", team):
        text = browser.get(f"/{night.url}{page}").text.lower()
        assert ("#112233" in text, "#ddeeff" in text) == (True, False), page


def test_an_imports_preview_of_a_ladder_is_the_table_that_it_makes(organizer):
    night = Night(organizer, "ABC", preset="ladder", generate=False)
    file = "Date,Home,Away,Score\n2027-03-01,A,B,1-0\n2027-01-01,B,A,1-0\n2027-02-01,B,C,1-1"
    season, games = Season.objects.get(), read_games(file.encode())
    preview = import_games(
        actor=OPERATOR, season=season, games=games, dry_run=True
    ).phase.state.table()
    night.upload(file)
    assert [row.team.name for row in preview] == list(night.table())
    assert next(iter(night.table())) == "A"


def test_the_claims_and_matches_of_a_deleted_teams_games_are_in_the_trash_too(organizer):
    night = Night(organizer, confirmation="opponent")
    manager = Api(organizer.post(f"teams/{night.ids['B']}/links/")["token"])
    claim = manager.post(night.result_url("A", "B"), score(0, 5), expect=202)["id"]
    organizer.post(f"claims/{claim}/reject/", expect=200)
    match = organizer.post("matches/", fixture=night.fixture("A", "B"))["id"]
    organizer.delete(f"matches/{match}/")

    def seen():
        lists = [len(organizer.all(path)) for path in (f"{night.url}claims/", "matches/")]
        paths = (f"claims/{claim}/", f"matches/{match}/")
        return lists, [organizer.request("GET", path).status_code for path in paths]

    organizer.delete(f"teams/{night.ids['A']}/")
    assert seen() == ([0, 0], [404, 404])
    restore(night)
    assert seen() == ([1, 1], [200, 200])


def test_a_team_that_joins_a_group_or_comes_back_to_it_is_no_new_draw(organizer, browser):
    night = Night(organizer, "ABCDEFGH", preset="groups_and_knockout")

    def draws():
        return Event.objects.filter(wording="Groups is drawn.").count()

    before = draws()
    organizer.delete(f"teams/{night.ids['A']}/")
    restore(night)
    OpenForm(browser, f"/{night.url}teams/add/").save(name="Late")
    assert draws() == before


@pytest.mark.parametrize("preset", ["groups_and_knockout", "divisions"])
def test_the_form_offers_a_joiner_the_smallest_group(organizer, browser, preset):
    night = Night(organizer, "ABCDEFG", preset=preset)
    OpenForm(browser, f"/{night.url}teams/add/").save(name="Late")
    groups = organizer.get(night.phase_urls()[0])["groups"]
    assert [len(group["teams"]) for group in groups] == [4, 4]
