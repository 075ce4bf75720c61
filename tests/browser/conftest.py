"""The browser tests share one server and one browser. Each starts from the same database."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import Phone
from tests.servers import ROOT, SENDING_WEBHOOKS, Server

# The headless shell draws no toolbar for each phone, and so takes half the time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, PROGRAMS)), None)


@pytest.fixture(scope="package")
def chromium():
    if CHROMIUM is None:
        assert not os.environ.get("REQUIRE_BROWSER"), "CI must run the browser tests."
        pytest.skip("The browser tests were skipped, because Chromium is not installed.")
    with sync_playwright() as playwright:
        # A server has no graphics card, and drawing directly is quicker than imitating one.
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory, chromium):
    """It has the admin `organizer`. The only webhook that a test adds is to its own listener."""
    seeded = {"DJANGO_SETTINGS_MODULE": "tests.browser.seeded_settings", "PYTHONPATH": str(ROOT)}
    server = Server(tmp_path_factory.mktemp("browser"), workers=1, **seeded, **SENDING_WEBHOOKS)
    server.token = server.add_user("organizer", "--admin")
    with closing(sqlite3.connect(":memory:")) as server.first_state, server:
        # Checking a password is slow on purpose, so every test's organizer has this one session.
        phone = Phone(chromium, server)
        phone.log_in("organizer")
        phone.sees("A whole season in one evening")
        server.cookies = phone.context.cookies()
        phone.context.close()
        with closing(server.database()) as database:
            database.backup(server.first_state)
        yield server


@pytest.fixture
def server(shared_server):
    with closing(shared_server.database()) as database:
        shared_server.first_state.backup(database)
    return shared_server


@pytest.fixture
def phones(chromium, server):
    yield lambda **options: Phone(chromium, server, **options)
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def host(phones, server):
    """The organizer's phone, logged in."""
    phone = phones()
    phone.context.add_cookies(server.cookies)
    phone.open("/")
    return phone


@pytest.fixture
def api(server):
    with server.client(server.token) as client:
        yield client
