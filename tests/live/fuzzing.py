"""Schemathesis over the whole schema, logged in, against the demo leagues."""

import subprocess

from tests.servers import COMMAND

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)
# Fuzzing these can revoke the token in use, so they go last and on their own.
ACCOUNT_ROUTES = "/(auth|users)/"
# Its answer never ends.
NO_STREAM = '[[operations]]\ninclude-path-regex = "/stream/$"\nenabled = false\n'


def fuzz(server, token, examples, phases):
    """Gives how many requests were made, or raises with the report."""
    runs = [
        # Made-up ids are nearly all 404s, so most runs are aimed at a soccer or a gridiron league.
        ('"path.id" = 1\n"path.team" = 1', "--exclude-path-regex"),
        ('"path.id" = 2\n"path.team" = 9', "--exclude-path-regex"),
        ("", "--include-path-regex"),
    ]
    requests = 0
    with server.client(token) as api:
        # So that the routes of a match and of an import have something to answer about.
        for season in (1, 2):
            fixture = api.get(f"fixtures/?season={season}&status=scheduled").json()["results"][-1]
            file = f"Round,Home,Away\n50,{fixture['home_name']},{fixture['away_name']}"
            assert api.post(f"seasons/{season}/import/", content=file).is_success
            assert api.post("matches/", json={"fixture": fixture["id"]}).is_success
    for fixed, selection in runs:
        (server.folder / "schemathesis.toml").write_text(f"[parameters]\n{fixed}\n{NO_STREAM}")
        with server.client(token) as api:
            assert api.get("auth/me/").status_code == 200
        command = [
            COMMAND.with_name("schemathesis"),
            "run",
            f"{server.url}/api/schema/",
            "--seed=1",
        ]
        command += [f"--checks={CHECKS}", f"--phases={phases}", f"--max-examples={examples}"]
        command += [selection, ACCOUNT_ROUTES, f"--header=Authorization: Bearer {token}"]
        command += ["--generation-database=none", "--suppress-health-check=all", "--no-color"]
        command += ["--request-timeout=120"]  # Speed is for the benchmarks to judge.
        done = subprocess.run(
            command, cwd=server.folder, capture_output=True, text=True, timeout=3000
        )
        assert done.returncode == 0, done.stdout[-8000:] + done.stderr
        requests += int(done.stdout.split("Test cases:")[1].split()[0])
    return requests
