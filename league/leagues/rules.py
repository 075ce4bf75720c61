"""What a league needs to know about its game. The rules themselves are in `games.engine`."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from config.times import starts_its_day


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
    # What the winner of a walkover scores, as the engine has it.
    walkover_score: int


SPORTS: Mapping[str, Sport] = {
    "soccer": Sport(
        title="Card Football",
        default_points={"win": 3, "draw": 1, "loss": 0},
        team_defaults={"penalty_taker": 9},
        has_squads=True,
        scoring_unit="goal",
        minutes_a_game=4,
        walkover_score=3,
    ),
    "gridiron": Sport(
        title="Score Card Football",
        default_points={"win": 2, "draw": 1, "loss": 0},
        team_defaults={"average_scored": 32, "average_allowed": 32},
        has_squads=False,
        scoring_unit="point",
        minutes_a_game=10,
        walkover_score=2,
    ),
}
TEAM_FIELDS = tuple(field for sport in SPORTS.values() for field in sport.team_defaults)


class LeagueFacts:
    """What follows from a league's `game` and `time_zone`, for the model and its row alike."""

    @property
    def sport(self: Any) -> Sport:
        return SPORTS[self.game]

    def local(self: Any, time: datetime) -> datetime:
        """The time on the league's clocks. One with no offset is taken to be on them already."""
        zone = ZoneInfo(self.time_zone)
        return time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)

    def day_of(self, time: datetime) -> date:
        return self.local(time).date()

    def today(self) -> date:
        return self.day_of(datetime.now(UTC))

    def start_of(self, day: date) -> datetime:
        """Midnight, or the first moment of a day on which the clocks skip it."""
        return self.local(datetime(day.year, day.month, day.day))

    def days_later(self, time: datetime, days: int) -> datetime:
        """The same local hour, whether or not the clocks change in between."""
        local = self.local(time)
        if starts_its_day(local):
            return self.start_of(local.date() + timedelta(days))
        return local + timedelta(days)
