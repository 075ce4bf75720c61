"""What just happened, as the middle of the card table shows it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.gridiron.setup import QUARTERS
from games.engine.records import Side
from games.engine.report import SIDES, Names
from games.engine.story import Line, Passage, Story

# A play that is not here is headed by its own name, such as "Punt".
_HEADLINES = {
    "substitute": "Swapped",
    "defend": "Defended",
    "shootout_kick": "The kick",
    "shootout_goal": "Goal!",
    "shootout_save": "Saved!",
    "go": "Going for it",
    "two": "Going for two",
    "onside": "Onside kick",
    "touchdown": "Touchdown!",
    "return_touchdown": "Touchdown!",
    "field_goal": "Field goal!",
    "king_of_diamonds": "Turnover",
    "fourth_down_made": "First down",
    "rare_blocked_punt": "Blocked punt",
    "try_fumble": "Fumble",
    "try_interception": "Interception",
    "try_not_returned": "No return",
}
# The last of these plays in a drive, or in a kick of a shoot-out, is what it came to.
_OUTCOMES = {
    "touchdown": "touchdown",
    "field_goal": "field goal",
    "missed_field_goal": "missed field goal",
    "punt": "punt",
    "blocked_punt": "punt blocked",
    "rare_blocked_punt": "punt blocked",
    "blocked_kick": "kick blocked",
    "fumble": "fumble",
    "interception": "pass intercepted",
    "return_touchdown": "gave up a touchdown",
    "safety": "gave up a safety",
    "fourth_down_failed": "stopped on fourth down",
    "gamble_lost": "lost the gamble",
    "shootout_goal": "goal",
    "shootout_save": "kick saved",
}
# The game has no yards. These only say where to draw the ball, from a side's own goal line.
_YARDS = {
    **dict.fromkeys(("touchdown", "return_touchdown", "two_points", "try_returned"), 105),
    **dict.fromkeys(
        ("goal_line", "two", "extra_point", "try_missed", "try_fumble", "try_interception"), 97
    ),
    **dict.fromkeys(("field_goal_range", "field_goal", "gamble", "gamble_won", "gamble_lost"), 80),
    "missed_field_goal": 65,
    "go": 25,
}
KICK_OFF, MIDFIELD, END_ZONE, FIELD = 25, 50, 10, 120


class Spotlight(NamedTuple):
    headline: str
    text: str
    card: str = ""
    needed: str = ""
    is_score: bool = False


class Ball(NamedTuple):
    """Along a field of 120, with the home side's end zone first."""

    start: int
    end: int


def spotlight_on(story: Story, names: Names) -> Spotlight:
    told = [passage for passage in story.passages if passage.lines]
    if not told:
        first = names.team(story.passages[0].side or "away")
        return Spotlight("Kick-off", f"{first} have the ball first. One card decides each drive.")
    if not story.hands:
        return _gridiron_play(told[-1].lines, names)
    if told[-1].period == "First half":
        home, away = told[-1].score
        return Spotlight(
            "Half time", f"The deal made it {home}–{away}. Now each side has three turns."
        )
    return _soccer_move(told[-1].lines)


def _headline(line: Line) -> str:
    return _HEADLINES.get(line.play) or line.play.replace("_", " ").capitalize()


def outcome_of(passage: Passage) -> str:
    """For a passage that is over."""
    return next(_OUTCOMES[line.play] for line in reversed(passage.lines) if line.play in _OUTCOMES)


def last_act(story: Story, names: Names) -> str:
    """Of a finished game. A drive's own last line may promise a next drive."""
    last = next(passage for passage in reversed(story.passages) if passage.lines)
    if story.hands or not last.side:
        return spotlight_on(story, names).text
    return f"{names.team(last.side)}: {outcome_of(last)}."


def _gridiron_play(lines: Sequence[Line], names: Names) -> Spotlight:
    last = lines[-1]
    # A field goal is shown with the card that earned it.
    turned = lines[-2] if last.play == "field_goal" else last
    # The prompt beside it is often for the other side already.
    whose = names.team(last.side) if last.side else ""
    text = last.text if whose in last.text else f"{whose}: {last.text}"
    return Spotlight(
        _headline(last), text, "".join(turned.cards), turned.needed, last.kind == "score"
    )


def _soccer_move(lines: Sequence[Line]) -> Spotlight:
    move = lines[0]
    goals = sum(line.kind == "score" for line in lines)
    headline = _headline(lines[-1])
    if goals:
        headline = "Goal!" if goals == 1 else f"Goal ×{goals}"
    card = move.cards[-1] if move.cards else ""
    text = (
        f"{move.text} That makes {goals} goals."
        if goals > 1
        else " ".join(line.text for line in lines)
    )
    return Spotlight(headline, text, card, is_score=goals > 0)


def ball_in(story: Story) -> Ball:
    latest_drive = next(
        (passage.lines for passage in reversed(story.passages) if passage.lines), ()
    )
    side: Side | None = story.passages[0].side
    yards = KICK_OFF
    for line in latest_drive:
        if line.play in _YARDS:
            yards = _YARDS[line.play]
        elif line.side != side:  # The ball has changed hands.
            yards = MIDFIELD
        else:
            yards = max(yards, MIDFIELD)
        side = line.side
    start = END_ZONE + KICK_OFF
    end = END_ZONE + yards
    return Ball(start, end) if side == "home" else Ball(FIELD - start, FIELD - end)


def points_by_quarter(passages: Sequence[Passage]) -> dict[Side, list[int | None]]:
    """None for a quarter that has not begun. All overtimes share a fifth column."""
    score_after = {}
    for passage in passages:
        column = passage.period if passage.period.startswith("Quarter") else "Overtime"
        score_after[column] = passage.score
    points: dict[Side, list[int | None]] = {"home": [], "away": []}
    for before, after in pairwise([(0, 0), *score_after.values()]):
        points["home"].append(after[0] - before[0])
        points["away"].append(after[1] - before[1])
    not_begun = [None] * (QUARTERS - len(score_after))
    return {side: [*points[side], *not_begun] for side in SIDES}
