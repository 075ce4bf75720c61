"""The `cardleague` command, as someone who installs it meets it."""

import os
import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx
import psutil
import pytest

from tests.helpers import score
from tests.live.leagues import Season, answer
from tests.servers import Server


@pytest.mark.database
def test_serving_the_demo_says_how_to_log_in_and_stops_cleanly(new_server):
    with new_server.start("--demo"), new_server.client() as api:
        password = re.search(r"Password: (\w+)", new_server.log.read_text())[1]
        token = answer(api.post("auth/token/", json={"username": "admin", "password": password}))[
            "token"
        ]
        for path in ("/", "/seasons/1/", "/api/docs/", "/static/web/site.css"):
            assert httpx.get(new_server.url + path, trust_env=False).status_code == 200
        # A body with no length is read, and not taken for an empty one.
        chunks = iter([b'{"seed":', b" 77}"])
        json_type = {"Content-Type": "application/json"}
        assert (
            answer(api.post("games/soccer/simulate/", content=chunks, headers=json_type))["seed"]
            == 77
        )
        assert new_server.stop() == 0
    log, data = new_server.log.read_text(), new_server.folder / "data"
    assert f"{new_server.url}/api/docs/" in log
    assert (token in log, "Traceback" in log, log.count(password)) == (False, False, 1)
    assert {path.stat().st_mode & 0o077 for path in (data, *data.iterdir())} == {0}


@pytest.mark.database
def test_two_different_results_sent_at_once_store_one(ready_server):
    token = ready_server.token
    with ready_server, ready_server.client(token) as api, ThreadPoolExecutor(4) as pool:
        for fixture in Season(api, 3).fixtures():
            url = f"fixtures/{fixture['id']}/result/"
            sent = [pool.submit(api.post, url, json=score(goals, 0)) for goals in range(4)]
            statuses = [future.result().status_code for future in sent]
            assert sorted(statuses) == [201, 409, 409, 409]
            assert answer(api.get(url))["home"]["score"] == statuses.index(201)


def test_workers_do_not_outlive_a_killed_server(ready_server):
    with ready_server:
        children = psutil.Process(ready_server.process.pid).children()
        (worker,) = (child for child in children if child.net_connections())
        ready_server.process.kill()
        with suppress(psutil.NoSuchProcess):
            for _ in range(200):
                if worker.status() == psutil.STATUS_ZOMBIE:
                    break
                time.sleep(0.05)
    with pytest.raises(httpx.ConnectError):
        ready_server.client().get("leagues/")


def one_line(server, *args):
    done = server.run(*args, check=False)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_gives_one_clear_line(new_server):
    with socket.create_server(("127.0.0.1", new_server.port), reuse_port=True):
        assert "Address already in use" in one_line(new_server, "serve", "--port", new_server.port)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("CARDLEAGUE_DATA_DIR", os.devnull + "/data", "Set CARDLEAGUE_DATA_DIR"),
        ("DATABASE_URL", "not a url", "must look like postgres://"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/x", "must look like postgres://"),
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:{closed}/x", "check DATABASE_URL"),
        ("CARDLEAGUE_URL", "league.example.org", "must look like https://"),
    ],
)
def test_a_wrong_setting_gives_one_clear_line_with_no_secret(tmp_path, name, value, advice):
    server = Server(tmp_path)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        server.env[name] = value.format(closed=closed.getsockname()[1])
        line = one_line(server, "serve", "--port", server.port)
    assert (advice in line, "hunter2" in line) == (True, False)


@pytest.mark.slow
def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    server, file = Server(tmp_path, PYTHONIOENCODING="ascii"), tmp_path / "games.csv"
    file.write_text("Home,Away,Score\nŚląsk,Spade Town,2-1\n", encoding="utf-8")
    server.add_user("organizer")
    server.run("demo")
    report = server.run("import", file, "--season", 1, "--dry-run").stdout
    assert r"\u015al\u0105sk" in report


@pytest.mark.slow
def test_the_documented_https_settings_pass_the_deploy_check(tmp_path):
    server = Server(tmp_path, CARDLEAGUE_URL="https://league.example.org")
    assert "no issues" in server.run("check", "--deploy", "--fail-level=WARNING").stdout


@pytest.mark.database
def test_a_backup_moves_between_databases_with_every_answer_the_same(new_server, tmp_path):
    """Under PostgreSQL, this goes from SQLite to PostgreSQL and back."""
    first, last = Server(tmp_path / "first", workers=1), Server(tmp_path / "last", workers=1)
    token = first.add_user("organizer")
    reports = ("", "standings/", "scorers/", "sheets/1/", "playoffs/", "forecast/", "house-rules/")
    paths = [
        *(f"seasons/1/{report}" for report in reports),
        "seasons/2/ratings/",
        "leagues/1/honours/",
    ]
    paths += [
        "fixtures/?page_size=1000",
        "players/?page_size=1000",
        "fixtures/1/result/",
        "seasons/2/results/",
        "fixtures/1/history/",
    ]

    def answers(api):
        return [answer(api.get(path)) for path in paths], api.get("seasons/1/calendar.ics").text

    with first.start("--demo"), first.client(token) as api:
        expected = answers(api)
        first.run("backup", file := tmp_path / "league.backup")
    for server in (new_server, last):
        server.run("restore", file)
        server.run("backup", file)
        with server, server.client(token) as api:
            assert answers(api) == expected
            assert Season(api, 2).post("simulate/")["played"] == 2


@pytest.mark.database
def test_one_key_sent_at_once_acts_once(ready_server):
    token = ready_server.token
    with ready_server, ready_server.client(token) as api, ThreadPoolExecutor(4) as pool:
        season = Season(api, 2)
        for key in "abcde":
            send = partial(api.post, f"{season.url}links/", headers={"Idempotency-Key": key})
            assert (
                len(
                    {
                        answer(sent.result())["token"]
                        for sent in [pool.submit(send) for _ in range(4)]
                    }
                )
                == 1
            )
        assert season.get("links/")["count"] == 5
