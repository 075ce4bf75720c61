"""Gives a year to dates that have none. A season may run over New Year."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import accumulate, pairwise

from config.errors import Invalid
from exchange.importing.cells import BadCell, means_not_played, shown, text_of
from exchange.importing.columns import Columns
from exchange.importing.dates import LEAP_YEAR, lacks_a_year, with_year
from exchange.importing.grids import NumberedRow, cell_at
from exchange.importing.headings import squeeze

YEAR_HEADINGS = ("year", "jahr", "jaar", "annee", "ano", "anno")
DAYS = 366
# A step back of more days than this, from one row to the next, is a step into the next year.
LONGEST_STEP_BACK = 122

ReadDate = Callable[[object], datetime | None]


def with_years(
    columns: Columns, rows: Sequence[NumberedRow], year: int | None, read: ReadDate
) -> ReadDate:
    """`read`, but also for a column in which no date has a year. `year` is the first game's."""
    cells = [c for _, row in rows if not means_not_played(c := columns.cell(row, "date"))]
    if not cells or not all(map(lacks_a_year, dict.fromkeys(cells))):
        return read
    days = {}
    for cell in dict.fromkeys(cells):
        with suppress(BadCell):
            if when := read(with_year(cell, LEAP_YEAR)):
                days[cell] = when.timetuple().tm_yday
    if not days:
        return read
    first = _first_day([days[cell] for cell in cells if cell in days])
    if (start := year or _year_in(columns, rows, first)) is None:
        doubt = (
            f"The dates under “{columns.label('date')}”, such as {shown(cells[0])}, have no year."
        )
        how = "Give that of the first game, as with year=2026."
        raise Invalid(
            f"{doubt} {how}",
            "year",
            "year_needed",
            on_page=f"{doubt} In which year is the first game?",
        )
    return lambda cell: read(
        with_year(cell, start + (days[cell] < first)) if cell in days else cell
    )


def _first_day(days: Sequence[int]) -> int:
    """By the order of the rows. If they have none, the season starts after its longest break."""
    steps = ((b - a + LONGEST_STEP_BACK) % DAYS - LONGEST_STEP_BACK for a, b in pairwise(days))
    offsets = list(accumulate(steps, initial=0))
    if max(offsets) - min(offsets) < DAYS:
        return days[offsets.index(min(offsets))]
    ordered = sorted(set(days))
    return max(pairwise([ordered[-1], *ordered]), key=lambda pair: (pair[1] - pair[0]) % DAYS)[1]


def _year_in(columns: Columns, rows: Sequence[NumberedRow], first_day: int) -> int | None:
    """From a column of years, or of one season such as 2026/27."""
    for index, heading in enumerate(columns.headings):
        if squeeze(heading) in YEAR_HEADINGS or columns.role_at(index) == "season":
            earliest = min({text_of(cell_at(row, index)) for _, row in rows} - {""}, default="")
            if years := re.fullmatch(r"((?:19|20)\d\d)(?:\.0|( ?[-–/] ?\d{2,4}))?", earliest):
                return int(years[1]) + (bool(years[2]) and first_day < DAYS / 2)
    return None
