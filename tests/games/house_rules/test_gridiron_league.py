from games.results.api.examples import SOCCER_TABLE
from tests.helpers import GRIDIRON_LOG, error, score


def ratings(league):
    rows = league.api.get(f"{league.url}ratings/")["rows"]
    return {r["team"]["name"]: (r["offense"], r["defense"], r["win_fraction"]) for r in rows}


def test_ratings_come_from_the_team_or_from_the_season(gridiron):
    gridiron.api.patch(f"teams/{gridiron.ids['A']}/", average_scored=45.5, average_allowed=12)
    gridiron.play("A 60-3 B", "B 7-7 A")
    assert ratings(gridiron)["A"] == (8, -3, 0.75)
    gridiron.api.patch(f"{gridiron.url}house-rules/", ratings_from="season")
    assert ratings(gridiron) == {
        "A": (6, -5, 0.75),
        "B": (1, 0, 0.25),
        "C": (6, 0, 0.5),
        "D": (6, 0, 0.5),
    }
    assert gridiron.table()["B"]["win_fraction"] == 0.25


def test_the_favorite_is_the_team_with_the_better_record_so_far(gridiron):
    def favorite(home, away):
        return gridiron.api.post(f"fixtures/{gridiron.fixture(home, away)}/simulate/")["record"][
            "favorite"
        ]

    gridiron.play("A 7-0 B")
    assert (favorite("B", "A"), favorite("C", "D")) == ("away", None)


def test_a_later_change_of_averages_or_rules_changes_no_stored_result(gridiron):
    api, url, rules = gridiron.api, gridiron.result_url("A", "B"), f"{gridiron.url}house-rules/"
    api.post(url, GRIDIRON_LOG, expect=409)
    api.patch(rules, drives_per_quarter=1)
    log = {"kind": "gridiron_log", "log": GRIDIRON_LOG["log"]}
    stored = api.post(url, log)
    assert stored["away"]["periods"][0] == 8
    api.patch(rules, drives_per_quarter=4)
    api.patch(f"teams/{gridiron.ids['A']}/", average_scored=80)
    gridiron.play("A 7-0 C")
    assert api.get(url) == api.post(url, log, expect=200) == stored
    assert api.put(url, log)["record"] == stored["record"]


def test_the_team_sheet_works_with_no_squad(gridiron):
    gridiron.play("A 21-17 B")
    sheet = gridiron.sheet("A")
    assert (sheet["squad"], sheet["total_goals"], sheet["opposition_goals"]) == ([], 21, 17)


def test_what_belongs_to_one_game_is_a_clear_400_in_the_other(gridiron, night):
    api, url, team = gridiron.api, gridiron.result_url("A", "B"), gridiron.ids["A"]
    refusals = [
        api.post(url, SOCCER_TABLE, expect=400),
        api.post(url, score(7, 0, home_scorers=[{"number": 1, "goals": 1}]), expect=400),
        api.post("players/", team=team, name="Nine", number=9, expect=400),
        api.get(f"teams/{team}/squad/", 400),
        api.get(f"{gridiron.url}scorers/", 400),
        api.patch(f"{gridiron.url}house-rules/", four_of_a_kind_goals=2, expect=400),
        api.get(f"{night.url}ratings/", 400),
        api.patch(f"{night.url}house-rules/", ratings_from="season", expect=400),
    ]
    assert {error(refusal)["code"] for refusal in refusals} == {"wrong_game"}
