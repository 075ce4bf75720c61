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
_LAST_STEPS = ("strength_of_victory", "strength_of_schedule", "point_difference", "lots")
_WITHIN_A_DIVISION = (
    *("head_to_head_record", "division_record", "common_opponents", "conference_record"),
    *_LAST_STEPS,
)
_BETWEEN_DIVISIONS = (
    *("division_place", "head_to_head_sweep", "conference_record", "common_opponents"),
    *_LAST_STEPS,
)


class ConferenceRanking:
    """Orders any of `rows`, which are all the teams of a phase. `lots` are team ids as drawn."""

    def __init__(self, rows: Rows, lots: Sequence[int]) -> None:
        self._rows, self._drawn = {row.team.id: row for row in rows}, lots
        self._division_places: dict[int, int] = {}

    def table(self, rows: Rows) -> list[TableRow]:
        """Fills in each row's position, and why it is above the next."""
        table: list[TableRow] = []
        reasons: Reasons = {}
        for level in self._levels(rows, reasons):
            for row in level:
                row.position, row.decided_by, row.explanation = len(table) + 1, None, None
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
            division = [own for own in self._rows.values() if own.team.group == row.team.group]
            for place, level in enumerate(self._levels(division, {})):
                self._division_places |= {own.team.id: place for own in level}
        return self._division_places[row.team.id]

    def _levels(self, rows: Rows, reasons: Reasons) -> Iterable[Rows]:
        by_record = sorted(rows, key=lambda row: -row.tally.win_fraction)
        for _, level in groupby(by_record, lambda row: row.tally.win_fraction):
            left = list(level)
            while left:
                yield (best := self._best_of(left, reasons))
                left = [row for row in left if row not in best]

    def _best_of(self, level: Rows, reasons: Reasons) -> Rows:
        """Several, if they are level on everything."""
        if len(level) == 1:
            return level
        for name in _WITHIN_A_DIVISION if _share_a_division(level) else _BETWEEN_DIVISIONS:
            step: Step = getattr(self, f"_{name}")
            figures = dict(zip(level, step(level) or (), strict=False))
            most = max((figure.value for figure in figures.values()), default=0)
            if behind := [row for row, figure in figures.items() if figure.value < most]:
                best = self._best_of([row for row in level if row not in behind], reasons)
                if name == "head_to_head_sweep" and len(level) == 2:
                    name = "head_to_head_record"
                for row in behind:
                    reasons[best[-1], row] = name, _both(figures[best[-1]], figures[row])
                return best
        return level

    def _against(
        self, level: Rows, counts: Callable[[TableRow, int], bool], fewest: int = 1
    ) -> list[Figure] | None:
        tallies = [Tally.of([g for g in row.lines if counts(row, g.opponent)]) for row in level]
        return [*map(_record, tallies)] if all(t.played >= fewest for t in tallies) else None

    def _division_place(self, level: Rows) -> list[Figure]:
        highest: dict[int, int] = {}
        has_rivals = [
            row for row in level if sum(o.team.group == row.team.group for o in level) > 1
        ]
        for row in sorted(has_rivals, key=self.place_in_division):
            highest.setdefault(row.team.group, self.place_in_division(row))
        return [
            Figure(row not in has_rivals or self.place_in_division(row) == highest[row.team.group])
            for row in level
        ]

    def _head_to_head_record(self, level: Rows) -> list[Figure] | None:
        ids = {row.team.id for row in level}
        return self._against(level, lambda _, opponent: opponent in ids)

    def _head_to_head_sweep(self, level: Rows) -> list[Figure] | None:
        if len(level) == 2:
            return self._head_to_head_record(level)
        ids, figures = {row.team.id for row in level}, []
        for row in level:
            games = [line for line in row.lines if line.opponent in ids]
            met_all = len({line.opponent for line in games}) == len(level) - 1
            results = {line.result for line in games} if met_all else set()
            figures.append(Figure((results == {"W"}) - (results == {"L"})))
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
        return [self._joint_record(g for g in row.lines if g.result == "W") for row in level]

    def _strength_of_schedule(self, level: Rows) -> list[Figure]:
        return [self._joint_record(row.lines) for row in level]

    def _point_difference(self, level: Rows) -> list[Figure]:
        return [Figure(n := row.tally.goal_difference, f"{n:+}") for row in level]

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
