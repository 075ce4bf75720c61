import pytest

from tests.helpers import error, score, slow_except

POLICIES = ["annul", "walkover"]


def withdraw(night, team, policy):
    made = night.api.post(f"{night.url}withdrawals/", team=night.ids[team], policy=policy)
    return f"withdrawals/{made['id']}/"


def test_annulling_drops_the_team_and_voids_its_games_but_erases_nothing(night):
    url = night.result_url("A", "D")
    night.api.post(url, score(1, 0, home_scorers=[{"number": 9, "goals": 1}]))
    withdraw(night, "D", "annul")
    assert (list(night.table()), night.table()["A"]["played"]) == (["A", "B", "C"], 0)
    assert (len(night.fixtures("status=void")), night.scorers(), night.sheet("A")["games"]) == (
        6,
        [],
        [],
    )
    assert night.api.get(url)["home"]["score"] == 1
    night.api.post(night.result_url("D", "A"), score(1, 0), expect=409)


def test_a_walkover_withdrawal_keeps_results_and_gives_away_the_rest(night):
    night.play("D 2-0 A")
    withdraw(night, "D", "walkover")
    row = night.table()["D"]
    assert (row["won"], row["lost"], row["goals_against"], row["withdrawn"]) == (1, 5, 15, True)
    night.api.delete(night.result_url("A", "D"), 409)
    night.api.delete(night.result_url("D", "A"))
    assert night.table()["D"]["lost"] == 6


@pytest.mark.parametrize("policy", POLICIES)
def test_the_others_finish_the_season_and_reach_the_playoffs(night, policy):
    night.play("A 9-0 B")
    withdraw(night, "A", policy)
    night.join("E")
    assert night.api.post(f"{night.url}fixtures/") == {"created": 6 if policy == "annul" else 8}
    night.finish_in_order()
    night.api.post(f"{night.url}playoffs/", size=5, expect=400)
    seeds = night.api.post(f"{night.url}playoffs/", size=2)["seeds"]
    assert [team["name"] for team in seeds] == ["B", "C"]


@pytest.mark.parametrize("first", POLICIES)
@pytest.mark.parametrize("second", slow_except(POLICIES, "annul"))
def test_undoing_restores_the_table_exactly(night, first, second):
    night.api.post(f"{night.url}simulate/", seed=1, through_round=2, expect=200)

    def state():
        # A walkover that is taken back stays in the history.
        fixtures = [
            fixture | {"revision": None, "updated_at": None} for fixture in night.fixtures()
        ]
        return night.table(), fixtures, night.scorers()

    before = state()
    for withdrawal in (withdraw(night, "A", first), withdraw(night, "B", second)):
        assert night.table() != before[0]
        night.api.delete(withdrawal)
    assert state() == before


@pytest.mark.parametrize("policy", POLICIES)
def test_a_seeded_team_that_withdraws_gives_away_its_tie(night, policy):
    night.finish_in_order()
    night.api.post(f"{night.url}playoffs/", size=3)
    withdraw(night, "A", policy)
    night.play("B 1-0 C", stage="playoff")
    assert night.api.get(f"{night.url}playoffs/")["champion"]["name"] == "B"


def test_a_game_given_away_does_not_lock_the_bracket_or_the_team(night):
    night.finish_in_order()
    url = f"{night.url}playoffs/"
    night.api.post(url, size=4)
    night.play("A 1-0 D", "B 1-0 C", stage="playoff")
    withdraw(night, "A", "annul")
    night.api.put(night.result_url("B", "C", "playoff"), score(0, 1))
    assert night.api.get(url)["champion"]["name"] == "C"
    for home, away in ("BC", "AD"):
        night.api.delete(night.result_url(home, away, "playoff"))
    assert len(night.api.post(url, size=3)["seeds"]) == 3


def test_a_returning_team_wins_the_game_that_both_had_forfeited(night):
    night.play("A 1-1 B")
    first, _ = withdraw(night, "A", "walkover"), withdraw(night, "B", "walkover")
    night.api.delete(night.result_url("A", "B"))
    night.api.delete(first)
    assert (night.table()["A"]["won"], night.table()["A"]["lost"]) == (2, 0)


def test_a_team_with_only_games_given_away_can_still_be_taken_out(night):
    withdraw(night, "D", "walkover")
    night.api.delete(f"teams/{night.ids['D']}/")
    assert {row["played"] for row in night.table().values()} == {0}


def test_a_team_withdraws_once_and_its_void_games_cannot_be_postponed(night):
    withdraw(night, "D", "annul")
    again = night.api.post(
        f"{night.url}withdrawals/", team=night.ids["D"], policy="annul", expect=409
    )
    postponed = night.api.post(f"fixtures/{night.fixture('A', 'D')}/postpone/", expect=409)
    assert (error(again)["code"], error(postponed)["code"]) == ("unique", "not_scheduled")
