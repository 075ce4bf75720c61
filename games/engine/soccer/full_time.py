"""Whether two hands could be lying on the table at full time."""

from collections.abc import Mapping, Sequence
from itertools import product

from games.engine.cards import JACK, KING, Card
from games.engine.records import Side
from games.engine.report import SIDES, Names
from games.engine.soccer.scoring import HAND_SIZE

QUEEN = KING - 1
OF_EACH_RANK, TURNS_EACH = 4, 3
# Fewer than this is legal, but far more often a game that is half entered.
FEWEST_USUAL_CARDS = 7


def why_hands_look_wrong(hands: Mapping[Side, Sequence[Card]], names: Names) -> str | None:
    ranks = {side: [card.rank for card in hands[side]] for side in SIDES}
    for side in SIDES:
        if (jacks := ranks[side].count(JACK)) > 1:
            return f"{names.team(side)} has {jacks} jacks, but a second jack is sent off at once."
    is_short = any(len(own) < FEWEST_USUAL_CARDS for own in ranks.values())
    if is_short or not _sizes_can_be_explained(ranks["home"], ranks["away"]):
        short = (side for side in SIDES if len(ranks[side]) < HAND_SIZE)
        return " ".join(f"{names.team(s)} has {len(ranks[s])} of {HAND_SIZE} cards." for s in short)
    return None


def _sizes_can_be_explained(home: Sequence[int], away: Sequence[int]) -> bool:
    """A red card costs its side one card. A defence costs two, and the other side one."""
    table = [*home, *away]
    pairs = sum(max(0, OF_EACH_RANK - table.count(rank)) // 2 for rank in (QUEEN, KING))
    for by_home, by_away in product(range(TURNS_EACH + 1), repeat=2):
        reds = (
            HAND_SIZE - len(home) - 2 * by_home - by_away,
            HAND_SIZE - len(away) - 2 * by_away - by_home,
        )
        # A side with a red card has held one more jack, which may have left since.
        jacks = sum(
            red + (red > 0 or JACK in own) for red, own in zip(reds, (home, away), strict=True)
        )
        if min(reds) >= 0 and jacks <= OF_EACH_RANK and by_home + by_away <= pairs:
            return True
    return False
