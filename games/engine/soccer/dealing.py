"""Card Football, dealt by the engine."""

from collections.abc import Collection
from dataclasses import replace
from itertools import islice
from random import Random

from games.engine.cards import JOKER_RANK, codes
from games.engine.dealing import TURN_CARD, DealtGame, Turn, cards_of, later_shuffles, shuffle
from games.engine.records import (
    Conditions,
    MoveRecord,
    Side,
    SoccerRecord,
    is_level,
    state_conditions,
)
from games.engine.report import OTHER, SIDES, Names
from games.engine.soccer.notation import read_move, write_move
from games.engine.soccer.referee import move_prompt
from games.engine.soccer.scoring import HAND_SIZE
from games.engine.soccer.shootout import Shootout, next_kick
from games.engine.soccer.state import SoccerState, new_pack
from games.engine.soccer.strategies import STRATEGIES
from games.engine.story import Line, Story


class DealtSoccer(DealtGame):
    def __init__(
        self, conditions: Conditions, reveal: str | None, choosers: Collection[Side]
    ) -> None:
        self.reveal = reveal or shuffle([new_pack()])
        self._conditions = conditions
        self._pack = cards_of(self.reveal, "pack", new_pack())
        self._kicks = later_shuffles(self.reveal, "shootout", new_pack())
        self._dealt = {side: list(islice(self._pack, HAND_SIZE)) for side in SIDES}
        self._state = SoccerState.under(conditions["house_rules"], self._dealt)
        self._shootout = Shootout()
        self._moves: list[MoveRecord] = []
        self._choosers = choosers
        self._takers: dict[Side, list[int]] = {"home": [], "away": []}

    def _owes_a_taker(self) -> Side | None:
        """The side that must name a penalty taker. It is asked on its turn, or just after it."""
        state = self._state
        sides_to_ask = [OTHER[state.side], state.side] if self._moves else [state.side]
        for side in sides_to_ask:
            jokers = state.hands[side].counts[JOKER_RANK]
            if side in self._choosers and len(self._takers[side]) < jokers:
                return side
        return None

    def turn(self, names: Names) -> Turn | None:
        state, conditions = self._state, self._conditions
        if side := self._owes_a_taker():
            takers = [MoveRecord(type="penalty_taker", number=n) for n in range(1, HAND_SIZE + 1)]
            return Turn(side, f"A penalty for {names.team(side)}. Who takes it?", takers)
        if not state.finished:
            legal = [write_move(move) for move in state.legal_moves()]
            return Turn(state.side, move_prompt(state, names), legal)
        is_tied = is_level(state.score("home"), state.score("away"), conditions.get("first_leg"))
        if conditions["needs_winner"] and is_tied and not self._shootout.finished:
            kick = next_kick(self._shootout, names)
            return Turn(kick.side, kick.prompt, [TURN_CARD])
        return None

    def replay(self, move: MoveRecord) -> None:
        if side := self._owes_a_taker():
            self._takers[side].append(move["number"])
        elif self._state.finished:
            self._shootout.turn(next(self._kicks))
        else:
            made = move | {"draw": next(self._pack).code} if "discard" in move else move
            self._state.apply(read_move(made))
            self._moves.append(made)

    def engines_move(self) -> MoveRecord:
        if self._state.finished:
            return TURN_CARD
        return write_move(STRATEGIES["standard"](self._state, Random(0)))

    def story(self, so_far: Story, names: Names) -> Story:
        """The record credits the usual taker until one is chosen, which the story must not."""
        takers_left = {side: len(self._takers[side]) for side in self._choosers}

        def without_unchosen_taker(line: Line) -> Line:
            if line.play != "penalty" or line.side is None or line.side not in takers_left:
                return line
            if takers_left[line.side] > 0:
                takers_left[line.side] -= 1
                return line
            return line._replace(text=f"The joker is a penalty for {names.team(line.side)}.")

        passages = [
            passage._replace(lines=[without_unchosen_taker(line) for line in passage.lines])
            for passage in so_far.passages
        ]
        return replace(so_far, passages=passages)

    def record(self) -> SoccerRecord:
        record: SoccerRecord = {
            "kind": "soccer_deal",
            "home_hand": codes(self._dealt["home"]),
            "away_hand": codes(self._dealt["away"]),
            "moves": list(self._moves),
            "home_penalty_takers": list(self._takers["home"]),
            "away_penalty_takers": list(self._takers["away"]),
        }
        state_conditions(record, self._conditions)
        if self._shootout.cards:
            record["shootout"] = {"cards": codes(self._shootout.cards)}
        return record
