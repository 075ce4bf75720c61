"""The schema is true of the server, and a client can be generated from it."""

from io import StringIO

import pytest
from django.core.management import call_command

from games.results.api.examples import CARD_BODIES
from tests.live.fuzzing import fuzz
from tests.servers import ROOT

SCHEMA = ROOT / "docs" / "openapi.yaml"


def test_the_committed_schema_is_valid_and_up_to_date():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=(current := StringIO()))
    assert current.getvalue() == SCHEMA.read_text(), "Run: make schema"


@pytest.mark.parametrize("example", CARD_BODIES, ids=lambda example: example.name)
def test_the_examples_in_the_docs_are_legal_games(nobody, example):
    game = example.value["kind"].partition("_")[0]
    assert nobody.post(f"games/{game}/replay/", example.value, expect=200)["finished"]


def test_no_request_gets_a_500_or_an_answer_outside_the_schema(new_server):
    token = new_server.add_user("admin", "--admin")
    with new_server.start("--demo"):
        assert fuzz(new_server, token, examples=4, phases="examples,fuzzing") > 400
