"""A mirror and a webhook follow a league through a crowd, kills and a failing receiver."""

import runpy
import signal
import time
from collections import Counter
from functools import partial
from itertools import groupby
from random import Random

from tests.helpers import score
from tests.listeners import Listener, wait_until
from tests.live.leagues import YEAR_TO_COME, Season, answer
from tests.servers import ROOT

CLIENTS, SECONDS, KILLS = 32, 15, 4


def _write_anything(api, season, fixtures, rng):
    url = f"fixtures/{rng.choice(fixtures)}/"
    home, away = rng.sample(season.teams, 2)
    write = rng.choice(
        [
            *[lambda: api.post(f"{url}result/", json=score(rng.randrange(9), 1))] * 4,
            lambda: api.put(f"{url}result/", json=score(rng.randrange(9), 2)),
            lambda: api.delete(f"{url}result/"),
            lambda: api.patch(
                url, json={"scheduled_at": f"{YEAR_TO_COME}-01-{rng.randint(10, 28)}T19:00"}
            ),
            lambda: api.delete(url),
            lambda: api.post("fixtures/", json={"season": season.id, "home": home, "away": away}),
            lambda: api.patch(f"teams/{home}/", json={"name": f"Team {rng.random()}"}),
        ]
    )
    return write().status_code


def mirror(site):
    season = Season(site.api, 20)
    deadline = time.monotonic() + SECONDS
    fixtures = [fixture["id"] for fixture in season.fixtures()]
    mirror_class = runpy.run_path(ROOT / "docs/examples/mirror.py")["Mirror"]
    copy = mirror_class(site.servers[1].url, season.league)

    def follow(api):
        while time.monotonic() < deadline:
            copy.catch_up()
        return Counter()

    def write(seed, api):
        rng = Random(seed)
        statuses = Counter()
        while time.monotonic() < deadline:
            statuses[_write_anything(api, season, fixtures, rng)] += 1
        return statuses

    statuses = sum(site.at_once(follow, *(partial(write, n) for n in range(CLIENTS))), Counter())
    assert max(statuses) < 500, statuses
    assert copy.last, "The mirror must have followed while the clients wrote."
    copy.catch_up()
    assert copy.fixtures == {fixture["id"]: fixture for fixture in season.fixtures()}
    return f"equal after {copy.last:,} events"


def webhooks(site):
    season = Season(site.api, 20)
    rng = Random(1)
    receiver_rng = Random(2)
    fixtures = [fixture["id"] for fixture in season.fixtures()]
    feed = f"leagues/{season.league}/events/"

    def answer_badly():
        time.sleep(0.02)
        return (500, {}) if receiver_rng.random() < 0.05 else (204, {})

    with Listener(answer_badly) as listener:
        answer(site.api.post(f"leagues/{season.league}/webhooks/", json={"url": listener.url}))
        start = answer(site.api.get(feed))["last"]
        for _ in range(KILLS):
            with site.servers[0].client(site.token) as api:
                for _ in range(50):
                    _write_anything(api, season, fixtures, rng)
            heard = len(listener.received)
            wait_until(lambda heard=heard: len(listener.received) > heard, 60)
            for server in site.servers:
                server.stop(signal.SIGKILL)
            for server in site.servers:
                server.start()
        events = answer(site.client(0).get(feed, params={"after": start}))["events"]
        wait_until(lambda: events[-1] in listener.taken(), 300)
    taken = listener.taken()
    assert [event for event, _ in groupby(taken)] == events
    assert "secret-path" not in site.logs()
    failures = len(listener.received) - len(taken)
    assert failures
    return f"{len(events)} events in order, {len(taken) - len(events)} twice; {failures} failures"
