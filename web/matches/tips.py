"""One line on each rule, for the moment when it comes up. A phone shows each of them once."""

from collections.abc import Sequence

from games.engine.records import MoveRecord
from games.engine.story import Story

# By the move that is open, the step that comes next, or the play that was just seen.
TIPS = {
    "penalty_taker": "A joker is a goal at once. You only choose who scores it.",
    "substitute": (
        "Three of a kind, or a run of three, from ace to ten is a goal. A card counts in every"
        " goal that it fits."
    ),
    "defend": "You can defend: give up two kings or two queens to remove one of their free cards.",
    "red_card": "Two jacks are a red card: one leaves, and is not replaced.",
    "shootout": "The kicker turns a card. The goalkeeper saves with an equal or higher one.",
    "drive": (
        "On a green rank, a red card is a touchdown and a black one a field goal. A king loses the"
        " ball."
    ),
    "go": (
        "Go for it, and a punt becomes one more chance. If that fails, their next drive is easier."
    ),
    "punt_block": "After a punt, one more card says whether the other side has blocked it.",
    "rare_play": "A joker needs a second card. 2 to 5 drives on, and the rest lose the ball.",
    "two": "The extra point is nearly sure. A try for two works on 4 ranks of 13.",
    "gamble": "A gamble gives up 3 points for an even chance to drive on.",
    "onside": (
        "An onside kick wins another drive on 2 ranks of 13. Otherwise their drive is easier."
    ),
}


def tips_for(story: Story, legal: Sequence[MoveRecord]) -> dict[str, str]:
    topics = {move["type"] for move in legal}
    if story.outlook:
        topics.add(story.outlook.step)
    if any(line.play == "red_card" for passage in story.passages for line in passage.lines):
        topics.add("red_card")
    return {topic: tip for topic, tip in TIPS.items() if topic in topics}
