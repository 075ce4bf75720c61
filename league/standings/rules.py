"""The table: plain results in, ranked rows out, each with the reason for its place."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby, pairwise
from typing import NamedTuple

FORM_LENGTH = 5


class Points(NamedTuple):
    win: int
    draw: int
    loss: int


class TableTeam(NamedTuple):
    id: int
    name: str
    adjustment: int = 0
    withdrawn: bool = False
    group: int = 0
    # The rounds in which it had a bye, each worth a win's points.
    byes: tuple[int, ...] = ()


class PlayedGame(NamedTuple):
    home: int
    away: int
    home_score: int
    away_score: int
    outcome: str
    round: int = 1
    time: datetime | None = None


class Line(NamedTuple):
    """One game from one team's side. `result` is W, D or L."""

    opponent: int
    result: str
    goals_for: int
    goals_against: int
    is_away: bool
    time: datetime | None


class Tally(NamedTuple):
    """The forecast fills these with arrays, so a measure must stay plain arithmetic."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0
    away_goals_for: int = 0
    # These two depend on the rest of the table, and `rank` fills them in.
    group_points: int = 0
    opponents_points: int = 0

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Tally":
        results = [line.result for line in lines]
        return cls(
            won=results.count("W"),
            drawn=results.count("D"),
            lost=results.count("L"),
            goals_for=sum([line.goals_for for line in lines]),
            goals_against=sum([line.goals_against for line in lines]),
            away_goals_for=sum([line.goals_for for line in lines if line.is_away]),
        )

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against

    @property
    def win_fraction(self) -> float:
        return float((self.won + self.drawn / 2) / self.played) if self.played else 0.5

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))

    def earned(self, points: Points) -> int:
        return self.won * points.win + self.drawn * points.draw + self.lost * points.loss


@dataclass(frozen=True)
class Criterion:
    """More is better. A head-to-head criterion sees only the games among the level teams."""

    label: str
    measure: Callable[[Tally, Points], int]
    head_to_head: bool = False
    signed: bool = False
    # Fewer is better, so the measure is minus the figure that is shown.
    negated: bool = False


TIEBREAKERS: Mapping[str, Criterion] = {
    "goal_difference": Criterion("{unit} difference", lambda t, _: t.goal_difference, signed=True),
    "goals_for": Criterion("{unit}s scored", lambda t, _: t.goals_for),
    "wins": Criterion("wins", lambda t, _: t.won),
    "away_goals_for": Criterion("away {unit}s scored", lambda t, _: t.away_goals_for),
    "head_to_head_points": Criterion("head-to-head points", Tally.earned, head_to_head=True),
    "head_to_head_goal_difference": Criterion(
        "head-to-head {unit} difference",
        lambda t, _: t.goal_difference,
        head_to_head=True,
        signed=True,
    ),
    "head_to_head_goals_for": Criterion(
        "head-to-head {unit}s scored", lambda t, _: t.goals_for, head_to_head=True
    ),
    "goals_against": Criterion(
        "fewer {unit}s allowed", lambda t, _: -t.goals_against, negated=True
    ),
    "group_points": Criterion("points within the group", lambda t, _: t.group_points),
    "opponents_points": Criterion("opponents' points", lambda t, _: t.opponents_points),
}
DEFAULT_TIEBREAKERS = ("goal_difference", "goals_for")
CRITERIA = {"points": Criterion("points", Tally.earned), **TIEBREAKERS}
DECIDED_BY = [*CRITERIA, "lots"]


class TableRules(NamedTuple):
    points: Points = Points(3, 1, 0)
    tiebreakers: tuple[str, ...] = DEFAULT_TIEBREAKERS
    scoring_unit: str = "goal"
    # Team ids in the order drawn. A team that is not among them comes after those that are.
    lots: tuple[int, ...] = ()

    def lacks_a_lot(self, team: "TableTeam") -> bool:
        """Lots order level teams only if all were in the draw. They may be for another tie."""
        return team.id not in self.lots and not team.withdrawn

    def lot_of(self, team: int) -> int:
        return self.lots.index(team) if team in self.lots else len(self.lots)

    def stages(self) -> list[tuple[bool, list[str]]]:
        """The criteria in order, cut into runs that are head-to-head and runs that are not."""
        runs = groupby(("points", *self.tiebreakers), lambda name: CRITERIA[name].head_to_head)
        return [(is_head_to_head, list(names)) for is_head_to_head, names in runs]


@dataclass(eq=False)
class TableRow:
    team: TableTeam
    lines: list[Line] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    points: int = 0
    position: int = 0
    decided_by: str | None = None
    explanation: str | None = None

    @property
    def bye_count(self) -> int:
        return len(self.team.byes)

    @property
    def form(self) -> str:
        """By date if its games come with one, or else by round."""
        lines = self.lines
        if all(line.time for line in lines):
            lines = sorted(lines, key=lambda line: line.time or datetime.min)
        return "".join(line.result for line in lines[-FORM_LENGTH:])


RESULT_LETTERS = {"home": "WL", "away": "LW", "draw": "DD", "both_lost": "LL"}
OUTCOMES = list(RESULT_LETTERS)


def lines_by_team(games: Iterable[PlayedGame], teams: Iterable[int]) -> dict[int, list[Line]]:
    lines: dict[int, list[Line]] = {team: [] for team in teams}
    for home, away, home_score, away_score, outcome, _, time in games:
        results = RESULT_LETTERS[outcome]
        if home in lines:
            lines[home].append(Line(away, results[0], home_score, away_score, False, time))
        if away in lines:
            lines[away].append(Line(home, results[1], away_score, home_score, True, time))
    return lines


def tallies_by_team(games: Iterable[PlayedGame], teams: Iterable[int]) -> dict[int, Tally]:
    return {team: Tally.of(lines) for team, lines in lines_by_team(games, teams).items()}


def rank(
    teams: Sequence[TableTeam],
    games: Iterable[PlayedGame],
    rules: TableRules,
    venue: str | None = None,
    only: Container[int] | None = None,
) -> list[TableRow]:
    """`games` come in round order. A home or away table leaves adjustments and byes out.

    With `only`, those teams are ranked, on all their games.
    """
    lines = lines_by_team(games, (team.id for team in teams))
    rows = []
    for team in sorted(teams, key=lambda team: team.name.casefold()):
        row = TableRow(team, lines[team.id])
        if venue:
            row.team = team._replace(adjustment=0, byes=())
            row.lines = [line for line in row.lines if line.is_away == (venue == "away")]
        row.tally = Tally.of(row.lines)
        row.points = row.tally.earned(rules.points) + unplayed_points(row.team, rules)
        rows.append(row)
    return _in_order(rows, rules, only)


def positions_by_round(
    teams_by_round: Mapping[int, Sequence[TableTeam]],
    games: Sequence[PlayedGame],
    rules: TableRules,
) -> Iterator[dict[int, int]]:
    """The positions by team after each of these rising rounds. Each game is added up once."""
    lines: defaultdict[int, list[Line]] = defaultdict(list)
    tallies: defaultdict[int, Tally] = defaultdict(Tally)
    counted = 0
    for number, teams in teams_by_round.items():
        end = bisect_right(games, number, counted, key=lambda game: game.round)
        for pk, added in lines_by_team(games[counted:end], (team.id for team in teams)).items():
            lines[pk] += added
            tallies[pk] = tallies[pk].plus(Tally.of(added))
        counted, rows = end, []
        for team in sorted(teams, key=lambda team: team.name.casefold()):
            points = tallies[team.id].earned(rules.points) + unplayed_points(team, rules)
            rows.append(TableRow(team, lines[team.id], tallies[team.id], points))
        yield {row.team.id: row.position for row in _in_order(rows, rules)}


def _in_order(
    rows: list[TableRow], rules: TableRules, only: Container[int] | None = None
) -> list[TableRow]:
    if {"group_points", "opponents_points"} & set(rules.tiebreakers):
        _compare_with_opponents(rows, rules)
    rows = [row for row in rows if only is None or row.team.id in only]

    table: list[TableRow] = []
    for level in _separate(rows, rules.stages(), rules):
        for row in level:
            row.position = len(table) + 1
        for row, below in pairwise(level):
            row.explanation = f"Level with {below.team.name} on points and every tie-breaker."
        table += level
    return table


def unplayed_points(team: TableTeam, rules: TableRules) -> int:
    return team.adjustment + len(team.byes) * rules.points.win


def _compare_with_opponents(rows: Sequence[TableRow], rules: TableRules) -> None:
    by_id = {row.team.id: row for row in rows}
    for row in rows:
        known = [line for line in row.lines if line.opponent in by_id]
        in_group = [line for line in known if by_id[line.opponent].team.group == row.team.group]
        row.tally = row.tally._replace(
            group_points=Tally.of(in_group).earned(rules.points),
            opponents_points=sum(by_id[line.opponent].points for line in known),
        )


def _by_lots(rows: list[TableRow], rules: TableRules) -> list[list[TableRow]]:
    def lot(row: TableRow) -> int:
        return rules.lot_of(row.team.id)

    if rows and any(rules.lacks_a_lot(row.team) for row in rows):
        return [rows]
    levels = [list(level) for _, level in groupby(sorted(rows, key=lot), lot)]
    for (*_, row), (below, *_) in pairwise(levels):
        row.decided_by = "lots"
        row.explanation = f"Above {below.team.name} by drawing lots: they are level on everything."
    return levels


def _separate(
    rows: list[TableRow], stages: list[tuple[bool, list[str]]], rules: TableRules
) -> Iterator[list[TableRow]]:
    """The groups that stay level on everything, best first."""
    if len(rows) < 2 or not stages:
        yield from _by_lots(rows, rules)
        return
    is_head_to_head, names = stages[0]
    values = {row: _values(row, rows, names, is_head_to_head, rules) for row in rows}
    ordered = sorted(rows, key=values.__getitem__, reverse=True)
    groups = [list(group) for _, group in groupby(ordered, values.__getitem__)]
    # Once head-to-head has split a group, it starts again among those still level.
    remaining = stages if is_head_to_head and len(groups) > 1 else stages[1:]
    parts = [list(_separate(group, remaining, rules)) for group in groups]
    for upper, lower in pairwise(parts):
        row, below = upper[-1][-1], lower[0][0]
        differences = zip(names, values[row], values[below], strict=True)
        name, ours, theirs = next(entry for entry in differences if entry[1] != entry[2])
        row.decided_by = name
        row.explanation = _explain(name, ours, theirs, below, len(rows), rules)
    for part in parts:
        yield from part


def _values(
    row: TableRow, level: list[TableRow], names: list[str], is_head_to_head: bool, rules: TableRules
) -> list[int]:
    tally = row.tally
    if is_head_to_head:
        rivals = {other.team.id for other in level}
        tally = Tally.of([line for line in row.lines if line.opponent in rivals])
    return [
        row.points if name == "points" else CRITERIA[name].measure(tally, rules.points)
        for name in names
    ]


def _explain(
    name: str, ours: int, theirs: int, below: TableRow, level: int, rules: TableRules
) -> str:
    criterion = CRITERIA[name]
    label = criterion.label.format(unit=rules.scoring_unit)
    if criterion.head_to_head and level > 2:
        label += f" among {level} level teams"
    shown = (-ours, -theirs) if criterion.negated else (ours, theirs)
    figures = (f"{n:+}" if criterion.signed and n else str(n) for n in shown)
    return f"Above {below.team.name} on {label}, {' to '.join(figures)}."
