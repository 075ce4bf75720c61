from datetime import datetime

from tests.helpers import Night, error

WARSAW = {"time_zone": "Europe/Warsaw"}


def test_generating_again_does_no_harm_and_more_legs_add_games(night):
    url = f"{night.url}fixtures/"
    assert night.api.post(url, expect=200) == {"created": 0}
    assert night.api.post(url, legs=3) == {"created": 6}
    assert night.api.get(night.url)["legs"] == 3
    assert error(night.api.post(url, legs=5, expect=400))["attr"] == "legs"


def test_a_weekly_schedule_keeps_its_local_hour_across_the_clock_change(organizer):
    night = Night(organizer, "AB", generate=False, league=WARSAW)
    organizer.post(f"{night.url}fixtures/", start="2027-03-26T19:00")
    times = [fixture["scheduled_at"] for fixture in night.fixtures()]
    assert times == ["2027-03-26T19:00:00+01:00", "2027-04-02T19:00:00+02:00"]


def test_a_late_joiner_gets_its_games_and_no_round_is_dated_before_an_earlier_one(organizer):
    night = Night(organizer, "ABC", generate=False)
    organizer.post(f"{night.url}fixtures/", start="2027-01-01T19:00")
    organizer.post(f"{night.url}simulate/", through_round=2, expect=200)
    night.join("D")
    assert organizer.post(f"{night.url}fixtures/", start="2027-01-01T19:00") == {"created": 6}
    assert min(f["round"] for f in night.fixtures(f"team={night.ids['D']}")) == 3
    times = [datetime.fromisoformat(fixture["scheduled_at"]) for fixture in night.fixtures()]
    assert times == sorted(times)


def test_a_fixture_needs_two_teams_of_its_season(night):
    outsider = night.api.post("teams/", league=night.league, name="E")["id"]
    for away in (night.ids["A"], outsider):
        refused = night.api.post(
            "fixtures/", season=night.id, home=night.ids["A"], away=away, expect=400
        )
        assert error(refused)["attr"] == "away"


def test_a_played_fixture_can_be_dated_but_not_paired_anew(night):
    night.play("A 1-0 B")
    url = f"fixtures/{night.fixture('A', 'B')}/"
    night.api.patch(url, away=night.ids["C"], expect=409)
    fixture = night.api.put(url, night.api.get(url) | {"scheduled_at": "2027-01-01T19:00+02:00"})
    assert (fixture["scheduled_at"], fixture["home_score"]) == ("2027-01-01T17:00:00Z", 1)


def test_the_filters(night):
    night.play("A 1-0 B")
    queries = ("status=played", "round=1", f"team={night.ids['A']}", "stage=playoff")
    assert [len(night.fixtures(query)) for query in queries] == [1, 2, 6, 0]
    night.api.get("fixtures/?status=over", 400)


def test_a_postponed_game_does_not_drag_a_late_joiners_dates_with_it(organizer):
    night = Night(organizer, "ABCDE", generate=False, legs=1)
    organizer.post(f"{night.url}fixtures/", start="2027-01-01T19:00")
    organizer.patch(f"fixtures/{night.fixtures()[0]['id']}/", scheduled_at="2027-06-01T19:00")
    night.join("F")
    organizer.post(f"{night.url}fixtures/")
    days = [fixture["scheduled_at"][5:10] for fixture in night.fixtures(f"team={night.ids['F']}")]
    assert days == ["01-01", "01-08", "01-15", "01-22", "01-29"]
