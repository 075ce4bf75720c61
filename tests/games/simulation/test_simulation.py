import pytest

from config import limits
from games.results.api.examples import SOCCER_DEAL, SOCCER_TABLE
from games.simulation.api import EngineThrottle
from tests.helpers import GRIDIRON_LOG, error
from tests.nights import Night

GAMES = ["soccer", "gridiron"]


def scores(night):
    return [(f["round"], f["home_score"], f["away_score"]) for f in night.fixtures()]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_season_whatever_the_ids_and_the_steps(organizer, game):
    whole, in_steps, other = (Night(organizer, game=game) for _ in range(3))
    run = organizer.post(f"{whole.url}simulate/", seed=5, expect=200)
    assert run == {"played": 12, "remaining": 0, "seed": 5}
    assert (
        organizer.post(f"{in_steps.url}simulate/", seed=5, through_round=2, expect=200)["remaining"]
        == 8
    )
    organizer.post(f"{in_steps.url}simulate/", seed=5, expect=200)
    organizer.post(f"{other.url}simulate/", seed=6, expect=200)
    assert scores(whole) == scores(in_steps) != scores(other)


@pytest.mark.parametrize("game", GAMES)
def test_a_simulated_fixture_replays_from_its_record_or_its_seed(organizer, nobody, game):
    url = f"fixtures/{Night(organizer, game=game).fixture('A', 'B')}/simulate/"
    stored = organizer.post(url)
    assert stored["engine_version"] == "1"
    replayed = nobody.post(f"games/{game}/replay/", stored["record"], expect=200)
    again = nobody.post(f"games/{game}/simulate/", seed=stored["seed"], expect=200)
    assert replayed["record"] == again["record"] == stored["record"]
    assert replayed["home"]["score"] == stored["home"]["score"]
    organizer.post(url, expect=409)


def test_a_call_plays_no_more_than_its_limit(night, monkeypatch):
    monkeypatch.setattr(limits, "SIMULATED_AT_ONCE", 5)
    assert night.api.post(f"{night.url}simulate/", seed=1, expect=200) == {
        "played": 5,
        "remaining": 7,
        "seed": 1,
    }


def test_the_table_scorers_and_sheets_of_a_mixed_season_agree(organizer):
    night = Night(organizer, "ABCDEF")
    organizer.post(night.result_url("A", "B"), SOCCER_DEAL)
    organizer.post(night.result_url("C", "D"), SOCCER_TABLE)
    assert night.sheet("A")["finished"] is None
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    scorers = organizer.all(f"{night.url}scorers/")
    assert scorers == organizer.all(f"leagues/{night.league}/scorers/")
    for name, row in night.table().items():
        sheet = night.sheet(name)
        figures = [sheet[key] for key in ("total_goals", "opposition_goals", "finished")]
        assert figures == [row["goals_for"], row["goals_against"], row["position"]]
        by_game = map(sum, zip(*(player["goals"] for player in sheet["squad"]), strict=True))
        assert list(by_game) == [game["goals"] for game in sheet["games"]]
        listed = {s["player"]["id"]: s["goals"] for s in scorers if s["team"]["name"] == name}
        assert listed == {p["id"]: p["total"] for p in sheet["squad"] if p["total"]}


def test_a_partial_replay_says_what_is_next(nobody):
    body = SOCCER_DEAL | {"moves": SOCCER_DEAL["moves"][:1]}
    nobody.post("games/soccer/replay/", body, expect=400)
    game = nobody.post("games/soccer/replay/?partial=true", body, expect=200)
    assert (game["finished"], game["outcome"], game["next"]["side"]) == (False, None, "away")
    assert nobody.post("games/soccer/replay/?partial=true", SOCCER_DEAL, expect=200)["next"] is None


def test_each_game_refuses_what_belongs_to_the_other(nobody):
    assert (
        error(nobody.post("games/soccer/replay/", GRIDIRON_LOG, expect=400))["code"] == "wrong_game"
    )
    assert (
        error(nobody.post("games/gridiron/replay/", SOCCER_DEAL, expect=400))["code"]
        == "wrong_game"
    )
    assert (
        error(nobody.post("games/soccer/simulate/", favorite="home", expect=400))["attr"]
        == "favorite"
    )
    nobody.post("games/poker/simulate/", expect=404)


def test_a_log_has_a_limit(nobody):
    refused = nobody.post(
        "games/gridiron/replay/", kind="gridiron_log", log="5H " * 2001, expect=400
    )
    assert "2,000" in error(refused)["detail"]


def test_only_anonymous_use_is_throttled(nobody, organizer, monkeypatch):
    monkeypatch.setattr(EngineThrottle, "rate", "2/min", raising=False)
    for api, statuses in ((nobody, [200, 200, 429]), (organizer, [200, 200, 200])):
        assert [
            api.request("POST", "games/soccer/simulate/").status_code for _ in statuses
        ] == statuses
