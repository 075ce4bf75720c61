import pytest

from games.results.api.examples import SOCCER_DEAL, SOCCER_TABLE
from tests.helpers import GRIDIRON_LOG, error, score

NINE_SCORES_TWO = [{"number": 9, "goals": 2}]


def test_a_deal_is_refereed_and_told_with_the_players_names(night):
    night.api.put(f"teams/{night.ids['A']}/squad/", [{"number": 3, "name": "Trey"}])
    result = night.api.post(night.result_url("A", "B"), SOCCER_DEAL)
    home = result["home"]
    assert (result["outcome"], result["revision"], result["seed"]) == ("home", 1, None)
    assert (home["score"], home["half_time"], home["penalties"], home["periods"]) == (
        11,
        4,
        1,
        None,
    )
    assert (home["scorers"][0]["name"], home["scorers"][0]["goals"]) == ("Trey", 3)
    assert result["events"][0]["text"] == "Trey scores with 3♥ 4♠ 5♣."
    assert night.api.get(night.result_url("A", "B")) == result


def test_what_a_kind_cannot_know_is_null(night):
    table = night.api.post(night.result_url("A", "B"), SOCCER_TABLE)["home"]
    assert (table["penalties"], table["half_time"], table["red_cards"]) == (1, None, None)
    assert night.api.post(night.result_url("B", "A"), score(1, 0))["home"]["penalties"] is None


def test_a_retry_stores_one_result_and_a_different_one_is_a_conflict(night):
    url = night.result_url("A", "B")
    first = night.api.post(url, SOCCER_TABLE | {"notes": "Close."})
    night.api.patch(f"teams/{night.ids['A']}/", penalty_taker=4)
    assert night.api.post(url, SOCCER_TABLE | {"notes": "Close."}, expect=200) == first
    assert night.api.post(url, first["record"], expect=200) == first
    for other in (score(5, 2), SOCCER_TABLE | {"notes": "Not close."}):
        assert error(night.api.post(url, other, expect=409))["code"] == "already_played"
    assert len(night.api.all(url.replace("result", "history"))) == 1


def test_revision_numbers_never_start_again_and_history_says_who(night, member):
    url, scorekeeper = night.result_url("A", "B"), member("scorekeeper")
    scorekeeper.put(url, score(1, 0), expect=404)
    scorekeeper.post(url, score(1, 0, notes="Kept."))
    assert night.api.put(url, score(2, 0))["notes"] == "Kept."
    night.api.delete(url)
    night.api.get(url, 404)
    assert scorekeeper.post(url, score(3, 0))["revision"] == 4
    history = night.api.all(url.replace("result", "history"))
    assert [(step["action"], step["by"], step["home_score"]) for step in history] == [
        ("recorded", "scorekeeper-member", 1),
        ("corrected", "organizer", 2),
        ("deleted", "organizer", None),
        ("recorded", "scorekeeper-member", 3),
    ]


def test_if_match_guards_against_a_lost_update(night):
    url = night.result_url("A", "B")
    night.api.post(url, score(1, 0))
    held = {"If-Match": night.api.request("GET", url)["ETag"]}
    assert held == {"If-Match": '"1"'}
    night.api.put(url, score(2, 0), headers=held)
    night.api.put(url, score(3, 0), headers=held, expect=412)
    night.api.delete(url, 412, held)
    assert night.api.get(url)["home"]["score"] == 2


def test_a_corrected_or_deleted_result_leaves_no_trace(night):
    def reports():
        return night.table(), night.scorers(), night.sheet("A")

    url, blank = night.result_url("A", "B"), reports()
    night.api.post(url, score(2, 3, home_scorers=NINE_SCORES_TWO))
    right = reports()
    night.api.put(url, SOCCER_DEAL)
    assert reports() != right
    night.api.put(url, score(2, 3, home_scorers=NINE_SCORES_TWO))
    assert reports() == right
    night.api.delete(url)
    assert reports() == blank


@pytest.mark.parametrize(
    ("body", "attr"),
    [
        (score(1, 0, home_scorers=NINE_SCORES_TWO), "home_scorers"),
        (score(1000, 0), "home_score"),
        (score(True, 0), "home_score"),
        (score(1, 1, shootout={"home": 4, "away": 3}), "shootout"),
        (score(1, 0, home_scorers=[{"number": 12, "goals": 1}]), "home_scorers.0.number"),
        (score(1, 0, note="typo"), "note"),
        ({"kind": "poker"}, "kind"),
        (GRIDIRON_LOG, "kind"),
        (
            SOCCER_TABLE | {"house_rules": {"drives_per_quarter": 3}},
            "house_rules.drives_per_quarter",
        ),
        (
            SOCCER_DEAL | {"moves": [{"type": "pass"}, {"type": "pass", "card": "5"}]},
            "moves.1.card",
        ),
        (
            SOCCER_DEAL | {"moves": [{"type": "substitute", "discard": "5H", "draw": "2"}]},
            "moves.0.discard",
        ),
    ],
)
def test_a_bad_result_is_refused_by_its_path_and_stores_nothing(night, body, attr):
    assert error(night.api.post(night.result_url("A", "B"), body, expect=400))["attr"] == attr
    assert night.fixtures("status=played") == []


def test_a_result_keeps_the_house_rules_that_it_was_played_under(night):
    url, rules = night.result_url("A", "B"), f"{night.url}house-rules/"
    body = {"kind": "soccer_table", "home_hand": "7 7 7 7 JK", "away_hand": ""}
    first = night.api.post(url, body | {"home_penalty_takers": [2]})
    assert night.api.patch(rules, four_of_a_kind_goals=1) == {
        "four_of_a_kind_goals": 1,
        "may_pass": False,
    }
    assert night.api.get(url) == first
    assert night.api.put(url, body | {"away_hand": "K"})["home"] == first["home"]
    night.api.post(night.result_url("B", "A"), first["record"], expect=409)
    assert night.api.post(night.result_url("B", "A"), body)["home"]["score"] == 2


def test_a_walkover_is_three_nil_in_soccer_and_two_nil_in_gridiron(night, gridiron):
    for league, goals in ((night, 3), (gridiron, 2)):
        result = league.api.post(league.result_url("A", "B"), kind="walkover", winner="away")
        assert (result["home"]["score"], result["away"]["score"]) == (0, goals)
    assert night.scorers() == []


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (score(2, 1, home_scorers=NINE_SCORES_TWO), "score"),
        (SOCCER_TABLE, "soccer_table"),
        (SOCCER_DEAL, "score"),
        ({"kind": "walkover", "winner": "home"}, "walkover"),
    ],
)
def test_moving_to_the_return_game_lets_each_team_keep_its_goals(night, body, kind):
    url = night.result_url("A", "B")
    night.api.post(url, body)
    before = night.table(), night.scorers()
    moved = night.api.post(f"{url}move/", fixture=night.fixture("B", "A"), expect=200)
    assert (moved["kind"], moved["outcome"]) == (kind, "away")
    assert (night.table(), night.scorers()) == before
    night.api.get(url, 404)


def test_moving_to_another_pair_credits_their_players(night):
    url = night.result_url("A", "B")
    night.api.post(url, SOCCER_DEAL)
    assert (
        night.api.post(f"{url}move/", fixture=night.fixture("C", "D"), expect=200)["kind"]
        == "soccer_deal"
    )
    assert {row["team"]["name"] for row in night.api.all(f"{night.url}scorers/")} == {"C", "D"}


def test_a_result_moves_only_to_an_unplayed_fixture_of_its_season(night, gridiron):
    night.play("A 1-0 B", "C 2-0 D")
    move = night.result_url("A", "B") + "move/"
    night.api.post(move, fixture=night.fixture("C", "D"), expect=409)
    night.api.post(move, fixture=gridiron.fixture("A", "B"), expect=400)
    assert len(night.fixtures("status=played")) == 2


def test_a_time_in_the_hour_that_the_clocks_repeat_can_be_retried_and_cleared(night):
    night.api.patch(f"leagues/{night.league}/", time_zone="America/New_York")
    url, body = night.result_url("A", "B"), score(1, 0, played_at="2026-11-01T01:30:00-04:00")
    assert night.api.post(url, body)["played_at"] == body["played_at"]
    night.api.post(url, body, expect=200)
    assert night.api.put(url, score(1, 0, played_at=None))["played_at"] is None
