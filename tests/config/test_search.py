"""`search` and `ordering` ignore letter case and accents, in the same way on every database."""

from urllib.parse import quote

import pytest

from config import limits
from tests.helpers import error
from tests.nights import Night

pytestmark = pytest.mark.database

NAMES = ["Zenit", "éclair", "Jürgen", "Straße", "Łódź", "ΣΊΣΥΦΟΣ", "a.b", "Ebbw Vale", "100%"]


@pytest.fixture
def club(organizer):
    return Night(organizer, NAMES, legs=1)


def names(club, query):
    return [team["name"] for team in club.api.all(f"teams/?{query}")]


def test_a_search_ignores_case_and_accents_and_holds_no_pattern(club):
    wanted = {
        "jurgen": ["Jürgen"],
        "JÜRGEN": ["Jürgen"],
        "ju\u0308rgen": ["Jürgen"],
        "strasse": ["Straße"],
        "lodz": ["Łódź"],
        "σισυφος": ["ΣΊΣΥΦΟΣ"],
        "vale ebbw": ["Ebbw Vale"],
        ".": ["a.b"],
        "%": ["100%"],
        "ß" * 100: [],
    }
    assert {search: names(club, f"search={quote(search)}") for search in wanted} == wanted


def test_names_are_ordered_by_their_plain_letters(club):
    wanted = ["100%", "a.b", "Ebbw Vale", "éclair", "Jürgen", "Łódź", "Straße", "Zenit", "ΣΊΣΥΦΟΣ"]
    assert names(club, "ordering=name") == wanted
    assert names(club, "ordering=-name") == wanted[::-1]
    page = club.api.get("teams/?ordering=name&page_size=4&page=2")
    assert (page["count"], [team["name"] for team in page["results"]]) == (9, wanted[4:8])


def test_a_csv_has_the_rows_of_the_list_in_its_order(club):
    query = "fixtures/?search=eclair&ordering=home_name,-round"
    listed = [[game["home_name"], game["away_name"]] for game in club.api.all(query)]
    lines = club.api.request("GET", f"{query}&format=csv").getvalue().decode().splitlines()
    assert len(listed) == 8
    assert [line.split(",")[2:4] for line in lines[1:]] == listed


def test_a_search_past_its_limits_is_refused(club, monkeypatch):
    for search in ("a " * 9, "a" * 101):
        assert error(club.api.get(f"teams/?search={search}", 400))["attr"] == "search"
    monkeypatch.setattr(limits, "ROWS_SEARCHED", 10)
    assert error(club.api.get("fixtures/?search=zenit", 400))["code"] == "too_large"
    assert len(club.api.all("fixtures/?search=zenit&round=2")) == 1
