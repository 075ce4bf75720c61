import hashlib
import json
from datetime import timedelta
from random import Random

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts.actor import Actor
from accounts.throttling import MatchThrottle
from config.errors import Conflict
from games.matches.services import clear_old_friendlies, make_move
from games.models import Match
from league.models import Event, League
from tests.helpers import Api, error, score, slow_except
from tests.nights import Night

pytestmark = pytest.mark.django_db


class Table:
    """A match, and a client for each side."""

    def __init__(self, starter, **body):
        self.now = self.start = starter.post("matches/", body)
        self.url = f"matches/{self.now['id']}/"
        self.seats = {side: Api(seat["token"]) for side, seat in self.now["seats"].items() if seat}

    def send(self, move, side=None, ply=None, expect=200):
        body = {"ply": self.now["ply"] if ply is None else ply, "move": move}
        return self.seats[side or self.now["turn"]["side"]].post(f"{self.url}moves/", body, expect)

    def step(self, rng=None):
        self.now = self.send((rng or Random(0)).choice(self.now["turn"]["legal"]))
        return self.now

    def finish(self):
        rng = Random(1)
        while self.now["turn"]:
            self.step(rng)
        return self.now


def manager_of(night, team):
    return Api(night.api.post(f"teams/{night.ids[team]}/links/")["token"])


@pytest.mark.parametrize("game", ["soccer", "gridiron"])
@pytest.mark.parametrize("away", ["person", "engine"])
def test_a_friendly_is_played_out_with_no_login_and_keeps_its_promise(game, away):
    table = Table(Api(), game=game, away=away, needs_winner=True, choose_takers=True)
    end = table.finish()
    assert (end["status"], end["turn"], "seats" in end) == ("finished", None, False)
    assert hashlib.sha256(end["reveal"].encode()).hexdigest() == table.start["commitment"]
    assert Api().post(f"games/{game}/replay/", end["result"]["record"], 200) == end["result"]
    assert table.seats["home"].get(table.url) == end
    Api().get(table.url, 404)
    assert Event.objects.count() == 0


@pytest.mark.parametrize("game", ["soccer", "gridiron"])
def test_nothing_depends_on_a_card_that_has_not_been_turned(game, client, settings):
    table = Table(Api(), game=game)
    client.get(table.start["seats"]["home"]["url"].partition("testserver")[2])
    match = Match.objects.get()
    salt, _, cards = match.reveal.partition(":")
    seen = []
    for rest in (cards.split()[22:], cards.split()[:21:-1]):
        reveal = f"{salt}:{' '.join([*cards.split()[:22], *rest])}"
        Match.objects.update(reveal=reveal)
        told = [
            table.seats["home"].get(table.url),
            table.send({"type": "x"}, expect=400),
            client.get(f"/{table.url}changes/").json(),
        ]
        seen.append(json.dumps(told).replace(hashlib.sha256(reveal.encode()).hexdigest(), ""))
    assert (seen[0] == seen[1], salt in seen[0], "How to check" in seen[0]) == (True, False, True)


def test_a_move_is_made_once_by_the_right_seat():
    table = Table(Api(), game="soccer", house_rules={"may_pass": True})
    first, last = {"type": "pass"}, {"type": "substitute", "discard": "JK"}
    table.send(first, "away", expect=403)
    table.send(last, expect=400)
    table.send(first, ply=1, expect=409)
    Api().post(f"{table.url}moves/", {"ply": 0, "move": first}, 401)
    after = table.send(first)
    assert (after["ply"], table.send(first, "home", 0)) == (1, after)
    table.send(last, "home", 0, 409)
    table.send(first, "away", 0, 409)


def test_of_two_moves_for_one_ply_one_is_stored():
    table = Table(Api(), game="gridiron")
    first, second = Match.objects.get(), Match.objects.get()
    make_move(actor=Actor(), match=first, sides=["away"], ply=0, move={"type": "go"})
    with pytest.raises(Conflict):
        make_move(actor=Actor(), match=second, sides=["away"], ply=0, move={"type": "turn_card"})
    assert table.seats["home"].get(table.url)["result"]["record"]["log"] == ["go"]


@pytest.mark.parametrize("game", slow_except(["soccer", "gridiron"], "soccer"))
def test_two_managers_play_their_fixture_and_only_its_result_touches_the_league(organizer, game):
    night = Night(organizer, game=game, confirmation="opponent")
    home, away, fixture = manager_of(night, "A"), manager_of(night, "B"), night.fixture("A", "B")
    home.post("matches/", fixture=fixture, away="engine", expect=403)
    manager_of(night, "C").post("matches/", fixture=fixture, expect=403)
    table = Table(home, fixture=fixture)
    assert list(table.seats) == ["home"]
    table.seats["away"], version = away, League.objects.get().version
    organizer.post(f"{table.url}moves/", {"ply": 0, "move": table.now["turn"]["legal"][0]}, 403)
    while table.step()["turn"]:
        assert League.objects.get().version == version
    stored = organizer.get(f"fixtures/{fixture}/result/")
    assert stored == table.now["result"]
    assert night.table()["A"]["goals_for"] == stored["home"]["score"]
    assert Event.objects.last().type == "result.recorded"
    if game == "soccer":
        assert (
            sum(goals for _, goals in night.scorers())
            == stored["home"]["score"] + stored["away"]["score"]
        )


@pytest.mark.parametrize("starter", ["team link", "scorekeeper link", "scorekeeper"])
def test_a_seat_ends_with_the_right_of_whoever_started_its_match(night, member, client, starter):
    if starter == "scorekeeper":
        api = member("scorekeeper")
        right = f"members/{night.api.all(f'leagues/{night.league}/members/')[-1]['id']}/"
    else:
        place = f"teams/{night.ids['A']}/" if starter == "team link" else night.url
        link = night.api.post(f"{place}links/")
        api, right = Api(link["token"]), f"links/{link['id']}/"
    table = Table(api, fixture=night.fixture("A", "B"))
    table.seats["away"] = manager_of(night, "B")
    table.step()
    while table.step()["turn"]["side"] != "home":
        pass
    move, seat = table.now["turn"]["legal"][0], table.start["seats"]["home"]
    night.api.delete(right)
    assert "has ended" in error(table.send(move, expect=403))["detail"]
    assert "This seat has ended" in client.get(seat["url"], follow=True).text
    table.seats["home"] = Api(seat["token"].partition(".")[0])
    table.send(move, expect=404)
    table.seats["home"] = manager_of(night, "A")
    assert table.finish()["status"] == "finished"


def test_nobody_gets_out_of_a_bad_hand(night):
    home, fixture = manager_of(night, "A"), night.fixture("A", "B")
    table = Table(home, fixture=fixture)
    for escape in (
        home.post("matches/", fixture=fixture, expect=409),
        home.post(night.result_url("A", "B"), score(9, 0), 409),
        night.api.post(f"fixtures/{fixture}/simulate/", expect=409),
    ):
        assert error(escape)["code"] == "match_open"
    home.delete(table.url, 403)
    table.seats["home"].delete(table.url, 403)
    assert night.api.post(f"{night.url}simulate/", expect=200)["remaining"] == 1
    night.api.delete(table.url)
    night.api.delete(table.url, 409)
    table.send(table.now["turn"]["legal"][0], expect=409)
    (step,) = night.api.all(f"fixtures/{fixture}/history/")
    assert (step["action"], step["by"], home.get(table.url)["status"]) == (
        "abandoned",
        "organizer",
        "abandoned",
    )
    assert Table(home, fixture=fixture).start["commitment"] != table.start["commitment"]


@pytest.mark.parametrize("change", ["walkover", "annul", "import"])
def test_a_match_ends_when_its_fixture_is_no_longer_that_game(night, change):
    fixture = night.fixture("A", "B")
    table = Table(night.api, fixture=fixture)
    night.api.patch(f"fixtures/{fixture}/", away=night.ids["C"], expect=409)
    night.api.delete(f"fixtures/{fixture}/", 409)
    if change == "import":
        night.upload("Home,Away,Score\nA,B,1-0")
    else:
        night.api.post(f"{night.url}withdrawals/", team=night.ids["B"], policy=change)
    assert night.api.get(table.url)["status"] == "abandoned"
    assert night.table()["A"]["played"] == {"import": 1, "walkover": 2}.get(change, 0)


def test_a_match_keeps_the_house_rules_that_it_was_dealt_under(gridiron):
    gridiron.api.patch(f"{gridiron.url}house-rules/", drives=[1, 1, 1, 2])
    table = Table(gridiron.api, fixture=gridiron.fixture("A", "B"), away="engine")
    gridiron.api.patch(f"{gridiron.url}house-rules/", drives=None)
    table.finish()
    assert gridiron.api.get(gridiron.result_url("A", "B"))["record"]["house_rules"]["drives"] == [
        1,
        1,
        1,
        2,
    ]


@pytest.mark.slow
def test_a_playoff_match_has_a_winner(organizer):
    for _ in range(8):
        night = Night(organizer, "AB", generate=False)
        organizer.post(f"{night.url}playoffs/", size=2, order=list(night.ids.values()))
        Table(organizer, fixture=night.fixture("A", "B", "playoff"), home="engine", away="engine")
        assert organizer.get(f"{night.url}playoffs/")["champion"]


def test_a_closed_season_takes_no_move(night):
    table = Table(night.api, fixture=night.fixture("A", "B"))
    night.api.patch(night.url, closed=True)
    assert error(table.send(table.now["turn"]["legal"][0], expect=409))["code"] == "season_closed"


def test_friendlies_are_throttled_and_kept_for_a_week(monkeypatch):
    cache.clear()
    monkeypatch.setitem(MatchThrottle.THROTTLE_RATES, "match", "2/min")
    old, new = (Table(Api(), game="soccer") for _ in "ab")
    Api().post("matches/", game="soccer", expect=429)
    Match.objects.filter(pk=old.now["id"]).update(
        moved_at=timezone.now() - timedelta(days=7, minutes=1)
    )
    old.seats["home"].get(old.url, 404)
    clear_old_friendlies()
    assert [match.pk for match in Match.objects.all()] == [new.now["id"]]


def test_a_poll_is_one_query_and_a_move_locks_no_league(night, django_assert_num_queries):
    table = Table(night.api, fixture=night.fixture("A", "B"))
    with django_assert_num_queries(7) as captured:
        table.step()
    assert [query["sql"].split()[1] for query in captured if query["sql"].startswith("UPDATE")] == [
        '"games_match"',
        '"games_livescore"',
    ]
    with django_assert_num_queries(1):
        table.seats["away"].get(table.url)
