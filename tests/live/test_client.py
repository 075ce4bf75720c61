"""A generated client runs a season, while the two programs from the docs follow it."""

import importlib
import json
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import pytest

from games.results.api.examples import SOCCER_DEAL
from tests.listeners import wait_until
from tests.live.leagues import answer
from tests.postgres import free_port
from tests.servers import COMMAND, ROOT, SENDING_WEBHOOKS

EXAMPLES = ROOT / "docs" / "examples"


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    (folder / "client.yaml").write_text("post_hooks: []")
    command = [COMMAND.with_name("openapi-python-client"), "generate", "--meta=none"]
    command += [f"--path={ROOT / 'docs/openapi.yaml'}", "--output-path=generated"]
    subprocess.run([*command, "--config=client.yaml", "--fail-on-warning"], cwd=folder, check=True)
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.syspath_prepend(folder)
        yield importlib.import_module("generated"), importlib.import_module("generated.models")


@contextmanager
def running(program, *args, output, **variables):
    command = [sys.executable, EXAMPLES / program, *map(str, args)]
    with output.open("w") as file:
        process = subprocess.Popen(command, env=variables | {"PYTHONUTF8": "1"}, stdout=file)
    try:
        yield
    finally:
        process.kill()
        process.wait()


def play_two_phases(call, models, league):
    listed = [models.TeamRequest(league, name) for name in "ABCD"]
    teams = [team.id for team in call("teams_bulk_create", body=listed)]
    teams.append(call("teams_create", body=models.TeamRequest(league, "E")).id)
    season = call("seasons_create", body=models.SeasonRequest(league, "One", teams, legs=1)).id
    cup = {"format": "knockout", "entrants": [{"position": n} for n in range(1, 5)]}
    phase = call("seasons_phases_create", season, body=models.PhaseRequest.from_dict(cup)).id
    assert call("seasons_fixtures_create", season, body=models.RoundRobinRequest()).created == 10
    first = call("fixtures_list", season=season).results[0]
    deal = models.SoccerDealBodyRequest.from_dict(SOCCER_DEAL)
    result = call("fixtures_result_create", first.id, body=deal)
    assert (result.home.score, type(result.record)) == (11, models.SoccerDealBody)
    other = models.ScoreBodyRequest(models.ScoreBodyRequestKind.SCORE, 1, 0)
    assert call("fixtures_result_create", first.id, body=other).errors[0].code == "already_played"
    run = call("seasons_simulate_create", season, body=models.SeasonSimulationRequest(seed=1))
    assert (run.played, run.remaining) == (12, 0)
    assert call("phases_bracket_retrieve", phase).champion.id in teams
    results = call("seasons_results_list", season).results
    goals = sum(scorer.goals for scorer in call("seasons_scorers_list", season).results)
    assert sum(result.home.score + result.away.score for result in results) == goals
    assert len(call("seasons_sheets_retrieve", season, teams[0]).games) == 4
    assert "Position,Team" in call("seasons_standings_csv", season)


def test_a_generated_client_plays_a_season_that_others_follow(ready_server, generated, tmp_path):
    package, models = generated
    token, port = ready_server.token, free_port()
    client = package.AuthenticatedClient(ready_server.url, token)
    ready_server.env |= SENDING_WEBHOOKS
    copy, heard = tmp_path / "fixtures.json", tmp_path / "heard.txt"

    def call(operation, *path, **arguments):
        module = importlib.import_module(f"generated.api.{operation.partition('_')[0]}.{operation}")
        return module.sync(*path, client=client, **arguments)

    with ready_server, ready_server.client(token) as api:
        body = models.LeagueRequest("Typed", models.LeagueRequestGame.SOCCER)
        league = call("leagues_create", body=body).id
        address = f"http://127.0.0.1:{port}/"
        secret = call("leagues_webhooks_create", league, body=models.WebhookRequest(address)).secret
        start = call("leagues_events_retrieve", league).last
        with (
            running("receiver.py", port, output=heard, SECRET=secret),
            running(
                "mirror.py", ready_server.url, league, copy, output=tmp_path / "out", TOKEN=token
            ),
        ):
            wait_until(copy.exists)
            play_two_phases(call, models, league)
            events = call("leagues_events_retrieve", league, after=start).events
            assert models.ResultEvent in map(type, events)
            told = [f"{event.sequence} {event.type_} {event.text}" for event in events]
            wait_until(lambda: heard.read_text().splitlines() == told)
            fixtures = {f["id"]: f for f in answer(api.get("fixtures/"))["results"]}
            wait_until(lambda: {f["id"]: f for f in json.loads(copy.read_text())} == fixtures)
            forged = {"webhook-id": "1", "webhook-timestamp": f"{time.time():.0f}"}
            forged["webhook-signature"] = "v1,AAAA"
            assert httpx.post(address, json={}, headers=forged, trust_env=False).status_code == 401


@pytest.mark.slow
def test_a_generated_client_reads_events_and_values_that_it_has_not_met(generated):
    _, models = generated
    event = {"sequence": 1, "at": "2027-01-01T00:00:00Z", "actor": "me", "season": None}
    event |= {"text": "New.", "type": "trophy.polished", "data": {"fixtures": [], "trophy": 1}}
    feed = {"events": [event], "last": 1, "more": False, "latest": 1, "missed": False}
    assert models.Feed.from_dict(feed).events[0].type_ == "trophy.polished"
    assert models.ErrorEntry.from_dict({"code": "new", "detail": "", "attr": None}).code == "new"
    me = {
        "id": 1,
        "username": "me",
        "link": None,
        "is_admin": False,
        "memberships": [],
        "teams": [],
        "people": [],
    }
    assert models.Me.from_dict(me).link is None
