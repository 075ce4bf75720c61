"""Score Card Football, dealt by the engine."""

from random import Random

from games.engine.dealing import TURN_CARD, DealtGame, Turn, cards_of, shuffle
from games.engine.gridiron.referee import describe, write_record
from games.engine.gridiron.setup import Setup
from games.engine.gridiron.state import GridironState
from games.engine.gridiron.story import tell
from games.engine.gridiron.strategies import coach_by_the_score
from games.engine.records import Conditions, GridironRecord, MoveRecord
from games.engine.report import Names
from games.engine.story import Story

# To take the field goal, or to kick off, where a call is open instead.
NO_CALL: MoveRecord = {"type": "no_call"}


class DealtGridiron(DealtGame):
    def __init__(self, conditions: Conditions, reveal: str | None) -> None:
        self._conditions = conditions
        self._state = GridironState(Setup.of(conditions))
        first, *second = self._state.piles
        self.reveal = reveal or shuffle(self._state.piles)
        self._piles = [
            cards_of(self.reveal, "shoe", first),
            *(cards_of(self.reveal, "off_deck", pile, first.size) for pile in second),
        ]

    def turn(self, names: Names) -> Turn | None:
        state = self._state
        if state.finished:
            return None
        legal = [NO_CALL if state.is_waiting else TURN_CARD]
        if call := state.open_call():
            legal.append(MoveRecord(type=call))
        return Turn(state.side, describe(state, names), legal)

    def replay(self, move: MoveRecord) -> None:
        if move == TURN_CARD:
            self._state.turn(next(self._piles[self._state.pile_index]))
        elif move == NO_CALL:
            self._state.skip_call()
        else:
            self._state.call(move["type"])

    def engines_move(self) -> MoveRecord:
        call = self._state.open_call()
        if call and coach_by_the_score(self._state, call, Random(0)):
            return {"type": call}
        return NO_CALL if self._state.is_waiting else TURN_CARD

    def record(self) -> GridironRecord:
        return write_record(self._state, self._conditions)

    def story(self, so_far: Story, names: Names) -> Story:
        return tell(self._state, self._conditions, names)
