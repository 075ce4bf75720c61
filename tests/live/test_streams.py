"""Streams that the real server keeps open."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from random import Random
from threading import Thread

import psutil
import pytest

from config import limits
from tests.helpers import score
from tests.live.leagues import Season, answer
from tests.servers import ROOT
from tests.streams import events_in

pytestmark = [pytest.mark.slow, pytest.mark.database]


@pytest.fixture
def site(ready_server):
    ready_server.workers = 2
    with ready_server as server, server.client(server.token) as api:
        yield server, api, Season(api, 8)


@contextmanager
def listening(api, season, **headers):
    with api.stream("GET", f"leagues/{season.league}/stream/", headers=headers) as response:
        assert response.status_code == 200
        yield events_in(response.iter_lines())


def test_a_listener_that_is_cut_off_at_random_misses_no_event_and_gets_none_twice(site):
    server, api, season = site
    rng, heard = Random(1), []

    def play():
        with server.client(server.token) as writer:
            for game in season.fixtures():
                answer(
                    writer.put(
                        f"fixtures/{game['id']}/live/", json={"home_score": 1, "away_score": 0}
                    )
                )
                answer(writer.post(f"fixtures/{game['id']}/result/", json=score(1, 0)))
                answer(writer.patch(f"teams/{game['home']}/", json={"owner": str(game["id"])}))
            answer(writer.patch(season.url, json={"closed": True}))

    (player := Thread(target=play)).start()
    while not (heard and heard[-1]["text"].endswith("is closed.")):
        last = heard[-1]["sequence"] if heard else 0
        with listening(api, season, **{"Last-Event-ID": str(last)}) as events:
            for sent in events:
                heard += [] if sent.name else [sent.data]
                if rng.random() < 0.1 or (heard and heard[-1]["text"].endswith("is closed.")):
                    break
    player.join()
    assert heard == answer(api.get(f"leagues/{season.league}/events/"))["events"]


@pytest.mark.parametrize("end", ["token", "link", "privacy", "trash"])
def test_a_stream_ends_with_its_readers_access_and_tells_nothing_later(site, end):
    server, api, season = site
    league = f"leagues/{season.league}/"
    link = season.post("links/", role="viewer")
    bot = answer(
        api.post("auth/tokens/", json={"name": "B", "league": season.league, "role": "viewer"})
    )
    token, method, path, body = {
        "token": (bot["token"], "DELETE", f"auth/tokens/{bot['id']}/", None),
        "link": (link["token"], "DELETE", f"links/{link['id']}/", None),
        "privacy": (None, "PATCH", league, {"visibility": "private"}),
        "trash": (None, "DELETE", league, None),
    }[end]
    with server.client(token) as reader, listening(reader, season) as events:
        answer(api.request(method, path, json=body))
        if end in ("link", "privacy"):
            season.post("simulate/")
        assert list(events) == []


def test_a_token_has_ten_streams_in_all_the_workers_and_stopping_waits_for_none(site):
    server, api, season = site
    path = f"leagues/{season.league}/stream/"
    with ExitStack() as open_streams:
        for _ in range(limits.STREAMS_OF_A_TOKEN - 1):
            events = open_streams.enter_context(listening(api, season))
        with listening(api, season):
            assert api.get(path).status_code == 429
        while True:  # Until the server has noticed that one has gone.
            with api.stream("GET", path) as response:
                if response.status_code == 200:
                    break
        assert server.stop() == 0
        # A worker that had to be killed would break the answer off.
        assert list(events) == []


@contextmanager
def a_listener_that_stops_reading(server):
    """It has asked for more than the system's buffers hold. Gives its port."""
    with server.client(server.token) as api:
        league = Season(api, 8).league
    swell = "from league.models import Event; Event.objects.update(wording='x' * 2**21)"
    server.run("shell", "-c", swell)
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as listener:
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {server.token}\r\n\r\n"
        listener.sendall(
            f"GET /api/v1/leagues/{league}/stream/?after=0 HTTP/1.1\r\n{head}".encode()
        )
        assert listener.recv(12) == b"HTTP/1.1 200"
        yield listener.getsockname()[1]


def test_a_listener_that_stops_reading_loses_its_connection(ready_server):
    def is_held(port):
        workers = psutil.Process(server.process.pid).children()
        held = [link for worker in workers for link in worker.net_connections()]
        return any(link.raddr and link.raddr.port == port for link in held)

    ready_server.env |= {
        "DJANGO_SETTINGS_MODULE": "tests.live.hasty_settings",
        "PYTHONPATH": str(ROOT),
    }
    with ready_server as server, a_listener_that_stops_reading(server) as port:
        give_up_at = time.monotonic() + 30
        while is_held(port):
            assert time.monotonic() < give_up_at
            time.sleep(0.1)


def test_stopping_does_not_wait_for_a_listener_that_has_stopped_reading(ready_server):
    ready_server.env |= {
        "DJANGO_SETTINGS_MODULE": "tests.live.patient_settings",
        "PYTHONPATH": str(ROOT),
    }
    with ready_server as server, a_listener_that_stops_reading(server):
        assert server.stop() == 0


def test_the_example_scoreboard_shows_what_the_example_bot_records(site):
    server, api, season = site
    game = season.fixtures()[0]
    person = {"name": "Tom", "external_id": "U1", "teams": [game["home"]]}
    answer(api.post(f"leagues/{season.league}/people/", json=person))
    bot = {"name": "Chat", "league": season.league, "role": "organizer"}
    env = {"TOKEN": answer(api.post("auth/tokens/", json=bot))["token"], "PYTHONUTF8": "1"}
    start = {"env": env | {"SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}, "text": True}
    command = [sys.executable, ROOT / "docs/examples/scoreboard.py", server.url, str(season.league)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **start) as board:
        try:
            assert board.stdout.readline() == "Listening.\n"
            answer(api.put(f"fixtures/{game['id']}/live/", json={"home_score": 1, "away_score": 0}))
            home, away = game["home_name"], game["away_name"]
            assert board.stdout.readline() == f"Live: {home} 1-0 {away}\n"
            command[1] = ROOT / "docs/examples/bot.py"
            chat = f"hello\nU2 {home} 9-0 {away}\nU1 {home} 2-1 {away}\n"
            replies = subprocess.check_output([*command, str(season.id)], input=chat, **start)
            assert replies.splitlines()[1:] == ["Saved."]
            assert board.stdout.readline().startswith(f"{home} beat {away} 2–1")
        finally:
            board.kill()
