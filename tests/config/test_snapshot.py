"""In a process of its own, because the tests' SQLite database is in memory, with no snapshots."""

import os

import pytest

from tests.postgres import new_database
from tests.servers import Server

SCRIPT = """
from concurrent.futures import ThreadPoolExecutor
from accounts.models import User
from config.database.transactions import snapshot

with snapshot(), ThreadPoolExecutor(1) as other:
    counts = [User.objects.count()]
    other.submit(User(username="new").save).result()
    with snapshot():
        counts.append(User.objects.count())
    counts.append(User.objects.count())
print(*counts, User.objects.count())
"""


@pytest.mark.slow
def test_a_snapshot_sees_one_moment_and_holds_up_no_writer(tmp_path):
    url = os.environ.get("DATABASE_URL")
    server = Server(tmp_path, url and new_database(url))
    server.run("migrate")
    assert server.run("shell", "--no-imports", "-c", SCRIPT).stdout.split() == ["0", "0", "0", "1"]
