"""What the server needs of the machine that it starts on."""

import sqlite3

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.server import environment
from config.server.open_files import make_room_for_connections


def test_an_old_sqlite_is_refused_at_the_start(monkeypatch, tmp_path):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(ImproperlyConfigured, match=r"needs 3\.35"):
        environment.database(tmp_path, 1)


@pytest.mark.parametrize(("hard", "raised", "connections"), [(10240, 8500, 4000), (256, 256, 120)])
def test_connections_fit_the_limit_on_open_files(monkeypatch, hard, raised, connections):
    resource, set_to = pytest.importorskip("resource"), []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: set_to.append(limits))
    assert (make_room_for_connections(), set_to) == (connections, [(raised, hard)])
