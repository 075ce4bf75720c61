"""Which stored fixture each row of a file is about, so that the same file twice changes nothing."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from datetime import date, time
from typing import NamedTuple


class Meeting(NamedTuple):
    """A row or a fixture. `result` is the two scores and whether both sides lost."""

    home: int
    away: int
    day: date | None
    round: int | None
    result: tuple[int, int, bool] | None
    # To the minute. None for a date with no time of day.
    clock: time | None = None
    # Its time is only when its result was entered, so a row with no date may be about it.
    is_timed_by_entry: bool = False

    def reversed(self) -> "Meeting":
        result = self.result and (self.result[1], self.result[0], self.result[2])
        return self._replace(home=self.away, away=self.home, result=result)


# Gives what must be equal in a row and a fixture, or None to sit this pass out.
Key = Callable[[Meeting], Hashable | None]


def _same(*fields: str) -> tuple[Key, Key]:
    def key(meeting: Meeting) -> Hashable | None:
        values = tuple(getattr(meeting, field) for field in fields)
        return None if None in values else values

    return key, key


def _only(
    row_fits: Callable[[Meeting], object], fixture_fits: Callable[[Meeting], object], *fields: str
) -> tuple[Key, Key]:
    key = _same(*fields)[0]
    return (
        lambda row: key(row) if row_fits(row) else None,
        lambda fixture: key(fixture) if fixture_fits(fixture) else None,
    )


def _has_result(meeting: Meeting) -> bool:
    return meeting.result is not None


def _is_open(meeting: Meeting) -> bool:
    return meeting.result is None


def _undated_result(meeting: Meeting) -> bool:
    return meeting.result is not None and meeting.day is None


def _no_round(meeting: Meeting) -> bool:
    return meeting.round is None


def _no_round_or_date(meeting: Meeting) -> bool:
    return meeting.round is None and meeting.day is None


def _no_date(meeting: Meeting) -> bool:
    return meeting.day is None or meeting.is_timed_by_entry


def _no_clock(meeting: Meeting) -> bool:
    return meeting.clock is None


def _is_open_and_undated(meeting: Meeting) -> bool:
    return meeting.result is None and meeting.day is None


def _anything(meeting: Meeting) -> bool:
    return True


# The surest evidence first. Each pass pairs rows and fixtures with the same home and away teams.
_PASSES = (
    _same("day", "round", "result"),
    _same("day", "result"),
    _same("round", "result"),
    # Nothing tells these rows apart from a stored result, so they are taken to be about it.
    _only(_no_round_or_date, _anything, "result"),
    _only(_no_round, _undated_result, "result"),
    _same("day", "round"),
    _same("day"),
    _same("round"),
    _only(lambda row: _no_round_or_date(row) and _has_result(row), _has_result),
    _only(_anything, _is_open),
    _only(_no_round, _undated_result),
)
_LAST_RESORTS = (_same("result"), _same())
# In open play two teams meet any number of times, so a row is about a game only at the same time.
_PASSES_IN_OPEN_PLAY = (
    _same("day", "clock", "result"),
    _only(_no_clock, _anything, "day", "result"),
    _only(_anything, _no_clock, "day", "result"),
    _only(_no_date, _no_date, "round", "result"),
    _only(_no_round_or_date, _no_date, "result"),
    _only(_anything, _is_open, "day"),
    _only(_anything, _is_open_and_undated),
    # These find a game with another result, which is a conflict.
    _same("day", "clock"),
    _only(_no_clock, _anything, "day"),
)


class MatchedFixture(NamedTuple):
    fixture: int
    is_reversed: bool = False


def match_rows(
    rows: Sequence[Meeting], fixtures: Sequence[Meeting], legs: int | None
) -> dict[int, MatchedFixture]:
    """By index of row. A row that is left out is a new fixture. Open play has no `legs`."""
    matches: dict[int, MatchedFixture] = {}
    free = dict(enumerate(fixtures))

    def pair_up(
        passes: Sequence[tuple[Key, Key]], wanted: dict[int, Meeting], is_reversed: bool = False
    ) -> None:
        for row_key, fixture_key in passes:
            waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
            for index, fixture in free.items():
                if (key := fixture_key(fixture)) is not None:
                    waiting[fixture.home, fixture.away, key].append(index)
            for index, row in wanted.items() if waiting else ():
                queue = index not in matches and waiting.get((row.home, row.away, row_key(row)))
                if queue:
                    matches[index] = MatchedFixture(queue.popleft(), is_reversed)
                    del free[matches[index].fixture]

    if legs is None:
        pair_up(_PASSES_IN_OPEN_PLAY, dict(enumerate(rows)))
        return matches
    pair_up(_PASSES, dict(enumerate(rows)))

    # Where the round robin has no room for another meeting, a row is about a stored one.
    hosted: defaultdict[tuple[int, int], int] = defaultdict(int)
    for fixture in fixtures:
        hosted[fixture.home, fixture.away] += 1
    no_room = {i: row for i, row in enumerate(rows) if 2 * hosted[row.home, row.away] >= legs}
    pair_up(_LAST_RESORTS, no_room)
    # An odd number of legs leaves one venue to chance, so the file may have it the other way.
    other_way = {
        index: row.reversed()
        for index, row in enumerate(rows)
        if hosted[row.away, row.home] + hosted[row.home, row.away] >= legs
        and hosted[row.away, row.home] > hosted[row.home, row.away]
        and legs % 2
    }
    pair_up(_LAST_RESORTS, other_way, is_reversed=True)
    return matches
