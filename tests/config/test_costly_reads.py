"""Text is compressed, large reads stay small or are streamed, and what is costly is throttled."""

import gzip
import re

import psutil
import pytest
from django.test import Client

from accounts import throttling
from accounts.actor import Actor
from accounts.throttling import ForecastThrottle
from league.fixtures.api import fixtures
from tests.nights import Night


@pytest.fixture
def public(organizer):
    return Night(organizer, league={"visibility": "public"})


def test_text_is_compressed_and_keeps_its_etag(public):
    public.api.post(f"fixtures/{public.fixture('A', 'B')}/simulate/")
    for path in (f"/api/v1/{public.result_url('A', 'B')}", f"/{public.url}"):
        plain, packed = (
            Client().get(path, headers={"Accept-Encoding": way}) for way in ("", "gzip")
        )
        assert (gzip.decompress(packed.content), packed.get("ETag")) == (
            plain.content,
            plain.get("ETag"),
        )
    workbook = Client().get(
        f"/api/v1/{public.url}workbook.xlsx", headers={"Accept-Encoding": "gzip"}
    )
    assert "Content-Encoding" not in workbook


def test_odds_that_are_kept_are_never_throttled(public, monkeypatch):
    monkeypatch.setitem(ForecastThrottle.THROTTLE_RATES, "forecast", "2/min")
    for path in (f"/{public.url}forecast/", f"/api/v1/{public.url}forecast/"):
        assert {Client().get(path).status_code for _ in range(5)} == {200}
    assert Client().get(f"/api/v1/{public.url}forecast/?seed=1").status_code == 429


def test_a_costly_read_inside_another_is_charged_once(rf, monkeypatch):
    request, clock = rf.get("/"), [0]
    monkeypatch.setattr(throttling.time, "thread_time", lambda: clock[0])
    with throttling.costly_read(request, Actor()), throttling.costly_read(request, Actor()):
        clock[0] = 2
    assert throttling.cache.get("cpu:127.0.0.1") == 2000


@pytest.mark.parametrize(
    "path", ["seasons/{id}/workbook.xlsx", "seasons/{id}/calendar.ics", "fixtures/?format=csv"]
)
def test_an_address_that_has_spent_its_budget_must_log_in_or_wait(
    public, settings, monkeypatch, path
):
    monkeypatch.setattr(fixtures, "CSV_ROWS_HELD", 5)
    monkeypatch.setattr(throttling, "FREE_SECONDS", 0)
    settings.ANONYMOUS_CPU_SECONDS, path = 0.001, path.format(id=public.id)
    assert Client().get(f"/api/v1/{path}").getvalue()
    public.play("A 1-0 B")
    refused = Client().get(f"/api/v1/{path}")
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert public.api.request("GET", path).status_code == 200


def test_a_long_csv_is_streamed_and_is_the_same_file(public, monkeypatch):
    whole = public.api.request("GET", "fixtures/?format=csv")
    monkeypatch.setattr(fixtures, "CSV_ROWS_HELD", 5)
    streamed = public.api.request("GET", "fixtures/?format=csv")
    assert (streamed.streaming, streamed.getvalue()) == (True, whole.content)


def test_a_long_csv_has_an_etag_and_its_304_varies_alike(public, monkeypatch):
    monkeypatch.setattr(fixtures, "CSV_ROWS_HELD", 5)
    whole = public.api.request("GET", "fixtures.csv")
    held = {"If-None-Match": whole["ETag"]}
    again = public.api.request("GET", "fixtures.csv", headers=held)
    assert (again.status_code, again["Vary"]) == (304, whole["Vary"])
    public.api.patch(f"fixtures/{public.fixtures()[0]['id']}/", pitch=3)
    assert public.api.request("GET", "fixtures.csv", headers=held).status_code == 200


def test_a_workbook_leaves_no_file_open(organizer):
    night = Night(organizer, [f"T{n}" for n in range(12)], generate=False)
    before = psutil.Process().num_fds()
    assert organizer.request("GET", f"{night.url}workbook.xlsx").status_code == 200
    assert psutil.Process().num_fds() <= before


def test_a_far_round_or_many_adjustments_do_not_swell_the_season_page(public, monkeypatch):
    size = len(Client().get(f"/{public.url}").content)
    public.api.post(
        "fixtures/", season=public.id, home=public.ids["A"], away=public.ids["B"], round=2027
    )
    for _ in range(30):
        public.api.post(
            f"{public.url}adjustments/", team=public.ids["A"], points=-1, reason="Late " * 20
        )
    page, games = (Client().get(f"/{public.url}{tab}").text for tab in ("", "games/"))
    assert (len(page) < size + 2500, "add up to: A −20" in page, "Round 2027" in games) == (
        True,
        True,
        True,
    )
    monkeypatch.setattr("web.fixtures.listing.FIXTURES_SHOWN", 5)
    page = Client().get(f"/{public.url}games/?from=3").text
    assert (
        re.findall(r"Round (\d+)", page.partition("</header>")[2]),
        re.findall(r"from=(\d+)\"", page),
    ) == (["3", "4"], ["1", "5"])


def test_the_league_page_shows_ten_seasons_at_a_time(public):
    for number in range(10):
        public.api.post("seasons/", league=public.league, name=f"S{number}")
    pages = [Client().get(f"/leagues/{public.league}/?page={n}").text for n in (1, 2)]
    assert [page.count('href="/seasons/') for page in pages] == [10, 1]
