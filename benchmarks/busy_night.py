"""20 leagues, 400 phones on their season's page, and 2 results and 10 live scores a second."""

import asyncio
import gzip
import re
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

import httpx
import psutil

from benchmarks.figures import report
from benchmarks.load import request
from tests.helpers import score
from tests.live.leagues import Season, answer
from tests.postgres import PgBouncer, Postgres, new_database
from tests.servers import Server

SECONDS, LEAGUES, PHONES_A_LEAGUE = 40, 20, 20
RESULTS_A_SECOND, LIVE_SCORES_A_SECOND = 2, 10
IDLE_STREAMS, IDLE_SECONDS = 1000, 30


def busy_night(server, api, token):
    _measure("one server", [server], api, token)


def busy_night_on_postgresql(*_):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = new_database(stack.enter_context(Postgres()).url)
        pooled = stack.enter_context(PgBouncer(database)).url
        servers = [Server(folder / name, pooled, workers=1) for name in ("one", "two")]
        token = servers[0].add_user("organizer")
        servers[1].env["CARDLEAGUE_DATA_DIR"] = servers[0].env["CARDLEAGUE_DATA_DIR"]
        for server in servers:
            stack.enter_context(server)
        api = stack.enter_context(servers[0].client(token))
        _measure("two servers behind pgbouncer", servers, api, token)


def idle_streams(server, api, token):
    seasons = [Season(api, 8) for _ in range(LEAGUES)]
    phones = _phones([server], seasons, IDLE_STREAMS // LEAGUES)
    workers = psutil.Process(server.process.pid).children()

    def used():
        seconds = sum(sum(worker.cpu_times()[:2]) for worker in workers)
        return seconds, sum(worker.memory_info().rss for worker in workers) / 2**20

    async def hold():
        _, megabytes_before = used()
        streams = [await phone.open_stream() for phone in phones]
        await asyncio.sleep(2)
        seconds_before, _ = used()
        await asyncio.sleep(IDLE_SECONDS)
        seconds, megabytes = used()
        for _, writer in streams:
            writer.close()
        return 100 * (seconds - seconds_before) / IDLE_SECONDS, megabytes - megabytes_before

    share, megabytes = asyncio.run(hold())
    detail = "In all the workers."
    report("1,000 idle streams, per cent of a core", detail, share, 5, at_most=True)
    report("1,000 idle streams, MB more", detail, megabytes, 50, at_most=True)


class Phone:
    """A guest's browser. Like `live.js`, it fetches its page whenever its stream has news."""

    def __init__(self, port, season, cookie):
        self.port, self.season, self.cookie = port, season, cookie
        # When it first showed each result, by its score.
        self.shown_at = {}
        self.is_behind = asyncio.Event()
        self.live_scores_heard = 0

    def _get(self, path, *headers):
        lines = [f"GET /{self.season.url}{path} HTTP/1.1", "Host: 127.0.0.1", *headers]
        return "\r\n".join([*lines, f"Cookie: sessionid={self.cookie}", "", ""]).encode()

    async def open_stream(self):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(self._get("stream/"))
        assert (head := await reader.readuntil(b"\r\n\r\n"))[9:12] == b"200", head
        return reader, writer

    async def listen(self):
        reader, _writer = await self.open_stream()
        while line := await reader.readline():
            if line == b"event: changed\n":
                self.is_behind.set()
            self.live_scores_heard += line == b"event: scores\n"
        raise AssertionError("The stream ended.")

    async def refresh(self):
        while await self.is_behind.wait():
            self.is_behind.clear()
            message = self._get("", "Accept-Encoding: gzip", "X-Live-Refresh: 1")
            page = await _send(self.port, message)
            for goals in re.findall(r"<b>(\d{3})–0</b>".encode(), page):
                self.shown_at.setdefault(int(goals), time.perf_counter())


def _phones(servers, seasons, each):
    """Each has come in by its season's code, and the first few have a team."""
    phones = []
    for season in seasons:
        link = season.post("links/", role="viewer", picks_team=True)["token"]
        for number in range(each):
            server = servers[number % len(servers)]
            with httpx.Client(base_url=server.url, trust_env=False) as browser:
                browser.get(f"/join/?token={link}", follow_redirects=True)
                browser.get(f"/{season.url}").raise_for_status()
                phones.append(Phone(server.port, season, browser.cookies["sessionid"]))
        people = answer(season.api.get(f"leagues/{season.league}/people/"))["results"]
        for person, team in zip(people[1:], season.teams, strict=False):
            answer(season.api.patch(f"people/{person['id']}/", json={"teams": [team]}))
    return phones


async def _send(port, message):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(message)
    head = await reader.readuntil(b"\r\n\r\n")
    assert head[9:11] == b"20", head
    body = await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
    writer.close()
    return gzip.decompress(body) if b"gzip" in head else body


def _measure(where, servers, api, token):
    seasons = [Season(api, 8) for _ in range(LEAGUES)]
    phones = _phones(servers, seasons, PHONES_A_LEAGUE)
    games = {season: [game["id"] for game in season.fixtures()] for season in seasons}
    writes, waits = asyncio.run(_night([server.port for server in servers], games, phones, token))
    for what, times, target in (("phones show a result", waits, 1000), ("writes", writes, 250)):
        name = f"A busy night on {where}: 95% of {what} within this many ms"
        detail = f"The median of {len(times):,} is {median(times):,.0f}."
        report(name, detail, quantiles(times, n=20)[-1], target, at_most=True)


async def _night(ports, games, phones, token):
    """Everything is timed from when it was due, so a server that falls behind cannot hide it."""
    rng, writes, results = Random(1), [], []

    async def write(due, message):
        await asyncio.sleep(due - time.perf_counter())
        await _send(rng.choice(ports), message)
        writes.append(1000 * (time.perf_counter() - due))

    async with asyncio.TaskGroup() as group:
        following = [group.create_task(job()) for p in phones for job in (p.listen, p.refresh)]
        while not all(phone.live_scores_heard for phone in phones):
            await asyncio.sleep(0.1)
        began, sending = time.perf_counter() + 10, []
        for number in range(SECONDS * RESULTS_A_SECOND):
            season, due = rng.choice(list(games)), began + number / RESULTS_A_SECOND
            results.append((season, 100 + number, due))
            path = f"fixtures/{games[season].pop(0)}/result/"
            sending.append(write(due, request("POST", path, token, score(100 + number, 0))))
        for number in range(SECONDS * LIVE_SCORES_A_SECOND):
            path = f"fixtures/{rng.choice(rng.choice(list(games.values()))[:4])}/live/"
            message = request("PUT", path, token, {"home_score": number, "away_score": 1})
            sending.append(write(began + number / LIVE_SCORES_A_SECOND, message))
        await asyncio.gather(*sending)
        await asyncio.sleep(5)
        for task in following:
            task.cancel()
    assert all(phone.live_scores_heard > 1 for phone in phones)
    return writes, [
        1000 * (phone.shown_at.get(goals, time.perf_counter()) - due)
        for season, goals, due in results
        for phone in phones
        if phone.season is season
    ]
