"""Columns that split the rows into a few kinds, such as a season, a stage or a competition."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from config.text import fold
from exchange.importing.cells.grids import NumberedRow, cell_at
from exchange.importing.mapping.table import Table
from exchange.importing.values.headings import IGNORED
from exchange.importing.values.labels import is_outside_the_league
from exchange.importing.values.text import text_of

A_FEW = 12
MOST_LISTED = 200
_ROLES_WITH_KINDS = ("season", "stage", "status", "group")


class Kind(NamedTuple):
    value: str
    rows: int


class Column(NamedTuple):
    heading: str
    read_as: str
    values: Sequence[Kind] = ()


def key_of(label: str) -> str:
    return fold(label).removesuffix(".")


def labels_in(rows: Sequence[NumberedRow], index: int | None) -> list[str]:
    """Each row's text, in its first spelling. A merged cell's goes to all the rows it spans."""
    spellings: dict[str, str] = {}
    by_cell: dict[object, str] = {}
    labels = []
    for _, row in rows:
        cell = cell_at(row, index)
        if cell not in by_cell:
            text = text_of(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
            by_cell[cell] = spellings.setdefault(key_of(text), text)
        labels.append(by_cell[cell])
    filled = [label for label in labels if label]
    starts_a_league = labels and labels[0] and not is_outside_the_league(labels[0])
    is_merged = starts_a_league and 1 < len(set(filled)) == len(filled) <= len(labels) / 2
    for place in range(1, len(labels)) if is_merged else ():
        labels[place] = labels[place] or labels[place - 1]
    return labels


def columns_of(table: Table) -> list[Column]:
    """One for each column, whether it has a heading or not."""
    columns, described = table.columns, []
    # A note or a repeated header is of no kind.
    rows = [row for row in table.rows if len(row[1]) > 1 and row[1] != table.header[1]]
    for index, heading in enumerate(columns.headings):
        if table.cross_table:
            described.append(Column(heading, table.cross_table.role_at(index)))
        else:
            role = columns.role_at(index)
            described.append(Column(heading, role, _kinds(rows, index, role)))
    return described


def _kinds(rows: Sequence[NumberedRow], index: int, role: str) -> list[Kind]:
    if role != IGNORED and role not in _ROLES_WITH_KINDS:
        return []
    if role == IGNORED and len({cell_at(row, index) for _, row in rows[:MOST_LISTED]}) > A_FEW:
        return []
    counts = Counter(labels_in(rows, index))
    if len(counts) < 2 or (role == IGNORED and len(counts) > A_FEW):
        return []
    return [Kind(*kind) for kind in counts.items()][:MOST_LISTED]
