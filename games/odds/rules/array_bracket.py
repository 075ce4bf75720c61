"""A bracket in many runs at once. A format's `play` wires it, as it wires `BracketDraw`.

A side is a bye, or an array with a seed for each run. Seeds count from 0.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count, islice
from typing import Any

import numpy as np

from games.odds.rules.dice import Array, Dice, ScorePools
from league.phases.rules.draws import seeded_lines
from league.phases.rules.ties import BYE, Outcome, Tie, series_length
from league.state.phase import LoadedPhase

# In place of a seed, where neither team came to the tie before.
NOBODY = -1
HOME, DRAW, AWAY = 0, 1, 2


class ArrayDraw:
    def __init__(
        self,
        loaded: LoadedPhase,
        teams: Array,
        lines: Sequence[Any],
        left_at: Array,
        dice: Dice,
        pools: Callable[[bool], ScorePools],
    ) -> None:
        """`teams` has each seed's team, and `left_at` each team's place among the withdrawals.

        `pools` is told whether a game needs a winner.
        """
        self._loaded, self._teams, self._lines = loaded, teams, lines
        self._left_at, self._dice, self._pools = left_at, dice, pools
        self._settings, self._runs = loaded.state.settings, np.arange(dice.runs)
        self._seed_of = {team.id: seed for seed, team in enumerate(loaded.state.teams)}
        self._fixtures = {(game.slot, game.leg): game.id for game in loaded.state.remaining}
        self._slot = 0
        # By seed and run. A greater value is further.
        self.how_far = np.zeros(teams.shape, dtype=int)
        self.reached: defaultdict[str, Array] = defaultdict(lambda: np.zeros(teams.shape, bool))
        # By slot, whether the home side wins an open tie whose teams are known.
        self.home_wins: dict[int, Array] = {}
        # By the id of an unplayed fixture.
        self.outcomes: dict[int, Array] = {}

    def seeds(self) -> list[Any]:
        return [np.full(len(self._runs), seed) for seed in range(len(self._teams))]

    def first_round(self) -> list[Any]:
        return list(self._lines)

    def reseeded(self, sides: Sequence[Array]) -> list[Any]:
        ranked = np.take_along_axis(np.array(sides), np.argsort(self._worse(sides), axis=0), 0)
        return [ranked[line or 0] for line in seeded_lines(len(sides))]

    def _worse(self, sides: Any) -> Array:
        return np.where(np.equal(sides, NOBODY), len(self._teams), sides)

    def meet(
        self,
        first: Any,
        second: Any,
        *,
        round: int,
        name: str,
        round_name: str = "",
        legs: int = 1,
        side: str | None = None,
        third_place: bool = False,
        first_is_home: bool = False,
        is_final: bool = False,
    ) -> Outcome:
        for seeds in (first, second):
            if seeds is not BYE and not third_place:
                self._note(self.reached[round_name or name], seeds, True)
        if first is BYE or second is BYE:
            return Outcome(second if first is BYE else first, BYE)
        keeps_its_order = first_is_home | (self._worse(first) < self._worse(second))
        home = np.where(keeps_its_order, first, second)
        away = np.where(keeps_its_order, second, first)
        best_of = series_length(self._settings, is_final, third_place)
        winner, loser = self._decide(home, away, legs, best_of)
        stage = 4 * round + 2 * (not third_place)
        self._note(self.how_far, loser, stage)
        self._note(self.how_far, winner, stage + 1)
        self._slot += 1
        return Outcome(winner, loser)

    def meet_again_if_second_won(
        self, first: Array, second: Array, *, winner: Array, round: int, name: str
    ) -> Array:
        is_played = (winner == second) & (first != NOBODY)
        sides = (np.where(is_played, seeds, NOBODY) for seeds in (first, second))
        again: Any = self.meet(*sides, round=round, name=name, first_is_home=True, is_final=True)
        return np.where(is_played, again.winner, winner)

    def _note(self, by_seed: Array, seeds: Array, value: int) -> None:
        runs = np.flatnonzero(seeds != NOBODY)
        by_seed[seeds[runs], runs] = value

    def _decide(self, home: Array, away: Array, legs: int, best_of: int) -> tuple[Any, Any]:
        """The winner and the loser."""
        ties = self._loaded.bracket.ties if self._loaded.phase.lines else ()
        tie = ties[self._slot] if self._slot < len(ties) else None
        if tie and tie.decided_by:
            loser = (tie.away if tie.winner == tie.home else tie.home) if tie.winner else None
            seeds = (self._seed_of.get(team or 0, NOBODY) for team in (tie.winner, loser))
            winner, beaten = (np.full(len(self._runs), seed) for seed in seeds)
            return winner, beaten
        teams = self._teams[home, self._runs], self._teams[away, self._runs]
        if best_of > 1:
            home_wins = self._series(tie, *teams, best_of)
        else:
            home_wins = self._legs(tie, *teams, legs)
        home_left, away_left = self._left_at[teams[0]], self._left_at[teams[1]]
        home_wins = np.where(home_left == away_left, home_wins, home_left > away_left)
        home_wins = (home_wins & (home != NOBODY)) | (away == NOBODY)
        if tie and tie.home and tie.away:
            self.home_wins[self._slot] = home_wins
        return np.where(home_wins, home, away), np.where(home_wins, away, home)

    def _game(
        self, tie: Tie | None, leg: int, host: Array, guest: Array, needs_winner: bool
    ) -> tuple[Any, Any]:
        """The host's score and the guest's."""
        for game in tie.played if tie else ():
            if game.leg == leg:
                return game.home_score, game.away_score
        key = self._loaded.phase.pk, self._slot, leg
        (scored,), (allowed,) = self._pools(needs_winner).play(host, guest, self._dice, [key])
        self._note_outcome(leg, DRAW - np.sign(scored - allowed))
        return scored, allowed

    def _note_outcome(self, leg: int, outcomes: Array) -> None:
        if fixture := self._fixtures.get((self._slot, leg)):
            self.outcomes[fixture] = outcomes

    def _host_wins_the_toss(self, leg: int) -> Any:
        """A shoot-out is an even chance, and so is overtime after two legs."""
        return self._dice.below(2, [(self._loaded.phase.pk, self._slot, leg, "toss")])[0] == 0

    def _host_wins(self, tie: Tie | None, leg: int, host: Array, guest: Array) -> Array:
        """A game that needs a winner."""
        scored, allowed = self._game(tie, leg, host, guest, needs_winner=True)
        host_wins = np.where(scored == allowed, self._host_wins_the_toss(leg), scored > allowed)
        self._note_outcome(leg, np.where(host_wins, HOME, AWAY))
        return host_wins

    def _series(self, tie: Tie | None, home: Array, away: Array, best_of: int) -> Any:
        """Whoever would win most of all its games is also the first to win enough."""
        played = tie.played if tie else ()
        wins, games = (tie.wins.home, sum(tie.wins)) if tie and tie.wins else (0, 0)
        legs = (leg for leg in count(1) if all(game.leg != leg for game in played))
        home_wins = np.full(len(home), wins)
        for leg in islice(legs, best_of - games):
            if leg % 2:
                home_wins += self._host_wins(tie, leg, home, away)
            else:
                home_wins += ~self._host_wins(tie, leg, away, home)
        return 2 * home_wins > best_of

    def _legs(self, tie: Tie | None, home: Array, away: Array, legs: int) -> Any:
        favours_the_seed = self._settings.level_tie == "better_seed"
        if legs == 1 and not favours_the_seed:
            return self._host_wins(tie, 1, home, away)
        allowed_away = scored_away = 0
        if legs > 1:
            allowed_away, scored_away = self._game(tie, 1, away, home, needs_winner=False)
        scored, allowed = self._game(tie, legs, home, away, needs_winner=False)
        lead = scored + scored_away - allowed - allowed_away
        if legs > 1 and self._settings.away_goals:
            lead = np.where(lead == 0, scored_away - allowed, lead)
        return np.where(lead == 0, favours_the_seed | self._host_wins_the_toss(legs), lead > 0)
