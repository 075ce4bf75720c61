"""What is settled before the first card: the base ratings and the order of drives."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.cards import Pile
from games.engine.gridiron.ratings import within_range
from games.engine.records import Conditions, FirstLeg, Side
from games.engine.report import OTHER, SIDES

QUARTERS = 4
# For each team in a quarter.
MOST_DRIVES = 12
DRIVE_ORDER: tuple[Side, Side] = ("away", "home")


class Drive(NamedTuple):
    period: int
    side: Side
    # For an extra drive, whose it is: the `home` team's, the `favorite`'s, or an `onside` kick's.
    extra: str = ""


@dataclass(frozen=True)
class Setup:
    home_base: int
    away_base: int
    drives: tuple[Drive, ...]
    needs_winner: bool = False
    first_leg: FirstLeg | None = field(default=None, hash=False)
    separate_off_deck: bool = False
    onside_takes_drive: bool = False
    coach: str = "standard"
    league_overtime: bool = False

    def goes_on_if_level(self, period: int) -> bool:
        """Whether overtime follows this period, if it is the last so far."""
        return self.needs_winner or (self.league_overtime and period <= QUARTERS)

    @classmethod
    def of(cls, conditions: Conditions) -> "Setup":
        ratings = conditions["ratings"]
        rules = conditions["house_rules"]
        favorite = conditions["favorite"]
        home, away = (
            within_range(ratings[side]["offense"] + ratings[OTHER[side]]["defense"])
            for side in SIDES
        )
        drives = []
        drives_by_quarter = rules["drives"] or [rules["drives_per_quarter"]] * QUARTERS
        for quarter, each in enumerate(drives_by_quarter, 1):
            drives += [Drive(quarter, side) for side in DRIVE_ORDER] * each
            if quarter in rules["home_extra_quarters"] and not conditions.get("neutral"):
                drives.append(Drive(quarter, "home", "home"))
            if favorite and quarter in rules["favorite_extra_quarters"]:
                drives.append(Drive(quarter, favorite, "favorite"))
        return cls(
            home_base=home,
            away_base=away,
            drives=tuple(drives),
            needs_winner=conditions.get("needs_winner", False),
            first_leg=conditions.get("first_leg"),
            separate_off_deck=rules["off_deck"] == "separate",
            onside_takes_drive=rules["onside_takes_drive"],
            coach=rules["coach"],
            league_overtime=rules.get("league_overtime", False),
        )

    def new_piles(self) -> list[Pile]:
        """The last is the one that the chart's "off deck" checks come from."""
        if self.separate_off_deck:
            return [Pile(packs=1, jokers=3), Pile(packs=1, jokers=0)]
        return [Pile(packs=2, jokers=3)]

    def base(self, side: Side) -> int:
        return self.home_base if side == "home" else self.away_base
