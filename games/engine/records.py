"""The plain data that goes into the engine. All of it is JSON, as the API takes it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict, TypeGuard, cast

Side = Literal["home", "away"]
WalkoverWinner = Side | Literal["neither"]
# A list of cards, or one string with spaces or commas between them.
CardList = str | Sequence[str]


class HouseRules(TypedDict, total=False):
    """Each game has its own, and refuses those of the other."""

    four_of_a_kind_goals: int
    may_pass: bool
    drives_per_quarter: int
    drives: list[int] | None
    coach: Literal["standard", "conventional"]
    off_deck: Literal["shared", "separate"]
    onside_takes_drive: bool
    league_overtime: bool
    home_extra_quarters: list[int]
    favorite_extra_quarters: list[int]
    ratings_from: Literal["team", "season"]


# At these values a record leaves them out, so that a seed gives the record that it always has.
UNSTATED_RULES: HouseRules = {
    "may_pass": False,
    "drives": None,
    "coach": "standard",
    "off_deck": "shared",
    "onside_takes_drive": False,
    "league_overtime": False,
}


class Rating(TypedDict):
    offense: int
    defense: int


class FirstLeg(TypedDict):
    """What this game's home and away sides scored in the first leg of their tie."""

    home: int
    away: int
    away_goals: bool


class RecordedConditions(TypedDict, total=False):
    """The conditions that a record with cards may state for itself."""

    house_rules: HouseRules
    needs_winner: bool
    ratings: Mapping[Side, Rating]
    favorite: Side | None
    # With this, it is the tie that needs a winner, and the game's outcome is by its own score.
    first_leg: FirstLeg
    neutral: bool


class Conditions(RecordedConditions, total=False):
    """What a game is played under. It supplies whatever the record leaves out."""

    home_penalty_taker: int
    away_penalty_taker: int
    # The takers named by the result that is being corrected.
    home_earlier_takers: Sequence[int]
    away_earlier_takers: Sequence[int]


class ShootoutRecord(TypedDict, total=False):
    """Either the cards in the order turned, or the two scores."""

    cards: CardList
    home: int
    away: int


class ShirtGoals(TypedDict):
    number: int
    goals: int


class MoveRecord(TypedDict):
    """A soccer move or a gridiron call, as made or as on offer."""

    type: str
    side: NotRequired[Side]
    discard: NotRequired[str]
    draw: NotRequired[str]
    pair: NotRequired[CardList]
    target: NotRequired[str]
    # The shirt that takes a penalty, in a dealt game.
    number: NotRequired[int]


class ScoreRecord(TypedDict):
    kind: Literal["score"]
    home_score: int
    away_score: int
    home_scorers: NotRequired[Sequence[ShirtGoals]]
    away_scorers: NotRequired[Sequence[ShirtGoals]]
    home_periods: NotRequired[Sequence[int]]
    away_periods: NotRequired[Sequence[int]]
    shootout: NotRequired[ShootoutRecord | None]


class WalkoverRecord(TypedDict):
    kind: Literal["walkover"]
    winner: WalkoverWinner


class SoccerRecord(RecordedConditions):
    kind: Literal["soccer_table", "soccer_deal"]
    home_hand: CardList
    away_hand: CardList
    moves: NotRequired[Sequence[MoveRecord]]
    home_penalty_takers: NotRequired[Sequence[int]]
    away_penalty_takers: NotRequired[Sequence[int]]
    shootout: NotRequired[ShootoutRecord | None]


class GridironRecord(RecordedConditions):
    kind: Literal["gridiron_log"]
    log: CardList


CardRecord = SoccerRecord | GridironRecord
# What happened in one game, as someone wrote it down.
Record = ScoreRecord | WalkoverRecord | CardRecord


def hand_of(record: SoccerRecord, side: Side) -> CardList:
    return record["home_hand" if side == "home" else "away_hand"]


def takers_of(record: SoccerRecord, side: Side) -> Sequence[int]:
    if side == "home":
        return record.get("home_penalty_takers", ())
    return record.get("away_penalty_takers", ())


def shootout_of(record: Record) -> ShootoutRecord | None:
    if record["kind"] == "walkover" or record["kind"] == "gridiron_log":
        return None
    return record.get("shootout")


def is_level(home: int, away: int, first_leg: FirstLeg | None) -> bool:
    """Whether this score would leave the game, or the tie that it ends, with no winner."""
    if first_leg is None:
        return home == away
    # This game's home side was away in the first leg.
    if first_leg["away_goals"] and first_leg["home"] != away:
        return False
    return home + first_leg["home"] == away + first_leg["away"]


def state_conditions(record: RecordedConditions, conditions: Conditions) -> None:
    """Writes the conditions into the record, and the rare ones only where they apply."""
    record["needs_winner"] = conditions["needs_winner"]
    rules = conditions["house_rules"].items()
    stated = {name: value for name, value in rules if (name, value) not in UNSTATED_RULES.items()}
    record["house_rules"] = cast(HouseRules, stated)
    if first_leg := conditions.get("first_leg"):
        record["first_leg"] = first_leg
    if conditions.get("neutral"):
        record["neutral"] = True


def has_cards(record: Record) -> TypeGuard[CardRecord]:
    return record["kind"] not in ("score", "walkover")


def conditions_stated_in(record: Record) -> Conditions:
    stated = {key: v for key, v in record.items() if key in RecordedConditions.__optional_keys__}
    return cast(Conditions, stated)
