"""Seasons that are played as values, with no database."""

from datetime import UTC, datetime
from itertools import count
from random import Random

from games.engine.records import is_level
from games.engine.report import outcome_of
from league.state import draws, phases, teams, walkovers
from league.state.advance import advance, follow_through
from league.state.difference import difference
from league.state.numbering import with_real_ids
from league.state.promotion import moves_of
from league.state.rescheduling import book_from_the_start
from league.state.restoring import restore_team
from league.state.rows import EntryRow, LeagueRow, SeasonRow
from league.state.season import SeasonState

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

    def __init__(self, shape, seed, teams_entered=None, game="soccer"):
        self.rng, self.ids, self.new_teams = Random(seed), count(1), count(101)
        self.in_the_trash = {}
        league = LeagueRow(1, "League", game)
        points = dict(league.sport.default_points)
        self.state = SeasonState(SeasonRow(1, league, "Season", points, ["goal_difference"]))
        first = teams_entered or [entry(next(self.new_teams)) for _ in range(5 + seed % 4)]
        self.make(lambda state: teams.enter_teams(state, first))
        for format, options in shape:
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


def played_out(state, rng, scores):
    """One ending, through `advance`. `scores` gives a game's, and lots part the level teams."""
    for pk, loaded in state.phases.items():
        if not (loaded.is_bracket or loaded.phase.lots):
            state = state.with_phase(pk, lots=rng.sample(list(state.teams), len(state.teams)))
    while True:
        if due := [game for game in state.fixtures if game.is_playable]:
            state = state.with_games(_with_scores(game, *scores(game), rng) for game in due)
        elif ready := _to_draw(state):
            state = draws.make_fixtures(state, ready[0])
        else:
            return state
        state = advance(state)


def _to_draw(state):
    tables = (loaded for loaded in state.phases.values() if not loaded.is_bracket)
    short = [
        t.phase.pk for t in tables if t.state.fixtures and t.phase.rules.missing_games(t.state)
    ]
    return short or [loaded.phase.pk for loaded in draws.phases_ready(state)]


def _with_scores(game, home, away, rng):
    game = game._replace(home_score=home, away_score=away, outcome=outcome_of(home, away))
    if not (game.needs_winner and is_level(home, away, game.first_leg)):
        return game
    kicks = rng.sample([0, 1], 2)
    outcome = game.outcome if game.first_leg else outcome_of(*kicks)
    return game._replace(home_shootout=kicks[0], away_shootout=kicks[1], outcome=outcome)


def what_happened(state):
    """Each thing that the odds count, as its name, a phase or None, and a team."""
    happened = set()
    for pk, loaded in state.phases.items():
        happened |= {("enters", pk, team.id) for team in loaded.state.teams}
        for group in [group.pk for group in loaded.groups] or [None]:
            happened |= {("wins", pk, team.id) for team in loaded.winners(group)}
    if state.champion:
        happened.add(("champion", None, state.champion.id))
    for name, moving in moves_of(state)._asdict().items():
        happened |= {(name, None, team.id) for team in moving}
    return happened
