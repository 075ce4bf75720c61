"""Steps of a write that give fixtures their times and pitches, by the season's schedule."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.db.models import Q

from config import limits
from config.database.bulk import VALUES_A_STATEMENT
from config.errors import Invalid
from config.text import counted
from league.models import EventType, Fixture, Season, Status
from league.rules.schedule import Booking, Clock, Game, schedule
from league.services.editing import new_edition
from league.services.events import Write


def clock_of(season: Season) -> Clock:
    plan = season.schedule
    start = season.league.local(datetime.fromisoformat(plan["start"]))
    return Clock(start, plan["minutes_per_game"], plan["slots_per_day"], plan["days_between"])


def book_from_the_start(season: Season) -> dict[int, datetime]:
    """Every unplayed fixture. Gives the new times, by id."""
    clock = clock_of(season)
    # A game that was played ahead of its slot gives the slot up.
    begun_since = clock.start - timedelta(minutes=clock.minutes_per_game)
    played_ahead = Q(status=Status.PLAYED, scheduled_at__gt=begun_since)
    not_to_be_played = Q(status=Status.VOID, outcome__isnull=True) | Q(is_given_away=True)
    season.fixtures.filter(played_ahead | not_to_be_played).update(pitch=None)
    rows = season.fixtures.filter(status=Status.SCHEDULED).values_list(
        "pk", "round", "home", "away"
    )
    games = {pk: Game(*game) for pk, *game in rows}
    return _store(season, list(games), schedule(list(games.values()), season.schedule["pitches"]))


def book_next_slots(season: Season, ids: Collection[int], after: Collection[int]) -> list[int]:
    """For new fixtures, which start once the fixtures in `after` are over.

    If a team has later rounds booked already, as with a late joiner, the unplayed games move to
    make room. Gives the ids of all that were booked.
    """
    clock, wanted = clock_of(season), set(ids)
    fixtures = list(season.fixtures.exclude(status=Status.VOID))
    latest = max((time for f in fixtures if f.pk in after for time in _times(f)), default=None)
    first_slot = clock.first_slot_from(clock.end_of(latest)) if latest else 0
    first_round: dict[int, int] = {}
    for fixture in reversed([f for f in fixtures if f.pk in wanted]):
        first_round |= dict.fromkeys(_teams(fixture), fixture.round)
    movable = [f for f in fixtures if f.pitch and not f.has_result and f.pk not in wanted]
    if any(f.round > first_round.get(team, f.round) for f in movable for team in _teams(f)):
        wanted |= {fixture.pk for fixture in movable}
        earliest = min(fixture.scheduled_at or clock.start for fixture in movable)
        first_slot = max(first_slot, clock.first_slot_from(earliest))
    taken, busy, free_from = _bookings_of([f for f in fixtures if f.pk not in wanted], clock)
    games = {
        f.pk: Game(
            f.round,
            f.home_id,
            f.away_id,
            max([first_slot, *(s for t in _teams(f) for n, s in free_from[t] if n < f.round)]),
        )
        for f in fixtures
        if f.pk in wanted
    }
    bookings = schedule(list(games.values()), season.schedule["pitches"], taken, busy)
    return list(_store(season, list(games), bookings))


def book_again(write: Write, season: Season, ids: Collection[int]) -> None:
    """For fixtures that are to be played after all. Those whose slot has gone get the next free."""
    if not (season.schedule and ids):
        return
    clock, returning = clock_of(season), set(ids)
    fixtures = list(season.fixtures.exclude(status=Status.VOID))
    taken, busy, _ = _bookings_of([f for f in fixtures if f.pk not in returning], clock)

    def has_lost_its_slot(fixture: Fixture) -> bool:
        if fixture.scheduled_at is None or fixture.pitch is None:
            # A date that an organizer gave by hand is not the schedule's `exact_time`.
            return fixture.scheduled_at in (None, fixture.exact_time)
        return any(
            Booking(slot, fixture.pitch) in taken or busy[slot].intersection(_teams(fixture))
            for slot in clock.slots_during(fixture.scheduled_at)
        )

    lost = [
        f.pk for f in fixtures if f.pk in returning and not f.has_result and has_lost_its_slot(f)
    ]
    if lost:
        text, booked = (
            f"New times for {counted(len(lost), 'game')}.",
            book_next_slots(season, lost, ()),
        )
        write.note(EventType.FIXTURES_CHANGED, text, season_id=season.pk, fixtures=booked)


def _teams(fixture: Fixture) -> tuple[int, int]:
    return fixture.home_id, fixture.away_id


def _times(fixture: Fixture) -> set[datetime]:
    has_slot = fixture.pitch or not fixture.has_result
    return {time for time in (has_slot and fixture.scheduled_at, fixture.played_at) if time}


def _bookings_of(
    fixtures: Sequence[Fixture], clock: Clock
) -> tuple[set[Booking], dict[int, set[int]], dict[int, list[tuple[int, int]]]]:
    """The pitches taken, the teams busy in each slot, and each team's rounds with their ends."""
    busy: defaultdict[int, set[int]] = defaultdict(set)
    taken, free_from = set(), defaultdict(list)
    for fixture in fixtures:
        for time in _times(fixture):
            if clock.end_of(time) <= clock.start:
                continue
            slots = clock.slots_during(time)
            for team in _teams(fixture):
                free_from[team].append((fixture.round, slots.stop))
            for slot in slots:
                busy[slot].update(_teams(fixture))
                if fixture.pitch:
                    taken.add(Booking(slot, fixture.pitch))
    return taken, busy, free_from


def _store(season: Season, ids: Sequence[int], bookings: Sequence[Booking]) -> dict[int, datetime]:
    """One query for each slot and one for each pitch, which is far fewer than one for each game."""
    clock, by_slot, by_pitch = clock_of(season), defaultdict(list), defaultdict(list)
    for pk, (slot, pitch) in zip(ids, bookings, strict=True):
        by_slot[slot].append(pk)
        by_pitch[pitch].append(pk)
    if clock.time_of(max(by_slot, default=0)).year not in limits.YEARS:
        raise Invalid(f"The schedule would run past the year {limits.YEARS[-1]}.", "start")
    times: dict[int, datetime] = {}
    for slot, pks in by_slot.items():
        time = clock.time_of(slot)
        times |= dict.fromkeys(pks, time)
        Fixture.objects.filter(pk__in=pks).update(scheduled_at=time, exact_time=time)
    for pitch, pks in by_pitch.items():
        for first in range(0, len(pks), VALUES_A_STATEMENT):
            batch = Fixture.objects.filter(pk__in=pks[first : first + VALUES_A_STATEMENT])
            batch.update(pitch=pitch, **new_edition())
    return times
