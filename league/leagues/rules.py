"""What a league needs to know about its game. The rules themselves are in `games.engine`."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Sport:
    title: str
    default_points: Mapping[str, int]
    # The optional fields of a team that this sport uses, with their defaults.
    team_defaults: Mapping[str, float]
    has_squads: bool
    # What a score counts: "goal" or "point".
    scoring_unit: str
    # About how long a game takes at the table, with the shuffle.
    minutes_a_game: int


SPORTS: Mapping[str, Sport] = {
    "soccer": Sport(
        title="Card Football",
        default_points={"win": 3, "draw": 1, "loss": 0},
        team_defaults={"penalty_taker": 9},
        has_squads=True,
        scoring_unit="goal",
        minutes_a_game=4,
    ),
    "gridiron": Sport(
        title="Score Card Football",
        default_points={"win": 2, "draw": 1, "loss": 0},
        team_defaults={"average_scored": 32, "average_allowed": 32},
        has_squads=False,
        scoring_unit="point",
        minutes_a_game=10,
    ),
}
TEAM_FIELDS = tuple(field for sport in SPORTS.values() for field in sport.team_defaults)
