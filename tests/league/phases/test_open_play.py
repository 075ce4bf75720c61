from datetime import timedelta

import pytest

from games.statistics.queries.games import counted_games
from games.statistics.rules import games_of_each_team
from league.models import Season
from tests.helpers import Api, error, score
from tests.nights import Night


@pytest.fixture
def ladder(organizer):
    night = Night(organizer, "ABC", preset="ladder")
    (night.phase,) = night.phase_urls()
    return night


def play(ladder, game, by=None, expect=201):
    home, goals, away = game.split()
    teams = {"home": ladder.ids[home], "away": ladder.ids[away]}
    result = score(*map(int, goals.split("-")))
    return (by or ladder.api).post(f"{ladder.phase}games/", **teams, result=result, expect=expect)


def test_a_ladder_ranks_by_elo_and_says_why(ladder):
    for game in ("A 1-0 B", "A 1-0 B", "C 2-2 A"):
        play(ladder, game)
    table = ladder.table()
    assert {name: row["rating"] for name, row in table.items()} == {
        "A": 1518.87,
        "C": 1500.56,
        "B": 1480.58,
    }
    assert table["A"]["explanation"] == "Above C on Elo rating, 1519 to 1501."
    assert (table["A"]["rating_change"], ladder.problems()) == (-0.56, [])


def test_points_per_game_and_provisional_teams(ladder):
    for game in ("A 1-0 B", "A 0-1 B", "C 9-0 B", "A 1-1 B"):
        play(ladder, game)
    ladder.api.patch(ladder.phase, rank_by="points_per_game")
    assert ladder.table()["C"]["explanation"] == "Above A on points per game, 3.00 to 1.33."
    ladder.api.patch(ladder.phase, min_games=2)
    assert [(name, row["provisional"]) for name, row in ladder.table().items()] == [
        ("A", False),
        ("B", False),
        ("C", True),
    ]
    assert ladder.api.get(f"{ladder.url}forecast/")["rows"][0]["title"] == 1


def test_a_bad_result_leaves_no_fixture(ladder):
    teams = {"home": ladder.ids["A"], "away": ladder.ids["B"]}
    ladder.api.post(
        f"{ladder.phase}games/", **teams, result={"kind": "gridiron_log", "log": "2H"}, expect=400
    )
    assert ladder.fixtures() == []


def test_it_names_no_winner_until_it_is_ended_and_then_seeds_a_final(ladder):
    play(ladder, "C 1-0 B")
    ladder.api.post(f"{ladder.phase}games/", home=ladder.ids["A"], away=ladder.ids["B"])
    final = ladder.add_phase("knockout", entrants=[{"position": 1}, {"position": 2}])
    assert error(ladder.api.post(f"{final}fixtures/", expect=409))["code"] == "phase_not_over"
    assert ladder.honours()["table_winner"] is None
    ladder.api.patch(ladder.phase, ended=True)
    assert error(play(ladder, "A 1-0 B", expect=409))["code"] == "phase_ended"
    ladder.api.post(f"{final}fixtures/")
    assert [(f["home_name"], f["away_name"]) for f in ladder.fixtures()] == [("C", "B"), ("C", "A")]


def test_a_guest_signs_up_and_plays_with_no_organizer(ladder):
    ladder.api.patch(ladder.url, confirmation="opponent")
    code = Api(ladder.api.post(f"{ladder.url}links/", role="viewer", picks_team=True)["token"])
    guests = {}
    for name in "XY":
        joined = code.post(f"{ladder.url}sign-ups/", name=name)
        ladder.ids[name], guests[name] = joined["team"]["id"], Api(joined["token"])
    code.post(f"{ladder.url}sign-ups/", name="x", expect=409)
    play(ladder, "A 0-9 B", guests["X"], 403)
    claim = play(ladder, "X 2-0 Y", guests["X"], 202)
    guests["Y"].post(f"claims/{claim['id']}/confirm/", expect=200)
    assert next(iter(ladder.table())) == "X"
    ladder.api.patch(ladder.url, sign_up=False)
    code.post(f"{ladder.url}sign-ups/", name="Z", expect=403)


def test_another_format_takes_no_such_game(night):
    night.api.post(
        f"{night.phase_urls()[0]}games/", home=night.ids["A"], away=night.ids["B"], expect=400
    )


def test_games_are_rated_in_the_order_of_their_results(ladder, clock):
    first = ladder.api.post(f"{ladder.phase}games/", home=ladder.ids["A"], away=ladder.ids["B"])
    for _ in range(3):
        play(ladder, "A 1-0 C")
    clock.shift(timedelta(hours=1))
    url = f"fixtures/{first['id']}/result/"
    recorded = ladder.api.post(url, score(0, 1))
    assert recorded["played_at"].startswith("2026-12-01T13:00")
    for _ in "ab":
        table = ladder.table()
        assert table["B"]["rating_change"] == -table["A"]["rating_change"] > 10
        assert table["A"]["form"] == "WWWL"
        clock.shift(timedelta(days=1))
        ladder.api.delete(url)
        assert ladder.api.post(url, score(0, 2))["played_at"] == recorded["played_at"]


def test_a_confirmed_game_was_played_when_it_was_claimed(ladder, clock):
    ladder.api.patch(ladder.url, confirmation="opponent")
    claim = play(ladder, "A 1-0 B", manager(ladder, "A"), 202)
    clock.shift(timedelta(days=1))
    play(ladder, "A 0-1 C")
    ladder.api.post(f"claims/{claim['id']}/confirm/", expect=200)
    assert ladder.table()["A"]["form"] == "WL"


def test_a_game_that_is_settled_with_another_score_was_played_when_it_was_claimed(ladder, clock):
    ladder.api.patch(ladder.url, confirmation="opponent")
    claim = play(ladder, "A 1-0 B", manager(ladder, "A"), 202)
    clock.shift(timedelta(days=1))
    play(ladder, "A 0-1 C")
    ladder.api.post(f"fixtures/{claim['fixture']}/result/", score(2, 0))
    assert ladder.table()["A"]["form"] == "WL"


def manager(ladder, name):
    return Api(ladder.api.post(f"teams/{ladder.ids[name]}/links/")["token"])


def test_idle_and_withdrawn_teams_rank_below_the_rest(ladder, clock):
    ladder.api.patch(ladder.phase, inactive_after=30)
    play(ladder, "A 5-0 B")
    clock.shift(timedelta(days=31))
    play(ladder, "B 0-0 C")
    table = ladder.table()
    assert [(name, row["inactive"]) for name, row in table.items()] == [
        ("C", False),
        ("B", False),
        ("A", True),
    ]
    assert table["B"]["explanation"] == "Above A, who are inactive until they play again."
    assert ladder.api.get(f"{ladder.url}forecast/")["rows"][0]["team"]["name"] == "C"
    play(ladder, "A 1-0 C")
    assert next(iter(ladder.table())) == "A"
    ladder.api.post(f"{ladder.url}withdrawals/", team=ladder.ids["A"], policy="walkover")
    *_, above, last = ladder.table().values()
    assert (last["team"]["name"], above["explanation"]) == ("A", "Above A, who have withdrawn.")


@pytest.mark.parametrize("state", ["result", "claim", "match"])
def test_two_players_agree_to_take_a_game_back(ladder, state):
    ada, ben = manager(ladder, "A"), manager(ladder, "B")
    ladder.api.patch(ladder.url, confirmation="opponent" if state == "claim" else "none")
    game = ada.post(f"{ladder.phase}games/", home=ladder.ids["A"], away=ladder.ids["B"])["id"]
    if state == "match":
        ada.post("matches/", fixture=game)
    else:
        ada.post(f"fixtures/{game}/result/", score(1, 0), expect=202 if state == "claim" else 201)
    offer = ada.post(f"fixtures/{game}/proposals/", cancel=True)
    ada.post(f"proposals/{offer['id']}/accept/", expect=403)
    ben.post(f"proposals/{offer['id']}/accept/", expect=200)
    assert ladder.fixtures() == []
    assert {row["rating"] for row in ladder.table().values()} == {1500}


def test_only_open_play_is_cancelled(night):
    refusal = night.api.post(
        f"fixtures/{night.fixture('A', 'B')}/proposals/", cancel=True, expect=400
    )
    assert error(refusal)["code"] == "wrong_format"


@pytest.mark.parametrize("where", ["another season", "the same season"])
def test_an_undated_league_and_a_ladder_take_turns(night, clock, where):
    api, teams = night.api, list(night.ids.values())
    if where == "the same season":
        ladder = night.add_phase("open")
    else:
        other = api.post("seasons/", league=night.league, name="L", teams=teams, preset="ladder")
        (phase,) = api.all(f"seasons/{other['id']}/phases/")
        ladder = f"phases/{phase['id']}/"
    a = night.ids["A"]
    for game in night.fixtures(f"team={a}")[:4]:
        clock.shift(timedelta(days=1))
        api.post(
            f"fixtures/{game['id']}/result/", score(*((1, 0) if game["home"] == a else (0, 1)))
        )
        api.post(f"{ladder}games/", home=a, away=night.ids["B"], result=score(0, 1))
    games = counted_games(Season.objects.all())
    assert "".join(game.result for game in games_of_each_team(games)[a]) == "WLWLWLWL"


def test_an_undated_game_that_is_entered_late_stays_in_its_round(night, clock):
    late, *others = night.fixtures()[:6]
    for game in (*others, late):
        clock.shift(timedelta(days=1))
        night.api.post(f"fixtures/{game['id']}/result/", score(1, 0))
    assert [game.round for game in counted_games(Season.objects.all())] == [1, 1, 2, 2, 3, 3]
