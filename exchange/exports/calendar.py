"""Dated fixtures as an iCalendar file (RFC 5545)."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

from django.db.models import Q
from icalendar import Timezone
from icalendar.parser import Contentline

from league.fixtures.queries import ListedFixture, listed
from league.models import Fixture, Season, Status, Team

GAME_LENGTH = timedelta(minutes=30)
_END = b"END:VCALENDAR\r\n"
_LONGEST_LINE = 74

_ESCAPES = str.maketrans({"\\": r"\\", ";": r"\;", ",": r"\,", "\n": r"\n"})


def calendar_of(name: str, seasons: Iterable[Season], team: Team | None = None) -> bytes:
    head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Cardleague//Fixtures//EN"]
    head += [_text("NAME", name), _text("X-WR-CALNAME", name)]
    wanted = Fixture.involving(team.pk) if team else Q()
    events = []
    for season in seasons:
        for fixture in listed(season.fixtures.filter(wanted)):
            if when := fixture.time:
                # Line by line, because `icalendar.Event` takes ten times the time and the memory.
                events.append(b"".join(map(_folded, _event(season, fixture, when))))
    # The standard asks for at least one component.
    parts = events or [bytes(Timezone.from_tzid("UTC").to_ical())]
    return b"".join([*map(_folded, head), *parts, _END])


def _folded(line: str) -> bytes:
    plain = line.encode()
    return (plain if len(plain) <= _LONGEST_LINE else bytes(Contentline(line).to_ical())) + b"\r\n"


def _text(name: str, value: str) -> str:
    r"""Not by `icalendar.vText`, which takes a `\N` in a name for a line break."""
    return f"{name}:{value.translate(_ESCAPES)}"


def _moment(name: str, when: datetime) -> str:
    return f"{name}:{when.astimezone(UTC):%Y%m%dT%H%M%S}Z"


def _event(season: Season, fixture: ListedFixture, when: datetime) -> Iterator[str]:
    yield "BEGIN:VEVENT"
    between = f"{fixture.home_score}–{fixture.away_score}" if fixture.has_result else "v"
    yield _text("SUMMARY", f"{fixture.home_name} {between} {fixture.away_name}")
    length = GAME_LENGTH
    if fixture.pitch and season.schedule:
        length = timedelta(minutes=season.schedule["minutes_per_game"])
    if fixture.is_all_day:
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
    yield f"STATUS:{'CANCELLED' if fixture.status == Status.VOID else 'CONFIRMED'}"
    yield "END:VEVENT"
