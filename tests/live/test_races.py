"""Requests that race each other, or the end of the server."""

import signal
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.helpers import PASSWORD, score
from tests.live.leagues import Season, answer


def test_racing_answers_and_acceptances_have_one_outcome(ready_server):
    token = ready_server.token
    with ready_server, ready_server.client(token) as api, ThreadPoolExecutor(4) as pool:

        def at_once(*requests):
            def send(path, body, bearer):
                headers = {"Authorization": f"Bearer {bearer}"} if bearer else {}
                url = f"{ready_server.url}/api/v1/{path}"
                return httpx.post(url, json=body, headers=headers, timeout=120, trust_env=False)

            return [done.status_code for done in pool.map(send, *zip(*requests, strict=True))]

        season = Season(api, 2, legs=4, confirmation="opponent")
        ours, theirs = (
            answer(api.post(f"teams/{t}/links/", json={}))["token"] for t in season.teams
        )
        for fixture in season.fixtures():
            result = f"fixtures/{fixture['id']}/result/"
            assert at_once(*[(result, score(1, 0), ours)] * 2) == [202, 202]
            (claim,) = season.get("claims/?state=pending")["results"]
            statuses = at_once(
                *((f"claims/{claim['id']}/{w}/", {}, theirs) for w in ("confirm", "dispute"))
            )
            # If the dispute comes first, the opponent can still accept the result.
            assert (statuses, api.get(result).status_code) in [([200, 409], 200), ([200, 200], 200)]

        invitation = answer(
            api.post(f"leagues/{season.league}/invitations/", json={"role": "viewer"})
        )
        bodies = (
            {"token": invitation["token"], "username": n, "password": PASSWORD} for n in "wxyz"
        )
        assert sorted(at_once(*(("auth/accept/", body, None) for body in bodies))) == [
            201,
            400,
            400,
            400,
        ]


def test_a_match_survives_a_killed_server(ready_server):
    with ready_server.start(), ready_server.client() as anyone:
        match = answer(anyone.post("matches/", json={"game": "gridiron", "home": "engine"}))
        with ready_server.client(match["seats"]["away"]["token"]) as seat:
            url = f"matches/{match['id']}/"
            while match["turn"]:
                move = {"ply": match["ply"], "move": match["turn"]["legal"][0]}
                match = answer(seat.post(f"{url}moves/", json=move))
                if move["ply"] == 0:
                    ready_server.stop(signal.SIGKILL)
                    ready_server.start()
                    assert answer(seat.get(url)) == match
    assert match["status"] == "finished"
