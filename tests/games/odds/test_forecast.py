from itertools import product

import numpy as np
import pytest
from django.core.cache import caches
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.throttling import ForecastThrottle
from config import limits
from games.engine import GAMES
from games.engine.report import outcome_of
from games.odds.rules.array_table import ArrayTable, TableSoFar
from games.odds.rules.bounds import TableBounds
from games.odds.rules.ranks import Games
from league.phases.rules.state import FixtureRow, Pairing, PhaseState, Settings
from league.standings.rules import RANK_BY, rank
from league.standings.tallies import PlayedGame
from league.state.phase import LoadedPhase
from league.state.rows import GroupRow, LeagueRow, PhaseRow, SeasonRow
from league.state.season import SeasonState
from tests.helpers import error
from tests.nights import Night
from tests.random_tables import tight_seasons


def forecast(night, query=""):
    return {r["team"]["name"]: r for r in night.api.get(f"{night.url}forecast/?{query}")["rows"]}


def cut(season, unplayed):
    teams, games, rules = season
    remaining = [Pairing(1, game.home, game.away) for game in games[:unplayed]]
    return teams, games[unplayed:], remaining, rules


def positions(teams, games, remaining, rules, scores, only):
    more = [
        PlayedGame(g.home, g.away, *s, outcome_of(*s))
        for g, s in zip(remaining, scores, strict=True)
    ]
    return {row.team.id: row.position for row in rank(teams, games + more, rules, only=only)}


@settings(max_examples=250)
@given(tight_seasons(), st.integers(0, 12), st.sampled_from(["nfl", "nfl", *RANK_BY]), st.randoms())
def test_every_run_is_ranked_as_the_plain_table_would_be(season, unplayed, rank_by, rng):
    teams, games, remaining, rules = cut(season, unplayed)
    teams = [team._replace(group=team.id % 3, conference="AAN"[team.id % 3]) for team in teams]
    rules = rules._replace(rank_by=rank_by, min_games=rng.choice([0, 0, 5]))
    table = rank(teams, games, rules)
    so_far, sets = TableSoFar(table, rules), np.array([[rng.random() < 0.8] for _ in table])
    scores = np.random.default_rng(unplayed).integers(3, size=(2, len(remaining), 8))
    sides = np.zeros(scores.shape, dtype=int)
    for number, game in enumerate(remaining):
        sides[:, number] = [[so_far.index[game.home]], [so_far.index[game.away]]]
    ranks = ArrayTable(so_far, Games(*sides, *scores)).rank(sets.astype(int))
    chosen = [row.team.id for row, (is_chosen,) in zip(table, sets, strict=True) if is_chosen]
    for run in range(8):
        expected = positions(teams, games, remaining, rules, scores[..., run].T.tolist(), chosen)
        assert (ranks[sets[:, 0], run] + 1).tolist() == [expected[team] for team in chosen]


@pytest.mark.slow
@settings(max_examples=150)
@given(tight_seasons(), st.integers(0, 3), st.sampled_from(list(RANK_BY)))
def test_every_possible_ending_is_within_the_bounds(season, unplayed, rank_by):
    teams, games, remaining, rules = cut(season, unplayed)
    rules = rules._replace(rank_by=rank_by)
    fixtures = [FixtureRow(0, 1, *game[:5]) for game in games]
    fixtures += [FixtureRow(0, 1, game.home, game.away) for game in remaining]
    groups = tuple(GroupRow(pk, 1, str(pk)) for pk in (0, 1))
    phase = PhaseRow(1, 1, "Table", "round_robin", groups, custom_schedule=True, ended=True)
    state = PhaseState(Settings(custom_schedule=True, ended=True), rules, teams, fixtures)
    season = SeasonState(SeasonRow(1, LeagueRow(1, "League", "soccer"), "Season", {}, []))
    possible = TableBounds(season, LoadedPhase(phase, {}, state)).places(None)
    for scores in product(
        [(1, 0), (99, 0), (0, 0), (99, 99), (0, 1), (0, 99)], repeat=len(remaining)
    ):
        ending = positions(teams, games, remaining, rules, scores, None)
        for team, position in ending.items():
            last_of_its_level = position + list(ending.values()).count(position) - 1
            assert {position, last_of_its_level} <= set(possible[team])


@pytest.mark.slow
def test_a_team_that_can_be_caught_on_points_has_not_clinched(organizer):
    night = Night(organizer, "AB")
    night.play("A 500-0 B")
    leader, rival = forecast(night).values()
    assert (leader["title"], leader["clinched"], rival["eliminated"]) == (1, False, False)
    organizer.post(f"{night.url}adjustments/", team=night.ids["A"], points=1, reason="Fair play")
    leader, rival = forecast(night).values()
    assert (leader["clinched"], rival["eliminated"]) == (True, True)


def test_teams_that_finish_level_share_the_chance(organizer):
    night = Night(organizer, "AB")
    night.play("A 1-0 B", "B 1-0 A")
    assert [(r["positions"], r["clinched"], r["eliminated"]) for r in forecast(night).values()] == [
        ([0.5, 0.5], False, False)
    ] * 2


@pytest.mark.parametrize("game", ["soccer", "gridiron"])
def test_the_chances_add_up_and_a_seed_repeats_them(organizer, game):
    night = Night(organizer, "ABCDE", game)
    organizer.post(f"{night.url}simulate/", seed=1, through_round=4, expect=200)
    organizer.post(f"{night.url}withdrawals/", team=night.ids["E"], policy="annul")
    rows = forecast(night, "runs=2000&seed=1")
    chances = np.array([row["positions"] for row in rows.values()])
    assert chances.shape == (4, 4)
    assert np.allclose([chances.sum(axis=0), chances.sum(axis=1)], 1)
    caches["answers"].clear()
    assert rows == forecast(night, "runs=2000&seed=1") != forecast(night, "runs=2000&seed=2")


@pytest.mark.slow
def test_gridiron_ratings_move_the_odds(gridiron):
    gridiron.api.patch(f"teams/{gridiron.ids['D']}/", average_scored=70)
    assert forecast(gridiron)["D"]["title"] > 0.8


@pytest.mark.slow
@pytest.mark.parametrize("rule", [1, 4])
def test_soccer_scores_are_drawn_as_the_plain_engine_plays_them(rule):
    soccer, conditions = GAMES["soccer"], {"house_rules": {"four_of_a_kind_goals": rule}}
    reports = [soccer.referee(soccer.simulate(seed, conditions)) for seed in range(1, 2001)]
    plain = np.array([(report.home.score, report.away.score) for report in reports])
    (pool,), _ = soccer.sample_scores([conditions])
    standard_error = plain.std(axis=0) * (1 / len(plain) + 1 / len(pool)) ** 0.5
    assert (abs(plain.mean(axis=0) - pool.mean(axis=0)) < 3 * standard_error).all()


def test_the_runs_have_a_limit_and_a_large_season_has_fewer_or_none(night, monkeypatch):
    url = f"{night.url}forecast/"
    assert error(night.api.get(f"{url}?runs=100001", 400))["attr"] == "runs"
    assert night.api.get(url)["runs"] == 10_000
    monkeypatch.setattr(limits, "ODDS_USUAL_SECONDS", 0)
    assert night.api.get(f"{url}?seed=1")["runs"] == 2500
    monkeypatch.setattr(limits, "READ_SECONDS", 0)
    assert error(night.api.get(f"{url}?seed=2", 400))["code"] == "too_large"


def test_a_repeat_costs_one_query_and_anonymous_use_is_throttled(
    night, nobody, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(ForecastThrottle, "rate", "2/min", raising=False)
    night.api.patch(f"leagues/{night.league}/", visibility="public")
    first = nobody.get(f"{night.url}forecast/")
    with django_assert_num_queries(1):
        assert nobody.get(f"{night.url}forecast/") == first
    nobody.get(f"{night.url}forecast/?seed=1")
    nobody.get(f"{night.url}forecast/?seed=2", 429)
