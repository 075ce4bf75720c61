"""The players that the engine fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from games.engine.cards import JOKER_RANK
from games.engine.chance import pick
from games.engine.report import OTHER
from games.engine.soccer.scoring import NUMBER_RANKS, Counts, goals_added
from games.engine.soccer.state import (
    DEFENDING_RANKS,
    TURNS,
    Defend,
    Move,
    Pass,
    SoccerState,
    Substitute,
)

Strategy = Callable[[SoccerState, Random], Move]


def play_at_random(state: SoccerState, rng: Random) -> Move:
    return pick(state.legal_moves(), rng)


@dataclass(frozen=True)
class LookAhead:
    """Picks the move that most raises its expected goals over the opponent's.

    It sees what a player sees: both hands and the discards, never the order of the pack.
    """

    goals_added: Callable[[Counts, int, int], int] = goals_added

    def __call__(self, state: SoccerState, rng: Random) -> Move:
        hand = state.hands[state.side]
        free_ranks = hand.free_ranks()
        if not free_ranks:
            return Pass()
        turns_after = TURNS - state.turns_taken - 1
        own_turns_after = turns_after // 2
        their_turns = (turns_after + 1) // 2

        outlook_now = self._outlook(state, hand.counts)
        outlook_without = {
            rank: self._outlook(state, hand.counts, rank) if rank <= 10 else outlook_now
            for rank in free_ranks
        }

        def ease_of_discarding(rank: int) -> tuple[int, ...]:
            """Among equals, a lone picture card goes first and a defending pair next."""
            distance_from_middle = abs(2 * rank - 11)
            return outlook_without[rank], rank > 10, -hand.counts[rank], distance_from_middle, rank

        discard = max(free_ranks, key=ease_of_discarding)
        lost_each_turn = outlook_now - outlook_without[discard]
        substitution_gain = outlook_without[discard] - lost_each_turn * own_turns_after

        if defence := self._defence(state, their_turns, substitution_gain):
            return defence
        if state.may_pass and substitution_gain < 0:
            return Pass()
        return Substitute(hand.cards_of(discard)[0])

    def _defence(self, state: SoccerState, their_turns: int, gain_to_beat: int) -> Defend | None:
        """The best one, if it costs the opponent more than `gain_to_beat`."""
        hand, their_hand = state.hands[state.side], state.hands[OTHER[state.side]]
        pair_ranks = [rank for rank in DEFENDING_RANKS if hand.counts[rank] >= 2]
        if not pair_ranks or not their_turns:
            return None
        outlook_without = {
            rank: self._outlook(state, their_hand.counts, rank)
            for rank in their_hand.free_ranks()
            if rank <= 10
        }
        if not outlook_without:
            return None
        target = min(outlook_without, key=lambda rank: outlook_without[rank])
        lost_each_turn = self._outlook(state, their_hand.counts) - outlook_without[target]
        if lost_each_turn * their_turns <= gain_to_beat:
            return None
        first, second = hand.cards_of(pair_ranks[0])[:2]
        return Defend((first, second), their_hand.cards_of(target)[0])

    def _outlook(self, state: SoccerState, counts: Counts, without: int | None = None) -> int:
        """The goals that one draw would add, summed over every card still in the pack."""
        if without:
            counts = list(counts)
            counts[without] -= 1
        unseen = state.pack.left_by_rank
        goals = unseen[JOKER_RANK]
        for rank in NUMBER_RANKS:
            if unseen[rank]:
                goals += unseen[rank] * self.goals_added(counts, rank, state.four_of_a_kind_goals)
        return goals


STRATEGIES: Mapping[str, Strategy] = {"standard": LookAhead(), "random": play_at_random}
