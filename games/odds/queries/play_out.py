"""Plays all that is left of a season in memory, through the formats' and the tables' own rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from random import Random

from games.engine.records import Conditions, is_level
from games.engine.report import outcome_of
from games.odds.rules import costs
from games.results.queries.conditions import SeasonConditions, game_of, in_a_bracket
from league.phases.rules.state import FixtureRow, PhaseState
from league.phases.rules.ties import Tie
from league.state.brackets import first_leg_of
from league.state.entrants import lines_for, resolve_entrants
from league.state.phase import LoadedPhase, with_its_teams
from league.state.season import SeasonState
from league.state.settings import entrants_shown
from league.state.walkovers import walkover_in

# What a game's scores depend on besides its teams: its phase, and whether it needs a winner.
Stakes = tuple[int, bool]


class ScorePools:
    """Final scores that the engine has played, to draw from. Ratings stay as they are today."""

    def __init__(self, season: SeasonState) -> None:
        conditions = SeasonConditions(season)
        self._by_team = conditions.game.uses_past_results
        pairs = list(permutations(season.teams, 2))
        if not self._by_team:
            pairs = pairs[:1]
        given: dict[tuple[int, bool, int, int], Conditions] = {}
        for pk, loaded in season.phases.items():
            if loaded.is_finished:
                continue
            for home, away in pairs:
                teams = (home, away) if self._by_team else (0, 0)
                usual = conditions.between(home, away, pk)
                if loaded.is_bracket:
                    given[pk, False, *teams] = in_a_bracket(usual)
                    given[pk, True, *teams] = in_a_bracket(usual) | {"needs_winner": True}
                else:
                    given[pk, False, *teams] = usual
        # In a fixed order, so that the engine's kept pools still serve after the next result.
        given = dict(sorted(given.items(), key=lambda item: repr(item[1])))
        if given:
            self._scores, pools = conditions.game.sample_scores(list(given.values()))
            self._pool_of, self._size = dict(zip(given, pools, strict=True)), self._scores.shape[1]

    def draw(self, stakes: Stakes, home: int, away: int, rng: Random) -> tuple[int, int]:
        pool = self._pool_of[(*stakes, home, away) if self._by_team else (*stakes, 0, 0)]
        sample = int(rng.random() * self._size)
        return self._scores.item(pool, sample, 0), self._scores.item(pool, sample, 1)


def seconds_to_begin(season: SeasonState) -> float:
    """What `ScorePools` takes to look its pools up."""
    seconds = 0.0
    if game_of(season.season).uses_past_results:
        for loaded in season.phases.values():
            kinds_of_game = 2 if loaded.is_bracket else 1
            seconds += len(season.teams) ** 2 * kinds_of_game * costs.A_GRIDIRON_PAIRING
    return seconds


def seconds_a_run(season: SeasonState, loaded: LoadedPhase) -> float:
    """What `PlayOut` takes for one phase."""
    phase, fixtures = loaded.phase, loaded.state.fixtures
    group_sizes = [len(members) for members in loaded.members.values() if members]
    group_sizes = group_sizes or [max(2, len(entrants_shown(season, loaded)))]
    planned = phase.rules.length(loaded.state.settings, group_sizes)
    if loaded.is_bracket:
        return planned.games * costs.A_GAME_IN_A_BRACKET
    games = len(fixtures) if phase.custom_schedule else max(len(fixtures), planned.games)
    if phase.rules.is_paired_by_round:
        rounds_to_pair = max(0, planned.rounds - len({fixture.round for fixture in fixtures}))
        return costs.swiss_seconds(sum(group_sizes), games, rounds_to_pair)
    return costs.table_seconds(sum(group_sizes), games)


@dataclass(frozen=True)
class Ending(SeasonState):
    """A season whose phases have been played out. It is read, and never changed or saved."""

    phases: dict[int, LoadedPhase] = field(default_factory=dict)


class PlayOut:
    """It plays a bracket through in one pass, where `advance` would take a pass for each round."""

    def __init__(self, season: SeasonState, seed: int) -> None:
        self.season, self.pools, self.rng = season, ScorePools(season), Random(seed)

    def run(self) -> SeasonState:
        """The season as it might end. Lots are drawn afresh, and open play counts as it stands."""
        season = self.season
        ended = Ending(season.season, season.entries, season.phase_rows, season.withdrawals)
        for pk, loaded in season.phases.items():
            drawn = self._drawn(ended, loaded)
            ended.phases[pk] = self._bracket(drawn) if drawn.is_bracket else self.table(drawn)
            ended.phases[pk].is_played_for = loaded.is_played_for
        return ended

    def _drawn(self, season: SeasonState, loaded: LoadedPhase) -> LoadedPhase:
        phase = loaded.phase
        if phase.drawn_from is not None or not (loaded.is_bracket or phase.feeder_ids):
            return loaded
        entrants = resolve_entrants(season, phase)
        lines = lines_for(season, phase, entrants) if loaded.is_bracket else []
        drawn = replace(phase, drawn_from=entrants, lines=lines)
        return with_its_teams(drawn, loaded.state, self.season.teams, season.withdrawals)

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

    def _play(self, game: FixtureRow, stakes: Stakes) -> FixtureRow:
        if self.season.withdrawals and (walkover := walkover_in(self.season, game)):
            return walkover
        scores = self.pools.draw(stakes, game.home, game.away, self.rng)
        return FixtureRow(game.id, game.round, game.home, game.away, *scores, outcome_of(*scores))

    def _bracket(self, loaded: LoadedPhase) -> LoadedPhase:
        ids = {(game.slot, game.leg, *game.teams): game.id for game in loaded.state.fixtures}

        def play_game(tie: Tie, leg: int, earlier: Sequence[FixtureRow]) -> FixtureRow:
            home, away = (team or 0 for team in tie.teams_in(leg))
            first_leg = first_leg_of(loaded, tie, leg, earlier)
            stakes = loaded.phase.pk, tie.needs_winner(leg) and first_leg is None
            pk = ids.get((tie.slot, leg, home, away), 0)
            game = self._play(FixtureRow(pk, 0, home, away, slot=tie.slot), stakes)
            scores = game.home_score or 0, game.away_score or 0
            if not (tie.needs_winner(leg) and is_level(*scores, first_leg)):
                return game
            kicks = (1, 0) if self.rng.random() < 0.5 else (0, 1)
            outcome = game.outcome if first_leg else outcome_of(*kicks)
            return game._replace(home_shootout=kicks[0], away_shootout=kicks[1], outcome=outcome)

        played = replace(loaded)
        played.bracket = loaded.phase.rules.bracket(loaded.state, play_game)
        return played
