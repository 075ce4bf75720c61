"""20 leagues, 400 phones that poll every 4 seconds, and 10 results a second."""

import asyncio
import gzip
import re
import time
from random import Random
from statistics import quantiles

from benchmarks.figures import report
from benchmarks.load import request
from tests.helpers import score
from tests.live.leagues import Season

LEAGUES, PHONES, POLL_SECONDS, RESULTS_A_SECOND, SECONDS = 20, 400, 4, 10, 40


def busy_night(server, api, token):
    seasons = [Season(api, 8) for _ in range(LEAGUES)]
    games = [fixture["id"] for season in seasons for fixture in season.fixtures()]
    chosen = Random(1).sample(games, RESULTS_A_SECOND * SECONDS)
    times = asyncio.run(_night(server.port, [season.id for season in seasons], chosen, token))
    for kind, target in (("read", 100), ("write", 250)):
        slow, usual = (quantiles(times[kind], n=20)[at] for at in (-1, 9))
        name = f"A busy night's {kind}s, 95th percentile in ms"
        report(name, f"The median is {usual:,.0f}.", slow, target, at_most=True)


async def _night(port, seasons, games, token):
    times, began = {"read": [], "write": []}, time.perf_counter() + 1

    async def send(kind, due, connection, message):
        """It is timed from when it was due, so a server that falls behind cannot hide it."""
        await asyncio.sleep(began + due - time.perf_counter())
        reader, writer = connection or await asyncio.open_connection("127.0.0.1", port)
        writer.write(message)
        head = await reader.readuntil(b"\r\n\r\n")
        assert head[9:11] == b"20", head
        length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
        body = await reader.readexactly(int(length[1]) if length else 0)
        times[kind].append(1000 * (time.perf_counter() - began - due))
        return (reader, writer), gzip.decompress(body) if b"gzip" in head else body

    async def phone(number):
        connection, version = None, ""
        for turn in range(SECONDS // POLL_SECONDS):
            lines = [f"GET /seasons/{seasons[number % LEAGUES]}/?version={version} HTTP/1.1"]
            lines += ["Host: 127.0.0.1", "Accept-Encoding: gzip", "HX-Request: true", "", ""]
            due = POLL_SECONDS * (turn + number / PHONES)
            connection, page = await send("read", due, connection, "\r\n".join(lines).encode())
            if page:
                version = re.search(rb'data-version="(\d+)"', page)[1].decode()
        connection[1].close()

    async def result(number, fixture):
        message = request("POST", f"fixtures/{fixture}/result/", token, score(2, 1))
        connection, _ = await send("write", number / RESULTS_A_SECOND, None, message)
        connection[1].close()

    await asyncio.gather(*map(phone, range(PHONES)), *(result(*game) for game in enumerate(games)))
    return times
