"""The odds of seasons that have an unusual shape, or that people have meddled with."""

from contextlib import suppress
from itertools import count

import pytest

from config.errors import Conflict, Refusal
from games.odds.queries.forecast import forecast
from games.odds.queries.odds import odds_of
from games.odds.rules.bracket_bounds import bracket_places
from games.odds.rules.settled import Settled
from league.phases.formats import FORMATS
from league.phases.formats.interface import BracketFormat
from league.state import draws, phases, walkovers
from tests.games.odds.shapes import LEAGUE, RARE_SHAPES, SHAPES, TOP_FOUR, TOP_TWO, positions
from tests.helpers import slow_except
from tests.nights import Night
from tests.seasons_in_memory import Table, entry
from web.odds.chances import chance_table
from web.odds.positions import position_panels

# Answers are cached by the league's version, which a season in memory does not have.
SEEDS = count(1000)
EVERY_SHAPE = SHAPES | RARE_SHAPES


def eight_teams(shape, seed=0):
    return Table(shape, seed, [entry(team) for team in range(151, 159)])


def with_a_win(game, winner):
    if winner == game.home:
        return game._replace(home_score=1, away_score=0, outcome="home")
    return game._replace(home_score=0, away_score=1, outcome="away")


def beats(table, winner, loser):
    due = (game for game in table.state.fixtures if game.is_playable)
    game = next(game for game in due if set(game.teams) == {winner, loser})
    table.make(lambda state: state.with_games([with_a_win(game, winner)]))


def check_the_odds(state):
    seed = next(SEEDS)
    odds = odds_of(state, runs=20, seed=seed)
    chance_table(state, odds)
    position_panels(state, odds)
    for chances in (*odds.rows, *(phase for row in odds.rows for phase in row.phases)):
        assert {getattr(chances, name) for name in chances.settled} <= {0, 1}
    has_a_no_show = any(game.outcome == "both_lost" for game in state.fixtures)
    if odds.rows[0].champion is not None and not (has_a_no_show or state.withdrawals):
        assert sum(row.champion for row in odds.rows) == pytest.approx(1)
    if table := state.first_table:
        group = table.groups[0].pk
        rows = forecast(state, 20, seed, table.phase.pk, str(group)).rows
        assert rows == odds.tables[group]
        assert all(row.title == 1 for row in rows if row.clinched)
        assert all(row.title == 0 for row in rows if row.eliminated)


@pytest.mark.parametrize("shape", slow_except(EVERY_SHAPE, "a plate", "a swiss after a league"))
def test_no_change_breaks_the_odds(shape):
    for seed in range(2):
        table = eight_teams(EVERY_SHAPE[shape], seed)
        for _ in range(10):
            for _ in range(3):
                with suppress(Refusal):
                    table.make(table.any_change())
            with suppress(Refusal):
                check_the_odds(table.state)


class Stepladder(BracketFormat):
    name = title = "stepladder"

    def play(self, draw, first_round, settings):
        climber, *above = reversed(draw.seeds())
        for number, seed in enumerate(above, start=1):
            climber = draw.meet(seed, climber, round=number, name=f"Step {number}").winner
        return climber


def test_a_format_of_ones_own_has_odds(monkeypatch):
    monkeypatch.setitem(FORMATS, "stepladder", Stepladder())
    table = Table([("stepladder", {})], 0, [entry(team) for team in range(151, 155)])
    rows = odds_of(table.state, seed=next(SEEDS)).rows
    assert [row.champion for row in rows] == pytest.approx([0.5, 0.25, 0.125, 0.125], abs=0.03)


@pytest.mark.parametrize(
    "bracket",
    [
        ("knockout", {}),
        ("knockout", {"third_place": True, "legs": 2}),
        ("knockout", {"third_place": True, "reseed": True}),
        ("double_elimination", {}),
        ("stepladder", {}),
    ],
)
def test_a_bracket_ends_within_its_bounds(bracket, monkeypatch):
    monkeypatch.setitem(FORMATS, "stepladder", Stepladder())
    for seed in range(8):
        table, bounds = Table([bracket], seed), []
        table.make(table.play)
        while due := [game for game in table.state.fixtures if game.is_playable]:
            bounds.append(bracket_places(table.state.deciding))
            game = table.rng.choice(due)
            game = table.with_a_result(game)
            if game.outcome != "both_lost":
                table.make(lambda state, game=game: state.with_games([game]))
        for team, place in table.state.deciding.places():
            assert all(place in possible[team] for possible in bounds), seed


def test_a_defeat_settles_who_is_in_the_plate():
    table = eight_teams([("knockout", {})])
    (cup,) = table.state.phases
    for numbers in ((5, 6, 7, 8), (3, 4)):
        entrants = [{"phase": cup, **place} for place in positions(*numbers)]
        options = {"format": "knockout", "entrants": entrants}
        table.make(lambda state, options=options: phases.add_phase(state, options, 0))
    _, plate, bronze = table.state.phases
    table.make(table.play)
    beats(table, 151, 158)
    enters = Settled(table.state).enters
    assert [enters[plate][team] for team in (158, 151, 152)] == [True, False, None]
    assert [enters[bronze][team] for team in (158, 151)] == [False, None]
    beats(table, 154, 155)
    beats(table, 151, 154)
    enters = Settled(table.state).enters
    assert (enters[bronze][154], enters[bronze][151]) == (True, False)


def with_two_cups(first, second):
    table = eight_teams([LEAGUE])
    (league,) = table.state.phases
    table.make(lambda state: state.with_phase(league, lots=[]))
    for places in (first, second):
        options = {"format": "knockout", "entrants": [{"phase": league, **p} for p in places]}
        table.make(lambda state, options=options: phases.add_phase(state, options, 0))
    table.make(table.play)
    return table


def test_a_team_that_may_enter_two_phases_goes_on_once():
    state = with_two_cups(TOP_TWO, TOP_FOUR).state
    shown = chance_table(state, odds_of(state, seed=next(SEEDS)))
    assert shown.headings[0] == "Goes on"
    assert sum(row.chances[0].value for row in shown.rows) == pytest.approx(4)


def test_a_leaver_that_keeps_its_place_in_the_table_enters_nothing_more():
    table = with_two_cups(TOP_TWO, positions(3, 4, 5))
    _, cup, plate = table.state.phases
    level = {"home_score": 0, "away_score": 0, "outcome": "draw"}
    games = [
        with_a_win(game, min(game.teams)) if min(game.teams) < 153 else game._replace(**level)
        for game in table.state.fixtures
    ]
    table.make(lambda state: state.with_games(games))
    table.make(lambda state: draws.make_fixtures(state, cup))
    table.make(lambda state: walkovers.withdraw(state, 155, "walkover"))
    odds = odds_of(table.state, runs=200, seed=next(SEEDS))
    assert odds.row_of(155).phases[2] == (plate, 0, 0, [0, 0], ["enters", "wins"])


@pytest.mark.parametrize("format", ["knockout", "double_elimination"])
@pytest.mark.parametrize("teams", [1, 3])
def test_a_cup_that_is_left_with_too_few_teams_has_no_odds(format, teams):
    table = Table([(format, {})], 0, [entry(151 + number) for number in range(teams)])
    for team in list(table.state.teams)[1:]:
        table.make(lambda state, team=team: walkovers.withdraw(state, team, "annul"))
    with pytest.raises(Conflict, match="too few teams"):
        odds_of(table.state, seed=next(SEEDS))


@pytest.mark.slow
def test_an_adjustment_can_settle_something_before_the_first_game(organizer):
    night = Night(organizer, "ABC", legs=1)
    organizer.post(f"{night.url}adjustments/", team=night.ids["C"], points=-7, reason="Fraud")
    rows = organizer.get(f"{night.url}forecast/?runs=1")["rows"]
    assert [row["eliminated"] for row in rows] == [False, False, True]
