"""What holds on every route: the error shape, strict bodies, and bad input of any type or size."""

import pytest
from django.db import OperationalError

from games.results.api.examples import SOCCER_DEAL
from tests.database import everything
from tests.helpers import error, score

ODD_VALUES = [None, True, -1, 1.5, 10**30, "", "a\0b", "x" * 3000, [], [[]], [None], {}, {"a": 1}]


def test_an_unknown_field_is_refused_and_a_read_only_one_is_ignored(night):
    url = f"teams/{night.ids['A']}/"
    assert night.api.patch(url, nmae="Typo", expect=400) == {
        "type": "validation_error",
        "errors": [
            {
                "code": "unknown_field",
                "attr": "nmae",
                "detail": "There is no such field. The fields are: league, name, owner, colours, "
                "logo, penalty_taker, average_scored, average_allowed.",
            }
        ],
    }
    assert night.api.patch(url, id=999)["id"] == night.ids["A"]


def test_collections_are_paged(night):
    page = night.api.get("players/?page_size=10&page=5")
    assert (page["count"], len(page["results"]), page["next"]) == (44, 4, None)
    assert page["previous"].endswith("page=4&page_size=10")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"null", 400),
        (b"[]", 400),
        (b"\xff\xfe", 400),
        (b'{"name": NaN}', 400),
        (b'{"\\ud800": 1}', 400),
        (b'{"name": ' + b"9" * 5000 + b"}", 400),
        (b"[" * 100_000, 400),
        (b'{"game": ' + b"[" * 500 + b"]" * 500 + b"}", 400),
        (b" " * (2**20 + 1), 413),
        (b" " * (11 * 2**20), 413),
    ],
    ids=lambda value: "",
)
def test_a_bad_body_gets_the_one_error_shape(organizer, body, status):
    answer = organizer.call("POST", "leagues/", body, status)
    assert set(error(answer)) == {"code", "detail", "attr"}


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "nothing/", 404),
        ("POST", "leagues", 404),
        ("GET", f"seasons/{'9' * 30}/standings/", 404),
        ("GET", f"seasons/{'9' * 18}/standings/", 404),
        ("GET", "leagues/?page=0", 404),
        ("GET", f"teams/?league={'9' * 30}", 400),
        ("GET", "teams/?league=1.5", 400),
        ("PUT", "leagues/", 405),
    ],
)
def test_a_bad_address_gets_the_one_error_shape(organizer, method, path, status):
    assert error(organizer.call(method, path, None, status))["detail"]


def test_a_form_sent_for_json_is_told_what_to_send(organizer):
    response = organizer.request("POST", "leagues/", b"name=A", "application/x-www-form-urlencoded")
    assert (response.status_code, "application/json" in error(response.json())["detail"]) == (
        415,
        True,
    )


@pytest.mark.slow
def test_any_value_in_any_field_is_taken_or_refused_with_nothing_changed(night):
    ids, url, result = night.ids, night.url, night.result_url("A", "B")
    extras = {"shootout": None, "played_at": None, "notes": "", "house_rules": {}}
    routes = [
        ("PATCH", f"leagues/{night.league}/", night.api.get(f"leagues/{night.league}/")),
        ("PATCH", f"teams/{ids['A']}/", night.api.get(f"teams/{ids['A']}/")),
        ("PATCH", f"fixtures/{night.fixture('C', 'D')}/", night.fixtures(f"team={ids['D']}")[0]),
        ("POST", "seasons/", night.api.get(url)),
        ("POST", "players/", {"team": ids["A"], "name": "P", "number": None, "position": ""}),
        ("POST", f"{url}fixtures/", {"legs": 2, "start": None, "days_between_rounds": 7}),
        ("POST", f"{url}adjustments/", {"team": ids["A"], "points": 1, "reason": "R"}),
        ("POST", f"{url}playoffs/", {"size": 2, "order": [], "third_place": False}),
        ("POST", result, score(1, 0, home_scorers=[])),
        ("PUT", result, SOCCER_DEAL | extras),
        ("POST", "games/gridiron/simulate/", {"seed": 1, "ratings": {}, "home_strategy": "random"}),
    ]
    before = everything()
    for method, path, body in routes:
        for field in body:
            for value in ODD_VALUES:
                status = night.api.request(method, path, body | {field: value}).status_code
                assert status < 500
                if status < 400:
                    before = everything()
            assert everything() == before, (path, field)


@pytest.mark.parametrize(
    ("fault", "status"), [(OperationalError("disk is full"), 503), (KeyError("secret"), 500)]
)
def test_a_fault_is_a_server_error_in_the_same_shape(night, monkeypatch, fault, status):
    def fail(season):
        raise fault

    monkeypatch.setattr("league.standings.api.load_season", fail)
    night.api.client.raise_request_exception = False
    answer = night.api.get(f"{night.url}standings/", status)
    assert (answer["type"], "secret" in error(answer)["detail"]) == ("server_error", False)


def test_the_health_check(client, db):
    assert client.get("/healthz").json() == {"status": "ok"}
