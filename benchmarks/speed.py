"""`make bench`: a few workloads, as a club really uses the server."""

import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from random import Random
from statistics import median

from benchmarks import engines
from benchmarks.busy_night import busy_night, busy_night_on_postgresql, idle_streams
from benchmarks.figures import compare, medians, milliseconds, missed, report
from benchmarks.load import rate, request, seconds_for
from tests.helpers import score
from tests.live.leagues import Season, answer, peak_worker_megabytes, results_file
from tests.postgres import Postgres
from tests.servers import ROOT, Server


def one_request(server, *parts):
    return 1000 * seconds_for(server, [request(*parts)], 1)


def recording(*_):
    """On PostgreSQL, so it has a server of its own."""
    with Postgres() as postgres, serving(postgres.url) as (server, api, token):
        _record(server, api, token)


def _record(server, api, token):
    season = Season(api, 20, legs=1)
    urls = iter(f"fixtures/{fixture['id']}/result/" for fixture in season.fixtures())
    scratch = Season(api, 2)
    row = {"season_id": scratch.id, "team_id": scratch.teams[0], "points": 1, "reason": "Baseline"}
    ours, insert = medians(
        lambda: one_request(server, "POST", next(urls), token, score(2, 1)),
        lambda: one_request(server, "POST", "baseline/insert/", None, row),
        repeats=100,
    )
    compare("A score in 190 games / inserting one row", ours, insert, "ms", 7, at_most=True)


def reading(server, api, token):
    season = Season(api, 20)
    season.post("simulate/", seed=1)
    table, teams = medians(
        lambda: rate(server, [request("GET", f"{season.url}standings/")] * 1500),
        lambda: rate(server, [request("GET", f"teams/?league={season.league}")] * 1500),
        repeats=3,
    )
    compare("A list of 20 teams / the table", teams, table, "a second", 1)


def first_reads(server, api, token):
    """Just after a result in a season of 380 games. One connection keeps to one worker."""
    season = Season(api, 20)
    answer(api.patch(f"leagues/{season.league}/", json={"visibility": "public"}))
    season.post("simulate/", seed=1, through_round=19)
    urls = iter(f"fixtures/{f['id']}/result/" for f in season.fixtures(status="scheduled"))

    def read(address):
        return milliseconds(partial(_get, api, address))

    def after_a_result(address):
        answer(api.post(next(urls), json=score(2, 1)))
        return read(address)

    page = f"http://127.0.0.1:{server.port}/{season.url}"
    first, again = medians(lambda: after_a_result(page), lambda: read(page), repeats=41)
    compare("The season's page after a result / again", first, again, "ms", 4, at_most=True)
    games = f"fixtures/?season={season.id}&page_size=380"
    first, again = medians(lambda: after_a_result(games), lambda: read(games), repeats=41)
    compare("380 fixtures after a result / again", first, again, "ms", 4, at_most=True)


def ladder(server, api, token):
    def with_games(count):
        season = Season(api, 20, generate=False, preset="ladder")
        answer(api.post(f"{season.url}import/", content=results_file(count, teams=20)))
        url = f"phases/{season.get('phases/')['results'][0]['id']}/games/"
        game = {"home": season.teams[0], "away": season.teams[1], "result": score(1, 0)}
        return lambda: (
            one_request(server, "POST", url, token, game)
            + one_request(server, "GET", f"{season.url}standings/")
        )

    few, many = medians(with_games(500), with_games(5000), repeats=9)
    compare("A ladder game and its table, 5,000 / 500 games", many, few, "ms", 12, at_most=True)


def _conference_season(api):
    rng = Random(1)
    divisions = [f"{c}FC {area}" for c in "AN" for area in ("East", "North", "South", "West")]
    table = "\n".join(
        f"Team {n}, {rng.randint(17, 30)}, {rng.randint(18, 28)}, {divisions[n // 4]}"
        for n in range(32)
    )

    teams = [f"Team {n}" for n in range(32)]
    rows = []
    for week in range(1, 18):
        shuffled = rng.sample(teams, 32)
        rows += [f"{week},{shuffled[n]},{shuffled[n + 16]}" for n in range(16)]
    season = answer(
        api.post(
            "replays/",
            json={"name": "Replay", "table": table, "playoffs": 7, "schedule": "divisions"},
        )
    )["season"]["id"]
    url = f"seasons/{season}/"
    phase = answer(api.get(f"{url}phases/"))["results"][0]["id"]
    answer(api.delete(f"phases/{phase}/fixtures/"))
    answer(api.post(f"{url}import/", content="\n".join(["Round,Home,Away", *rows]).encode()))
    answer(api.patch(f"phases/{phase}/", json={"custom_schedule": True}))
    answer(api.post(f"{url}simulate/", json={"seed": 1, "through_round": 8}))
    return url


def odds(server, api, token):
    """The first request also plays the engine's pools of scores, which the worker then keeps."""
    league = Season(api, 20)
    cup = Season(api, 32, preset="groups_and_knockout")
    swiss = Season(api, 16, preset="swiss")
    for name, url, runs, seconds in (
        ("a league of 20", league.url, 10_000, 0.5),
        ("a World Cup of 32", cup.url, 10_000, 2),
        ("32 teams in conferences", _conference_season(api), 2500, 3),
        ("a Swiss of 16", swiss.url, 2500, 2),
    ):
        first, *later = (
            milliseconds(partial(_get, api, f"{url}odds/?runs={runs}&seed={seed}")) / 1000
            for seed in range(6)
        )
        title = f"Odds for {name}, {runs:,} runs, in seconds"
        report(title, f"The first took {first:.2f}.", median(later), seconds, at_most=True)


def _get(api, address):
    api.get(address).raise_for_status()


def erasing(server, api, token):
    def erase(seasons):
        first = Season(api, 8)
        for n in range(seasons - 1):
            body = {"league": first.league, "name": f"Season {n}", "teams": first.teams}
            season = answer(api.post("seasons/", json=body))["id"]
            answer(api.post(f"seasons/{season}/fixtures/", json={}))
        answer(api.delete(f"leagues/{first.league}/"))
        item = answer(api.get("trash/"))["results"][0]["id"]
        return milliseconds(lambda: answer(api.delete(f"trash/{item}/")))

    compare("Erasing 100 / 10 seasons", erase(100), erase(10), "ms", 12, at_most=True)


def importing(server, api, token):
    def upload(rows):
        season = Season(api, 128, generate=False)
        file = results_file(rows)
        return milliseconds(lambda: answer(api.post(f"{season.url}import/", content=file)))

    server.stop()
    server.start()
    compare("Importing 30,000 / 3,000 rows", upload(30_000), upload(3000), "ms", 12, at_most=True)
    report(
        "A worker's peak after that, in MB", "", peak_worker_megabytes(server), 180, at_most=True
    )


def playing(server, api, token):
    for name, share, target in engines.strengths():
        report(f"Decisive games won, {name}", "20,000 games, sides swapped.", share, target)


BENCHMARKS = (
    recording,
    reading,
    first_reads,
    busy_night,
    idle_streams,
    busy_night_on_postgresql,
    ladder,
    odds,
    erasing,
    importing,
    playing,
)


@contextmanager
def serving(database_url=None):
    with tempfile.TemporaryDirectory() as folder:
        variables = {"DJANGO_SETTINGS_MODULE": "benchmarks.settings", "PYTHONPATH": str(ROOT)}
        server = Server(folder, database_url, **variables)
        token = server.add_user("organizer")
        with server, server.client(token) as api:
            yield server, api, token


def main(names):
    with serving() as running:
        for benchmark in BENCHMARKS:
            if benchmark.__name__ in names or not names:
                benchmark(*running)
    return f"Missed: {'; '.join(missed)}" if missed else None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
