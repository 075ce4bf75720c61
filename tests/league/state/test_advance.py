"""Random changes to seasons in memory, with no database. After each, what must always hold."""

import json
from collections import Counter
from dataclasses import fields
from datetime import UTC, datetime
from itertools import count
from random import Random

import pytest

from config.errors import Refusal
from games.engine import GAMES
from league.leagues.rules import SPORTS
from league.models import Fixture, Phase
from league.state import draws, phases, teams, walkovers
from league.state.advance import advance, follow_through
from league.state.bookings import book_from_the_start
from league.state.difference import COLUMNS, difference
from league.state.numbering import with_real_ids
from league.state.restoring import restore_team
from league.state.rows import EntryRow, LeagueRow, PhaseRow, SeasonRow
from league.state.season import SeasonState
from league.state.undo import edits_of, overtaken, revert
from tests.test_stateful import SHAPES

SCHEDULE = {
    "start": datetime(2027, 1, 8, 19, tzinfo=UTC).isoformat(),
    "pitches": 2,
    "minutes_per_game": 30,
    "slots_per_day": 3,
    "days_between": 7,
}


def entry(team):
    return EntryRow(0, team, name=f"Team {team}")


class Table:
    """A season, and the changes that its people might make."""

    def __init__(self, shape, seed):
        self.rng, self.ids, self.new_teams = Random(seed), count(1), count(101)
        self.in_the_trash = {}
        league = LeagueRow(1, "League", "soccer")
        points = dict(league.sport.default_points)
        self.state = SeasonState(SeasonRow(1, league, "Season", points, ["goal_difference"]))
        first = [entry(next(self.new_teams)) for _ in range(5 + seed % 4)]
        self.make(lambda state: teams.enter_teams(state, first))
        for format, options in SHAPES[shape]:
            if format in ("round_robin", "swiss", "open"):
                options = {**options, "lots": list(self.state.teams)}
            self.make(lambda state: phases.add_phase(state, {"format": format, **options}, seed))  # noqa: B023

    def make(self, change):
        before = self.state
        after = follow_through(before, change(before))
        self.state = with_real_ids(after, lambda _, many: [next(self.ids) for _ in range(many)])
        return difference(before, self.state)

    def with_a_result(self, game):
        home, away = self.rng.sample(range(4), 2)
        if self.rng.random() < 0.05:
            result = {"home_score": 0, "away_score": 0, "outcome": "both_lost", "is_walkover": True}
            return game.without_result()._replace(**result)
        if game.first_leg and home + game.first_leg["home"] == away + game.first_leg["away"]:
            home += 5
        outcome = "home" if home > away else "away"
        return game.without_result()._replace(home_score=home, away_score=away, outcome=outcome)

    def play(self, state):
        if due := [game for game in state.fixtures if game.is_playable]:
            return state.with_games(map(self.with_a_result, due[: self.rng.randint(1, 3)]))
        ready = draws.phases_ready(state)
        return draws.make_fixtures(state, ready[0].phase.pk) if ready else state

    def correct(self, state):
        played = [game for game in state.fixtures if game.has_a_real_result and not game.is_void]
        if not played:
            return state
        game = self.rng.choice(played)
        return state.with_games(
            [self.rng.choice([self.with_a_result(game), game.without_result()])]
        )

    def withdraw(self, state):
        policy = self.rng.choice(["annul", "walkover"])
        return walkovers.withdraw(state, self.rng.choice(list(state.teams)), policy)

    def bring_back(self, state):
        if not state.withdrawals:
            return state
        return walkovers.bring_back(state, self.rng.choice(state.withdrawals).team_id)

    def join(self, state):
        return teams.admit_team(state, entry(next(self.new_teams)))

    def remove(self, state):
        return teams.remove_team(state, self.rng.choice(list(state.teams)), keeps_its_games=True)

    def restore(self, state):
        if not self.in_the_trash:
            return state
        team, edits = self.in_the_trash.popitem()
        return restore_team(state, entry(team), edits)

    def schedule(self, state):
        return book_from_the_start(state, SCHEDULE)

    def draw_again(self, state):
        return draws.draw_again(state, self.rng.choice(list(state.phases)), self.rng.randrange(99))

    def any_change(self):
        rare = [self.withdraw, self.bring_back, self.join, self.remove, self.restore]
        rare += [self.schedule, self.draw_again, self.correct, self.correct]
        return self.rng.choice(rare) if self.rng.random() < 0.4 else self.play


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
@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 60), marks=pytest.mark.slow)])
def test_whatever_changes_the_season_follows(shape, seeds):
    made = Counter()
    for seed in seeds:
        table = Table(shape, seed)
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
