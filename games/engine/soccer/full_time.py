"""Whether two hands could be lying on the table at full time."""

from collections.abc import Mapping, Sequence
from itertools import product

from games.engine.cards import JACK, KING, QUEEN, Card
from games.engine.records import Side
from games.engine.report import SIDES, Names
from games.engine.soccer.scoring import HAND_SIZE

OF_EACH_RANK, TURNS_EACH = 4, 3
# Fewer than this is legal, but far more often a game that is half entered.
FEWEST_USUAL_CARDS = 7


def why_hands_look_wrong(hands: Mapping[Side, Sequence[Card]], names: Names) -> str | None:
    ranks = {side: [card.rank for card in hands[side]] for side in SIDES}
    for side in SIDES:
        if (jacks := ranks[side].count(JACK)) > 1:
            return f"{names.team(side)} has {jacks} jacks, but a second jack is sent off at once."
    is_short = any(len(hands[side]) < FEWEST_USUAL_CARDS for side in SIDES)
    if is_short or not _sizes_can_be_explained(ranks["home"], ranks["away"]):
        short = (side for side in SIDES if len(ranks[side]) < HAND_SIZE)
        return " ".join(f"{names.team(s)} has {len(ranks[s])} of {HAND_SIZE} cards." for s in short)
    return None


def _sizes_can_be_explained(home: Sequence[int], away: Sequence[int]) -> bool:
    """A red card costs its side one card. A defence costs two, and the other side one."""
    on_table = [*home, *away]
    most_defences = sum(max(0, OF_EACH_RANK - on_table.count(rank)) // 2 for rank in (QUEEN, KING))
    for home_defences, away_defences in product(range(TURNS_EACH + 1), repeat=2):
        home_reds = HAND_SIZE - len(home) - 2 * home_defences - away_defences
        away_reds = HAND_SIZE - len(away) - 2 * away_defences - home_defences
        if home_reds < 0 or away_reds < 0 or home_defences + away_defences > most_defences:
            continue
        if _jacks_needed(home, home_reds) + _jacks_needed(away, away_reds) <= OF_EACH_RANK:
            return True
    return False


def _jacks_needed(ranks: Sequence[int], red_cards: int) -> int:
    if red_cards:
        return red_cards + 1  # It has held one more jack, which may have left since.
    return 1 if JACK in ranks else 0
