"""Gives a year to dates that have none. A season may run over New Year."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import accumulate, pairwise

from django.utils import timezone

from exchange.importing.cells.grids import NumberedRow, cell_at
from exchange.importing.choices import Choices
from exchange.importing.mapping.columns import Columns
from exchange.importing.mapping.other_rows import has_score
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values.dates import LEAP_YEAR, lacks_a_year, with_year
from exchange.importing.values.headings import squeeze
from exchange.importing.values.text import BadCell, shown, text_of

YEAR_HEADINGS = ("year", "jahr", "jaar", "annee", "ano", "anno")
YEARS_OFFERED = 80
DAYS = 366
# A step back of more days than this, from one row to the next, is a step into the next year.
LONGEST_STEP_BACK = 122

ReadDate = Callable[[object], datetime | None]


def with_years(
    columns: Columns, rows: Sequence[NumberedRow], year: int | None, read: ReadDate
) -> ReadDate:
    """`read`, but also for a column in which no date has a year. `year` is the first game's."""
    cells = [c for _, row in rows if re.search(r"\d", text_of(c := columns.cell(row, "date")))]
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
        is_played = any(has_score(columns, row) for _, row in rows)
        raise Question(doubt, how, "year", "year_needed", _ask_for_the_year(first, is_played))
    return lambda cell: read(
        with_year(cell, start + (days[cell] < first)) if cell in days else cell
    )


def _ask_for_the_year(first_day: int, is_played: bool) -> Ask:
    """Results are of the last year that has had the day, and fixtures of the nearest."""
    today = timezone.now()
    days_ahead = first_day - today.timetuple().tm_yday
    likely = today.year - round(days_ahead / DAYS)
    if is_played:
        likely = today.year - 1 if days_ahead > 1 else today.year
    years = range(today.year + 1, today.year - YEARS_OFFERED, -1)
    answers = {year: Answer(str(year), Choices(year=year)) for year in years}
    return Ask("year", "In which year is the first game?", list(answers.values()), answers[likely])


def _first_day(days: Sequence[int]) -> int:
    """By the order of the rows. If they have none, the season starts after its longest break."""
    steps = ((b - a + LONGEST_STEP_BACK) % DAYS - LONGEST_STEP_BACK for a, b in pairwise(days))
    offsets = list(accumulate(steps, initial=0))
    if max(offsets) - min(offsets) < DAYS:
        return days[offsets.index(min(offsets))]
    ordered = sorted(set(days))
    return max(pairwise([ordered[-1], *ordered]), key=lambda pair: (pair[1] - pair[0]) % DAYS)[1]


def season_columns(columns: Columns) -> list[int]:
    """Those that name a season or a year."""
    return [
        index
        for index, heading in enumerate(columns.headings)
        if squeeze(heading) in YEAR_HEADINGS or columns.role_at(index) == "season"
    ]


def _year_in(columns: Columns, rows: Sequence[NumberedRow], first_day: int) -> int | None:
    """From a column of years, or of one season such as 2026/27."""
    for index in season_columns(columns):
        earliest = min({text_of(cell_at(row, index)) for _, row in rows} - {""}, default="")
        if years := re.fullmatch(r"((?:19|20)\d\d)(?:\.0|( ?[-–/] ?\d{2,4}))?", earliest):
            return int(years[1]) + (bool(years[2]) and first_day < DAYS / 2)
    return None
