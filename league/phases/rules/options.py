"""A phase's options, each declared once.

The model's column, the API's field, the form's field, the check that the format takes it and the
copy for next season all follow from `OPTIONS`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from config import limits
from league.standings.rules import RANK_BY


@dataclass(frozen=True, kw_only=True)
class Option:
    # If this is None the option can be null, which leaves it to the season or the format.
    default: Any = None
    # What null usually comes to. A format that lacks the option accepts it, as it does the default.
    null_means: int | None = None
    api_help: str | None = None
    # The phase's form has a field for each option that has a label.
    label: str = ""
    form_help: str = ""
    is_seldom_used: bool = False
    is_column: bool = True
    is_copied_to_next_season: bool = True
    # Changing it makes the phase another competition, which has to be drawn again.
    needs_new_draw: bool = False
    # A game keeps the stakes that it was played for.
    is_fixed_after_a_result: bool = False

    @property
    def is_nullable(self) -> bool:
        return self.default is None


@dataclass(frozen=True, kw_only=True)
class Flag(Option):
    default: bool = False


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    least: int = 1
    most: int


@dataclass(frozen=True, kw_only=True)
class TextChoice(Option):
    # Each value, with its label.
    choices: Mapping[str, str]
    max_length: int = 20


@dataclass(frozen=True, kw_only=True)
class NumberChoice(Option):
    choices: Mapping[int, str]


class DivisionName(Option):
    """The name of a group of an earlier phase."""


class DateList(Option):
    """ISO dates."""


class TeamList(Option):
    """Team ids."""


class GroupList(Option):
    """Names, each with its teams and its conference."""


class PointsForResults(Option):
    """For a win, a draw and a loss."""


class TiebreakerList(Option):
    """Names from `TIEBREAKERS`."""


_SERIES_LENGTHS = {1: "One", 3: "The best of 3", 5: "The best of 5", 7: "The best of 7"}

# In the order that the API gives them. A format lists those that it takes in its `options`, and
# every format takes those that none lists.
OPTIONS: Mapping[str, Option] = {
    "draw": TextChoice(
        choices={
            "seeded": "Seeded: the best are kept apart",
            "random": "At random",
            "as_listed": "In the order listed",
        },
        default="seeded",
        max_length=10,
        label="Draw",
        needs_new_draw=True,
    ),
    "seed": Number(
        least=0,
        most=limits.SEED,
        api_help="For a random draw.",
        needs_new_draw=True,
        is_copied_to_next_season=False,
    ),
    "groups": GroupList(default=[], is_column=False),
    "group_count": Number(
        most=limits.GROUPS_IN_PHASE,
        default=1,
        label="Groups or divisions",
        is_column=False,
        needs_new_draw=True,
    ),
    "legs": Number(
        most=limits.LEGS,
        null_means=1,
        api_help="In a round robin, by default the season's.",
        label="Times that each pair meets",
    ),
    "final_legs": Number(most=2, default=1, label="Legs in the final"),
    "away_goals": Flag(label="Away goals settle a level tie"),
    "third_place": Flag(label="Play for third place"),
    "grand_final_reset": Flag(
        default=True,
        api_help="The unbeaten finalist must lose twice.",
        label="An unbeaten finalist must lose twice",
    ),
    "rounds": Number(
        most=limits.TEAMS_IN_SEASON // 2,
        api_help="Swiss.",
        label="Rounds",
        form_help="Empty is enough to find a winner.",
    ),
    "points": PointsForResults(),
    "tiebreakers": TiebreakerList(),
    "lots": TeamList(
        default=[],
        api_help="In the order drawn. It settles what every tie-breaker leaves level.",
        is_copied_to_next_season=False,
    ),
    "promotion": Number(
        least=0,
        most=limits.TEAMS_IN_SEASON // 2,
        default=0,
        api_help="How many go up and down between groups.",
        label="Teams that go up and down between divisions",
    ),
    "neutral": Flag(
        api_help="No home advantage.",
        label="Neutral ground: no home advantage",
        is_seldom_used=True,
    ),
    "custom_schedule": Flag(
        api_help="Its fixtures are all its games, though not everyone meets.",
        label="Not everyone need meet",
        is_seldom_used=True,
        is_copied_to_next_season=False,
    ),
    "ended": Flag(
        api_help="It gets no more games, so the feed can announce its winner.",
        label="It has ended",
        is_seldom_used=True,
        is_copied_to_next_season=False,
    ),
    "rank_by": TextChoice(choices=RANK_BY, default="points", label="Rank by"),
    "min_games": Number(
        least=0,
        most=limits.GAMES_IN_OPEN_PHASE,
        default=0,
        api_help="A team with fewer is provisional, and ranks last.",
        label="Games before a team is ranked",
        is_seldom_used=True,
    ),
    "inactive_after": Number(
        most=limits.DAYS_BETWEEN_ROUNDS,
        api_help="Open play. A team with no game in so many days up to the latest ranks last.",
        label="Days with no game before a team is inactive",
        form_help="It ranks below the rest until it plays again. Leave it empty for never.",
    ),
    "best_of": NumberChoice(
        choices=_SERIES_LENGTHS,
        default=1,
        api_help="Games in a series.",
        label="Games in each tie",
        is_fixed_after_a_result=True,
    ),
    "final_best_of": NumberChoice(
        choices=_SERIES_LENGTHS,
        null_means=1,
        api_help="By default `best_of`.",
        label="Games in the final",
    ),
    "level_tie": TextChoice(
        choices={
            "play_on": "Goes to a shoot-out or overtime",
            "better_seed": "Goes to the better seed",
        },
        default="play_on",
        label="A level tie",
        is_seldom_used=True,
        is_fixed_after_a_result=True,
    ),
    "reseed": Flag(
        api_help="After each round, the best seed left meets the worst.",
        label="After each round, the best seed meets the worst",
        is_seldom_used=True,
        is_fixed_after_a_result=True,
    ),
    "plays_for": DivisionName(
        api_help="The division that its winner is in next season.",
        label="Its winner earns a place in",
    ),
    "round_dates": DateList(
        default=[],
        api_help="A date for each round, from the first.",
        label="Set dates for its rounds",
        is_seldom_used=True,
        is_copied_to_next_season=False,
    ),
}

COLUMN_OPTIONS = [name for name, option in OPTIONS.items() if option.is_column]
