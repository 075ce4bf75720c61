"""A kept answer is never stale, and never reaches someone who may not see it."""

import re
from io import BytesIO

import pytest
from django.test import Client
from openpyxl import load_workbook

from accounts.models import User
from config.cache import BoundedCache
from tests.helpers import Api, score, slow


def _seasons(n, suffix, **body):
    return n.api.request("POST", f"{n.url}{suffix}", body)


WRITES = {
    "result": lambda n: n.play("C 1-0 D"),
    "correction": lambda n: n.api.put(n.result_url("A", "B"), score(0, 9)),
    "deletion": lambda n: n.api.delete(n.result_url("A", "B")),
    "move": lambda n: n.api.post(
        n.result_url("A", "B") + "move/", fixture=n.fixture("C", "D"), expect=200
    ),
    "simulation": lambda n: _seasons(n, "simulate/"),
    "import": lambda n: n.upload("Home,Away,Score\nC,D,1-0"),
    "rename": lambda n: n.api.patch(f"teams/{n.ids['A']}/", name="Aces"),
    "points": lambda n: n.api.patch(n.url, points={"win": 2}),
    "adjustment": lambda n: _seasons(n, "adjustments/", team=n.ids["A"], points=1, reason="Kind"),
    "withdrawal": lambda n: _seasons(n, "withdrawals/", team=n.ids["D"], policy="annul"),
    "late joiner": lambda n: n.join("E"),
    "team deleted": lambda n: n.api.delete(f"teams/{n.ids['D']}/"),
}
FORECAST_WRITES = {
    "tie-breakers": lambda n: n.api.patch(n.url, tiebreakers=[]),
    "house rules": lambda n: n.api.patch(f"{n.url}house-rules/", four_of_a_kind_goals=1),
    "more fixtures": lambda n: _seasons(n, "fixtures/", legs=3),
    "new fixture": lambda n: n.api.post("fixtures/", season=n.id, home=n.ids["A"], away=n.ids["B"]),
    "fixture changed": lambda n: n.api.patch(f"fixtures/{n.fixture('C', 'D')}/", away=n.ids["A"]),
}
STANDINGS, FORECAST = "standings/", "forecast/?runs=500"
REPORTS = [STANDINGS, FORECAST, "stats/"]


@pytest.mark.parametrize(
    ("report", "write"),
    [
        *((STANDINGS, write) for write in WRITES),
        (FORECAST, "tie-breakers"),
        *(slow(FORECAST, write) for write in WRITES | FORECAST_WRITES if write != "tie-breakers"),
    ],
)
def test_the_next_read_shows_the_write(night, report, write):
    night.play("A 1-0 B")
    before = night.api.get(night.url + report)
    (WRITES | FORECAST_WRITES)[write](night)
    assert night.api.get(night.url + report) != before


def test_a_game_whose_fixture_is_deleted_is_forecast_as_before(night):
    night.play("A 1-0 B")
    before = night.api.get(night.url + FORECAST)
    night.api.delete(f"fixtures/{night.fixture('C', 'D')}/")
    assert night.api.get(night.url + FORECAST) == before


@pytest.mark.parametrize("report", REPORTS)
def test_a_kept_answer_stops_with_the_access(night, member, nobody, stranger, report):
    path, league = night.url + report, f"leagues/{night.league}/"
    night.api.patch(league, visibility="public")
    assert nobody.get(path) == stranger.get(path)
    night.api.patch(league, visibility="private")
    viewer, link = member("viewer"), night.api.post(f"{night.url}links/")
    assert viewer.get(path) == Api(link["token"]).get(path)
    nobody.get(path, 404)
    stranger.get(path, 404)
    night.api.delete(f"members/{night.api.all(league + 'members/')[1]['id']}/")
    viewer.get(path, 404)
    night.api.delete(f"links/{link['id']}/")
    Api(link["token"]).get(path, 401)


@pytest.mark.slow
@pytest.mark.parametrize("write", ["result", "correction", "move", "rename", "withdrawal"])
def test_kept_lists_and_pages_show_the_write(night, write):
    night.play("A 1-0 B")
    night.api.patch(f"leagues/{night.league}/", visibility="public")
    api = (f"fixtures/?season={night.id}", f"{night.url}stats/", f"leagues/{night.league}/elo/")
    paths = [
        *(f"/api/v1/{path}" for path in api[: 1 if write == "withdrawal" else 3]),
        f"/{night.url}",
        f"/{night.url}tv/",
    ]

    def read(path):
        return re.sub(r"version=\"?\d+", "", Client().get(path).text)

    before = list(map(read, paths))
    WRITES[write](night)
    assert [path for path, old in zip(paths, before, strict=True) if read(path) == old] == []


def test_a_kept_page_or_list_reaches_only_its_own_kind_of_reader(night, nobody):
    night.api.post(night.result_url("A", "B"), kind="soccer_table", home_hand="JK", away_hand="K")
    organizer, holder, page = Client(), Client(), f"/{night.url}"
    organizer.force_login(User.objects.get())
    holder.get(night.api.post(f"{night.url}links/", role="viewer")["url"])
    for private in ("/manage/", "/players/", f"/leagues/{night.league}/"):
        assert (private in organizer.get(page).text, private in holder.get(page).text) == (
            True,
            False,
        )
    assert [Client().get(page + part).status_code for part in ("", "tv/", "forecast/")] == [404] * 3
    assert (len(night.fixtures()), nobody.all(f"fixtures/?season={night.id}")) == (12, [])
    books = [
        load_workbook(BytesIO(b.get(f"/api/v1{page}workbook.xlsx").content))
        for b in (organizer, holder)
    ]
    assert ["Elo" in book.sheetnames for book in books] == [True, False]


def test_the_cache_is_bounded_in_bytes():
    cache = BoundedCache("small", {"OPTIONS": {"MAX_BYTES": 10_000}})
    for key in "abcdefgh":
        cache.set(key, b"x" * 1500)
    cache.set("huge", b"x" * 5000)
    assert [key for key in (*"abcdefgh", "huge") if cache.get(key)] == list("defgh")
