"""A standard linter passes the schema, and a strict TypeScript client runs a season."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers import ROOT

pytestmark = pytest.mark.slow
SCHEMA = ROOT / "docs" / "openapi.yaml"
OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}


def test_the_schema_is_linted_and_a_client_runs_a_season(ready_server, tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("typescript"), tmp_path / "client")

    def run(*command):
        done = subprocess.run(
            command, cwd=folder, env=os.environ | OFFLINE, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    assert not re.search(r"\bas\b|\bany\b|\w!|@ts-", (folder / "season.ts").read_text())
    run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")
    run("npx", "redocly", "lint", SCHEMA, "--format=stylish")
    run("npx", "openapi-typescript", SCHEMA, "--output", "schema.d.ts")
    run("npx", "tsc")
    token = ready_server.token
    with ready_server:
        assert run("node", "season.js", ready_server.url, token).startswith("Champion: ")
