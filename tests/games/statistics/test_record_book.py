"""Every figure equals a naive count from what the API says of each game."""

from collections import Counter
from random import Random
from unittest.mock import patch

import pytest

from games.engine import GAMES
from games.engine.interface import Game
from tests.helpers import score, slow_except
from tests.nights import Night


def untidy_league(api, game, seed):
    """Two seasons with every kind of result, corrections, moves and a withdrawal."""
    rng, night = Random(seed), Night(api, "ABCDE", game)
    second = api.post("seasons/", league=night.league, name="Two", teams=list(night.ids.values()))[
        "id"
    ]
    api.post(f"seasons/{second}/fixtures/")
    for season in (night.id, second):
        fixtures = [f"fixtures/{f['id']}/" for f in api.all(f"fixtures/?season={season}")]
        spare = fixtures.pop(rng.randrange(len(fixtures)))
        for url in fixtures:
            way = rng.random()
            if way < 0.6:
                api.post(f"{url}simulate/", seed=rng.randrange(999))
            elif way < 0.7:
                api.post(f"{url}result/", kind="walkover", winner=rng.choice(["home", "neither"]))
            elif way < 0.8 and game == "soccer":
                api.post(f"{url}result/", kind="soccer_table", home_hand="JK 2 3 4", away_hand="K")
            else:
                api.post(f"{url}result/", score(rng.randrange(3), rng.randrange(3)))
        api.put(f"{fixtures[1]}result/", score(rng.randrange(3), 0))
        api.post(f"{fixtures[1]}result/move/", fixture=int(spare.split("/")[1]), expect=200)
        api.delete(f"{fixtures[2]}result/")
        api.post(
            f"seasons/{season}/withdrawals/",
            team=night.ids["E"],
            policy=rng.choice(["annul", "walkover"]),
        )
    return night


def sides_in(api, query):
    """A dict for each team in each game, in order of season, round and fixture."""
    sides = []
    for f in sorted(
        api.all(f"fixtures/?status=played&{query}"),
        key=lambda f: (f["season"], f["round"], f["id"]),
    ):
        result = api.get(f"fixtures/{f['id']}/result/")
        for us, them in (("home", "away"), ("away", "home")):
            letter = "W" if f["outcome"] == us else "D" if f["outcome"] == "draw" else "L"
            sides.append(
                result[us]
                | {
                    "team": f[us],
                    "rival": f[them],
                    "at": us,
                    "letter": letter,
                    "kind": result["kind"],
                }
                | {"against": result[them]["score"], "fixture": f["id"], "season": f["season"]}
            )
    return sides


def split(sides):
    letters = [side["letter"] for side in sides]
    counts = dict(zip(("won", "drawn", "lost"), map(letters.count, "WDL"), strict=True))
    return counts | {
        "played": len(sides),
        "goals_for": sum(s["score"] for s in sides),
        "goals_against": sum(s["against"] for s in sides),
    }


def longest(sides, letters):
    text = "".join("x" if side["letter"] in letters else " " for side in sides)
    return max(map(len, text.split()), default=0)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("soccer", 1), ("soccer", 2), ("gridiron", 3)])
def test_every_figure_equals_a_naive_count(organizer, game, seed):
    night = untidy_league(organizer, game, seed)
    everything = sides_in(organizer, f"league={night.league}")
    with patch.object(Game, "referee", side_effect=AssertionError("A report refereed a game.")):
        check_statistics(night, [side for side in everything if side["season"] == night.id])
        check_records(night, everything, "")
        check_records(
            night, [s for s in everything if s["season"] == night.id], f"?season={night.id}"
        )
        check_elo(night, [side for side in everything if side["kind"] != "walkover"])
        check_careers(night, everything)


def check_statistics(night, sides):
    answer = night.api.get(f"{night.url}stats/")
    assert len(answer["teams"]) == 5
    for row in answer["teams"]:
        own = [side for side in sides if side["team"] == row["team"]["id"]]
        assert row["played"] == len(own)
        assert [row[at] for at in ("home", "away")] == [
            split([s for s in own if s["at"] == at]) for at in ("home", "away")
        ]
        assert row["clean_sheets"] == sum(
            s["against"] == 0 and s["kind"] != "walkover" for s in own
        )
        assert (row["longest_winning_run"], row["longest_unbeaten_run"]) == (
            longest(own, "W"),
            longest(own, "WD"),
        )
        form = "".join(side["letter"] for side in own)
        assert row["current_run"] == (
            (form and {"result": form[-1], "length": len(form) - len(form.rstrip(form[-1]))})
            or None
        )
        assert row["games_with_cards"] == sum(
            s["kind"] in GAMES[night.api.get(f"leagues/{night.league}/")["game"]].card_kinds
            for s in own
        )
        for name in ("half_time", "penalties", "red_cards", "touchdowns", "punts"):
            known = [n for s in own if (n := (s["box_score"] or s).get(name)) is not None]
            assert (row["totals"].get(name, 0), row["covers"].get(name, 0)) == (
                sum(known),
                len(known),
            )
        if deals := [side for side in own if side["kind"] == "soccer_deal"]:
            assert row["luck"]["added"] == sum(s["score"] - s["half_time"] for s in deals)
            assert row["luck"]["expected"] == pytest.approx(4.08 * len(deals), abs=0.02)
    most = next(leader for leader in answer["leaders"] if leader["figure"] == "goals_for")
    assert most["value"] == max(row["goals_for"] for row in night.table().values())


def check_records(night, sides, query):
    records = night.api.get(f"leagues/{night.league}/records/{query}")
    played = [side for side in sides if side["kind"] != "walkover"]
    for name, measure in (
        ("biggest_win", lambda s: s["score"] - s["against"]),
        ("highest_score", lambda s: s["score"]),
    ):
        best, held = max(played, key=measure), records[name]
        assert (held["value"], held["fixture"], held["team"]["id"]) == (
            measure(best),
            best["fixture"],
            best["team"],
        )
    by_team = [[side for side in sides if side["team"] == team] for team in night.ids.values()]
    for name, letters in (("winning", "W"), ("unbeaten", "WD"), ("losing", "L")):
        assert records[f"longest_{name}_run"]["value"] == max(
            longest(own, letters) for own in by_team
        )
    goals = [(s["season"], own["player"], own["goals"]) for s in sides for own in s["scorers"]]
    seasons = sum(
        (Counter({(season, player): count}) for season, player, count in goals), Counter()
    )
    assert [
        (records[name] or {}).get("value")
        for name in ("most_goals_in_a_game", "most_goals_in_a_season")
    ] == [
        max((count for *_, count in goals), default=None),
        max(seasons.values(), default=None),
    ]


def check_elo(night, sides):
    ratings, team, history = dict.fromkeys(night.ids.values(), 1500), night.ids["A"], []
    for home in sides[::2]:
        ours, theirs = (10 ** (ratings[pk] / 400) for pk in (home["team"], home["rival"]))
        change = 20 * ({"W": 1, "D": 0.5, "L": 0}[home["letter"]] - ours / (ours + theirs))
        ratings[home["team"]] += change
        ratings[home["rival"]] -= change
        history += [ratings[team]] * (team in (home["team"], home["rival"]))
    answer = night.api.get(f"leagues/{night.league}/elo/?team={team}")
    assert {row["team"]["id"]: row["rating"] for row in answer["rows"]} == pytest.approx(ratings)
    assert [row["rating"] for row in answer["rows"]] == pytest.approx(
        sorted(ratings.values())[::-1]
    )
    assert [step["rating"] for step in answer["history"]] == pytest.approx(history)


def check_careers(night, sides):
    own = [side for side in sides if side["team"] == night.ids["A"]]
    career = night.api.get(f"teams/{night.ids['A']}/career/")
    assert {rival["opponent"]["id"]: rival["record"] for rival in career["rivals"]} == {
        rival: split([side for side in own if side["rival"] == rival])
        for rival in {side["rival"] for side in own}
    }
    assert career["seasons"][0]["position"] == night.table()["A"]["position"]
    for player in {scorer["player"] for side in own for scorer in side["scorers"]}:
        goals = [s["goals"] for side in own for s in side["scorers"] if s["player"] == player]
        answer = night.api.get(f"players/{player}/career/")
        assert (answer["goals"], answer["best_games"][0]["goals"]) == (sum(goals), max(goals))


def test_an_empty_league_has_no_records_and_a_finished_one_has_honours(night):
    assert set(night.api.get(f"leagues/{night.league}/records/").values()) == {None}
    assert [row["rating"] for row in night.api.get(f"leagues/{night.league}/elo/")["rows"]] == [
        1500
    ] * 4
    night.finish_in_order()
    honours = [
        night.api.get(f"teams/{night.ids[name]}/career/")["seasons"][0]["honours"] for name in "AB"
    ]
    assert honours == [["League"], []]


def test_the_engine_leaves_a_teams_games_and_takes_back_only_its_own(night):
    simulate, before = f"{night.url}simulate/", night.fixtures()
    trial = night.api.post(simulate, except_teams=[night.ids["A"]], dry_run=True, expect=200)
    assert ((trial["played"], trial["remaining"]), night.fixtures()) == ((6, 6), before)
    night.api.post(simulate, except_teams=[night.ids["A"]], expect=200)
    assert night.table()["A"]["played"] == 0
    night.api.post(simulate, except_teams=[10**6], expect=400)
    night.play("A 1-0 B")
    night.api.put(night.result_url("C", "D"), score(2, 2))
    night.api.delete(f"{night.url}simulated/")
    assert sorted(f["home_score"] for f in night.fixtures("status=played")) == [1, 2]
    assert night.scorers() == []


def test_a_simulated_bracket_is_taken_back_whole_unless_a_person_played_on(night):
    night.api.post(f"{night.url}playoffs/", size=4, order=list(night.ids.values()))
    night.api.post(f"{night.url}simulate/", seed=1, expect=200)
    night.api.delete(f"{night.url}simulated/")
    assert (night.fixtures("status=played"), len(night.fixtures("stage=playoff"))) == ([], 2)
    night.api.post(f"{night.url}simulate/", seed=1, expect=200)
    night.api.put(f"fixtures/{night.fixtures('stage=playoff')[-1]['id']}/result/", score(1, 0))
    night.api.delete(f"{night.url}simulated/", expect=409)
    assert len(night.fixtures("status=played")) == 15


@pytest.mark.parametrize("preset", slow_except(["groups_and_knockout", "swiss"], "swiss"))
def test_a_season_that_is_taken_back_plays_again_as_a_new_one_would(organizer, preset):
    again, fresh = (Night(organizer, "ABCDEFGH", preset=preset) for _ in "ab")
    organizer.post(f"{again.url}simulate/", seed=1, expect=200)
    organizer.delete(f"{again.url}simulated/")
    games = []
    for night in (again, fresh):
        organizer.post(f"{night.url}simulate/", seed=2, expect=200)
        games.append([(f["home_name"], f["away_name"], f["home_score"]) for f in night.fixtures()])
    assert (games[0], again.problems()) == (games[1], [])
