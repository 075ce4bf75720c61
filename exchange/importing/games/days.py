"""Where each day is written once, it is that of the rows below it too."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from exchange.importing.cells.grids import NumberedRow, cell_at, rows_listed
from exchange.importing.games.rows import Findings
from exchange.importing.games.years import season_columns
from exchange.importing.mapping.columns import Columns
from exchange.importing.mapping.kinds import labels_in
from exchange.importing.mapping.other_rows import NO_ROWS_OF_THE_TABLE, has_score, reason_to_skip
from exchange.importing.mapping.table import Table
from exchange.importing.values.text import text_of


def days_written_once(table: Table) -> dict[int, object]:
    """By row. The day may stand in a row that does not count, such as a bye or a cup game."""
    columns = table.columns
    if table.sheet.is_a_list or "date" not in columns.index_of:
        return {}
    if all(text_of(columns.cell(row, "date")) for _, row in table.rows):
        return {}
    rows = [r for r in table.rows if reason_to_skip(columns, r[1]) not in NO_ROWS_OF_THE_TABLE]
    # A day goes no further than its season or its title.
    labels = [labels_in(rows, index) for index in (*season_columns(columns), *columns.titles)]
    days: dict[int, object] = {}
    for _, part in groupby(zip(rows, *labels, strict=True), key=lambda own: own[1:]):
        days.update(_days_above(columns, [own[0] for own in part]))
    return days


def _days_above(columns: Columns, rows: Sequence[NumberedRow]) -> Iterator[tuple[int, object]]:
    days = [text_of(columns.cell(row, "date")) for _, row in rows]
    is_repeated = any(first == second for first, second in pairwise(filter(None, days)))
    if not days[0] or is_repeated or 3 * days.count("") < len(days):
        return
    last_dated = max(place for place, day in enumerate(days) if day)
    dated_row = rows[0][1]
    for place, (number, row) in enumerate(rows):
        # Games that are still to play may stand undated below the results.
        is_to_come = place > last_dated and has_score(columns, dated_row) > has_score(columns, row)
        if days[place]:
            dated_row = row
        elif not is_to_come and re.search(r"\d", text_of(columns.cell(dated_row, "date"))):
            yield number, columns.cell(dated_row, "date")


def with_days(
    columns: Columns, rows: Sequence[NumberedRow], days: Mapping[int, object], findings: Findings
) -> Sequence[NumberedRow]:
    numbers = [number for number, _ in rows if number in days]
    # A division with no dates at all may stand below one that has them.
    is_undated = not any(text_of(columns.cell(row, "date")) for _, row in rows)
    if not numbers or (is_undated and len({days[number] for number in numbers}) == 1):
        return rows
    findings.warnings.append(f"The date above was taken for {rows_listed(numbers)}.")
    index, filled = columns.index_of["date"], dict(rows)
    for number in numbers:
        before = [cell_at(filled[number], other) for other in range(index)]
        filled[number] = [*before, days[number], *filled[number][index + 1 :]]
    return list(filled.items())
