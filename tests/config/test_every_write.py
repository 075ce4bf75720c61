"""Walks every write in the schema.

Each makes an event that names the fixtures it changed, and no more queries in a larger league.
It loads a season at most once, and the value that it keeps is the stored one.
"""

import re
from collections import defaultdict
from contextlib import contextmanager

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from league import writes
from league.models import Event, Season
from league.seasons.queries import loading
from tests.helpers import PASSWORD, Api, image, score
from tests.schema import schema

NO_EVENT = {
    "/auth/me/delete/",
    "/auth/tokens/{id}/",
    "/users/{id}/reset-link/",
    *("/auth/token/", "/auth/password/", "/users/", "/users/{id}/"),
    *("/games/{game}/replay/", "/games/{game}/simulate/"),
    "/fixtures/{id}/live/",
    "/matches/{id}/moves/",  # Only the last one does: see test_matches.py.
}
# How many more queries a write may make for 56 games in 14 rounds than for 12 games in 6.
MAY_GROW = {
    # These make some for each date or round. One for each game would be 44.
    "PATCH /leagues/{id}/": 16,
    "POST /seasons/{id}/simulate/": 12,
}


def writes_in_schema():
    return {
        (method.upper(), route)
        for path, methods in schema()["paths"].items()
        for method in methods
        if method != "get" and (route := path.removeprefix("/api/v1")) not in NO_EVENT
    }


class Walk:
    """Calling it sends one write, which must succeed."""

    def __init__(self, api):
        self.api = api

    def __call__(self, method, route, *ids, body=None, by=None, type="application/json", **fields):
        path = re.sub(r"\{\w+\}", "{}", route).format(*ids)[1:]
        with self.watching(method, route):
            response = (by or self.api).request(method, path, body or fields, type)
            assert response.status_code < 300, (route, response.content)
        return response.json() if response.content else None


class EventsWalk(Walk):
    def __init__(self, api):
        super().__init__(api)
        self.done, self.fixtures = set(), {}

    @contextmanager
    def watching(self, method, route):
        before, seen = self.fixtures, set(Event.objects.values_list("pk", flat=True))
        yield
        after = self.fixtures = {fixture["id"]: fixture for fixture in self.api.all("fixtures/")}
        events = Event.objects.exclude(pk__in=seen)
        assert events, f"{method} {route} made no event."
        changed = {pk for pk in before | after if before.get(pk) != after.get(pk)}
        assert changed <= {pk for event in events for pk in event.data["fixtures"]}, route
        for pk, stored in loading.read_seasons(list(Season.objects.all())).items():
            assert loading.kept_season(pk, stored.version) in (None, stored), route
        self.done.add((method, route))


class CountingWalk(Walk):
    def __init__(self, api):
        super().__init__(api)
        self.queries = defaultdict(list)

    @contextmanager
    def watching(self, method, route):
        with CaptureQueriesContext(connection) as captured:
            yield
        self.queries[f"{method} {route}"].append(len(captured))


def walk_people(write, league, season, team):
    member = write("POST", "/leagues/{id}/members/", league, username="friend", role="viewer")["id"]
    write("PATCH", "/members/{id}/", member, role="scorekeeper")
    write(
        "DELETE",
        "/managers/{id}/",
        write("POST", "/teams/{id}/managers/", team, username="friend")["id"],
    )
    write("DELETE", "/members/{id}/", member)
    invitations = [write("POST", "/leagues/{id}/invitations/", league, role="viewer") for _ in "ab"]
    write("DELETE", "/invitations/{id}/", invitations[0]["id"])
    write("POST", "/auth/accept/", token=invitations[1]["token"])
    write("DELETE", "/links/{id}/", write("POST", "/seasons/{id}/links/", season)["id"])
    guest = write("POST", "/leagues/{id}/people/", league, name="Tom", teams=[team])["id"]
    write("PATCH", "/people/{id}/", guest, role="scorekeeper")
    phone = write("POST", "/people/{id}/tokens/", guest)["id"]
    write("DELETE", "/people/{id}/tokens/{token}/", guest, phone)
    write("DELETE", "/people/{id}/", guest)
    link = write("POST", "/seasons/{id}/links/", season)
    ann, bob = (write("POST", "/auth/join/", name=name, by=Api(link["token"])) for name in "AB")
    write("PATCH", "/links/{id}/", link["id"], open=False)
    write("POST", "/seasons/{id}/keep-guests/", season)
    account = {"username": "ann", "password": PASSWORD, "by": Api(ann["token"])}
    as_ann = Api(write("POST", "/people/{id}/account/", ann["id"], **account)["token"])
    write("POST", "/auth/me/guests/", token=bob["token"], by=as_ann)
    write("DELETE", "/people/{id}/", ann["id"])
    write("POST", "/auth/tokens/", name="Bot", league=league, role="viewer")
    hook = write("POST", "/leagues/{id}/webhooks/", league, url="https://bot.example/")["id"]
    write("POST", "/webhooks/{id}/test/", hook)
    write("PATCH", "/webhooks/{id}/", hook, active=False)
    write("DELETE", "/webhooks/{id}/", hook)


def walk_teams(write, league, season, team):
    write("PUT", "/teams/{id}/", team, league=league, name="Aces")
    write("PATCH", "/teams/{id}/", team, name="Kings")
    write("PUT", "/teams/{id}/logo/", team, body=image((4, 4)), type="image/png")
    write("PUT", "/teams/{id}/squad/", team, body=[{"number": 9, "name": "Nine"}])
    player = write("POST", "/players/", team=team, name="Reserve")["id"]
    write("PUT", "/players/{id}/", player, team=team, name="Sub")
    write("PATCH", "/players/{id}/", player, position="FW")
    write("DELETE", "/players/{id}/", player)
    write("PATCH", "/seasons/{id}/sheets/{team}/", season, team, notes="Red")
    made = write("POST", "/seasons/{id}/adjustments/", season, team=team, points=1, reason="R")
    write("DELETE", "/adjustments/{id}/", made["id"])
    for policy in ("annul", "walkover"):
        gone = write("POST", "/seasons/{id}/withdrawals/", season, team=team, policy=policy)
        write("DELETE", "/withdrawals/{id}/", gone["id"])


def walk_results(write, season):
    first, second, third, fourth = write.api.all(f"fixtures/?season={season}")[:4]
    write("POST", "/fixtures/{id}/result/", first["id"], body=score(1, 0))
    write("PUT", "/fixtures/{id}/result/", first["id"], body=score(2, 0))
    write("POST", "/fixtures/{id}/result/move/", first["id"], fixture=second["id"])
    write("DELETE", "/fixtures/{id}/result/", second["id"])
    write("POST", "/fixtures/{id}/simulate/", third["id"])
    write("DELETE", "/matches/{id}/", write("POST", "/matches/", fixture=fourth["id"])["id"])
    manager = Api(write("POST", "/teams/{id}/links/", fourth["home"])["token"])
    claim = write("POST", "/fixtures/{id}/result/", fourth["id"], body=score(1, 0), by=manager)
    write("POST", "/claims/{id}/dispute/", claim["id"])
    write("POST", "/claims/{id}/reject/", claim["id"])
    claim = write("POST", "/fixtures/{id}/result/", fourth["id"], body=score(1, 0), by=manager)
    write("POST", "/claims/{id}/withdraw/", claim["id"], by=manager)
    claim = write("POST", "/fixtures/{id}/result/", fourth["id"], body=score(1, 0), by=manager)
    write("POST", "/claims/{id}/confirm/", claim["id"])
    file = b"Home,Away,Score\nB,New,1-0"
    made = write("POST", "/seasons/{id}/import/", season, body=file, type="text/csv")
    write("DELETE", "/imports/{id}/", made["id"])
    write("POST", "/seasons/{id}/import/", season, body=file, type="text/csv")


def walk_a_ladder(write, league):
    season = write("POST", "/seasons/", league=league, name="Ladder", preset="ladder")["id"]
    home, away = (write("POST", "/seasons/{id}/sign-ups/", season, name=name) for name in "XY")
    write("DELETE", "/links/{id}/", write.api.all(f"seasons/{season}/links/")[0]["id"])
    picker = Api(
        write("POST", "/seasons/{id}/links/", season, role="viewer", picks_team=True)["token"]
    )
    home, away = home["team"]["id"], away["team"]["id"]
    write("POST", "/seasons/{id}/picks/", season, team=home, by=picker)
    phase = write.api.all(f"seasons/{season}/phases/")[0]["id"]
    game = write("POST", "/phases/{id}/games/", phase, home=home, away=away)["id"]
    write("POST", "/fixtures/{id}/postpone/", game)
    offer = write("POST", "/fixtures/{id}/proposals/", game, at="2130-01-08T19:00")["id"]
    write("DELETE", "/proposals/{id}/", offer)
    offer = write("POST", "/fixtures/{id}/proposals/", game, at="2130-01-08T19:00")["id"]
    write("POST", "/proposals/{id}/accept/", offer)
    write("POST", "/leagues/{id}/squads/", league, body=b"Team,No,Name\nX,9,Nine", type="text/csv")
    write(
        "POST",
        "/players/{id}/transfer/",
        write.api.all(f"players/?team={home}")[0]["id"],
        team=away,
        number=3,
    )


def walk_everything(write, team_names):
    league = write("POST", "/leagues/", name="League", game="soccer")["id"]
    teams = [write("POST", "/teams/", league=league, name=name)["id"] for name in team_names]
    season = write("POST", "/seasons/", league=league, name="One", teams=teams)["id"]
    write("POST", "/seasons/{id}/fixtures/", season, start="2027-01-08")
    write("DELETE", "/teams/{id}/", teams.pop())
    write("PUT", "/leagues/{id}/", league, name="Club", game="soccer")
    write("PATCH", "/leagues/{id}/", league, time_zone="Asia/Tokyo")
    write("PUT", "/seasons/{id}/", season, league=league, name="First")
    write("PATCH", "/seasons/{id}/", season, confirmation="opponent")
    write("PATCH", "/seasons/{id}/house-rules/", season, four_of_a_kind_goals=2)
    pair = {"season": season, "home": teams[0], "away": teams[1]}
    extra = write("POST", "/fixtures/", **pair)["id"]
    write("PUT", "/fixtures/{id}/", extra, **pair, round=40)
    write("PATCH", "/fixtures/{id}/", extra, scheduled_at="2027-06-01T19:00")
    write("DELETE", "/fixtures/{id}/", extra)
    evening = {"start": "2027-01-08T19:00", "pitches": 2, "minutes_per_game": 10}
    write("POST", "/seasons/{id}/schedule/", season, **evening)
    write("PATCH", "/seasons/{id}/schedule/", season, skip=["2130-01-01"])
    walk_people(write, league, season, teams[0])
    walk_teams(write, league, season, teams[0])
    walk_results(write, season)
    write("POST", "/seasons/{id}/schedule/", season, **evening)
    write("PATCH", "/seasons/{id}/schedule/", season, skip=["2130-01-01"])
    write("POST", "/seasons/{id}/playoffs/", season, size=4, order=teams[:4])
    write("DELETE", "/seasons/{id}/playoffs/", season)
    for _ in "ab":
        cup = write("POST", "/seasons/{id}/phases/", season, format="knockout")["id"]
        write("POST", "/phases/{id}/fixtures/", cup)
    write("PATCH", "/phases/{id}/", cup, third_place=True)
    write("DELETE", "/phases/{id}/fixtures/", cup)
    write("DELETE", "/phases/{id}/", cup)
    write("POST", "/seasons/{id}/simulate/", season, seed=1)
    write("DELETE", "/seasons/{id}/simulated/", season)
    replay = write("POST", "/replays/", name="Replay", table="A 20 20\nB 30 30")["season"]["id"]
    write("POST", "/seasons/{id}/calibrate/", replay)
    following = write("POST", "/seasons/{id}/next/", season, name="Two")["id"]
    write("POST", "/seasons/{id}/fixtures/", following)
    write("DELETE", "/seasons/{id}/", following)
    years = b"Season,Home,Away,Score\n2020,A,B,1-0\n2021,A,B,0-1"
    old = write("POST", "/leagues/", name="Old", game="soccer")["id"]
    write("POST", "/leagues/{id}/import/", old, body=years, type="text/csv")
    archive = write.api.request("GET", f"leagues/{old}/archive/").content
    write("POST", "/archives/", body=archive, type="application/octet-stream")
    write("POST", "/nights/", game="soccer", teams=["A", "B"])
    write("POST", "/teams/bulk/", body=[{"league": league, "name": "One of several"}])
    walk_a_ladder(write, league)
    table = "\n".join(
        f"{name}, 20, 20, {side}FC East" for name, side in zip("WXYZ", "AANN", strict=True)
    )
    replay = write("POST", "/replays/", name="Two", table=table)["season"]["id"]
    write("POST", "/seasons/{id}/conference-playoffs/", replay, size=2)
    write("DELETE", "/trash/{id}/", write.api.all("trash/")[0]["id"])
    write("DELETE", "/seasons/{id}/", replay)
    write("POST", "/trash/{id}/restore/", write.api.all("trash/")[0]["id"])
    write("DELETE", "/leagues/{id}/", write("POST", "/leagues/", name="Empty", game="soccer")["id"])


@pytest.mark.slow
def test_every_write_makes_an_event_that_names_its_fixtures(organizer, new_user):
    new_user("friend")
    walk_everything(walk := EventsWalk(organizer), "ABCDE")
    assert writes_in_schema() == walk.done


@pytest.mark.slow
def test_no_write_loads_a_season_twice(organizer, new_user, monkeypatch):
    """Each write starts as on another worker, with no season kept."""
    loaded, read_seasons = [], loading.read_seasons

    def noting(seasons):
        loaded.extend(season.pk for season in seasons)
        return read_seasons(seasons)

    class LoadingWalk(Walk):
        @contextmanager
        def watching(self, method, route):
            loading.forget_kept_seasons()
            loaded.clear()
            yield
            assert len(loaded) == len(set(loaded)), f"{method} {route}"
            loads.append(len(loaded))

    monkeypatch.setattr(loading, "read_seasons", noting)
    monkeypatch.setattr(writes, "read_seasons", noting)
    new_user("friend")
    loads = []
    walk_everything(LoadingWalk(organizer), "ABCDE")
    assert sum(loads) > 30


def query_counts(organizer, team_names):
    with transaction.atomic():
        walk_everything(walk := CountingWalk(organizer), team_names)
        transaction.set_rollback(True)
    return walk.queries


@pytest.mark.slow
def test_no_write_makes_more_queries_in_a_larger_league(organizer, new_user):
    new_user("friend")
    small, large = query_counts(organizer, "ABCDE"), query_counts(organizer, "ABCDEFGHI")
    growth = {write: max(large[write]) - max(small[write]) for write in small}
    assert {write: more for write, more in growth.items() if more > MAY_GROW.get(write, 0)} == {}
