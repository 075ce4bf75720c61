"""No client and no writer can hold the server up, or get half a request stored."""

import os
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg
import pytest

from tests.helpers import score
from tests.live import slow_clients
from tests.live.leagues import YEAR_TO_COME, Season, answer
from tests.postgres import PgBouncer
from tests.servers import ROOT, Server

needs_postgres = pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="Needs PostgreSQL.")


@pytest.fixture
def server(ready_server):
    ready_server.env |= {
        "DJANGO_SETTINGS_MODULE": "tests.live.hasty_settings",
        "PYTHONPATH": str(ROOT),
    }
    ready_server.env["CARDLEAGUE_WAIT_SECONDS"] = "3"
    with ready_server:
        yield ready_server


def database_of(server):
    if url := server.env.get("DATABASE_URL"):
        return closing(psycopg.connect(url))
    return closing(sqlite3.connect(server.folder / "data" / "cardleague.sqlite3"))


def test_a_body_that_did_not_arrive_whole_stores_nothing(server):
    assert slow_clients.cut_off_uploads(server, server.token)


def test_stalled_uploads_hold_up_nobody_and_each_ends_in_a_408(server):
    assert slow_clients.stalled_uploads(server, server.token)


@pytest.mark.database
def test_rights_lost_while_a_body_is_arriving_are_lost(server):
    assert slow_clients.rights_lost_in_mid_request(server, server.token)


@pytest.mark.database
def test_reads_never_wait_for_writes_and_writes_give_up(server):
    with (
        server.client(server.token) as api,
        database_of(server) as db,
        ThreadPoolExecutor(8) as pool,
    ):
        season = Season(api, 4)
        urls = [f"fixtures/{fixture['id']}/result/" for fixture in season.fixtures()[:8]]
        db.execute("UPDATE league_league SET version = 1")
        writes = [pool.submit(api.post, url, json=score(1, 0)) for url in urls]
        time.sleep(0.3)
        assert len(season.get("standings/")["rows"]) == 4
        answer(api.post("games/soccer/simulate/"))
        assert not any(write.done() for write in writes)
        assert {(w.result().status_code, w.result().headers["Retry-After"]) for w in writes} == {
            (503, "5")
        }
        db.rollback()
        assert api.post(urls[0], json=score(1, 0)).status_code == 201


@pytest.mark.database
def test_expired_sessions_are_cleared_while_the_server_runs(server):
    with database_of(server) as db:
        db.execute("INSERT INTO django_session VALUES ('old', '', '2020-01-01 00:00:00')")
        db.execute("INSERT INTO django_session VALUES ('new', '', '2999-01-01 00:00:00')")
        db.commit()
        for _ in range(200):
            if len(left := db.execute("SELECT session_key FROM django_session").fetchall()) < 2:
                break
            time.sleep(0.05)
    assert left == [("new",)]


def test_a_query_with_accents_as_curl_sends_it_is_read(server):
    with server.client(server.token) as api:
        season = Season(api, 2, name="Śląsk")
        season.post("simulate/")
        with socket.create_connection(("127.0.0.1", server.port)) as link:
            head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {server.token}\r\n\r\n"
            link.sendall(f"DELETE /api/v1/{season.url}?confirm=Śląsk HTTP/1.1\r\n{head}".encode())
            assert link.recv(12) == b"HTTP/1.1 204"


@pytest.mark.slow
def test_the_address_printed_for_phones_is_one_that_answers(tmp_path):
    server = Server(tmp_path, workers=1, CARDLEAGUE_URL="http://league.test:8000")
    with server.start("--host=0.0.0.0"):
        (line,) = (line for line in server.log.read_text().splitlines() if "phone" in line)
        assert line == "On a phone, open http://league.test:8000/"
        page = httpx.get(server.url, headers={"Host": "league.test:8000"}, trust_env=False)
        assert page.status_code == 200


@pytest.mark.database
@needs_postgres
def test_reads_and_writes_keep_to_four_connections(server):
    with (
        server.client(server.token) as api,
        database_of(server) as db,
        ThreadPoolExecutor(16) as pool,
    ):
        season = Season(api, 4)
        db.autocommit = True
        seen = set()
        for _ in range(4):
            list(
                pool.map(lambda n: season.post("links/") if n % 2 else season.fixtures(), range(64))
            )
            seen |= set(
                db.execute(
                    "SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
                    "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
                )
            )
    assert len(seen) == 4


@pytest.mark.database
@needs_postgres
def test_servers_start_together_and_answer_behind_pgbouncer(new_server, tmp_path):
    if not PgBouncer.program():
        assert not os.environ.get("CI"), "CI must run this test."
        pytest.skip("pgbouncer is not installed.")
    with PgBouncer(new_server.env["DATABASE_URL"]) as pooled, ThreadPoolExecutor(3) as pool:
        servers = [Server(tmp_path / str(n), pooled.url, workers=1) for n in range(3)]
        list(pool.map(lambda server: server.run("migrate"), servers))
        token = servers[0].add_user("organizer")
        with servers[0] as server, server.client(token) as api, database_of(new_server) as db:
            season = Season(api, 4, generate=False)
            season.post("fixtures/", start=f"{YEAR_TO_COME}-01-08T19:00")
            calendars = pool.map(lambda _: api.get(f"{season.url}calendar.ics").text, range(12))
            assert {calendar.count("BEGIN:VEVENT") for calendar in calendars} == {12}
            server.run("backup", tmp_path / "league.backup")
            held = "SELECT 1 FROM pg_locks l JOIN pg_database d ON d.oid = l.database "
            held += "WHERE locktype = 'advisory' AND datname = current_database()"
            assert db.execute(held).fetchall() == []
