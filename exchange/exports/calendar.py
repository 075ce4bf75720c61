"""Dated fixtures as an iCalendar file (RFC 5545)."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta

from django.db.models import Q
from icalendar import Timezone
from icalendar.parser import Contentline

from config.times import starts_its_day
from league.fixtures.queries import ListedFixture, listed
from league.models import Season, Status

GAME_LENGTH = timedelta(minutes=30)
_END = b"END:VCALENDAR\r\n"
_LONGEST_LINE = 74

_ESCAPES = str.maketrans({"\\": r"\\", ";": r"\;", ",": r"\,", "\n": r"\n"})


def calendar_of(name: str, games: Mapping[Season, Q], has_alarms: bool = False) -> bytes:
    """`games` says which fixtures of each season."""
    head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Cardleague//Fixtures//EN"]
    head += [_text("NAME", name), _text("X-WR-CALNAME", name)]
    events = []
    for season, wanted in games.items():
        for fixture in listed(season.fixtures.filter(wanted)):
            if when := fixture.time or _time_it_had(fixture):
                # Line by line, because `icalendar.Event` takes ten times the time and the memory.
                events.append(b"".join(map(_folded, _event(season, fixture, when, has_alarms))))
    # The standard asks for at least one component.
    parts = events or [bytes(Timezone.from_tzid("UTC").to_ical())]
    return b"".join([*map(_folded, head), *parts, _END])


def _time_it_had(fixture: ListedFixture) -> datetime | None:
    """A game that has lost its date stays in the file, or a calendar would keep the old one."""
    return fixture.postponed_from and fixture.local(fixture.postponed_from)


def _folded(line: str) -> bytes:
    plain = line.encode()
    return (plain if len(plain) <= _LONGEST_LINE else bytes(Contentline(line).to_ical())) + b"\r\n"


def _text(name: str, value: str) -> str:
    r"""Not by `icalendar.vText`, which takes a `\N` in a name for a line break."""
    return f"{name}:{value.translate(_ESCAPES)}"


def _moment(name: str, when: datetime) -> str:
    return f"{name}:{when.astimezone(UTC):%Y%m%dT%H%M%S}Z"


def _event(
    season: Season, fixture: ListedFixture, when: datetime, has_alarm: bool
) -> Iterator[str]:
    yield "BEGIN:VEVENT"
    between = f"{fixture.home_score}–{fixture.away_score}" if fixture.has_result else "v"
    yield _text("SUMMARY", f"{fixture.home_name} {between} {fixture.away_name}")
    length = GAME_LENGTH
    if season.schedule:
        length = timedelta(minutes=season.schedule["minutes_per_game"])
    is_all_day = starts_its_day(when) and when != fixture.exact_time
    if is_all_day:
        yield f"DTSTART;VALUE=DATE:{when:%Y%m%d}"
    else:
        yield _moment("DTSTART", when)
        yield _moment("DTEND", when.astimezone(UTC) + length)
    yield _moment("DTSTAMP", fixture.edited_at or when)
    yield f"UID:fixture-{fixture.pk}-{season.league.uid}"
    yield f"SEQUENCE:{fixture.edition}"
    yield _text("DESCRIPTION", f"{season.league.name}, {season.name}: {fixture.heading}")
    if fixture.pitch:
        yield f"LOCATION:Table {fixture.pitch}"
    is_off = fixture.time is None or fixture.status == Status.VOID or fixture.is_walkover
    yield f"STATUS:{'CANCELLED' if is_off else 'CONFIRMED'}"
    if has_alarm and fixture.status == Status.SCHEDULED and not is_off:
        yield "BEGIN:VALARM"
        yield "ACTION:DISPLAY"
        yield _text("DESCRIPTION", fixture.pairing)
        # A game with only a date starts at midnight, so its alarm goes at six the evening before.
        yield f"TRIGGER:{'-PT6H' if is_all_day else '-PT1H'}"
        yield "END:VALARM"
    yield "END:VEVENT"
