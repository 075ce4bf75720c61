"""Times of day as people write them. Each is read whole, or raises `ValueError`."""

import re
from datetime import datetime, time, timedelta, timezone

from exchange.importing.values.text import DASHES, BadCell, means_not_played, plain, shown, text_of

# Hours ahead of UTC. Names that stand for several zones, such as CST and IST, are not here.
_ZONES = {
    **{"z": 0, "utc": 0, "gmt": 0, "wet": 0, "bst": 1, "cet": 1, "mez": 1, "cest": 2, "mesz": 2},
    **{"eet": 2, "eest": 3, "edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7},
    "pst": -8,
}
_CLOCK = (
    r"(\d{1,2})(?:[:.h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?)?\s*(?:([ap])\.?m\.?|(h|uhr|uur|hs|hrs))?"
)
_ONE_CLOCK = re.compile(_CLOCK)
_RANGE = re.compile(
    rf"(?P<start>.+?)\s*(?:[{DASHES}]|to|bis|tot)\s*(?P<end>{_CLOCK})(?P<zone>\s.+)?"
)
_ZONE = re.compile(
    rf"(.+?)\s*({'|'.join(_ZONES)})?\s*(?:([+{re.escape(DASHES)}])(\d{{1,2}}):?(\d\d)?)?"
)
# Such as "14:15 (12:15)", where the second is the same moment somewhere else.
_SECOND_CLOCK = re.compile(rf"(?<=\d)(\D*?)\s*\({_CLOCK}[^)]*\)$")
LONGEST_GAME = timedelta(hours=4)
EARLIEST_START = 8


class UnclearTime(BadCell):
    pass


def looks_like_a_time(cell: object) -> bool:
    return bool(re.fullmatch(r"([01]?\d|2[0-3]):[0-5]\d(:\d\d)?( ?[aApP][mM])?", text_of(cell)))


def may_be_a_start(text: str) -> bool:
    """Such as 19.30, 19h30, 7pm or 19:00-21:00. Odds of 2.10 and a length of 1h30 are too early."""
    if not re.match(r"\d\d?([:.h]\d[05](?!\d)|(-\d\d?)? ?([ap]\.?m|h|uhr))", plain(text)):
        return False
    try:
        return read_clock(plain(text)).hour >= EARLIEST_START
    except ValueError:
        return False


def names_a_zone(text: str) -> bool:
    return bool(re.match(rf"({'|'.join(_ZONES)})\b", text))


def read_time(cell: object) -> time | None:
    if isinstance(cell, datetime):
        return cell.time()
    if isinstance(cell, float) and 0 <= cell < 1:  # A fraction of a day.
        return (datetime.min + timedelta(seconds=round(cell * 86400))).time()
    try:
        return None if means_not_played(cell) else read_clock(plain(cell))
    except UnclearTime:
        raise
    except ValueError:
        raise BadCell(f"{shown(cell)} is not a time such as 19:00 or 19:00+01:00.") from None


def read_clock(text: str) -> time:
    """A range such as 19:00-21:00 gives its start."""
    text = re.sub(r"[()]", " ", _SECOND_CLOCK.sub(r"\1", text)).strip()
    if (parts := _RANGE.fullmatch(text)) and (start := _start_of(parts["start"], parts["end"])):
        text = f"{start}{parts['zone'] or ''}"
    zoned = _ZONE.fullmatch(text)
    if zoned is None:
        raise ValueError(text)
    clock, name, sign, hours, minutes = zoned.groups()
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0)) * (
        1 if sign == "+" else -1
    )
    zone = timezone(offset + timedelta(hours=_ZONES.get(name, 0))) if name or sign else None
    return _on_the_clock(clock).replace(tzinfo=zone)


def _start_of(start: str, end: str) -> str | None:
    """None if the dash begins an offset from UTC instead."""
    first, last = _ONE_CLOCK.fullmatch(start), _ONE_CLOCK.fullmatch(end)
    if not first or not last or (first[3] and not last[3]):
        return None
    if last[4]:
        is_earlier_half = int(first[1]) % 12 > int(last[1]) % 12
        half = {"a": "p", "p": "a"}[last[4]] if is_earlier_half else last[4]
        return start if first[4] or int(first[1]) > 12 else f"{start}{half}m"
    begins = _on_the_clock(start)
    length = timedelta(hours=int(last[1]) - begins.hour, minutes=int(last[2] or 0) - begins.minute)
    if length > timedelta():
        return start
    if length % timedelta(days=1) <= LONGEST_GAME:
        raise UnclearTime(
            f"“{start}-{end}” may be a range, or a time with an offset. "
            f"Write “{start}” or “{start} UTC-{end}”."
        )
    return None


def _on_the_clock(text: str) -> time:
    parts = _ONE_CLOCK.fullmatch(text)
    if not parts or not (parts[2] or parts[4] or parts[5]):
        return time.fromisoformat(text)
    hour = int(parts[1])
    if parts[4]:
        hour = hour % 12 + (12 if parts[4] == "p" else 0)
    return time(hour, int(parts[2] or 0), int(parts[3] or 0))
