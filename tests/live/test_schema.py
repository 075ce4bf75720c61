"""The schema is true of the server, and a client can be generated from it."""

import importlib
import subprocess
from io import StringIO

import pytest
from django.core.management import call_command

from games.api.examples import CARD_BODIES, SOCCER_DEAL
from tests.live.fuzzing import fuzz
from tests.servers import COMMAND, ROOT

SCHEMA = ROOT / "docs" / "openapi.yaml"


def test_the_committed_schema_is_valid_and_up_to_date():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=(current := StringIO()))
    assert current.getvalue() == SCHEMA.read_text(), "Run: make schema"


@pytest.mark.parametrize("example", CARD_BODIES, ids=lambda example: example.name)
def test_the_examples_in_the_docs_are_legal_games(nobody, example):
    game = example.value["kind"].partition("_")[0]
    assert nobody.post(f"games/{game}/replay/", example.value, expect=200)["finished"]


@pytest.mark.slow
def test_no_request_gets_a_500_or_an_answer_outside_the_schema(new_server):
    token = new_server.add_user("admin", "--admin")
    with new_server.start("--demo"):
        assert fuzz(new_server, token, examples=4, phases="examples,fuzzing") > 400


@pytest.mark.slow
def test_a_generated_client_plays_a_season(new_server, tmp_path, monkeypatch):
    (tmp_path / "client.yaml").write_text("post_hooks: []")
    command = [
        COMMAND.with_name("openapi-python-client"),
        "generate",
        f"--path={SCHEMA}",
        "--meta=none",
    ]
    command += ["--output-path=generated", "--config=client.yaml", "--fail-on-warning"]
    subprocess.run(command, cwd=tmp_path, check=True)
    monkeypatch.syspath_prepend(tmp_path)
    models = importlib.import_module("generated.models")
    client = importlib.import_module("generated").AuthenticatedClient(
        new_server.url, new_server.add_user("me")
    )

    def call(operation, *path, **arguments):
        module = importlib.import_module(f"generated.api.{operation.partition('_')[0]}.{operation}")
        return module.sync(*path, client=client, **arguments)

    with new_server:
        league = call(
            "leagues_create", body=models.LeagueRequest("Typed", models.LeagueRequestGame.SOCCER)
        )
        teams = [
            call("teams_create", body=models.TeamRequest(league.id, name)).id for name in "ABC"
        ]
        season = call("seasons_create", body=models.SeasonRequest(league.id, "One", teams))
        assert (
            call("seasons_fixtures_create", season.id, body=models.RoundRobinRequest()).created == 6
        )
        first = call("fixtures_list", season=season.id).results[0]
        deal = models.SoccerDealBodyRequest.from_dict(SOCCER_DEAL)
        result = call("fixtures_result_create", first.id, body=deal)
        assert (result.home.score, type(result.record)) == (11, models.SoccerDealBody)
        other = models.ScoreBodyRequest(models.ScoreBodyRequestKind.SCORE, 1, 0)
        assert (
            call("fixtures_result_create", first.id, body=other).errors[0].code == "already_played"
        )
        assert (
            call(
                "seasons_simulate_create", season.id, body=models.SeasonSimulationRequest(seed=1)
            ).played
            == 5
        )
        rows = call("seasons_standings_retrieve", season.id).rows
        scorers = call("seasons_scorers_list", season.id).results
        assert sum(row.goals_for for row in rows) == sum(scorer.goals for scorer in scorers)
        assert len(call("seasons_sheets_retrieve", season.id, teams[0]).games) == 4
