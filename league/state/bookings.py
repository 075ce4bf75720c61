"""Gives games their times and pitches, by the season's schedule."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from config import limits
from config.errors import Invalid
from league.fixtures.rules import Booking, Clock, GameToBook, schedule
from league.phases.rules.state import FixtureRow
from league.state.rows import Schedule
from league.state.season import SeasonState


class Occupied(NamedTuple):
    """What other games hold. The first two count the league's other seasons too."""

    pitches: set[Booking]
    # By slot.
    teams: defaultdict[int, set[int]]
    # By team: the round of each of its games, and the first slot after that game.
    free_from: defaultdict[int, list[tuple[int, int]]]


def clock_of(state: SeasonState) -> Clock:
    """It is closed on holidays, and on the days that are kept for a phase of the same teams."""
    plan = _plan_of(state)
    closed = set(plan.get("skip", ()))
    for phase in state.phase_rows:
        closed.update(phase.round_dates)
    for teams, days in state.other_seasons().set_days:
        if not state.teams.keys().isdisjoint(teams):
            closed.update(days)
    return Clock(
        state.season.league.local(datetime.fromisoformat(plan["start"])),
        plan["minutes_per_game"],
        plan["slots_per_day"],
        plan["days_between"],
        set(map(date.fromisoformat, closed)),
    )


def _plan_of(state: SeasonState) -> Schedule:
    assert state.season.schedule
    return state.season.schedule


def games_to_schedule(state: SeasonState) -> list[FixtureRow]:
    """Open play has no schedule."""
    open_phases = {phase.pk for phase in state.phase_rows if phase.rules.is_open}
    return [
        game for game in state.fixtures if game.is_to_be_played and game.phase not in open_phases
    ]


def book_from_the_start(state: SeasonState, plan: Schedule) -> SeasonState:
    """Every unplayed game, by a new schedule."""
    state = state.with_season(schedule=plan)
    clock = clock_of(state)
    begun_since = clock.start - timedelta(minutes=clock.minutes_per_game)
    state = state.with_games(
        game._replace(pitch=None)
        for game in state.fixtures
        if game.pitch and _gives_up_its_slot(game, begun_since)
    )
    days = _set_days(state)
    ids = [game.id for game in games_to_schedule(state)]
    on_set_days = days.keys() & ids
    state = _book_on_set_days(state, days, on_set_days)
    occupied = _occupied_by(state, [state.games[pk] for pk in on_set_days], clock)
    games = [state.games[pk] for pk in ids if pk not in on_set_days]
    return _book(state, clock, games, occupied, free_from={})


def _gives_up_its_slot(game: FixtureRow, begun_since: datetime) -> bool:
    """It will not be played, or it was played ahead of its slot."""
    if game.is_void:
        return game.outcome is None or game.is_given_away
    is_ahead = game.scheduled_at is not None and game.scheduled_at > begun_since
    return game.is_given_away or (game.outcome is not None and is_ahead)


def _set_days(state: SeasonState) -> dict[int, date]:
    """By id, for the games whose round has a date of its own."""
    if not any(phase.round_dates for phase in state.phase_rows):
        return {}
    return {
        game.id: loaded.round_days[game.round]
        for loaded in state.phases.values()
        for game in loaded.state.fixtures
        if game.round in loaded.round_days
    }


def _counting(state: SeasonState) -> list[FixtureRow]:
    return [game for game in state.fixtures if not game.is_void]


def _book_on_set_days(
    state: SeasonState, days: Mapping[int, date], ids: Collection[int]
) -> SeasonState:
    unbooked = set(ids)
    for day in sorted({days[pk] for pk in ids}):
        clock = clock_of(state).on(day)
        games = [game for game in _counting(state) if game.id in unbooked and days[game.id] == day]
        booked = [game for game in _counting(state) if game.id not in unbooked]
        that_day = _occupied_by(state, [game for game in booked if days.get(game.id) == day], clock)
        state = _book(state, clock, games, _occupied_by(state, booked, clock), that_day.free_from)
        unbooked -= {game.id for game in games}
    return state


def move_to_round_dates(state: SeasonState, phase_id: int) -> SeasonState:
    """After `round_dates` has changed. Other games that were booked on those days make way."""
    league, days, loaded = state.season.league, _set_days(state), state.phases[phase_id]
    dated = [game for game in loaded.state.remaining if game.id in days]
    if not state.season.schedule:
        return state.with_games(
            game._replace(scheduled_at=league.start_of(days[game.id]), pitch=None) for game in dated
        )
    in_the_way = [
        game
        for game in state.fixtures
        if game.is_to_be_played
        and game.pitch
        and game.scheduled_at
        and game.phase != phase_id
        and game.id not in days
        and league.local(game.scheduled_at).date().isoformat() in loaded.phase.round_dates
    ]
    return book_next_slots(state, [game.id for game in (*dated, *in_the_way)])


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
    if not (ids and state.season.schedule):
        return state
    days = _set_days(state)
    state = _book_on_set_days(state, days, days.keys() & set(ids))
    wanted = set(ids) - days.keys()
    if not wanted:
        return state
    clock, games = clock_of(state), _counting(state)
    first_slot = clock.first_slot_from(not_before) if not_before else 0
    if times := [time for game in games if game.id in after for time in _times_held(game)]:
        first_slot = max(first_slot, clock.first_slot_from(clock.end_of(max(times))))
    if making_room := _games_that_make_room(games, wanted, days):
        wanted |= {game.id for game in making_room}
        earliest = min(game.scheduled_at or clock.start for game in making_room)
        first_slot = max(first_slot, clock.first_slot_from(earliest))
    to_book = [game for game in games if game.id in wanted]
    staying = [game for game in games if game.id not in wanted]
    occupied = _occupied_by(state, staying, clock)
    free_from = occupied.free_from
    if days:  # A game on a set day holds up only the later rounds of its own phase.
        phases = {game.phase for game in to_book}
        holding_up = [game for game in staying if game.id not in days or game.phase in phases]
        free_from = _occupied_by(state, holding_up, clock).free_from
    return _book(state, clock, to_book, occupied, free_from, first_slot)


def _games_that_make_room(
    games: Sequence[FixtureRow], wanted: Collection[int], days: Collection[int]
) -> list[FixtureRow]:
    """All the booked and unplayed ones, if a wanted game must come before one of them."""
    first_round: dict[int, int] = {}
    for game in games:
        if game.id in wanted:
            for team in game.teams:
                first_round.setdefault(team, game.round)
    movable = [
        game
        for game in games
        if game.pitch and game.outcome is None and game.id not in wanted and game.id not in days
    ]
    for game in movable:
        if any(game.round > first_round.get(team, game.round) for team in game.teams):
            return movable
    return []


def book_again(state: SeasonState, ids: Collection[int]) -> SeasonState:
    """For games that are to be played after all. Those whose slot has gone get the next free."""
    if not (ids and state.season.schedule):
        return state
    clock, returning = clock_of(state), set(ids)
    others = [game for game in _counting(state) if game.id not in returning]
    occupied = _occupied_by(state, others, clock)

    def has_lost_its_slot(game: FixtureRow) -> bool:
        if game.scheduled_at is None or game.pitch is None:
            needs_no_time = game.is_postponed or state.phases[game.phase].phase.rules.is_open
            return not (needs_no_time or is_timed_by_hand(game))
        return any(
            Booking(slot, game.pitch) in occupied.pitches
            or not occupied.teams[slot].isdisjoint(game.teams)
            for slot in clock.slots_during(game.scheduled_at, clock.minutes_per_game)
        )

    return book_next_slots(state, [pk for pk in ids if has_lost_its_slot(state.games[pk])])


def is_timed_by_hand(game: FixtureRow) -> bool:
    """For a season with a schedule, which gives each game its time as `exact_time` too."""
    return game.scheduled_at not in (None, game.exact_time)


def _times_held(game: FixtureRow) -> set[datetime]:
    """A game that was played ahead of its slot has given that up, and with it its pitch."""
    times = {game.played_at}
    if game.pitch or game.outcome is None:
        times.add(game.scheduled_at)
    return {time for time in times if time}


def _occupied_by(state: SeasonState, games: Iterable[FixtureRow], clock: Clock) -> Occupied:
    occupied = Occupied(set(), defaultdict(set), defaultdict(list))

    def occupy(time: datetime, minutes: int, teams: tuple[int, int], pitch: int | None) -> range:
        slots = clock.slots_during(time, minutes)
        for slot in slots:
            occupied.teams[slot].update(teams)
            if pitch:
                occupied.pitches.add(Booking(slot, pitch))
        return slots

    for game in games:
        for time in _times_held(game):
            if clock.end_of(time) > clock.start:
                slots = occupy(time, clock.minutes_per_game, game.teams, game.pitch)
                for team in game.teams:
                    occupied.free_from[team].append((game.round, slots.stop))
    for elsewhere in state.other_seasons().games:
        if elsewhere.end > clock.start:
            occupy(elsewhere.start, elsewhere.minutes, elsewhere.teams, elsewhere.pitch)
    return occupied


def _book(
    state: SeasonState,
    clock: Clock,
    games: Sequence[FixtureRow],
    occupied: Occupied,
    free_from: Mapping[int, Sequence[tuple[int, int]]],
    first_slot: int = 0,
) -> SeasonState:
    """Each game comes after its teams' games of earlier rounds in `free_from`."""
    waiting = []
    for game in games:
        earlier = [
            slot
            for team in game.teams
            for number, slot in free_from.get(team, ())
            if number < game.round
        ]
        waiting.append(GameToBook(game.round, game.home, game.away, max([first_slot, *earlier])))
    pitches = _plan_of(state)["pitches"]
    bookings = schedule(waiting, pitches, occupied.pitches, occupied.teams, clock.next_open)
    slots = {booking.slot for booking in bookings}
    if clock.time_of(max(slots, default=0)).year not in limits.YEARS:
        raise Invalid(f"The schedule would run past the year {limits.YEARS[-1]}.", "start")
    times = {slot: clock.time_of(slot) for slot in slots}
    return state.with_games(
        game._replace(scheduled_at=times[slot], exact_time=times[slot], pitch=pitch)
        for game, (slot, pitch) in zip(games, bookings, strict=True)
    )
