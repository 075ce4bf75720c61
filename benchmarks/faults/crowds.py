"""Many clients at once."""

import time
from collections import Counter
from functools import partial
from random import Random

from benchmarks.faults.site import check_table
from tests.helpers import PASSWORD, score
from tests.live.leagues import Season, answer

CLIENTS, SECONDS, RACES = 32, 15, 10


def crowd(site):
    season = Season(site.api, 20)
    urls = [f"fixtures/{fixture['id']}/result/" for fixture in season.fixtures()]
    counters, open_games = urls[:4], urls[4:]
    for url in counters:
        answer(site.api.post(url, json=score(0, 0)))
    deadline = time.monotonic() + SECONDS

    def client(seed, api):
        rng = Random(seed)
        statuses = Counter()
        recorded = []
        increments = Counter()
        while time.monotonic() < deadline:
            url = rng.choice(open_games)
            body = score(seed, rng.randrange(9))
            status = api.post(url, json=body).status_code
            statuses[status] += 1
            if status == 201:
                recorded.append((url, body))
            # A lost update would leave a counter short.
            url = rng.choice(counters)
            read = api.get(url)
            body = score(answer(read)["home"]["score"] + 1, 0)
            status = api.put(url, json=body, headers={"If-Match": read.headers["ETag"]}).status_code
            statuses[status] += 1
            if status == 200:
                increments[url] += 1
            rows = answer(api.get(f"{season.url}standings/"))["rows"]
            assert sum(row["goal_difference"] for row in rows) == 0
            statuses[200] += 2
        return statuses, recorded, increments

    statuses, recorded, increments = zip(
        *site.at_once(*(partial(client, n) for n in range(CLIENTS))), strict=True
    )
    statuses = sum(statuses, Counter())
    increments = sum(increments, Counter())
    recorded = [game for games in recorded for game in games]
    assert set(statuses) <= {200, 201, 409, 412}, statuses
    assert len(dict(recorded)) == len(recorded), "No game may be recorded twice."
    assert len(recorded) == len(season.fixtures(status="played")) - len(counters)
    assert all(answer(site.api.get(url))["record"] == body for url, body in recorded)
    assert all(answer(site.api.get(url))["home"]["score"] == increments[url] for url in counters)
    check_table(season)
    return (
        f"{statuses.total():,} requests, {len(recorded)} results, {increments.total()} corrections"
    )


def fresh_reads(site):
    season = Season(site.api, 2)
    readers = [site.client(n) for n in range(8)]
    url = f"fixtures/{season.fixtures()[0]['id']}/result/"
    answer(site.api.post(url, json=score(0, 0)))
    for goals in range(1, 51):
        answer(readers[goals % 8].put(url, json=score(goals, 0)))
        for reader in readers:
            assert answer(reader.get(f"{season.url}standings/"))["rows"][0]["goals_for"] == goals
    return "400 reads on both servers, each seeing the write before it"


def _statuses(site, *posts):
    calls = (
        lambda api, url=url, body=body: api.post(url, json=body).status_code for url, body in posts
    )
    return sorted(site.at_once(*calls))


def races(site):
    for _ in range(RACES):
        season = Season(site.api, 4, generate=False)
        assert _statuses(site, *[(f"{season.url}fixtures/", {})] * 8) == [200] * 7 + [201]
        seeding = {"size": 4, "order": season.teams, "third_place": True}
        assert _statuses(site, *[(f"{season.url}playoffs/", seeding)] * 8) == [200] * 7 + [201]
        semis = [
            (f"fixtures/{f['id']}/result/", score(1, 0)) for f in season.fixtures(stage="playoff")
        ]
        assert _statuses(site, *semis) == [201, 201]
        assert [len(season.fixtures(stage=stage)) for stage in ("league", "playoff")] == [12, 4]
    return f"{RACES} races each of generating, seeding and the two semi-finals"


def rival_organizers(site):
    rival = site.client(1, site.servers[0].add_user("rival"))
    for _ in range(RACES):
        members = f"leagues/{Season(site.api, 0, generate=False).league}/members/"
        answer(site.api.post(members, json={"username": "rival", "role": "organizer"}))
        ours, theirs = (
            f"members/{member['id']}/" for member in answer(site.api.get(members))["results"]
        )
        done = site.at_once(
            lambda api, url=theirs: api.delete(url), lambda _, url=ours: rival.delete(url)
        )
        assert sorted(response.status_code for response in done) in (
            [204, 403],
            [204, 404],
            [204, 409],
        )
    return f"{RACES} races, each leaving one organizer"


def password_guessing(site):
    site.servers[0].run("adduser", "victim")
    statuses = _statuses(
        site, *[("auth/token/", {"username": "victim", "password": "a guess"})] * 24
    )
    assert set(statuses) == {401, 429}
    assert statuses.count(401) <= 10
    assert _statuses(site, ("auth/token/", {"username": "victim", "password": PASSWORD})) == [429]
    return f"{statuses.count(401)} of 24 guesses at once were checked"
