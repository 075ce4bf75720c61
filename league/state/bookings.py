"""Gives new games their times and pitches, by the season's schedule."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cache

from config import limits
from config.errors import Invalid
from league.fixtures.rules import Booking, Clock, DailyLimit, GameToBook, schedule
from league.phases.rules.state import FixtureRow
from league.state.occupied import Occupied, occupied_by, times_kept_for
from league.state.season import SeasonState


def clock_of(state: SeasonState) -> Clock:
    """It is closed on holidays, and on the days that are kept for a phase of the same teams."""
    closed = set(state.plan.get("skip", ()))
    for phase in state.phase_rows:
        closed.update(phase.round_dates)
    for teams, days in state.other_seasons().set_days:
        if not state.teams.keys().isdisjoint(teams):
            closed.update(days)
    return replace(state.clock, closed_days=set(map(date.fromisoformat, closed)))


def earliest_booking(state: SeasonState) -> datetime | None:
    """It is now, unless the whole season was played before it was entered here."""
    booked = [game.scheduled_at for game in state.fixtures if game.pitch and game.scheduled_at]
    latest = max(booked, default=state.clock.start)
    return None if latest < state.season.created_at else state.now


def may_be_moved(game: FixtureRow, now: datetime | None) -> bool:
    """By the server, to make way. A game that is overdue stays where everyone last saw it."""
    if game.fixed or game.is_claimed_or_in_play or not game.is_to_be_played:
        return False
    return game.scheduled_at is not None and (now is None or game.scheduled_at >= now)


def set_days(state: SeasonState) -> dict[int, date]:
    """By id, for the games whose round has a date of its own."""
    if not any(phase.round_dates for phase in state.phase_rows):
        return {}
    return {
        game.id: loaded.round_days[game.round]
        for loaded in state.phases.values()
        for game in loaded.state.fixtures
        if game.round in loaded.round_days
    }


def counting_games(state: SeasonState) -> list[FixtureRow]:
    return [game for game in state.fixtures if not game.is_void]


def book_on_set_days(
    state: SeasonState, ids: Collection[int], not_before: datetime | None
) -> SeasonState:
    """A game whose day has gone is left with no date, for the organizer to find it one."""
    days, unbooked = set_days(state), set(ids)
    for day in sorted({days[pk] for pk in ids}):
        games = [g for g in counting_games(state) if g.id in unbooked and days[g.id] == day]
        booked = [game for game in counting_games(state) if game.id not in unbooked]
        unbooked -= {game.id for game in games}
        if not_before and day < state.season.league.day_of(not_before):
            state = state.with_games(game.without_its_date() for game in games)
            continue
        clock = clock_of(state).on(day)
        that_day = [game for game in booked if days.get(game.id) == day and not game.fixed]
        first_slot = clock.first_slot_from(not_before) if not_before else 0
        waiting = in_round_order(games, clock, first_slot, that_day)
        state = book(state, clock, games, waiting, occupied_by(state, booked, clock))
    return state


def book_next_slots(
    state: SeasonState,
    ids: Collection[int],
    after: Collection[int] = (),
    not_before: datetime | None = None,
) -> SeasonState:
    """For new games, which start once the games in `after` are over. It needs a schedule.

    If a team has later rounds booked already, as with a late joiner, the unplayed games move to
    make room.
    """
    wanted = {pk for pk in ids if not state.games[pk].fixed}
    if not (wanted and state.season.schedule):
        return state
    days, earliest = set_days(state), earliest_booking(state)
    state = book_on_set_days(state, days.keys() & wanted, earliest)
    wanted -= days.keys()
    if not wanted:
        return state

    clock, games = clock_of(state), counting_games(state)
    bounds = [earliest, not_before]
    if times := [time for game in games if game.id in after for time in times_kept_for(game)]:
        bounds.append(clock.end_of(max(times)))
    if making_room := _games_that_make_room(state, wanted, days, earliest):
        wanted |= {game.id for game in making_room}
        bounds.append(min(game.scheduled_at or clock.start for game in making_room))
    first_slot = clock.first_slot_from(max(filter(None, bounds), default=clock.start))

    to_book = [game for game in games if game.id in wanted]
    staying = [game for game in games if game.id not in wanted]
    phases = {game.phase for game in to_book}
    holding_up = [game for game in staying if _holds_up(state, game, phases, days)]
    waiting = in_round_order(to_book, clock, first_slot, holding_up)
    return book(state, clock, to_book, waiting, occupied_by(state, staying, clock))


def _holds_up(
    state: SeasonState, game: FixtureRow, phases: Collection[int], days: Collection[int]
) -> bool:
    """Whether its teams' later rounds in these phases must wait for it."""
    if game.fixed:
        return game.is_playoff and game.phase in phases
    if game.id in days:
        return game.phase in phases
    return not state.is_open_play(game)


def _games_that_make_room(
    state: SeasonState, wanted: Collection[int], days: Collection[int], earliest: datetime | None
) -> list[FixtureRow]:
    """All that are booked and may be moved, if a wanted game must come before one of them."""
    first_round: dict[int, int] = {}
    movable = []
    for game in counting_games(state):
        if game.id in wanted:
            for team in game.teams:
                first_round.setdefault(team, game.round)
        elif game.pitch and game.id not in days and may_be_moved(game, earliest):
            movable.append(game)
    for game in movable:
        if any(game.round > first_round.get(team, game.round) for team in game.teams):
            return movable
    return []


def book_again(state: SeasonState, ids: Collection[int]) -> SeasonState:
    """For games that are to be played after all. Those whose slot has gone get the next free."""
    if not (ids and state.season.schedule):
        return state
    clock, returning = clock_of(state), set(ids)
    others = [game for game in counting_games(state) if game.id not in returning]
    occupied = occupied_by(state, others, clock)
    holidays, days = state.plan.get("skip", ()), set_days(state)

    def has_lost_its_slot(game: FixtureRow) -> bool:
        if state.is_open_play(game):
            return False
        if game.scheduled_at is None or game.pitch is None:
            return not has_a_time_of_its_own(game)
        if game.id not in days and state.night_of(game.scheduled_at).isoformat() in holidays:
            return True
        return game.pitch > state.plan["pitches"] or any(
            Booking(slot, game.pitch) in occupied.pitches
            or not occupied.teams[slot].isdisjoint(game.teams)
            for slot in clock.slots_during(game.scheduled_at, clock.minutes_per_game)
        )

    return book_next_slots(state, [pk for pk in ids if has_lost_its_slot(state.games[pk])])


def has_a_time_of_its_own(game: FixtureRow) -> bool:
    """From a person or a file. A schedule gives each game its time as `exact_time` too."""
    return game.fixed or game.scheduled_at not in (None, game.exact_time)


def in_round_order(
    games: Sequence[FixtureRow],
    clock: Clock,
    first_slot: int = 0,
    holding_up: Iterable[FixtureRow] = (),
) -> list[GameToBook]:
    """Each game comes after its teams' games of earlier rounds in `holding_up`."""
    # By team: the round of each of its games, and the first slot after that game.
    free_from = defaultdict(list)
    for game in holding_up:
        for time in times_kept_for(game):
            if clock.end_of(time) > clock.start:
                slot = clock.first_slot_from(clock.end_of(time))
                for team in game.teams:
                    free_from[team].append((game.round, slot))
    waiting = []
    for game in games:
        earlier = [
            slot for team in game.teams for number, slot in free_from[team] if number < game.round
        ]
        waiting.append(GameToBook(game.round, game.home, game.away, max([first_slot, *earlier])))
    return waiting


def book(
    state: SeasonState,
    clock: Clock,
    games: Sequence[FixtureRow],
    waiting: Sequence[GameToBook],
    occupied: Occupied,
) -> SeasonState:
    """`waiting` has an entry for each of the games."""
    pitches, limit = state.plan["pitches"], _daily_limit(state, clock, games)
    bookings = schedule(waiting, pitches, occupied.pitches, occupied.teams, clock.next_open, limit)
    slots = {booking.slot for booking in bookings}
    if clock.time_of(max(slots, default=0)).year not in limits.YEARS:
        raise Invalid(f"The schedule would run past the year {limits.YEARS[-1]}.", "start")
    times = {slot: clock.time_of(slot) for slot in slots}
    return state.with_games(
        game._replace(scheduled_at=times[slot], exact_time=times[slot], pitch=pitch)
        for game, (slot, pitch) in zip(games, bookings, strict=True)
    )


def _daily_limit(
    state: SeasonState, clock: Clock, to_book: Iterable[FixtureRow]
) -> DailyLimit | None:
    """A game that people have moved to a night is an extra one, so it pushes no other away."""
    if not (clock.games_per_day and clock.slots_per_day):
        return None
    limit, ids = DailyLimit(clock.games_per_day, clock.slots_per_day), {game.id for game in to_book}
    slot_at = cache(clock.slot_at)
    for game in counting_games(state):
        is_booked = game.pitch and not game.fixed and game.id not in ids
        if is_booked and game.scheduled_at and (slot := slot_at(game.scheduled_at)) is not None:
            limit.count(slot, game.home, game.away)
    return limit
