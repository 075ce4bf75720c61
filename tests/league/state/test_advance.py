"""Random changes to seasons in memory, with no database. After each, what must always hold."""

import json
from collections import Counter
from dataclasses import fields

import pytest

from config.errors import Refusal
from games.engine import GAMES
from league.leagues.rules import SPORTS
from league.models import Fixture, Phase
from league.state.advance import advance
from league.state.difference import COLUMNS, difference
from league.state.rows import PhaseRow
from league.state.undo import edits_of, overtaken, revert
from tests.seasons_in_memory import Table, entry
from tests.test_stateful import SHAPES


def check_tables(state):
    for loaded in state.phases.values():
        counting = [game for game in loaded.state.fixtures if not game.is_void]
        if not (loaded.is_bracket or loaded.phase.rules.is_open):
            slots = [(game.round, team) for game in counting for team in game.teams]
            slots += [tuple(bye) for bye in loaded.phase.byes]
            assert max(Counter(slots).values(), default=1) == 1, "A team plays twice in a round."
        played = Counter(team for game in counting if game.outcome for team in game.teams)
        for row in loaded.state.table() if not loaded.is_bracket else ():
            assert row.tally.played == played[row.team.id]


def check_brackets(state):
    for loaded in state.phases.values():
        ties = [tie for tie in loaded.bracket.ties if tie.home and tie.away]
        due = {(t.slot, leg, *t.teams_in(leg)) for t in ties for leg in range(1, t.legs + 1)}
        if loaded.is_bracket:
            assert {(game.slot, game.leg, *game.teams) for game in loaded.state.fixtures} == due
        if loaded.is_bracket and loaded.is_finished:
            places = loaded.final_places
            assert len(places) == len(loaded.state.teams)
            assert loaded.bracket.champion in (None, places[0].team)
            for place in places:
                assert place.position == 1 + sum(p.position < place.position for p in places)


def check_leavers(state):
    left = {withdrawal.team_id for withdrawal in state.withdrawals}
    for game in state.fixtures:
        assert state.teams.keys() >= set(game.teams)
        assert not (game.is_playable and left.intersection(game.teams))
        assert not game.is_given_away or left.intersection(game.teams)


def check_it_can_be_undone(changes):
    edits = json.loads(json.dumps(edits_of(changes)))
    assert not overtaken(changes.after, edits)
    returning = [entry(row.team_id) for row in changes.removed("entries")]
    undone = advance(revert(changes.after, edits, returning))
    assert edits_of(difference(changes.before, undone)) == []


def places_known(state):
    return {(pk, *place) for pk, loaded in state.phases.items() for place in loaded.final_places}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "seeds",
    [
        range(4),
        pytest.param(range(4, 12), marks=pytest.mark.slow),
        pytest.param(range(12, 100), marks=pytest.mark.stress),
    ],
)
def test_whatever_changes_the_season_follows(shape, seeds):
    made = Counter()
    for seed in seeds:
        table = Table(SHAPES[shape], seed)
        for step in range(40):
            change = table.any_change()
            print(seed, step, change.__name__)  # So that a failure shows the way to it.
            try:
                changes = table.make(change)
            except Refusal:
                continue
            before, after = changes.before, changes.after
            made[change.__name__] += bool(changes)
            for gone in changes.removed("entries"):
                table.in_the_trash[gone.team_id] = edits_of(changes)
            assert advance(after) is after
            if change.__name__ != "correct":
                kept = {game.id for game in after.fixtures if game.has_a_real_result}
                assert kept >= {game.id for game in before.fixtures if game.has_a_real_result}
            if change.__name__ == "play":
                assert places_known(before) <= places_known(after)
            check_tables(after)
            check_brackets(after)
            check_leavers(after)
            check_it_can_be_undone(changes)
    assert all(made[name] for name in ("play", "correct", "withdraw", "join"))


@pytest.mark.parametrize("game", SPORTS)
def test_a_walkover_scores_what_the_engine_gives_it(game):
    report = GAMES[game].referee({"kind": "walkover", "winner": "home"}, {})
    assert (report.home.score, report.away.score) == (SPORTS[game].walkover_score, 0)


def test_the_rows_have_every_column_of_their_models():
    assert {field.attname for field in Phase._meta.fields} - {"id"} == {
        field.name for field in fields(PhaseRow)
    } - {"pk", "groups"}
    derived = {"id", "season", "home_name", "away_name", "stage", "status"}
    assert {field.name for field in Fixture._meta.fields} - derived == set(COLUMNS["games"]) - {
        "is_void"
    }
