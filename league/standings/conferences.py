"""Ranking as the NFL does: by record, with level teams placed one at a time."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from league.standings.tallies import Line, TableRow, Tally

FEWEST_COMMON_GAMES = 4

Rows = Sequence[TableRow]
# For a row and one below it: the step that parted them, and its figures in words.
Reasons = dict[tuple[TableRow, TableRow], tuple[str, str]]


class Figure(NamedTuple):
    """More is better."""

    value: float
    shown: str = ""


# A figure for each of the level teams, or None if the step does not apply to them.
Step = Callable[[Rows], Sequence[Figure] | None]

LABELS = {
    "record": "on record",
    "division_place": "as they are behind a level team in their own division",
    "head_to_head_record": "on head-to-head record",
    "head_to_head_sweep": "on head-to-head results, in which one level team won or lost them all",
    "division_record": "on record within the division",
    "common_opponents": "on record against common opponents",
    "conference_record": "on record within the conference",
    "strength_of_victory": "on strength of victory",
    "strength_of_schedule": "on strength of schedule",
    "point_difference": "on points scored less points allowed",
    "lots": "by drawing lots: they are level on everything",
}


class ConferenceRanking:
    """Orders any of `rows`, which are all the teams of a phase. `lots` are team ids as drawn."""

    def __init__(self, rows: Rows, lots: Sequence[int]) -> None:
        self._rows = {row.team.id: row for row in rows}
        self._drawn = lots
        self._division_places: dict[int, int] = {}

    def table(self, rows: Rows) -> list[TableRow]:
        """Fills in each row's position, and why it is above the next."""
        table: list[TableRow] = []
        reasons: Reasons = {}
        for level in self._levels(rows, reasons):
            for row in level:
                row.position = len(table) + 1
                row.decided_by = None
                row.explanation = None
            table += level
        for row, below in pairwise(table):
            if row.position == below.position:
                row.explanation = f"Level with {below.team.name} on record and every tie-breaker."
                continue
            on_record = "record", _both(_record(row.tally), _record(below.tally))
            row.decided_by, figures = reasons.get((row, below), on_record)
            row.explanation = f"Above {below.team.name} {LABELS[row.decided_by]}{figures}."
        return table

    def place_in_division(self, row: TableRow) -> int:
        if row.team.id not in self._division_places:
            division = [
                other for other in self._rows.values() if other.team.group == row.team.group
            ]
            for place, level in enumerate(self._levels(division, {})):
                self._division_places |= {other.team.id: place for other in level}
        return self._division_places[row.team.id]

    def _levels(self, rows: Rows, reasons: Reasons) -> Iterable[Rows]:
        by_record = sorted(rows, key=lambda row: -row.tally.win_fraction)
        for _, level in groupby(by_record, lambda row: row.tally.win_fraction):
            left = list(level)
            while left:
                best = self._best_of(left, reasons)
                yield best
                left = [row for row in left if row not in best]

    def _steps_for(self, level: Rows) -> dict[str, Step]:
        """In the order that they are tried, by their keys in `LABELS`."""
        steps: dict[str, Step] = {}
        if _share_a_division(level):
            steps["head_to_head_record"] = self._head_to_head_record
            steps["division_record"] = self._division_record
            steps["common_opponents"] = self._common_opponents
            steps["conference_record"] = self._conference_record
        else:
            steps["division_place"] = self._division_place
            if len(level) == 2:
                steps["head_to_head_record"] = self._head_to_head_record
            else:
                steps["head_to_head_sweep"] = self._head_to_head_sweep
            steps["conference_record"] = self._conference_record
            steps["common_opponents"] = self._common_opponents
        steps["strength_of_victory"] = self._strength_of_victory
        steps["strength_of_schedule"] = self._strength_of_schedule
        steps["point_difference"] = self._point_difference
        steps["lots"] = self._lots
        return steps

    def _best_of(self, level: Rows, reasons: Reasons) -> Rows:
        """Several, if level on everything. Once a team drops out, the steps start again."""
        if len(level) == 1:
            return level
        for name, step in self._steps_for(level).items():
            measured = step(level)
            if measured is None:
                continue
            figures = dict(zip(level, measured, strict=True))
            most = max(figure.value for figure in measured)
            if behind := [row for row in level if figures[row].value < most]:
                best = self._best_of([row for row in level if row not in behind], reasons)
                for row in behind:
                    reasons[best[-1], row] = name, _both(figures[best[-1]], figures[row])
                return best
        return level

    def _against(
        self, level: Rows, counts: Callable[[TableRow, int], bool], fewest: int = 1
    ) -> list[Figure] | None:
        """Each team's record against the opponents that count, if all have enough such games."""
        figures = []
        for row in level:
            tally = Tally.of([line for line in row.lines if counts(row, line.opponent)])
            if tally.played < fewest:
                return None
            figures.append(_record(tally))
        return figures

    def _division_place(self, level: Rows) -> list[Figure]:
        """A team drops out if another of these is above it in its own division."""
        figures = []
        for row in level:
            rivals = [
                other for other in level if other is not row and other.team.group == row.team.group
            ]
            is_behind = any(
                self.place_in_division(rival) < self.place_in_division(row) for rival in rivals
            )
            figures.append(Figure(0 if is_behind else 1))
        return figures

    def _head_to_head_record(self, level: Rows) -> list[Figure] | None:
        ids = {row.team.id for row in level}
        return self._against(level, lambda _, opponent: opponent in ids)

    def _head_to_head_sweep(self, level: Rows) -> list[Figure]:
        ids = {row.team.id for row in level}
        figures = []
        for row in level:
            games = [line for line in row.lines if line.opponent in ids]
            has_met_all = len({line.opponent for line in games}) == len(level) - 1
            results = {line.result for line in games}
            if has_met_all and results == {"W"}:
                figures.append(Figure(1))
            elif has_met_all and results == {"L"}:
                figures.append(Figure(-1))
            else:
                figures.append(Figure(0))
        return figures

    def _division_record(self, level: Rows) -> list[Figure] | None:
        return self._against(
            level, lambda row, other: self._rows[other].team.group == row.team.group
        )

    def _conference_record(self, level: Rows) -> list[Figure] | None:
        return self._against(
            level, lambda row, other: self._rows[other].team.conference == row.team.conference
        )

    def _common_opponents(self, level: Rows) -> list[Figure] | None:
        common = set.intersection(*({line.opponent for line in row.lines} for row in level))
        fewest = 1 if _share_a_division(level) else FEWEST_COMMON_GAMES
        return self._against(level, lambda _, opponent: opponent in common, fewest)

    def _joint_record(self, lines: Iterable[Line]) -> Figure:
        joint = Tally()
        for line in lines:
            joint = joint.plus(self._rows[line.opponent].tally)
        return Figure(joint.win_fraction if joint.played else 0, joint.percentage)

    def _strength_of_victory(self, level: Rows) -> list[Figure]:
        return [
            self._joint_record(line for line in row.lines if line.result == "W") for row in level
        ]

    def _strength_of_schedule(self, level: Rows) -> list[Figure]:
        return [self._joint_record(row.lines) for row in level]

    def _point_difference(self, level: Rows) -> list[Figure]:
        differences = [row.tally.goal_difference for row in level]
        return [Figure(difference, f"{difference:+}") for difference in differences]

    def _lots(self, level: Rows) -> list[Figure] | None:
        if all(row.team.id in self._drawn for row in level):
            return [Figure(-self._drawn.index(row.team.id)) for row in level]
        return None


def _share_a_division(rows: Rows) -> bool:
    return len({row.team.group for row in rows}) == 1


def _record(tally: Tally) -> Figure:
    return Figure(tally.win_fraction, tally.record)


def _both(ours: Figure, theirs: Figure) -> str:
    return f", {ours.shown} to {theirs.shown}" if ours.shown else ""
