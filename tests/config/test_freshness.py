"""A kept answer is never stale, and never reaches someone who may not see it."""

import pytest

from tests.helpers import Api, score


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
    "fixture deleted": lambda n: n.api.delete(f"fixtures/{n.fixture('C', 'D')}/"),
}
REPORTS = ["standings/", "forecast/?runs=500"]


@pytest.mark.parametrize(
    ("report", "write"),
    [*((r, w) for r in REPORTS for w in WRITES), *((REPORTS[1], w) for w in FORECAST_WRITES)],
)
def test_the_next_read_shows_the_write(night, report, write):
    night.play("A 1-0 B")
    before = night.api.get(night.url + report)
    (WRITES | FORECAST_WRITES)[write](night)
    assert night.api.get(night.url + report) != before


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
