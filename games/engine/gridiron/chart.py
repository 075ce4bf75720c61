"""The chart, as data. Each step turns one card and takes the first row that fits.

"The team" is the side that turns the card. Both engines, `state.py` and `arrays.py`, run on this.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from games.engine.cards import JOKER, KING, SUIT_SYMBOLS, Card, read_cards


@dataclass(frozen=True)
class Play:
    """What a row does. With no `then`, the drive is over."""

    name: str
    text: str
    then: str | None = None
    points: int = 0
    other_points: int = 0
    # Bonuses to the rating: for the rest of this drive, and for each side's next drive.
    go_on: int = 0
    own_next: int = 0
    other_next: int = 0
    # Whether the other side turns the next card.
    other_turns: bool = False
    extra_drive: bool = False

    @property
    def worth(self) -> Literal["good", "plain", "bad"]:
        """To the side that turns the card."""
        is_in_range = self.then in ("field_goal", "goal_line")
        if self.points or self.go_on or self.extra_drive or is_in_range:
            return "good"
        loses_the_ball = self.other_turns and self.then != "kickoff"
        if loses_the_ball or self.other_points or self.name == "king_of_diamonds":
            return "bad"
        return "plain"


Fits = Callable[[Card, int], bool]
Row = tuple[Fits, Play]


@dataclass(frozen=True)
class Step:
    """`call` may be made first. A step with `no_card` only waits to hear whether it is."""

    prompt: str
    rows: tuple[Row, ...] = ()
    call: str | None = None
    no_card: Play | None = None
    # Whether its card is from the second pack, where the house keeps one.
    off_deck: bool = False


def on(listed: str, colour: str | None = None) -> Fits:
    """A row for these cards. One that is listed with no suit stands for all four."""
    cards = set(read_cards(listed))

    def fits(card: Card, rating: int) -> bool:
        if colour and colour != ("red" if card.is_red else "black"):
            return False
        return card in cards or Card(card.rank) in cards

    return fits


def otherwise(card: Card, rating: int) -> bool:
    return True


def even(card: Card, rating: int) -> bool:
    return card.rank % 2 == 0


TOUCHDOWN = Play("touchdown", "Touchdown, {team}!", "try", points=6)
RETURN_TOUCHDOWN = Play("return_touchdown", "Returned for a touchdown by {team}!", "try", points=6)
IN_RANGE = Play("field_goal_range", "Field goal range for {team}.", "field_goal")
FUMBLE = Play("fumble", "Fumble by {team}.", "fumble_return", other_turns=True)
INTERCEPTION = Play("interception", "Intercepted by {other}.", "pass_return", other_turns=True)
BLOCKED_PUNT = Play("blocked_punt", "Punt blocked by {other}.", "punt_return", other_turns=True)
BLOCKED_KICK = Play("blocked_kick", "Kick blocked by {other}.", "kick_return", other_turns=True)
PUNT = Play("punt", "Punt by {team}.", "punt_block")
FOURTH_DOWN = Play("fourth_down", "Fourth down for {team}, going for it.", "fourth_down")
SET_ASIDE = Play("joker_set_aside", "The joker is set aside.")


def _no_joker(step: str) -> Row:
    return (lambda card, rating: card == JOKER, replace(SET_ASIDE, then=step))


def _kings(fumble: Play, interception: Play, diamond_check: str) -> tuple[Row, ...]:
    return (
        (on("KH"), fumble),
        (on("KS KC"), interception),
        (on("KD"), Play("king_of_diamonds", "Turnover by {team}.", diamond_check)),
    )


def _diamond_check(name: str, fumble: Play, interception: Play) -> dict[str, Step]:
    rows = (_no_joker(name), (even, fumble), (otherwise, interception))
    return {name: Step("{team}, turnover: even is a fumble, odd an interception.", rows)}


def _drive(prompt: str, higher: Play, call: str | None = None) -> Step:
    rows: tuple[Row, ...] = (
        (on("JK"), Play("rare_play", "Rare play for {team}.", "rare_play")),
        *_kings(FUMBLE, INTERCEPTION, "turnover"),
        (lambda card, rating: card.rank <= rating and card.is_red, TOUCHDOWN),
        (
            lambda card, rating: card.rank <= min(rating, 2),
            Play("goal_line", "Close to the goal line for {team}.", "goal_line"),
        ),
        (lambda card, rating: card.rank <= rating, IN_RANGE),
        (
            lambda card, rating: card.rank == rating + 1 and card.rank < KING,
            Play("missed_field_goal", "Field goal missed by {team}.", "kick_block"),
        ),
        (otherwise, higher),
    )
    return Step("{team}, {drive}, " + prompt + "scores on {rating} or lower.", rows, call)


def _block_check(blocked: Play) -> Step:
    rows = ((on("8 9"), blocked), (otherwise, Play("not_blocked", "No block. The drive is over.")))
    return Step("{team}, block check: an 8 or 9 blocks the kick.", rows)


def _return_check(ranks: str, bonus: int) -> Step:
    recovered = Play("no_return", f"No return. {{team}} +{bonus} next drive.", own_next=bonus)
    prompt = f"{{team}}, return check: {ranks.replace(' ', ' or ')} is a touchdown."
    return Step(prompt, ((on(ranks), RETURN_TOUCHDOWN), (otherwise, recovered)), off_deck=True)


def _try(name: str, prompt: str, good: Row, worth: int, call: str | None = None) -> dict[str, Step]:
    """A try with its turnovers. However it ends, the touchdown's scorer kicks off."""
    fumble = replace(FUMBLE, name="try_fumble", then=f"{name}_fumble")
    interception = replace(INTERCEPTION, name="try_interception", then=f"{name}_interception")
    missed = Play("try_missed", "The try fails.", "kickoff")
    stopped = Play("try_not_returned", "No return.", "kickoff", other_turns=True)
    returned = replace(
        stopped, name="try_returned", text=f"Returned by {{team}} for {worth}.", points=worth
    )

    def return_check(rank: str) -> Step:
        prompt = f"{{team}}, return check: {rank} takes the try back for {worth}."
        return Step(prompt, ((on(rank), returned), (otherwise, stopped)), off_deck=True)

    rows = (*_kings(fumble, interception, f"{name}_turnover"), good, (otherwise, missed))
    return {
        name: Step(prompt, rows, call, off_deck=name == "two"),
        **_diamond_check(f"{name}_turnover", fumble, interception),
        f"{name}_fumble": return_check("2"),
        f"{name}_interception": return_check("Q"),
    }


# A call leads to the step of the same name.
CALLS = ("go", "two", "gamble", "onside")

STEPS: Mapping[str, Step] = {
    "drive": _drive("", PUNT, call="go"),
    "go": _drive("going for it, ", FOURTH_DOWN),
    "go_on": _drive("goes on and ", PUNT),
    "goal_line": Step(
        "{team}, goal line: J, Q, K or A is a touchdown, anything else a field goal.",
        ((on("J Q K A"), TOUCHDOWN), (otherwise, IN_RANGE)),
    ),
    "fourth_down": Step(
        "{team}, fourth down: 10, J or Q makes it.",
        (
            (on("10 J Q"), Play("fourth_down_made", "Made it! +1, go on.", "go_on", go_on=1)),
            (
                otherwise,
                Play("fourth_down_failed", "Stopped. {other} +1 next drive.", other_next=1),
            ),
        ),
        off_deck=True,
    ),
    "rare_play": Step(
        "{team}, rare play.",
        (
            _no_joker("rare_play"),
            (
                on("2 3 4 5"),
                Play("fourth_down_made", "Fourth down converted: +1, go on.", "go_on", go_on=1),
            ),
            (on("6 7", "red"), FUMBLE),
            (on("6 7", "black"), INTERCEPTION),
            (on("8 9"), replace(BLOCKED_PUNT, name="rare_blocked_punt")),
            (
                on("10 J Q K A"),
                Play("safety", "Safety! {other} 2, and +1 next.", other_points=2, other_next=1),
            ),
        ),
    ),
    **_diamond_check("turnover", FUMBLE, INTERCEPTION),
    "punt_block": _block_check(BLOCKED_PUNT),
    "kick_block": _block_check(BLOCKED_KICK),
    "fumble_return": _return_check("2", bonus=2),
    "pass_return": _return_check("Q", bonus=2),
    "punt_return": _return_check("A 2", bonus=2),
    "kick_return": _return_check("A 2", bonus=1),
    "field_goal": Step(
        "{team} may call gamble instead of the field goal.",
        call="gamble",
        no_card=Play("field_goal", "Field goal, {team}.", "kickoff", points=3),
    ),
    "gamble": Step(
        "{team}, gamble: even goes on at +2, odd loses the ball.",
        (
            _no_joker("gamble"),
            (even, Play("gamble_won", "The gamble pays: +2, go on.", "go_on", go_on=2)),
            (otherwise, Play("gamble_lost", "The gamble fails. {other} +1 next.", other_next=1)),
        ),
        off_deck=True,
    ),
    **_try(
        "try",
        "{team}, extra point: good on anything but a king or a joker.",
        (
            lambda card, rating: card != JOKER,
            Play("extra_point", "The extra point is good.", "kickoff", points=1),
        ),
        worth=1,
        call="two",
    ),
    **_try(
        "two",
        "{team}, two-point try: good on 10, J, Q or A.",
        (on("10 J Q A"), Play("two_points", "The two-point try is good.", "kickoff", points=2)),
        worth=2,
    ),
    "kickoff": Step("{team} may call onside.", call="onside", no_card=Play("kickoff", "")),
    "onside": Step(
        "{team}, onside kick: 10 or Q recovers it.",
        (
            (
                on("10 Q"),
                Play("onside_recovered", "Recovered! Extra drive for {team}.", extra_drive=True),
            ),
            (otherwise, Play("onside_lost", "Not recovered. {other} +2 next drive.", other_next=2)),
        ),
    ),
}


def call_is_allowed(call: str, fourth_quarter: bool, margin: int) -> bool:
    """`margin` is the team's lead, before the points of a field goal that it may give up."""
    if call == "gamble":
        return fourth_quarter and margin < 0
    return fourth_quarter or call != "onside"


@cache
def read(step: str, card: Card, rating: int) -> Play:
    return next(play for fits, play in STEPS[step].rows if fits(card, rating))


def suit_decides(step: str, rank: int, rating: int) -> bool:
    return len({read(step, Card(rank, suit), rating) for suit in SUIT_SYMBOLS}) > 1
