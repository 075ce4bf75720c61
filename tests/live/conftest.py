import os
import shutil

import pytest

from tests.postgres import new_database
from tests.servers import Server


def empty_server(folder):
    """It uses PostgreSQL when the other tests do."""
    url = os.environ.get("DATABASE_URL")
    return Server(folder, url and new_database(url), workers=1)


@pytest.fixture
def new_server(tmp_path):
    """Not started yet, and with an empty database."""
    return empty_server(tmp_path)


@pytest.fixture(scope="session")
def _original_server(tmp_path_factory):
    server = empty_server(tmp_path_factory.mktemp("original"))
    server.token = server.add_user("organizer")
    return server


@pytest.fixture
def ready_server(_original_server, tmp_path):
    """Not started yet. Its database is migrated, and `token` is that of the user `organizer`.

    It is a copy, because making one takes longer than most tests.
    """
    shutil.copytree(_original_server.folder / "data", tmp_path / "data")
    url = None
    if original_url := _original_server.env.get("DATABASE_URL"):
        url = new_database(os.environ["DATABASE_URL"], copy_of=original_url)
    server = Server(tmp_path, url, workers=1)
    server.token = _original_server.token
    return server
