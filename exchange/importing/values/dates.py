"""Dates as people write them. Whether the day or the month is first is settled by the column."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Any

from dateutil import parser

from config import limits
from exchange.importing.choices import Choices
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values.clocks import (
    UnclearTime,
    looks_like_a_time,
    names_a_zone,
    read_clock,
)
from exchange.importing.values.text import BadCell, means_not_played, plain, shown
from exchange.importing.values.vocabulary import MONTHS

_NUMERIC = re.compile(r"(\d{1,2})[-./ ]\s?(\d{1,2})[-./ ]\s?(\d{4}|\d\d)\.?(?:[,\st]+(.+))?")
_YEAR_FIRST = re.compile(r"(\d{4})[-./年] ?(\d{1,2})[-./月] ?(\d{1,2})[.日]?(?:[,\st]+(.+))?")
_WEEKDAY = re.compile(r"^[^\W\d]{2,10}(-feira)?\.?,?\s+(?=\d+[-./]\s?\d)")
_CLOCK_AT_THE_END = re.compile(
    r"[,\s]+(?:(?:at|um|om|a|as|alle|a las|-)\s+)?(\d{1,2}(?:[:.h]\d\d\b|[:.]\d\d[ap]|"
    r"\s*[ap]\.?m|h\b).*)"
)
_DAY_AND_MONTH = re.compile(
    r"(\d{1,2})[-./]\s?(\d{1,2})\.?(?:[,\s]+(\d{1,2}(?:[:.h]\d\d\b|\s*[ap]\.?m).*))?"
)
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
# Two defaults that share no field show whether a text gave all of its own.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))
_CENTURY_TURN = 60
# Any day and month is a date in it.
LEAP_YEAR = 2000


class _Languages(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "de", "del", "er", "o", "the"]
    MONTHS: list[Any] = [
        (*english, *(name for own in MONTHS.values() for name in own.split()[index].split("/")))
        for index, english in enumerate(parser.parserinfo.MONTHS)
    ]

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified else _whole_year(year)


_LANGUAGES = _Languages(dayfirst=True)


def _whole_year(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < _CENTURY_TURN else 1900)


def looks_like_a_date(text: str) -> bool:
    bare = _bare(plain(text))
    is_written_out = months_in(bare) and re.search(r"\d", bare)
    return bool(_NUMERIC.fullmatch(bare) or _YEAR_FIRST.fullmatch(bare) or is_written_out)


def with_year(cell: object, year: int) -> str | None:
    """None unless the cell is a day and a month alone, with or without a time."""
    bare = _bare(plain(cell))
    if parts := _DAY_AND_MONTH.fullmatch(bare):
        return f"{parts[1]}/{parts[2]}/{year} {parts[3] or ''}".strip()
    clock = _CLOCK_AT_THE_END.search(bare)
    day, rest = (bare[: clock.start()], clock[0]) if clock else (bare, "")
    numbers = re.findall(r"\d+", day)
    is_bare = len(numbers) == 1 and len(numbers[0]) < 3 and not re.search(r" \d{4}$", rest)
    return f"{day} {year}{rest}" if is_bare and months_in(day) else None


def lacks_a_year(cell: object) -> bool:
    return with_year(cell, LEAP_YEAR) is not None


@lru_cache(maxsize=1024)
def _bare(text: str) -> str:
    """Without a weekday in front, or a remark in brackets that is no part of the time."""

    def opened(remark: re.Match[str]) -> str:
        is_the_clock = looks_like_a_time(remark[1]) and ":" not in text[: remark.start()]
        return f" {remark[1]} " if is_the_clock or names_a_zone(remark[1]) else " "

    return _WEEKDAY.sub("", " ".join(re.sub(r"\((.*?)\)", opened, text).split()))


def months_in(text: str) -> list[str]:
    return [word for word in re.findall(r"[a-z]+", text) if _LANGUAGES.month(word)]


def settle_order(cells: Iterable[tuple[int, object]], column: str) -> str:
    """`dmy` or `mdy`, from the numbered cells of a whole column."""
    evidence: dict[str, str] = {}
    # Roughly which day each date is, under each order.
    days: dict[str, set[int]] = {"dmy": set(), "mdy": set()}
    for number, cell in cells:
        if parts := _NUMERIC.fullmatch(with_year(cell, LEAP_YEAR) or _bare(plain(cell))):
            first, second = int(parts[1]), int(parts[2])
            year_start = 372 * _whole_year(int(parts[3]))
            days["dmy"].add(year_start + 31 * second + first)
            days["mdy"].add(year_start + 31 * first + second)
            if first != second and min(first, second) <= 12:
                order = "dmy" if first > 12 else "mdy" if second > 12 else "either"
                evidence.setdefault(order, f"{shown(cell)} in row {number}")
    if "dmy" in evidence and "mdy" in evidence:
        doubt = (
            f"Column “{column}” has the day first ({evidence['dmy']}) and the month first "
            f"({evidence['mdy']})."
        )
        how = "Write its dates one way, or choose a date order."
        raise Question(doubt, how, "date_order", "mixed_dates", _ask_for_the_order(None))
    if list(evidence) == ["either"]:
        doubt = f"In column “{column}”, {evidence['either']} could have the day or the month first."
        how = "Choose a date order (date_order): dmy for day first, or mdy for month first."
        # A season's days lie close together.
        spans = {order: max(own) - min(own) for order, own in days.items()}
        ask = _ask_for_the_order(min(spans, key=spans.__getitem__))
        raise Question(doubt, how, "date_order", "ambiguous_dates", ask)
    return "mdy" if "mdy" in evidence else "dmy"


def _ask_for_the_order(likely: str | None) -> Ask:
    answers = {
        "dmy": Answer("The day is first", Choices(date_order="dmy")),
        "mdy": Answer("The month is first", Choices(date_order="mdy")),
    }
    text = "In a date such as 01/02/2027"
    return Ask("date_order", text, list(answers.values()), answers[likely] if likely else None)


def read_date(cell: object, order: str, epoch: datetime) -> datetime | None:
    """Midnight stands for a date with no time."""
    if means_not_played(cell):
        return None
    try:
        text = cell.isoformat() if isinstance(cell, date) else _bare(plain(cell))
        when = _parse(text, order, epoch)
    except UnclearTime:
        raise
    except (ValueError, ArithmeticError):
        raise BadCell(f"{shown(cell)} is not a whole date such as 2027-01-31.") from None
    if when.year not in limits.YEARS:
        raise BadCell(
            f"the year of {shown(cell)} is not from {limits.YEARS[0]} to {limits.YEARS[-1]}."
        )
    return when


@lru_cache(maxsize=1024)
def _parse(text: str, order: str, epoch: datetime) -> datetime:
    if _SERIAL.fullmatch(text):
        return epoch + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    # With a space before the time, what follows a dash may be the end of a range.
    if " " not in text:
        with suppress(ValueError):
            return datetime.fromisoformat(text.upper())
    if parts := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, parts.groups()[:3])
    elif parts := _NUMERIC.fullmatch(text):
        day, month, year = map(int, parts.groups()[:3])
        if order == "mdy":
            day, month = month, day
        if len(parts[3]) == 2:
            year = _whole_year(year)
    else:
        return _written_out(text)
    return datetime.combine(date(year, month, day), read_clock(parts[4]) if parts[4] else time())


def _written_out(text: str) -> datetime:
    # The clock is read apart, because dateutil takes "GMT+2" for two hours behind.
    day, clock = text, time()
    if found := _CLOCK_AT_THE_END.search(text):
        # As in "Sat Jan 13 19:30:00 GMT 2024".
        written, year = re.findall(r"(.*?)( \d{4})?$", found[1])[0]
        day, clock = text[: found.start()] + year, read_clock(written)
    # dateutil would guess the order of anything that does not spell its month.
    months = months_in(day)
    if not months:
        raise ValueError(text)
    weekday = re.match(r"([a-z]+)(-feira)?\b", day)
    if weekday and months != [weekday[1]]:
        day = day[weekday.end() :]
    first, second = (parser.parse(day, _LANGUAGES, default=default) for default in _DEFAULTS)
    if first != second or first.time() != time():
        raise ValueError(text)
    return datetime.combine(first.date(), clock)
