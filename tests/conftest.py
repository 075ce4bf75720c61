"""The cast, and the small leagues, that most tests share."""

from datetime import UTC, datetime
from random import Random

import pytest
import time_machine
from django.core.cache import caches
from hypothesis import HealthCheck, settings

from accounts.actor import OPERATOR
from accounts.services import add_user, issue_token
from league.events.api import SHAPES
from league.seasons.queries.loading import forget_kept_seasons
from league.writes import Write
from tests.helpers import PASSWORD, Api
from tests.luck import USERS_OF_LUCK, SeededSecrets
from tests.replaying import usual_night

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SERVERS = {"new_server", "ready_server", "released_server", "phones"}
ON_THE_REAL_CLOCK = ("tests/live/", "tests/browser/", "tests/exchange/backups/")


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()
    forget_kept_seasons()


@pytest.fixture(autouse=True)
def _seeded_luck(request, monkeypatch):
    if request.node.get_closest_marker("real_luck"):
        return
    luck = Random(1)
    for module in USERS_OF_LUCK:
        monkeypatch.setattr(module, "secrets", SeededSecrets(lambda: luck))


@pytest.fixture(autouse=True)
def clock(request):
    """The tests' dates in 2027 stay in the future. A server of its own keeps the real time."""
    if SERVERS & {*request.fixturenames} or request.node.nodeid.startswith(ON_THE_REAL_CLOCK):
        yield None
        return
    with time_machine.travel(datetime(2026, 12, 1, 12, tzinfo=UTC)) as traveller:
        yield traveller


@pytest.fixture
def new_user(db):
    def add(name, is_admin=False):
        user = add_user(actor=OPERATOR, username=name, password=PASSWORD, is_admin=is_admin)
        return Api(issue_token(user=user)[0])

    return add


@pytest.fixture
def organizer(new_user):
    return new_user("organizer")


@pytest.fixture
def stranger(new_user):
    return new_user("stranger")


@pytest.fixture
def nobody(db):
    return Api()


@pytest.fixture
def night(organizer):
    """A private soccer league of teams A to D, with two legs of fixtures."""
    return usual_night(organizer)


@pytest.fixture
def gridiron(organizer):
    return usual_night(organizer, game="gridiron")


@pytest.fixture
def member(new_user, night):
    def add(role):
        api = new_user(role + "-member")
        night.api.post(f"leagues/{night.league}/members/", username=role + "-member", role=role)
        return api

    return add


@pytest.fixture(autouse=True)
def _events_have_the_data_that_the_schema_gives(monkeypatch):
    note = Write.note
    fields = {type: names for names, types in SHAPES.values() for type in types.split()}

    def checked(write, type, *args, **kwargs):
        note(write, type, *args, **kwargs)
        stored = {name for name in fields[type].split() if not name.endswith("_name")}
        assert set(write.events[-1].data) == {"fixtures", *stored}, type

    monkeypatch.setattr(Write, "note", checked)


# Tests of locks, migrations, backups or how a query behaves, by how their ids start.
DEPENDS_ON_THE_DATABASE = (
    "tests/config/test_conventions.py",
    "tests/config/test_every_write.py::test_every_write",
    "tests/config/test_query_counts.py",
    "tests/config/test_snapshot.py",
    "tests/exchange/backups/test_backup.py",
    "tests/exchange/importing/test_import.py",
    "tests/exchange/users/",
    "tests/exchange/webhooks/",
    "tests/games/results/test_safe_writes.py",
    "tests/games/test_writes.py",
    "tests/league/fixtures/test_fixture_filters.py",
    "tests/league/seasons/",
    "tests/league/trash/",
    "tests/live/test_races.py",
    "tests/live/test_webhooks.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(DEPENDS_ON_THE_DATABASE):
            item.add_marker(pytest.mark.database)
        # Starting a server takes seconds.
        if SERVERS & {*item.fixturenames}:
            item.add_marker(pytest.mark.slow)
