"""The server is killed, its disk fills, or its database goes away."""

import resource
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx
import psutil

from benchmarks.faults.site import check_table
from games.engine import GAMES
from tests.helpers import score
from tests.live.leagues import Season, answer, results_file

KILLS = 20
IMPORTED_ROWS = 1500


def kills(site):
    rng = Random(1)
    file = results_file(IMPORTED_ROWS, teams=12)
    server, acknowledged, cut_short = site.servers[0], 0, 0
    other = site.client(1)
    for _ in range(KILLS):
        written = Season(other, 14)
        simulated = Season(other, 20)
        imported = Season(other, 12, generate=False)
        unplayed = written.fixtures()
        done = {}

        def record(api, unplayed=unplayed, done=done):
            for fixture in unplayed:
                url = f"fixtures/{fixture['id']}/result/"
                done[url] = answer(api.post(url, json=GAMES["soccer"].simulate(fixture["id"])))

        def simulate(api, season=simulated, done=done):
            done["simulated"] = answer(api.post(f"{season.url}simulate/"))

        def upload(api, season=imported, done=done):
            done["imported"] = answer(api.post(f"{season.url}import/", content=file))

        def until_killed(work):
            with server.client(site.token) as api, suppress(httpx.TransportError):
                work(api)

        with ThreadPoolExecutor(3) as pool:
            running = [pool.submit(until_killed, work) for work in (record, simulate, upload)]
            time.sleep(rng.uniform(0.3, 2))
            server.stop(signal.SIGKILL)
            for future in running:
                future.result()
        server.start()

        for name, season, size in (
            ("simulated", simulated, 380),
            ("imported", imported, IMPORTED_ROWS),
        ):
            stored = len(season.fixtures(status="played"))
            assert stored == size or (stored == 0 and name not in done), (name, stored)
            cut_short += stored == 0
            done.pop(name, None)
        assert len(imported.fixtures()) in (0, IMPORTED_ROWS)
        assert all(answer(other.get(url)) == result for url, result in done.items())
        for season in (written, simulated):
            goals = sum(row["goals_for"] for row in check_table(season))
            assert goals == sum(
                row["goals"] for row in season.get("scorers/?page_size=1000")["results"]
            )
        acknowledged += len(done)
    assert min(acknowledged, cut_short) > 0, "The kills must land in the middle of the work."
    return f"{KILLS} kills: {acknowledged} results kept, {cut_short} bulk writes undone whole"


def _limit_file_sizes(site, size):
    """To SQLite this is a full disk, and it needs no root."""
    for server in site.servers:
        for worker in psutil.Process(server.process.pid).children():
            worker.rlimit(psutil.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def database_trouble(site):
    season = Season(site.api, 4)
    clients = [site.client(n) for n in range(8)]
    url = f"fixtures/{season.fixtures()[0]['id']}/result/"
    if site.postgres:
        site.postgres.stop()
    else:
        _limit_file_sizes(site, 16)
    try:
        for api in clients:
            refused = api.post(url, json=score(1, 0))
            assert (refused.status_code, refused.json()["type"]) == (503, "server_error")
            if site.postgres:
                for path in ("/healthz", "/", f"/{season.url}"):
                    assert api.get(api.base_url.join(path)).status_code == 503
    finally:
        if site.postgres:
            site.postgres.start()
        else:
            _limit_file_sizes(site, resource.RLIM_INFINITY)
    assert [api.post(url, json=score(2, 0)).status_code for api in clients] == [201] + [200] * 7
    trouble = "the database was away" if site.postgres else "the disk was full"
    return f"503 while {trouble}, then normal"
