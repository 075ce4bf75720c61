"""The geometry of the chart of positions round by round. A template draws it as SVG."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from league.phases.rules.state import PhaseState
from league.standings.rules import positions_by_round

TEAMS_DRAWN = 24
WIDTH, LEFT, RIGHT, TOP, ROW = 380, 28, 250, 14, 22
# Each round drawn costs a whole table, so a long season is drawn at intervals.
GAMES_RANKED = 100_000
MOST_ROUNDS = 46
ROUND_LABELS = 8
LABEL_LENGTH = 15

T = TypeVar("T")


class Series(NamedTuple):
    name: str
    label: str
    team: int
    points: str
    label_y: int


@dataclass(frozen=True)
class Chart:
    series: list[Series]
    # Pairs of a label and where it goes.
    rounds: list[tuple[int, int]]
    positions: list[tuple[int, int]]
    height: int
    width: int = WIDTH
    left: int = LEFT
    right: int = RIGHT


def _y(position: int) -> int:
    return TOP + (position - 1) * ROW


def short_names(names: Sequence[str], length: int = LABEL_LENGTH) -> list[str]:
    """The first words give way first, since "Manchester U" is told from its rival by the last."""

    def shortened(name: str) -> str:
        start, _, last = name.rpartition(" ")
        if len(name) <= length:
            return name
        room = length - len(last) - 2
        return (
            f"{start[:room].rstrip()}. {last}"
            if start and room > 2
            else f"{name[: length - 7]}…{name[-6:]}"
        )

    short = list(map(shortened, names))
    # Two that would still read the same are numbered, and a line's title has the whole name.
    return [
        f"{label[: length - 3]} #{short[:place].count(label) + 1}"
        if short.count(label) > 1
        else label
        for place, label in enumerate(short)
    ]


def spread(items: list[T], most: int) -> list[T]:
    """At most this many, evenly spaced, always with the last."""
    return items[:: -((len(items) - 1) // most + 1)][::-1]


def positions_chart(stage: PhaseState) -> Chart | None:
    played = sorted({game.round for game in stage.games})
    if len(played) < 2:
        return None
    rounds = spread(played, max(2, min(MOST_ROUNDS, GAMES_RANKED // len(stage.games))))
    x = {number: LEFT + (RIGHT - LEFT) * i // (len(rounds) - 1) for i, number in enumerate(rounds)}
    depth = min(len(stage.teams), TEAMS_DRAWN)
    paths = defaultdict(list)
    then = {number: stage.teams_after(number) for number in rounds[:-1]}
    # It ends as the table stands.
    tables = list(positions_by_round(then | {rounds[-1]: stage.teams}, stage.games, stage.rules))
    for number, positions in zip(rounds, tables, strict=True):
        for team, position in positions.items():
            paths[team].append(f"{x[number]},{_y(min(position, depth))}")
    teams = {team.id: team for team in stage.teams}
    table = [teams[team] for team in tables[-1]][:depth]

    labels = short_names([team.name for team in table])
    series = [
        # Teams that share a position end on one point, so a tail leads each to its own label.
        Series(
            team.name,
            labels[place - 1],
            team.id,
            " ".join([*paths[team.id], f"{RIGHT + 14},{_y(place)}"]),
            _y(place),
        )
        for place, team in enumerate(table, start=1)
    ]
    labelled = [(number, x[number]) for number in spread(rounds, ROUND_LABELS)]
    return Chart(series, labelled, [(p, _y(p)) for p in range(1, depth + 1)], _y(depth) + 30)
