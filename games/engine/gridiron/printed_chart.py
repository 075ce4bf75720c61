"""The chart in words, for people to play from. It is read from the data that referees them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.engine.cards import JOKER, KING, RANK_CODES, SUITED_CARDS, Card
from games.engine.gridiron.chart import STEPS, Play, read
from games.engine.gridiron.ratings import BANDS, HIGHEST_RATING, LOWEST_RATING

# The steps that get a box of their own. The tries' diamond checks are the same as `turnover`.
TITLES = {
    "goal_line": "Goal line",
    "fourth_down": "Fourth down",
    "rare_play": "Rare play",
    "turnover": "King of diamonds",
    "punt_block": "Punt block",
    "kick_block": "Field goal block",
    "fumble_return": "Fumble return",
    "pass_return": "Interception return",
    "punt_return": "Blocked punt return",
    "kick_return": "Blocked field goal return",
    "try": "Extra point",
    "two": "Two-point try",
    "try_fumble": "Fumble on an extra point",
    "try_interception": "Interception on an extra point",
    "two_fumble": "Fumble on a two-point try",
    "two_interception": "Interception on a two-point try",
    "gamble": "Gamble",
    "onside": "Onside kick",
}
_NAMES = {
    "field_goal_range": "Field goal",
    "joker_set_aside": "Turn again",
    "rare_blocked_punt": "Blocked punt",
    "try_fumble": "Fumble",
    "try_interception": "Interception",
    "try_missed": "No good",
    "try_not_returned": "No return",
    "try_returned": "Returned",
    "king_of_diamonds": "Turnover",
    "extra_point": "Good",
    "two_points": "Good",
    "not_blocked": "No block",
}
# What a drive card can be, besides a joker or a king.
DRIVE_RESULTS = ("touchdown", "goal_line", "field_goal_range", "missed_field_goal", "punt")


class Box(NamedTuple):
    title: str
    # Pairs of the cards and what they do.
    rows: Sequence[tuple[str, str]]
    off_deck: bool = False


def rating_bands() -> list[tuple[str, int, int]]:
    """The averages, the offense and the defense."""
    rows = []
    up_to = " or more"
    for lowest, offense, defense in BANDS:
        rows.append((f"{lowest}{up_to}", offense, defense))
        up_to = f"–{lowest - 1}"
    return rows


@cache
def drive_cards() -> dict[int, list[str]]:
    """By rating, the cards for each of `DRIVE_RESULTS`."""
    table = {}
    for rating in range(LOWEST_RATING, HIGHEST_RATING + 1):
        by_name = {play.name: cards for play, cards in _cards_by_play("drive", rating).items()}
        table[rating] = [_in_words(by_name.get(name, [])) or "–" for name in DRIVE_RESULTS]
    return table


@cache
def boxes() -> list[Box]:
    cards_by_play = _cards_by_play("drive", HIGHEST_RATING // 2)
    plays = {play.name: play for play in cards_by_play}
    rows = []
    for result in DRIVE_RESULTS:
        name = _name(plays[result])
        rows.append((name, _effect(plays[result], "drive").removeprefix(name).lstrip(": ")))
    for play, cards in cards_by_play.items():
        if cards[0].rank >= KING:
            rows.append((_in_words(cards), _effect(play, "drive")))
    return [Box("What follows a drive card", rows), *(_box(step) for step in TITLES)]


def _box(step: str) -> Box:
    plays = _cards_by_play(step, LOWEST_RATING)
    rows = [(_in_words(cards), _effect(play, step)) for play, cards in plays.items()]
    if len(list(plays.values())[-1]) > len(SUITED_CARDS) / 2:
        rows[-1] = ("Any other", rows[-1][1])
    return Box(TITLES[step], rows, STEPS[step].off_deck)


def _cards_by_play(step: str, rating: int) -> dict[Play, list[Card]]:
    cards = defaultdict(list)
    for card in (*SUITED_CARDS, JOKER):
        cards[read(step, card, rating)].append(card)
    return {play: cards[play] for _, play in STEPS[step].rows if play in cards}


def _name(play: Play) -> str:
    return _NAMES.get(play.name, play.name.replace("_", " ").capitalize())


def _effect(play: Play, step: str) -> str:
    """Such as "Touchdown: 6 points → Extra point"."""
    next_step = play.then if play.then != step else None
    points = play.points
    if next_step and (automatic := STEPS[next_step].no_card):
        points += automatic.points
    parts = []
    if points:
        parts.append("1 point" if points == 1 else f"{points} points")
    if play.other_points:
        parts.append(f"{play.other_points} points to the opponent")
    if play.go_on:
        parts.append(f"+{play.go_on}, and a new drive card")
    if play.own_next:
        parts.append(f"+{play.own_next} next drive")
    if play.other_next:
        parts.append(f"opponent +{play.other_next} next drive")
    if play.extra_drive:
        parts.append("an extra drive at once")

    text = _name(play)
    if parts:
        text += ": " + ", ".join(parts)
    if next_step and next_step.endswith("turnover"):
        text += f" → {TITLES['turnover']}"
    elif next_step in TITLES:
        text += f" → {TITLES[next_step]}"
    return text


def _in_words(cards: Sequence[Card]) -> str:
    """Such as "red A–6", "10, J, Q, A" or "K♥"."""
    suits_by_rank: dict[int, set[str]] = defaultdict(set)
    for card in cards:
        suits_by_rank[card.rank].add(card.suit)
    parts = []
    for suits, colour in (({"S", "H", "D", "C"}, ""), ({"H", "D"}, "red "), ({"S", "C"}, "black ")):
        if ranks := sorted(rank for rank in suits_by_rank if suits_by_rank[rank] == suits):
            parts.append(colour + _ranks_in_words(ranks))
    parts += [str(card) for card in cards if len(suits_by_rank[card.rank]) == 1]
    return ", ".join(parts)


def _ranks_in_words(ranks: Sequence[int]) -> str:
    """Three or more in a row become a span, such as "A–6"."""
    runs: list[list[str]] = []
    for rank in ranks:
        if rank - 1 not in ranks:
            runs.append([])
        runs[-1].append(RANK_CODES[rank])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)
