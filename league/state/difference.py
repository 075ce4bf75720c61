"""What differs between two states of a season, as plain data.

Saving it, telling it to an organizer, making events of it and undoing it all read this.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from league.phases.rules.state import FixtureRow
from league.state.rows import AdjustmentRow, EntryRow, GroupRow, PhaseRow, SeasonRow, WithdrawalRow
from league.state.season import SeasonState

Row = TypeVar("Row")

ROW_TYPES: dict[str, Any] = {
    "season": SeasonRow,
    "entries": EntryRow,
    "phases": PhaseRow,
    "groups": GroupRow,
    "games": FixtureRow,
    "withdrawals": WithdrawalRow,
    "adjustments": AdjustmentRow,
}
# A row's id, and the fields that come from other rows.
_NOT_ITS_OWN = {
    "season": {"pk", "league", "keeps_teams", "is_deleted", "created_at"},
    "entries": {"pk", "name", "facts"},
    "phases": {"pk", "groups"},
    "games": {"id", "has_open_claim", "has_paused_claim", "has_open_match"},
}


def columns_of(table: str) -> list[str]:
    row_type = ROW_TYPES[table]
    names = row_type._fields if table == "games" else [field.name for field in fields(row_type)]
    return [name for name in names if name not in _NOT_ITS_OWN.get(table, {"pk"})]


COLUMNS = {table: columns_of(table) for table in ROW_TYPES}


class RowChange(NamedTuple, Generic[Row]):
    """A row that is added has no `before`, and one that is removed no `after`."""

    before: Row | None
    after: Row | None


def rows_of(state: SeasonState) -> dict[str, Mapping[int, Any]]:
    """By table and id."""
    return {
        "season": {state.season.pk: state.season},
        "entries": {entry.pk: entry for entry in state.entries},
        "phases": {phase.pk: replace(phase, groups=()) for phase in state.phase_rows},
        "groups": {group.pk: group for phase in state.phase_rows for group in phase.groups},
        "games": state.games,
        "withdrawals": {withdrawal.pk: withdrawal for withdrawal in state.withdrawals},
        "adjustments": {adjustment.pk: adjustment for adjustment in state.adjustments},
    }


def with_rows(state: SeasonState, rows: Mapping[str, Mapping[int, Any]]) -> SeasonState:
    """The reverse of `rows_of`."""

    def in_order(table: str) -> tuple[Any, ...]:
        return tuple(row for _, row in sorted(rows[table].items()))

    groups = sorted(in_order("groups"), key=lambda group: group.place)
    phases = tuple(
        replace(phase, groups=tuple(group for group in groups if group.phase_id == phase.pk))
        for phase in in_order("phases")
    )
    return replace(
        state,
        season=rows["season"][state.season.pk],
        entries=in_order("entries"),
        phase_rows=phases,
        games=rows["games"],
        withdrawals=in_order("withdrawals"),
        adjustments=in_order("adjustments"),
    )


@dataclass(frozen=True)
class Changes:
    before: SeasonState
    after: SeasonState
    # By table and id, only the rows that differ.
    rows: Mapping[str, Mapping[int, RowChange[Any]]]

    def __bool__(self) -> bool:
        return any(self.rows.values())

    @property
    def games(self) -> Mapping[int, RowChange[FixtureRow]]:
        return self.rows["games"]

    @property
    def phases(self) -> Mapping[int, RowChange[PhaseRow]]:
        return self.rows["phases"]

    def added(self, table: str) -> list[Any]:
        return [change.after for change in self.rows[table].values() if change.before is None]

    def removed(self, table: str) -> list[Any]:
        return [change.before for change in self.rows[table].values() if change.after is None]

    @cached_property
    def games_that_appear(self) -> list[FixtureRow]:
        """Those that are added, and the dormant ones that come back."""
        return [
            after
            for before, after in self.games.values()
            if after and not after.is_dormant and (before is None or before.is_dormant)
        ]


def difference(before: SeasonState, after: SeasonState) -> Changes:
    old_rows, new_rows = rows_of(before), rows_of(after)
    rows = {table: changed_rows(old_rows[table], new_rows[table]) for table in ROW_TYPES}
    return Changes(before, after, rows)


def changed_rows(old: Mapping[int, Row], new: Mapping[int, Row]) -> dict[int, RowChange[Row]]:
    if old is new:
        return {}
    changes: dict[int, RowChange[Row]] = {
        pk: RowChange(row, None) for pk, row in old.items() if pk not in new
    }
    for pk, row in new.items():
        was = old.get(pk)
        if was is not row and was != row:
            changes[pk] = RowChange(was, row)
    return changes


def changed_columns(table: str, before: object, after: object) -> list[str]:
    return [name for name in COLUMNS[table] if getattr(before, name) != getattr(after, name)]


def has_another_result(before: FixtureRow, after: FixtureRow) -> bool:
    if before.outcome is None and after.outcome is None:
        return False
    return _result_of(before) != _result_of(after)


def _result_of(game: FixtureRow) -> tuple[object, ...]:
    scores = (game.home_score, game.away_score, game.home_shootout, game.away_shootout)
    return (game.teams, game.outcome, scores, game.is_walkover, game.is_given_away, game.played_at)
