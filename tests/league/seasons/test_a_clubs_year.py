from collections import Counter

import pytest

from tests.helpers import Api, error, score
from tests.nights import Night

HOLIDAYS = ["2027-01-22", "2027-03-26"]
CUP_NIGHTS = ["2027-01-15", "2027-02-05", "2027-02-26"]
FRIDAYS = {"start": "2027-01-08T19:00", "pitches": 6, "minutes_per_game": 20, "slots_per_day": 1}


def place(division, position):
    return {"group": f"Division {division}", "position": position}


def divisions(night, season):
    phase = night.api.all(f"seasons/{season}/phases/")[0]
    return ["".join(sorted(night.names(group["teams"]))) for group in phase["groups"]]


def check_nobody_is_booked_twice(api):
    dated = [f for f in api.all("fixtures/") if f["scheduled_at"]]
    bookings = Counter(
        (f["scheduled_at"], key)
        for f in dated
        for key in (f["home"], f["away"], -(f["pitch"] or f["id"]))
    )
    assert max(bookings.values()) == 1


@pytest.mark.slow
def test_a_whole_year(organizer):
    night = Night(organizer, "ABCDEFGHIJKL", preset="divisions", legs=1, sign_up=True)
    (league,) = night.phase_urls()
    first = organizer.patch(league, promotion=1)["id"]
    entrants = [{"team": night.ids[name]} for name in "ABCDEFGH"]
    cup = night.add_phase("knockout", entrants=entrants, final_best_of=3, round_dates=CUP_NIGHTS)
    ladder = night.add_phase("open", rank_by="elo")
    playoff = night.add_phase(
        "knockout",
        plays_for="Division 1",
        entrants=[place(2, n) | {"phase": first} for n in (2, 3)],
    )
    organizer.post(f"{cup}fixtures/")
    organizer.post(f"{night.url}schedule/", **FRIDAYS, skip=HOLIDAYS, expect=200)

    code = Api(organizer.post(f"{night.url}links/", role="viewer", picks_team=True)["token"])
    joined = code.post(f"{night.url}sign-ups/", name="M")
    night.ids["M"], late = joined["team"]["id"], Api(joined["token"])
    late.post(f"{ladder}games/", home=night.ids["M"], away=night.ids["A"], result=score(1, 0))
    put_off = f"fixtures/{night.fixtures(f'team={night.ids[chr(77)]}&phase={first}')[0]['id']}/"
    assert late.post(f"{put_off}postpone/", expect=200)["postponed"]
    assert not late.post(f"{put_off}postpone/", to="2027-04-01T19:00", expect=200)["postponed"]
    striker = organizer.all(f"players/?team={night.ids['A']}")[8]["id"]
    organizer.post(f"players/{striker}/transfer/", team=night.ids["M"], number=9, expect=200)
    assert night.problems() == []

    night.finish_in_order()
    organizer.post(f"{playoff}fixtures/")
    night.play("H 0-1 I", stage="playoff")
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    check_nobody_is_booked_twice(organizer)
    days = {
        url: {f["scheduled_at"][:10] for f in night.fixtures(f"phase={url.split('/')[1]}")}
        for url in (league, cup)
    }
    assert (days[cup], days[league] & {*HOLIDAYS, *CUP_NIGHTS}) == (set(CUP_NIGHTS), set())
    organizer.patch(ladder, ended=True)
    honours = night.honours()
    assert (honours["champion"]["name"], honours["finished"]) == ("A", True)
    assert [honours["phases"][n]["winners"][0]["name"] for n in (2, 3)] == ["M", "I"]
    assert divisions(night, organizer.post(f"{night.url}next/", name="Next")["id"]) == [
        "ABCDGI",
        "EFHJKLM",
    ]


@pytest.mark.parametrize(
    ("result", "after"), [("C 1-0 D", ["ABC", "DEF"]), ("C 0-1 D", ["ABD", "CEF"])]
)
def test_a_playoff_between_two_divisions(organizer, result, after):
    night = Night(organizer, "ABCDEF", preset="divisions", legs=1)
    organizer.patch(night.phase_urls()[0], promotion=0)
    night.add_phase("knockout", 400, plays_for="Division 2", entrants=[place(1, 3), place(2, 1)])
    playoff = night.add_phase(
        "knockout", plays_for="Division 1", entrants=[place(1, 3), place(2, 1)]
    )
    night.finish_in_order()
    organizer.post(f"{playoff}fixtures/")
    night.play(result, stage="playoff")
    assert night.honours()["champion"]["name"] == "A"
    assert divisions(night, organizer.post(f"{night.url}next/", name="Next")["id"]) == after


def test_two_seasons_share_the_teams_and_the_tables(night):
    api = night.api
    other = api.post("seasons/", league=night.league, name="Other", teams=[*night.ids.values()])[
        "id"
    ]
    api.post(f"seasons/{other}/fixtures/")
    for season in (night.id, other):
        api.post(f"seasons/{season}/schedule/", **FRIDAYS | {"slots_per_day": 2}, expect=200)
    check_nobody_is_booked_twice(api)
    assert (
        api.request("GET", f"leagues/{night.league}/calendar.ics").content.count(b"BEGIN:VEVENT")
        == 24
    )
    theirs = f"fixtures/{api.all(f'fixtures/?season={other}')[0]['id']}/"
    assert (
        error(api.post(f"{theirs}postpone/", to="2027-01-08T19:10", expect=409))["code"]
        == "double_booked"
    )
    api.patch(theirs, scheduled_at="2027-01-08T19:10")
    assert set(night.problems()) == {"double_booked"}


def test_cup_nights_that_are_set_later_move_the_league_off_them(night):
    night.api.post(f"{night.url}schedule/", **FRIDAYS, expect=200)
    night.api.post(f"{night.add_phase('knockout', round_dates=CUP_NIGHTS[:2])}fixtures/")
    days = {
        stage: {f["scheduled_at"][:10] for f in night.fixtures(f"stage={stage}")}
        for stage in ("league", "playoff")
    }
    assert (days["playoff"], days["league"] & {*CUP_NIGHTS[:2]}) == ({CUP_NIGHTS[0]}, set())
    check_nobody_is_booked_twice(night.api)


def test_a_midnight_that_the_clocks_skip_keeps_its_day(organizer):
    night = Night(organizer, "AB", generate=False, league={"time_zone": "America/Santiago"})
    organizer.post(f"{night.url}fixtures/", start="2027-09-05T00:00")
    calendar = organizer.request("GET", f"{night.url}calendar.ics").content
    assert [day in calendar for day in (b"VALUE=DATE:20270905", b"VALUE=DATE:20270912")] == [
        True,
        True,
    ]


def test_goals_stay_with_the_team_and_add_up_for_the_player(night):
    api, nine = night.api, {"home_scorers": [{"number": 9, "goals": 2}]}
    api.put(f"teams/{night.ids['A']}/squad/", [{"number": 9, "name": "Nine"}])
    api.post(night.result_url("A", "B"), score(2, 0, **nine))
    player = api.get(f"teams/{night.ids['A']}/squad/")[8]["id"]
    for _ in "ab":
        api.post(f"players/{player}/transfer/", team=night.ids["B"], number=9, expect=200)
    api.post("players/", team=night.ids["A"], number=9, name="Heir")
    api.post(night.result_url("B", "A"), score(2, 0, **nine))
    api.put(night.result_url("A", "B"), score(3, 0, home_scorers=[{"number": 9, "goals": 3}]))
    for closed in (False, True):
        api.patch(night.url, closed=closed)
        assert (night.scorers(), api.get(f"players/{player}/career/")["goals"]) == (
            [("Nine", 5)],
            5,
        )
        sheets = [night.sheet(team)["squad"] for team in "AB"]
        assert [row["total"] for own in sheets for row in own if row["name"] == "Nine"] == [3, 2]


def test_a_game_is_not_postponed_to_before_its_season(night):
    night.api.post(f"{night.url}schedule/", **FRIDAYS | {"start": "2021-01-08T19:00"}, expect=200)
    url = f"fixtures/{night.fixtures()[0]['id']}/postpone/"
    assert error(night.api.post(url, to="2020-01-26T19:00", expect=400))["attr"] == "to"
    moved = night.api.post(url, to="2021-01-26T19:00", expect=200)
    assert moved["scheduled_at"].startswith("2021-01-26T19:00")
