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

POLL_SECONDS, SECONDS = 4, 40
PHONES_A_LEAGUE, SECONDS_BETWEEN_A_LEAGUES_RESULTS = 20, 2


def busy_night(server, api, token):
    """Smaller nights come first, to show how far the server gets."""
    for leagues in (5, 10, 20):
        seasons = [Season(api, 8) for _ in range(leagues)]
        games = [fixture["id"] for season in seasons for fixture in season.fixtures()]
        chosen = Random(1).sample(games, leagues * SECONDS // SECONDS_BETWEEN_A_LEAGUES_RESULTS)
        times = asyncio.run(_night(server.port, [season.id for season in seasons], chosen, token))
        for kind, target in (("read", 100), ("write", 250)):
            slow, usual = (quantiles(times[kind], n=20)[at] for at in (-1, 9))
            name = f"The {kind}s of a night of {leagues} leagues, 95th percentile in ms"
            report(name, f"The median is {usual:,.0f}.", slow, target, at_most=True)


async def _night(port, seasons, games, token):
    times = {"read": [], "write": []}
    began = time.perf_counter() + 1
    phones = PHONES_A_LEAGUE * len(seasons)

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
            lines = [f"GET /seasons/{seasons[number % len(seasons)]}/?version={version} HTTP/1.1"]
            lines += ["Host: 127.0.0.1", "Accept-Encoding: gzip", "HX-Request: true", "", ""]
            due = POLL_SECONDS * (turn + number / phones)
            connection, page = await send("read", due, connection, "\r\n".join(lines).encode())
            if page:
                version = re.search(rb'data-version="(\d+)"', page)[1].decode()
        connection[1].close()

    async def result(number, fixture):
        message = request("POST", f"fixtures/{fixture}/result/", token, score(2, 1))
        connection, _ = await send("write", number * SECONDS / len(games), None, message)
        connection[1].close()

    await asyncio.gather(*map(phone, range(phones)), *(result(*game) for game in enumerate(games)))
    return times
