"""A winner is named only when there is one, and a closed season stays as it was."""

from games.results.api.examples import SOCCER_DEAL
from tests.database import everything
from tests.helpers import error, image, score


def withdraw(night, team, policy="walkover"):
    made = night.api.post(f"{night.url}withdrawals/", team=night.ids[team], policy=policy)
    return f"withdrawals/{made['id']}/"


def winner(night):
    return (night.honours()["table_winner"] or {}).get("name")


def test_the_title_goes_to_the_best_team_that_has_not_withdrawn(night):
    night.finish_in_order()
    withdraw(night, "A")
    assert (night.table()["A"]["position"], winner(night)) == (1, "B")
    rows = night.api.get(f"{night.url}forecast/")["rows"]
    assert [(row["title"], row["clinched"], row["eliminated"]) for row in rows[:2]] == [
        (0, False, True),
        (1, True, False),
    ]


def test_a_late_joiner_gets_the_same_free_wins_as_the_others(night):
    gone = withdraw(night, "D")
    night.join("E")
    night.api.post(f"{night.url}fixtures/")
    assert night.table()["E"]["won"] == night.table()["A"]["won"] == 2
    night.finish_in_order()
    night.api.delete(gone)
    assert (len(night.fixtures(f"team={night.ids['D']}&status=scheduled")), winner(night)) == (
        8,
        None,
    )


def test_a_returning_team_that_lacks_a_meeting_stops_the_title(night):
    gone = withdraw(night, "D", "annul")
    night.join("E")
    night.api.post(f"{night.url}fixtures/")
    night.api.delete(gone)
    night.finish_in_order()
    assert (winner(night), night.problems()) == (None, ["missing_fixtures"])
    assert night.api.post(f"{night.url}fixtures/") == {"created": 2}
    night.finish_in_order()
    assert (winner(night), night.problems()) == ("A", [])


def test_new_teams_take_the_title_back_until_they_have_played(night):
    night.finish_in_order()
    night.upload("Home,Away,Score\nE,F,1-0")
    assert (winner(night), night.problems()) == (None, ["missing_fixtures"])
    night.api.post(f"{night.url}playoffs/", size=2, expect=409)
    night.api.patch(night.phase_urls()[0], custom_schedule=True)
    assert (winner(night), night.problems()) == ("A", [])


def test_fewer_legs_drop_the_extra_fixtures_unless_they_are_played(night):
    last = night.fixtures()[-1]
    night.api.post(f"fixtures/{last['id']}/result/", score(1, 0))
    night.api.patch(night.url, legs=1, expect=409)
    night.api.post(f"{night.url}fixtures/", legs=1, expect=409)
    night.api.delete(f"fixtures/{last['id']}/result/")
    night.api.patch(night.url, legs=1)
    night.join("E")
    night.api.post(f"{night.url}fixtures/")
    assert {len(night.fixtures(f"team={team}")) for team in night.ids.values()} == {4}


def test_a_double_booking_is_a_problem(night):
    first, _, later = night.fixtures()[:3]
    night.api.patch(f"fixtures/{later['id']}/", round=1)
    problems = night.api.all(f"{night.url}problems/")
    assert {problem["code"] for problem in problems} == {"double_booked"}
    assert [first["id"], later["id"]] in [problem["fixtures"] for problem in problems]


def test_a_closed_season_keeps_its_names_owners_logos_and_shirts(night):
    api, team = night.api, f"teams/{night.ids['A']}/"
    api.request("PUT", f"{team}logo/", image((4, 4)), "image/png")
    api.post(result := night.result_url("A", "B"), SOCCER_DEAL)
    night.finish_in_order()
    api.post(f"{night.url}playoffs/", size=2)
    night.play("A 1-0 B", stage="playoff")
    api.post(f"{night.url}next/", name="Next")

    def seen():
        logo = api.client.get(night.sheet("A")["logo"]).content
        reports = [api.get(path) for path in (result, f"{night.url}playoffs/")]
        return (
            logo,
            reports,
            night.sheet("A"),
            night.table(),
            night.scorers(),
            night.honours(),
            night.fixtures(),
        )

    before = seen()
    api.patch(team, name="Aces", owner="New", logo=None)
    api.put(
        f"{team}squad/",
        [{"number": 3, "name": "Renamed"}, {"number": 4, "name": "New", "id": None}],
    )
    assert seen() == before
    api.patch(night.url, closed=False)
    assert seen() == before
    api.delete(f"seasons/{api.all('seasons/')[-1]['id']}/")
    api.patch(night.url, closed=True)
    api.patch(night.url, closed=False)
    assert night.honours()["playoff_champion"]["name"] == "Aces"
    assert "Aces" in {fixture["home_name"] for fixture in night.fixtures()}


def test_a_closed_season_takes_no_other_change(night):
    night.play("A 1-0 B")
    open_season = night.api.post(
        "seasons/", league=night.league, name="Open", teams=list(night.ids.values())
    )
    loose = night.api.post(
        "fixtures/", season=open_season["id"], home=night.ids["A"], away=night.ids["B"]
    )
    night.api.patch(night.url, closed=True)
    before = everything()
    for method, path, body in (
        ("POST", night.result_url("B", "A"), score(1, 0)),
        ("DELETE", night.result_url("A", "B"), None),
        ("PATCH", night.url, {"name": "New"}),
        ("POST", f"{night.url}simulate/", {}),
        ("POST", f"{night.url}import/", b"Home,Away\nA,E"),
        ("PATCH", night.phase_urls()[0], {"name": "New"}),
        ("PATCH", f"fixtures/{loose['id']}/", {"season": night.id}),
        ("DELETE", f"teams/{night.ids['D']}/", None),
    ):
        assert error(night.api.call(method, path, body, 409))["code"] == "season_closed", path
    assert everything() == before
