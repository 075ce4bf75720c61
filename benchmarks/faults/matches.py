"""Matches and the routes that take things back, from both servers at once."""

import hashlib
import signal
from collections import Counter
from functools import partial
from random import Random

from benchmarks.faults.site import check_table
from games.engine import GAMES
from tests.live.leagues import Season, answer, results_file


def racing_moves(site):
    """Two moves race for every ply, and a server is killed in the middle of each match."""
    rng = Random(1)
    races = 0
    for game in GAMES:
        season = Season(site.api, 4, game, points={"win": 3, "draw": 1})
        if game == "gridiron":
            answer(site.api.patch(f"{season.url}house-rules/", json={"drives_per_quarter": 1}))
        for fixture in season.fixtures()[:3]:
            start = partial(
                lambda api, pk: api.post("matches/", json={"fixture": pk}), pk=fixture["id"]
            )
            started = sorted(site.at_once(start, start), key=lambda got: got.status_code)
            assert [got.status_code for got in started] == [201, 409]
            match = started[0].json()
            seats = match["seats"]
            url = f"matches/{match['id']}/"
            while turn := match["turn"]:
                seat = {"Authorization": f"Bearer {seats[turn['side']]['token']}"}
                moves = [{"ply": match["ply"], "move": rng.choice(turn["legal"])} for _ in range(2)]
                answers = site.at_once(
                    *(
                        lambda api, m=move, u=url, s=seat: api.post(f"{u}moves/", json=m, headers=s)
                        for move in moves
                    )
                )
                expected = [200, 200] if moves[0] == moves[1] else [200, 409]
                assert sorted(got.status_code for got in answers) == expected
                if match["ply"] == 3:
                    site.servers[1].stop(signal.SIGKILL)
                    site.servers[1].start()
                match = answer(site.api.get(url))
                races += 1
                assert match in [got.json() for got in answers]
                assert match["ply"] == moves[0]["ply"] + 1
            assert hashlib.sha256(match["reveal"].encode()).hexdigest() == match["commitment"]
            assert answer(site.api.get(f"fixtures/{fixture['id']}/result/")) == match["result"]
        check_table(season)
    return f"{races} races, each with one move stored"


def racing_undos(site):
    """Taking back races with itself, with a correction, and with the record book's readers."""
    outcomes = Counter()
    for _ in range(10):
        season = Season(site.api, 6, "gridiron", generate=False, points={"win": 3, "draw": 1})
        made = answer(site.api.post(f"{season.url}import/", content=results_file(20, teams=6)))
        result = f"fixtures/{season.fixtures()[0]['id']}/result/"
        reads = [
            f"{season.url}stats/",
            *(f"leagues/{season.league}/{p}/" for p in ("records", "elo")),
        ]
        readers = [partial(lambda api, path: api.get(path), path=path) for path in reads]
        undone, corrected, *read = site.at_once(
            lambda api, made=made: api.delete(f"imports/{made['id']}/"),
            lambda api, url=result: api.put(
                url, json={"kind": "score", "home_score": 99, "away_score": 0}
            ),
            *readers,
        )
        outcome = undone.status_code, corrected.status_code, len(season.fixtures())
        assert outcome in ((204, 404, 0), (409, 200, 20)), outcome
        outcomes[undone.status_code] += 1
        season.post("fixtures/")
        season.post("simulate/")
        read += site.at_once(
            *[lambda api, url=season.url: api.delete(f"{url}simulated/")] * 2,
            lambda api, url=season.url: api.post(f"{url}calibrate/"),
            lambda api: api.post("replays/", json={"name": "Replay", "table": "A 20 20\nB 25 25"}),
            *readers,
        )
        assert all(got.is_success for got in read), [got.status_code for got in read]
        assert len(season.fixtures(status="played")) == outcome[2]
        check_table(season)
    return (
        f"{outcomes[204]} imports taken back whole, and {outcomes[409]} refused after a correction"
    )
