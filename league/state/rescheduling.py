"""Changes to a season's schedule: laying it out afresh, or moving only what must move."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from league.fixtures.rules import Clock, GameToBook
from league.phases.rules.state import FixtureRow
from league.state.bookings import (
    book,
    book_next_slots,
    book_on_set_days,
    clock_of,
    counting_games,
    earliest_booking,
    in_round_order,
    may_be_moved,
    set_days,
)
from league.state.occupied import occupied_by
from league.state.rows import Schedule
from league.state.season import SeasonState


def games_to_schedule(state: SeasonState) -> list[FixtureRow]:
    """Open play has no schedule."""
    return [g for g in state.fixtures if g.is_to_be_played and not state.is_open_play(g)]


def release_fixed_games(state: SeasonState) -> SeasonState:
    """They are the schedule's to move again."""
    fixed = (game for game in games_to_schedule(state) if game.fixed)
    return state.with_games(game._replace(fixed=False) for game in fixed)


def book_from_the_start(
    state: SeasonState, plan: Schedule, not_before: datetime | None = None
) -> SeasonState:
    """Every unplayed game that is not fixed, by a new schedule."""
    is_a_new_start = _has_a_new_start(state, plan)
    state = state.with_season(schedule=plan)
    clock = clock_of(state)
    state = state.with_games(
        game._replace(pitch=None)
        for game in state.fixtures
        if game.pitch and _gives_up_its_slot(state, game, is_a_new_start)
    )
    ids = {game.id for game in games_to_schedule(state) if not game.fixed}
    state = state.with_games(state.games[pk]._replace(scheduled_at=None, pitch=None) for pk in ids)
    on_set_days = set_days(state).keys() & ids
    state = book_on_set_days(state, on_set_days, not_before)
    games = [game for game in state.fixtures if game.id in ids and game.id not in on_set_days]
    waiting = in_round_order(games, clock, clock.first_slot_from(not_before or clock.start))
    return book(state, clock, games, waiting, occupied_by(state, counting_games(state), clock))


def _has_a_new_start(state: SeasonState, plan: Schedule) -> bool:
    """Not by the clock's: an hour that the clocks repeat equals no time in another zone."""
    if not state.season.schedule:
        return True
    return datetime.fromisoformat(plan["start"]) != datetime.fromisoformat(state.plan["start"])


def _gives_up_its_slot(state: SeasonState, game: FixtureRow, is_a_new_start: bool) -> bool:
    """It will not be played, or an evening that is running early has played it already."""
    if game.is_void:
        return game.outcome is None or game.is_given_away
    if game.is_given_away:
        return True
    if not (is_a_new_start and game.outcome and game.scheduled_at) or game.fixed:
        return False
    begun_by = max(state.clock.start, state.now or state.clock.start)
    return game.scheduled_at > begun_by - timedelta(minutes=state.clock.minutes_per_game)


def change_schedule(state: SeasonState, plan: Schedule, move_fixed: bool = False) -> SeasonState:
    """Only a new `start` lays the games out afresh. Nothing moves into the past."""
    if not move_fixed:
        return _fit_to(state, plan)
    moved = _fit_to(release_fixed_games(state), plan)
    unmoved = [
        game
        for game in games_to_schedule(state)
        if game.fixed and game.scheduled_at == moved.games[game.id].scheduled_at
    ]
    return moved.with_games(moved.games[game.id]._replace(fixed=True) for game in unmoved)


def _fit_to(state: SeasonState, plan: Schedule) -> SeasonState:
    old = clock_of(state)
    if _has_a_new_start(state, plan):
        return book_from_the_start(state, plan, state.now)
    state = _make_way(state.with_season(schedule=plan), old, state.now)
    days = set_days(state)
    on_set_days = [state.games[pk] for pk in days if may_be_moved(state.games[pk], state.now)]
    has_lost_a_pitch = any((game.pitch or 0) > plan["pitches"] for game in on_set_days)
    if has_lost_a_pitch or plan["minutes_per_game"] != old.minutes_per_game:
        state = book_on_set_days(state, [game.id for game in on_set_days], state.now)
    return state


def move_to_round_dates(state: SeasonState, phase_id: int) -> SeasonState:
    """After `round_dates` has changed. Other games that were booked on those days make way."""
    league, days, loaded = state.season.league, set_days(state), state.phases[phase_id]
    moving = [
        game
        for game in loaded.state.remaining
        if game.id in days and not game.fixed and not _is_on(state, game, days[game.id])
    ]
    if not state.season.schedule:
        return state.with_games(
            game._replace(scheduled_at=league.start_of(days[game.id]), pitch=None)
            for game in moving
        )
    clock, newly_closed = clock_of(state), map(date.fromisoformat, loaded.phase.round_dates)
    old = replace(clock, closed_days=set(clock.closed_days).difference(newly_closed))
    state = state.with_games(game._replace(scheduled_at=None, pitch=None) for game in moving)
    return book_next_slots(
        _make_way(state, old, earliest_booking(state)), [game.id for game in moving]
    )


def _is_on(state: SeasonState, game: FixtureRow, day: date) -> bool:
    return game.scheduled_at is not None and state.night_of(game.scheduled_at) == day


def _make_way(state: SeasonState, old: Clock, now: datetime | None) -> SeasonState:
    """From the first game that no longer fits. `old` is the clock that they were booked by."""
    clock, days = clock_of(state), set_days(state)
    movable = [
        game
        for game in games_to_schedule(state)
        if game.id not in days
        and (may_be_moved(game, now) or _is_called_off_today(state, game, old, clock))
    ]
    movable.sort(key=lambda game: (game.scheduled_at, game.pitch or 0))
    moving: list[FixtureRow] = []
    for game in movable:
        if (moving and game.pitch) or _no_longer_fits(state, game, old, clock):
            moving.append(game)
    ids = {game.id for game in moving}
    staying = [game for game in counting_games(state) if game.id not in ids]
    waiting = _night_by_night(state, moving, old, clock, clock.first_slot_from(now or clock.start))
    return book(state, clock, moving, waiting, occupied_by(state, staying, clock))


def _place_of(state: SeasonState, game: FixtureRow, clock: Clock) -> tuple[date, int]:
    """Its night, and its slot in that night."""
    assert game.scheduled_at
    slot = clock.slot_at(game.scheduled_at)
    if slot is None:
        return state.season.league.day_of(game.scheduled_at), 0
    return clock.day_of(slot), clock.place_in_sitting(slot)


def _is_on_a_day_just_closed(state: SeasonState, game: FixtureRow, old: Clock, new: Clock) -> bool:
    day, _ = _place_of(state, game, old)
    return day in new.closed_days and day not in old.closed_days


def _is_called_off_today(state: SeasonState, game: FixtureRow, old: Clock, new: Clock) -> bool:
    """Its hour may have passed, but it is not overdue until the day is over."""
    league = state.season.league
    today = state.now and league.start_of(league.day_of(state.now))
    return may_be_moved(game, today) and _is_on_a_day_just_closed(state, game, old, new)


def _no_longer_fits(state: SeasonState, game: FixtureRow, old: Clock, new: Clock) -> bool:
    if _is_on_a_day_just_closed(state, game, old, new):
        return True
    has_other_slots = replace(new, closed_days=()) != replace(old, closed_days=())
    return game.pitch is not None and (has_other_slots or game.pitch > state.plan["pitches"])


def _night_by_night(
    state: SeasonState, games: Sequence[FixtureRow], old: Clock, new: Clock, earliest: int
) -> list[GameToBook]:
    """A night's games stay together, at their hours and tables, on the first night that is left.

    They are in order of time, and each team's games keep that order.
    """
    waiting, last_day, next_night, night = [], None, 0, 0
    for order, game in enumerate(games):
        assert game.scheduled_at
        if new.slots_per_day and old.slots_per_day:
            day, place = _place_of(state, game, old)
            if day != last_day:
                night = new.next_open(max(next_night, new.first_slot_on(day)))
                last_day, next_night = day, night + new.slots_per_day
            slot = min(night + place, next_night)
        else:
            slot = new.first_slot_from(game.scheduled_at)
        waiting.append(GameToBook(order, game.home, game.away, max(slot, earliest), game.pitch))
    return waiting
