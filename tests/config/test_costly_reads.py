"""Text is compressed, large reads stay small or are streamed, and what is costly is throttled."""

import gzip
import re
from itertools import count

import psutil
import pytest
from django.test import Client

from accounts import throttling
from accounts.models import User
from accounts.throttling import ForecastThrottle
from config import limits
from games.odds.queries import playing
from league.fixtures.api import fixtures
from tests.helpers import Api, error, score
from tests.nights import Night
from tests.web.pages import markup_of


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


@pytest.fixture
def spent_at_once(settings, monkeypatch):
    """Every read takes one second by the clock, and an address may spend one and a half."""
    ticks = count()
    monkeypatch.setattr(throttling.time, "thread_time", lambda: next(ticks))
    settings.ANONYMOUS_CPU_SECONDS = 1.5


def reader_of(night, kind):
    if kind == "nobody":
        return Api()
    return Api(night.api.post(f"{night.url}links/", role="viewer")["token"])


@pytest.mark.parametrize("kind", ["nobody", "link"])
@pytest.mark.parametrize("path", ["seasons/{id}/workbook.xlsx", "fixtures/?search=a"])
def test_an_address_that_has_spent_its_budget_must_log_in_or_wait(
    public, spent_at_once, path, kind
):
    reader, path = reader_of(public, kind), path.format(id=public.id)
    answers = [reader.request("GET", path) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[-1]["Retry-After"] == "60"
    assert public.api.request("GET", path).status_code == 200


def test_other_routes_answer_until_as_much_again_is_spent(public, spent_at_once):
    paths = ["forecast/", "forecast/", "", "games/"]
    statuses = [Client().get(f"/{public.url}{path}").status_code for path in paths]
    assert statuses == [200, 200, 200, 429]
    assert Client().get("/healthz").status_code == 200
    made_up = {"Authorization": "Bearer cl_made-up"}
    assert Client().get(f"/{public.url}", headers=made_up).status_code == 429


def test_a_visitor_who_follows_the_odds_as_results_come_in_is_never_throttled(
    public, spent_at_once
):
    for game in public.fixtures()[:5]:
        public.api.post(f"fixtures/{game['id']}/result/", score(1, 0))
        assert Client().get(f"/{public.url}forecast/").status_code == 200


def test_a_streamed_answer_is_charged_for_its_sending(public, spent_at_once, nobody, monkeypatch):
    monkeypatch.setattr(fixtures, "CSV_ROWS_HELD", 5)
    assert nobody.request("GET", "fixtures.csv").getvalue()
    nobody.get("fixtures.csv", 429)


def test_odds_are_paid_for_before_they_begin(public, nobody, settings, monkeypatch):
    settings.ANONYMOUS_CPU_SECONDS = 5
    throttling.cache.set("cpu:127.0.0.1", 4900)
    monkeypatch.setattr(playing, "Runs", None)
    nobody.get(f"{public.url}forecast/?runs=100000", 429)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["nobody", "link", "stranger"])
def test_odds_that_would_hold_the_server_are_refused_before_they_begin(
    organizer, stranger, monkeypatch, kind
):
    teams = [f"T{number}" for number in range(128)]
    swiss = Night(organizer, teams, "gridiron", False, {"visibility": "public"}, preset="swiss")
    reader = stranger if kind == "stranger" else reader_of(swiss, kind)
    monkeypatch.setattr(playing, "Runs", None)
    assert error(reader.get(f"{swiss.url}odds/?runs=9000", 400))["code"] == "max_value"
    assert error(organizer.get(f"{swiss.url}odds/?runs=20000", 400))["code"] == "max_value"
    organizer.patch(swiss.phase_urls()[0], rounds=64)
    assert error(reader.get(f"{swiss.url}odds/", 400))["code"] == "too_large"
    assert "too large" in Client().get(f"/{swiss.url}forecast/").text
    assert Client().get(f"/{swiss.url}forecast/tv/").status_code == 200


def test_a_report_of_too_many_games_is_only_for_members(public, stranger, monkeypatch):
    monkeypatch.setattr(limits, "READ_SECONDS", 0)
    monkeypatch.setattr(fixtures, "CSV_ROWS_HELD", 5)
    league, team = f"leagues/{public.league}/", f"teams/{public.ids['A']}/"
    player = f"players/{public.api.all('players/')[0]['id']}/"
    routes = [f"{public.url}{name}" for name in ("workbook.xlsx", "calendar.ics", "stats/")]
    routes += [league + name for name in ("calendar.ics", "records/", "elo/", "honours/")]
    for route in [
        *routes,
        f"{league}scorers/",
        f"{team}career/",
        f"{player}career/",
        "fixtures.csv",
    ]:
        assert error(stranger.get(route, 400))["code"] == "too_large", route
        assert public.api.request("GET", route).status_code == 200, route
    member = Client()
    member.force_login(User.objects.get(username="organizer"))
    for page in (league, f"{league}records/", f"{public.url}stats/", team, player):
        statuses = [browser.get(f"/{page}").status_code for browser in (Client(), member)]
        assert statuses == [400, 200], page


def test_a_season_has_a_limit_on_its_games(night, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_IN_SEASON", 12)
    pair = {"home": night.ids["A"], "away": night.ids["B"]}
    refusals = [
        night.api.post("fixtures/", season=night.id, **pair, expect=400),
        night.api.post(f"{night.url}fixtures/", legs=3, expect=400),
        night.upload("Home,Away,Score\nA,New,1-0", expect=400),
    ]
    assert [error(refusal)["code"] for refusal in refusals] == ["too_many_games"] * 3
    assert len(night.fixtures()) == 12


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


@pytest.mark.slow
def test_a_far_round_or_many_adjustments_do_not_swell_the_season_page(public, monkeypatch):
    size = len(markup_of(Client().get(f"/{public.url}")))
    public.api.post(
        "fixtures/", season=public.id, home=public.ids["A"], away=public.ids["B"], round=2027
    )
    for _ in range(30):
        public.api.post(
            f"{public.url}adjustments/", team=public.ids["A"], points=-1, reason="Late " * 20
        )
    page, games = (markup_of(Client().get(f"/{public.url}{tab}")) for tab in ("", "games/"))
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
    assert [page.count('class="shelf"') for page in pages] == [10, 1]
