"""A game in progress: who acts, which calls are open, and what a card or a call does."""

from copy import copy
from typing import NamedTuple

from games.engine.cards import JOKER, Card
from games.engine.errors import IllegalGame
from games.engine.gridiron import chart
from games.engine.gridiron.chart import Play, Step
from games.engine.gridiron.ratings import within_range
from games.engine.gridiron.setup import DRIVE_ORDER, QUARTERS, Drive, Setup
from games.engine.records import Side, is_level
from games.engine.report import OTHER, SIDES

CALL_PLAYS = {
    "go": Play("go", "{team} will go for it on fourth down.", "go"),
    "two": Play("two", "{team} will try for two.", "two"),
    "gamble": Play("gamble", "{team} will give up the field goal and gamble.", "gamble"),
    "onside": Play("onside", "Onside kick by {team}.", "onside"),
}


class Happening(NamedTuple):
    play: Play
    side: Side
    period: int
    card: Card | None
    # The step and the score rating that its card was read against.
    step: str
    rating: int


class BegunDrive(NamedTuple):
    drive: Drive
    rating: int
    # The index of its first happening.
    start: int


class GridironState:
    period: int
    side: Side
    step_name: str
    _bonus: int

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.piles = setup.new_piles()
        self.begun: tuple[BegunDrive, ...] = ()
        self.happenings: list[Happening] = []
        self.scores = dict.fromkeys(SIDES, 0)
        self.finished = False
        self.drives = setup.drives
        self.drive_index = 0
        self.next_bonus = dict.fromkeys(SIDES, 0)
        self._start_drive(self.drives[0])

    @property
    def step(self) -> Step:
        return chart.STEPS[self.step_name]

    @property
    def pile_index(self) -> int:
        """Of the pile that this step's card comes from."""
        return len(self.piles) - 1 if self.step.off_deck else 0

    @property
    def rating(self) -> int:
        return within_range(self.setup.base(self.side) + self._bonus)

    @property
    def margin(self) -> int:
        return self.scores[self.side] - self.scores[OTHER[self.side]]

    @property
    def is_waiting(self) -> bool:
        """Whether the game only waits to hear a call, and would move on with no card."""
        return not self.finished and self.step.no_card is not None

    def open_call(self) -> str | None:
        call = None if self.finished else self.step.call
        if call and chart.call_is_allowed(call, self.period == QUARTERS, self.margin):
            return call
        return None

    def states_after_skipped_calls(self) -> list["GridironState"]:
        """This state, then the one that follows each waiting call if it is not made.

        The last of them needs a card or is the end of the game.
        """
        states = [self]
        while states[-1].is_waiting:
            ahead = copy(states[-1])
            ahead.happenings = list(ahead.happenings)
            ahead.scores = dict(ahead.scores)
            ahead.next_bonus = dict(ahead.next_bonus)
            ahead.skip_call()
            states.append(ahead)
        return states

    def skip_call(self) -> None:
        """Moves on from a waiting call that is not made."""
        if self.is_waiting and self.step.no_card:
            self._apply(self.step.no_card)

    def call(self, call: str) -> None:
        """Makes a call, or raises `IllegalGame` and changes nothing."""
        if self.open_call() != call:
            if all(ahead.open_call() != call for ahead in self.states_after_skipped_calls()):
                raise IllegalGame("call_not_allowed", f"{call} cannot be called here.")
            while self.open_call() != call:
                self.skip_call()
        self._apply(CALL_PLAYS[call])

    def turn(self, card: Card) -> None:
        """Turns a card, or raises `IllegalGame` and changes nothing."""
        ahead = self.states_after_skipped_calls()[-1]
        if ahead.finished:
            raise IllegalGame("game_over", f"the game is over before the {card}.")
        if (
            not card.suit
            and card != JOKER
            and chart.suit_decides(ahead.step_name, card.rank, ahead.rating)
        ):
            raise IllegalGame("suit_needed", f"the {card} needs its suit, such as {card.code}H.")
        self.piles[ahead.pile_index].take(card)
        while self.is_waiting:
            self.skip_call()
        rating = self.rating
        self._apply(chart.read(self.step_name, card, rating), card, rating)

    def _apply(self, play: Play, card: Card | None = None, rating: int = 0) -> None:
        side, other = self.side, OTHER[self.side]
        self.happenings.append(Happening(play, side, self.period, card, self.step_name, rating))
        self.scores[side] += play.points
        self.scores[other] += play.other_points
        self._bonus += play.go_on
        self.next_bonus[side] += play.own_next
        self.next_bonus[other] += play.other_next
        if play.other_turns:
            self.side = other
        if play.extra_drive:
            if self.setup.onside_takes_drive:
                self._drop_next_drive_of(other)
            self._start_drive(Drive(self.period, side, "onside"))
        elif play.then is None:
            self._end_drive()
        else:
            self.step_name = play.then
            if self.is_waiting and not self.open_call():
                self.skip_call()

    def _drop_next_drive_of(self, side: Side) -> None:
        for index in range(self.drive_index + 1, len(self.drives)):
            if self.drives[index].side == side:
                self.drives = self.drives[:index] + self.drives[index + 1 :]
                return

    def _start_drive(self, drive: Drive) -> None:
        self.period, self.side, _ = drive
        self._bonus = self.next_bonus[drive.side]
        self.next_bonus[drive.side] = 0
        self.step_name = "drive"
        self.begun += (BegunDrive(drive, self.rating, len(self.happenings)),)

    def _end_drive(self) -> None:
        if self.drive_index + 1 == len(self.drives):
            is_tied = is_level(self.scores["home"], self.scores["away"], self.setup.first_leg)
            if not (is_tied and self.setup.goes_on_if_level(self.period)):
                self.finished = True
                return
            self.drives += tuple(Drive(self.period + 1, side) for side in DRIVE_ORDER)
        self.drive_index += 1
        self._start_drive(self.drives[self.drive_index])
