"""Plays all that is left of a season in memory, through the formats' and the tables' own rules."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import permutations
from random import Random

from games.engine.records import Conditions, FirstLeg, is_level
from games.engine.report import outcome_of
from games.odds.rules import costs
from games.results.queries.conditions import SeasonConditions, game_of, in_a_bracket, teams_of
from league.phases.queries.entrants import lines_for, resolve_entrants
from league.phases.queries.settings import entrants_shown
from league.phases.rules.state import FixtureRow, PhaseState
from league.phases.rules.ties import Tie
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, with_its_teams

# What a game's scores depend on besides its teams: its phase, and whether it needs a winner.
Stakes = tuple[int, bool]


class ScorePools:
    """Final scores that the engine has played, to draw from. Ratings stay as they are today."""

    def __init__(self, season: LoadedSeason) -> None:
        teams = teams_of(season.season)
        conditions = SeasonConditions(season.season, teams)
        self.walkover_score = conditions.game.walkover_score
        self._by_team = conditions.game.uses_past_results
        pairs = list(permutations(teams, 2))[: None if self._by_team else 1]
        given: dict[tuple[int, bool, int, int], Conditions] = {}
        for pk, loaded in season.phases.items():
            for home, away in () if loaded.is_finished else pairs:
                own = conditions.between(teams[home], teams[away], pk)
                for needs_winner in (False, True) if loaded.is_bracket else (False,):
                    key = (pk, needs_winner, *((home, away) if self._by_team else (0, 0)))
                    given[key] = (in_a_bracket(own) if loaded.is_bracket else own) | {
                        "needs_winner": needs_winner
                    }
        # In a fixed order, so that the engine's kept pools still serve after the next result.
        given = dict(sorted(given.items(), key=lambda item: repr(item[1])))
        if given:
            self._scores, pools = conditions.game.sample_scores(list(given.values()))
            self._pool_of, self._size = dict(zip(given, pools, strict=True)), self._scores.shape[1]

    def draw(self, stakes: Stakes, home: int, away: int, rng: Random) -> tuple[int, int]:
        pool = self._pool_of[(*stakes, home, away) if self._by_team else (*stakes, 0, 0)]
        sample = int(rng.random() * self._size)
        return self._scores.item(pool, sample, 0), self._scores.item(pool, sample, 1)


def seconds_to_begin(season: LoadedSeason) -> float:
    """What `ScorePools` takes to look its pools up."""
    seconds = 0.0
    if game_of(season.season).uses_past_results:
        for loaded in season.phases.values():
            kinds_of_game = 2 if loaded.is_bracket else 1
            seconds += len(season.teams) ** 2 * kinds_of_game * costs.A_GRIDIRON_PAIRING
    return seconds


def seconds_a_run(season: LoadedSeason, loaded: LoadedPhase) -> float:
    """What `PlayOut` takes for one phase."""
    phase, fixtures = loaded.phase, loaded.state.fixtures
    group_sizes = [len(members) for members in loaded.members.values() if members]
    group_sizes = group_sizes or [max(2, len(entrants_shown(season, loaded)))]
    planned = phase.rules.length(phase.settings, group_sizes)
    if loaded.is_bracket:
        return planned.games * costs.A_GAME_IN_A_BRACKET
    games = len(fixtures) if phase.custom_schedule else max(len(fixtures), planned.games)
    if phase.rules.is_paired_by_round:
        rounds_to_pair = max(0, planned.rounds - len({fixture.round for fixture in fixtures}))
        return costs.swiss_seconds(sum(group_sizes), games, rounds_to_pair)
    return costs.table_seconds(sum(group_sizes), games)


class PlayOut:
    def __init__(self, season: LoadedSeason, seed: int) -> None:
        self.season, self.pools, self.rng = season, ScorePools(season), Random(seed)
        self._gone = [withdrawal.team_id for withdrawal in season.withdrawals]

    def run(self) -> LoadedSeason:
        """The season as it might end. Lots are drawn afresh, and open play counts as it stands."""
        ended = replace(self.season, phases={})
        for pk, loaded in self.season.phases.items():
            drawn = self._drawn(ended, loaded)
            ended.phases[pk] = self._bracket(drawn) if drawn.is_bracket else self.table(drawn)
            ended.phases[pk].is_played_for = loaded.is_played_for
        return ended

    def _drawn(self, season: LoadedSeason, loaded: LoadedPhase) -> LoadedPhase:
        phase = loaded.phase
        if phase.drawn_from is not None or not (loaded.is_bracket or phase.feeder_ids):
            return loaded
        phase = copy(phase)
        phase.drawn_from = resolve_entrants(season, phase)
        if loaded.is_bracket:
            phase.lines = lines_for(season, phase, phase.drawn_from)
        return with_its_teams(season, phase, loaded.state, set())

    def table(self, loaded: LoadedPhase) -> LoadedPhase:
        rules, state = loaded.phase.rules, loaded.state
        state = replace(
            state, rules=state.rules._replace(lots=self._lots(state)), shows_ratings=False
        )
        while not (rules.is_open or loaded.is_finished):
            stakes = loaded.phase.pk, False
            fixtures = [
                f if f.outcome or f.is_void else self._play(f, stakes) for f in state.fixtures
            ]
            state = replace(state, fixtures=fixtures)
            if rules.is_finished(state) or not (new := rules.games_to_add(state)).pairings:
                break
            added = [FixtureRow(0, game.round, game.home, game.away) for game in new.pairings]
            resting = {bye.team: bye.round for bye in new.byes}
            teams = [
                t._replace(byes=(*t.byes, resting[t.id])) if t.id in resting else t
                for t in state.teams
            ]
            state = replace(state, fixtures=[*fixtures, *added], teams=teams)
        return replace(loaded, state=state)

    def _lots(self, state: PhaseState) -> tuple[int, ...]:
        """Those that have been drawn keep their order."""
        order = [team.id for team in state.teams]
        self.rng.shuffle(order)
        drawn = iter([team for team in state.rules.lots if team in order])
        return tuple(next(drawn) if team in state.rules.lots else team for team in order)

    def _play(self, fixture: FixtureRow, stakes: Stakes, is_a_tie: bool = False) -> FixtureRow:
        pk, number, home, away = fixture[:4]
        if gone := [team for team in self._gone if team in (home, away)]:
            won = self.pools.walkover_score
            scores = (
                (0, 0) if gone[1:] and not is_a_tie else (0, won) if gone[0] == home else (won, 0)
            )
            outcome = outcome_of(*scores) if any(scores) else "both_lost"
            return FixtureRow(pk, number, home, away, *scores, outcome, is_walkover=True)
        scores = self.pools.draw(stakes, home, away, self.rng)
        return FixtureRow(pk, number, home, away, *scores, outcome_of(*scores))

    def _bracket(self, loaded: LoadedPhase) -> LoadedPhase:
        ids = {(f.slot, f.leg, f.home, f.away): f.id for f in loaded.state.fixtures}

        def play_game(tie: Tie, leg: int, earlier: Sequence[FixtureRow]) -> FixtureRow:
            home, away = (team or 0 for team in tie.teams_in(leg))
            first_leg = None
            if earlier and tie.best_of == 1:
                scores = earlier[0].away_score or 0, earlier[0].home_score or 0
                first_leg = FirstLeg(
                    home=scores[0], away=scores[1], away_goals=loaded.phase.away_goals
                )
            stakes = loaded.phase.pk, tie.needs_winner(leg) and first_leg is None
            game = self._play(
                FixtureRow(ids.get((tie.slot, leg, home, away), 0), 0, home, away), stakes, True
            )
            if not (
                tie.needs_winner(leg)
                and is_level(game.home_score or 0, game.away_score or 0, first_leg)
            ):
                return game
            kicks = (1, 0) if self.rng.random() < 0.5 else (0, 1)
            outcome = game.outcome if first_leg else outcome_of(*kicks)
            return game._replace(home_shootout=kicks[0], away_shootout=kicks[1], outcome=outcome)

        played = replace(loaded)
        played.bracket = loaded.phase.rules.bracket(loaded.state, play_game)
        return played
