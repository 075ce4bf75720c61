import os

import pytest

from tests.postgres import new_database
from tests.servers import Server


@pytest.fixture
def new_server(tmp_path):
    """Not started yet. It uses PostgreSQL when the other tests do."""
    url = os.environ.get("DATABASE_URL")
    return Server(tmp_path, url and new_database(url), workers=1)
