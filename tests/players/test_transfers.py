"""A goal goes to whoever wore the shirt when the game was played."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

from games.models import Revision
from league.models import Fixture
from tests.database import everything
from tests.games.matches.test_matches import Table
from tests.helpers import Api, error, score

BEFORE, MOVE, AFTER = (f"2026-11-{day}T19:00" for day in (10, 15, 20))


@pytest.fixture
def nines(night):
    """Ann wears A's shirt 9, and Bob wears B's."""
    ids = {}
    for team, name in (("A", "Ann"), ("B", "Bob")):
        squad = night.api.put(f"teams/{night.ids[team]}/squad/", [{"number": 9, "name": name}])
        ids[name] = squad[8]["id"]
    return ids


def move_ann(night, nines, expect=200, **fields):
    body = {"team": night.ids["B"], "number": 9, "wearer": "swap"} | fields
    return night.api.post(f"players/{nines['Ann']}/transfer/", body, expect=expect)


def by_the_nines(home, away, **more):
    scorers = {"home": home, "away": away}
    listed = {f"{side}_scorers": [{"number": 9, "goals": n}] for side, n in scorers.items()}
    return score(home, away, **listed, **more)


def goals_for(night, team):
    return dict(night.scorers(f"team={night.ids[team]}"))


@pytest.mark.parametrize("entered", ["before the transfer", "after the transfer"])
def test_it_does_not_matter_which_is_entered_first(night, nines, entered):
    if entered == "after the transfer":
        move_ann(night, nines, date=MOVE)
    night.api.post(night.result_url("A", "B"), by_the_nines(1, 2, played_at=BEFORE))
    night.api.post(night.result_url("B", "A"), by_the_nines(4, 8, played_at=AFTER))
    if entered == "before the transfer":
        move_ann(night, nines, date=MOVE)
    assert goals_for(night, "A") == {"Ann": 1, "Bob": 8}
    assert goals_for(night, "B") == {"Ann": 4, "Bob": 2}
    assert night.scorers() == [("Bob", 10), ("Ann", 5)]
    assert night.api.get(night.result_url("B", "A"))["home"]["scorers"][0]["name"] == "Ann"


@pytest.mark.parametrize("how", ["a correction", "the fixture's date"])
def test_a_game_that_is_dated_before_the_move_after_all(night, nines, how):
    move_ann(night, nines, date=MOVE)
    night.api.post(night.result_url("A", "B"), by_the_nines(1, 2))
    assert goals_for(night, "A") == {"Bob": 1}
    if how == "a correction":
        night.api.put(night.result_url("A", "B"), by_the_nines(1, 2, played_at=BEFORE))
    else:
        night.api.patch(f"fixtures/{night.fixture('A', 'B')}/", scheduled_at=BEFORE)
    assert (goals_for(night, "A"), goals_for(night, "B")) == ({"Ann": 1}, {"Bob": 2})


def test_a_game_that_was_due_before_the_move_is_the_old_wearers(night, nines, clock):
    night.api.patch(f"fixtures/{night.fixture('A', 'B')}/", scheduled_at="2026-12-02T19:00")
    clock.shift(timedelta(days=3))
    move_ann(night, nines, wearer="release")
    night.api.post(night.result_url("A", "B"), by_the_nines(1, 2))
    night.api.post(night.result_url("B", "A"), by_the_nines(4, 8))
    assert goals_for(night, "A") == {"Ann": 1, "Player 9": 8}
    assert goals_for(night, "B") == {"Ann": 4, "Bob": 2}
    assert night.api.get(f"players/{nines['Bob']}/")["number"] is None


def test_a_claim_follows_a_transfer_that_is_entered_late(night, nines):
    night.api.patch(night.url, confirmation="opponent")
    manager = Api(night.api.post(f"teams/{night.ids['A']}/links/")["token"])
    claim = manager.post(night.result_url("A", "B"), by_the_nines(1, 2), expect=202)
    move_ann(night, nines, date=MOVE)
    night.api.post(f"claims/{claim['id']}/confirm/", expect=200)
    assert goals_for(night, "A") == {"Bob": 1}


def test_a_transfer_that_cannot_be_stores_nothing(night, nines):
    night.api.post(night.result_url("A", "B"), by_the_nines(1, 2, played_at=AFTER))
    night.api.patch(night.url, closed=True)
    before, url = everything(), f"players/{nines['Ann']}/transfer/"
    assert error(night.api.post(url, team=night.ids["B"], number=9, expect=409))["attr"] == "number"
    assert error(move_ann(night, nines, 409, date=MOVE))["code"] == "season_closed"
    assert everything() == before
    move_ann(night, nines)
    assert error(move_ann(night, nines, 400, team=night.ids["C"], date=MOVE))["attr"] == "date"


@pytest.mark.parametrize("due", [None, "2026-12-07T11:00"])
@pytest.mark.parametrize("how", ["deleted", "moved", "taken back"])
def test_a_result_that_was_taken_off_does_not_date_the_real_game(night, nines, clock, how, due):
    game, url = f"fixtures/{night.fixture('A', 'B')}/", night.result_url("A", "B")
    night.api.patch(game, scheduled_at=due)
    if how == "taken back":
        night.api.post(f"{game}simulate/")
        night.api.request("DELETE", f"{night.url}simulated/")
    elif how == "moved":
        night.play("A 1-0 B")
        night.api.post(f"{url}move/", fixture=night.fixture("C", "D"), expect=200)
    else:
        night.play("A 1-0 B")
        night.api.delete(url)
    clock.shift(timedelta(days=3))
    move_ann(night, nines)
    clock.shift(timedelta(days=3))
    night.api.post(url, by_the_nines(1, 2))
    assert goals_for(night, "A") == {"Bob": 1}


def test_a_date_to_come_is_refused_since_the_squads_change_at_once(night, nines):
    assert error(move_ann(night, nines, 400, date="2062-11-15"))["attr"] == "date"
    assert night.api.get(f"players/{nines['Ann']}/")["team"] == night.ids["A"]


def test_only_a_named_player_is_swapped(night, nines):
    move_ann(night, nines, number=5)
    names = [player["name"] for player in night.api.get(f"teams/{night.ids['A']}/squad/")]
    assert names.count("Player 5") == 1


@pytest.mark.database
def test_the_upgrade_dates_a_result_from_after_its_last_deletion(night, clock):
    night.play("A 1-0 B", "C 1-0 D")
    for pair in ("AB", "CD"):
        night.api.delete(night.result_url(*pair))
    clock.shift(timedelta(days=3))
    night.play("A 2-0 B")
    import_module("games.migrations.0015_times_of_stored_games").fill_in_times(apps, None)
    (recorded_at,) = Fixture.objects.exclude(recorded_at=None).values_list("recorded_at", flat=True)
    assert recorded_at.day == 4


def test_an_overdue_game_that_the_server_deals_is_played_today(night, nines):
    game = night.fixture("A", "B")
    night.api.patch(f"fixtures/{game}/", scheduled_at=BEFORE)
    move_ann(night, nines, date=MOVE)
    Table(night.api, fixture=game).finish()
    assert night.api.get(f"fixtures/{game}/")["played_at"].startswith("2026-12-01")
    assert Revision.objects.get().lineup["home"][8] == nines["Bob"]
