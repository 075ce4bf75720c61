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
    """Two that would still read the same are numbered, and a line's title has the whole name."""
    shortened = [_shortened(_without_shared_end(name, names, length), length) for name in names]
    labels = []
    for index, name in enumerate(shortened):
        if shortened.count(name) == 1:
            labels.append(name)
        else:
            number = shortened[:index].count(name) + 1
            labels.append(f"{name[: length - 3]} #{number}")
    return labels


def _without_shared_end(name: str, names: Sequence[str], length: int) -> str:
    """The "FC" of "Manchester City FC" tells it from nobody."""
    start, _, last_word = name.rpartition(" ")
    is_shared = sum(other.endswith(f" {last_word}") for other in names) > 1
    return start if len(name) > length and is_shared and " " in start else name


def _shortened(name: str, length: int) -> str:
    """The first words give way first, since "Manchester U" is told from its rival by the last."""
    if len(name) <= length:
        return name
    first_words, _, last_word = name.rpartition(" ")
    room = length - len(last_word) - 2
    if first_words and room > 2:
        return f"{first_words[:room].rstrip()}. {last_word}"
    return f"{name[: length - 7]}…{name[-6:]}"


def spread(items: list[T], most: int) -> list[T]:
    """At most this many, evenly spaced, always with the last."""
    step = (len(items) - 1) // most + 1
    first = (len(items) - 1) % step
    return items[first::step]


def labelled_line(team: int, name: str, label: str, points: Sequence[str], label_y: int) -> Series:
    """Lines may end on one point, so a tail leads each to its label."""
    tail = f"{RIGHT + 14},{label_y}"
    return Series(name, label, team, " ".join([*points, tail]), label_y)


def positions_chart(stage: PhaseState) -> Chart | None:
    played = sorted({game.round for game in stage.games})
    if len(played) < 2:
        return None
    affordable_rounds = min(MOST_ROUNDS, GAMES_RANKED // len(stage.games))
    rounds = spread(played, max(2, affordable_rounds))
    x_by_round = {
        number: LEFT + (RIGHT - LEFT) * index // (len(rounds) - 1)
        for index, number in enumerate(rounds)
    }

    earlier_teams = {number: stage.teams_after(number) for number in rounds[:-1]}
    # It ends as the table stands.
    teams_by_round = earlier_teams | {rounds[-1]: stage.teams}
    tables = list(positions_by_round(teams_by_round, stage.games, stage.rules))

    depth = min(len(stage.teams), TEAMS_DRAWN)
    points_by_team = defaultdict(list)
    for number, positions in zip(rounds, tables, strict=True):
        for team_id, position in positions.items():
            points_by_team[team_id].append(f"{x_by_round[number]},{_y(min(position, depth))}")

    teams_by_id = {team.id: team for team in stage.teams}
    leaders = [teams_by_id[team_id] for team_id in tables[-1]][:depth]
    labels = short_names([team.name for team in leaders])
    series = [
        labelled_line(team.id, team.name, labels[index], points_by_team[team.id], _y(index + 1))
        for index, team in enumerate(leaders)
    ]
    return Chart(
        series=series,
        rounds=[(number, x_by_round[number]) for number in spread(rounds, ROUND_LABELS)],
        positions=[(position, _y(position)) for position in range(1, depth + 1)],
        height=_y(depth) + 30,
    )
