"""The usual shapes of a season, as the phases that each needs for so many teams."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict

from league.phases.formats import FORMATS
from league.phases.formats.interface import Format, Length
from league.phases.rules.draws import deal_into_groups
from league.phases.rules.state import Entrant, Settings
from league.standings.rules import DEFAULT_TIEBREAKERS

SMALLEST_GROUP = 3


class GroupFields(TypedDict):
    name: str
    teams: NotRequired[Sequence[int]]
    conference: NotRequired[str | None]


# Any of a phase's `name`, `format` and `entrants`, and of its `OPTIONS`.
PhaseFields = dict[str, Any]


def group_name(index: int, count: int, are_divisions: bool = False) -> str:
    if count == 1:
        return "Table"
    if are_divisions:
        return f"Division {index + 1}"
    return f"Group {chr(ord('A') + index) if count <= 26 else index + 1}"


def top_of_each_group(names: Sequence[str], each: int, best_next: int = 0) -> list[Entrant]:
    """The winners are the best seeds, and then the runners-up, and so on."""
    if len(names) == 1:
        return [{"position": position} for position in range(1, each + 1)]
    places = [Entrant(group=name, position=n) for n in range(1, each + 1) for name in names]
    return places + [Entrant(position=each + 1, rank=rank) for rank in range(1, best_next + 1)]


def _groups_and_knockout(teams: int) -> list[PhaseFields]:
    count = 1 if teams else 2
    while 2 * count * SMALLEST_GROUP <= teams:  # A power of two, so that the cup has no byes.
        count *= 2
    entrants = top_of_each_group([group_name(index, count) for index in range(count)], 2)
    return [
        {
            "name": "Groups",
            "format": "round_robin",
            "group_count": count,
            "legs": 1,
            "neutral": True,
        },
        {"name": "Knockout", "format": "knockout", "entrants": entrants, "neutral": True},
    ]


def _divisions(teams: int) -> list[PhaseFields]:
    promotion = 2 if teams >= 12 else 1
    return [
        {
            "name": "Divisions",
            "format": "round_robin",
            "group_count": 2,
            "draw": "as_listed",
            "promotion": promotion,
        }
    ]


class Preset(NamedTuple):
    title: str
    description: str
    phases: Callable[[int], list[PhaseFields]]
    fewest_teams: int = 2
    tiebreakers: Sequence[str] = DEFAULT_TIEBREAKERS
    takes_sign_ups: bool = False


PRESETS: Mapping[str, Preset] = {
    "league": Preset(
        "Round robin",
        "Everyone plays everyone.",
        lambda _: [{"name": "League", "format": "round_robin"}],
    ),
    "cup": Preset(
        "Cup", "Lose once and you are out.", lambda _: [{"name": "Cup", "format": "knockout"}]
    ),
    "groups_and_knockout": Preset(
        "World Cup", "Small groups, and the top two of each go on to a cup.", _groups_and_knockout
    ),
    "swiss": Preset(
        "Swiss",
        "A few rounds, each against a team on your points. Nobody goes out.",
        lambda _: [{"name": "Swiss", "format": "swiss"}],
        tiebreakers=("opponents_points", *DEFAULT_TIEBREAKERS),
    ),
    "double_elimination": Preset(
        "Double elimination",
        "A cup in which you are out after losing twice.",
        lambda _: [{"name": "Cup", "format": "double_elimination"}],
    ),
    "divisions": Preset(
        "Two divisions", "Two tables, with promotion. List the top division first.", _divisions, 4
    ),
    "ladder": Preset(
        "Ladder",
        "No fixtures. Whoever is there signs up and plays whoever is free.",
        lambda _: [{"name": "Ladder", "format": "open", "rank_by": "elo"}],
        fewest_teams=0,
        takes_sign_ups=True,
    ),
    "none": Preset("Build your own", "No phases yet. Add them under Manage.", lambda _: [], 0),
}


class PhasePlan(NamedTuple):
    """How large a phase is, before any of it is played."""

    name: str
    format: Format
    group_sizes: Sequence[int]
    length: Length


def plan_phase(name: str, format: Format, settings: Settings, sizes: Sequence[int]) -> PhasePlan:
    length = format.length(settings, sizes) if sum(sizes) > 1 else Length(0, 0)
    return PhasePlan(name, format, sizes, length)


def even_sizes(teams: int, groups: int) -> list[int]:
    return [len(group) for group in deal_into_groups(range(teams), groups, "seeded")]


def plan_of(preset: Preset, teams: int, legs: int) -> list[PhasePlan]:
    plans = []
    for phase in preset.phases(teams):
        format = FORMATS[phase["format"]]
        size = len(phase["entrants"]) if phase.get("entrants") else teams
        settings = Settings(legs=phase.get("legs") or (1 if format.is_bracket else legs))
        sizes = even_sizes(size, phase.get("group_count", 1))
        plans.append(plan_phase(phase["name"], format, settings, sizes))
    return plans
