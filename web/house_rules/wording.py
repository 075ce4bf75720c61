"""House rules in words."""

from collections.abc import Callable, Mapping
from typing import Any

from config.text import counted, listed_in_words
from games.engine import GAMES
from games.engine.records import HouseRules


def _extra_drive(whose: str) -> Callable[[list[int]], str]:
    def told(quarters: list[int]) -> str:
        if not quarters:
            return f"The {whose} has no extra drive."
        noun = "quarters" if len(quarters) > 1 else "quarter"
        listed = listed_in_words([str(quarter) for quarter in quarters])
        return f"The {whose} has an extra drive at the end of {noun} {listed}."

    return told


_TOLD: Mapping[str, Callable[[Any], str]] = {
    "four_of_a_kind_goals": lambda goals: f"Four of a kind is {counted(goals, 'goal')}.",
    "may_pass": lambda may: (
        f"You may pass {'at any turn' if may else 'only when you have no free card'}."
    ),
    "drives_per_quarter": lambda drives: f"Each team has {counted(drives, 'drive')} a quarter.",
    "drives": lambda drives: "Each team's drives, by quarter: {}, {}, {} and {}.".format(*drives),
    "home_extra_quarters": _extra_drive("home team"),
    "favorite_extra_quarters": _extra_drive("favorite"),
    "ratings_from": lambda source: (
        "Ratings follow "
        + ("this season's scores." if source == "season" else "each team's averages.")
    ),
    "coach": lambda coach: f"The engine calls its games as a {coach} coach.",
    "off_deck": lambda deck: (
        "Shuffle one pack with three jokers. Checks marked ◆ come from a second pack."
        if deck == "separate"
        else "Shuffle two packs and three jokers together. Every card comes from them."
    ),
    "league_overtime": lambda has: (
        "A level league game gets one period of overtime. Level after that, it is a tie."
        if has
        else "A level league game is a tie."
    ),
    "onside_takes_drive": lambda takes: (
        f"A recovered onside kick costs the opponent {'its next' if takes else 'no'} drive."
    ),
}


def house_rules_told(game: str, chosen: HouseRules | None) -> dict[str, str]:
    """Every rule in force, by name."""
    rules = dict(GAMES[game].house_rules(chosen))
    rules.pop("drives_per_quarter" if rules.get("drives") else "drives", None)
    return {name: _TOLD[name](value) for name, value in rules.items()}


def unusual_house_rules(game: str, chosen: HouseRules | None) -> list[str]:
    usual = house_rules_told(game, None)
    return [
        told.replace("Checks marked ◆", "Off-deck checks")
        for name, told in house_rules_told(game, chosen).items()
        if told != usual.get(name)
    ]
