"""Games that want the same team or the same table at once, and games in the wrong order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from config.times import starts_its_day
from league.leagues.rules import LeagueFacts
from league.phases.rules.state import FixtureRow
from league.state.phase import LoadedPhase
from league.state.season import SeasonState, TimedGame


def as_timed_game(
    game: FixtureRow, season_id: int, league: LeagueFacts, minutes_per_game: int | None
) -> TimedGame | None:
    """None unless it holds a time of day. A season with no schedule has no `minutes_per_game`."""
    start = game.time_held
    if start is None or (start != game.exact_time and starts_its_day(league.local(start))):
        return None
    return TimedGame(
        game.id,
        season_id,
        game.teams,
        game.pitch,
        start,
        minutes_per_game or league.sport.minutes_a_game,
        needs_a_pitch=minutes_per_game is not None,
        is_played=game.outcome is not None,
    )


def timed(state: SeasonState, game: FixtureRow) -> TimedGame | None:
    season = state.season
    minutes = season.schedule["minutes_per_game"] if season.schedule else None
    return as_timed_game(game, season.pk, season.league, minutes)


def timed_games_of(state: SeasonState) -> list[TimedGame]:
    """A result in open play has the time at which it was entered, which holds nothing."""
    planned = (g for g in state.fixtures if not (g.outcome and state.is_open_play(g)))
    return list(filter(None, (timed(state, game) for game in planned)))


def overlapping(games: Iterable[TimedGame], most: int = 1) -> Iterator[list[TimedGame]]:
    """Each time that more than `most` are under way at once, those games."""
    under_way: list[TimedGame] = []
    is_told = True
    for game in sorted(games, key=lambda game: (game.start, game.id)):
        if under_way and game.start > under_way[-1].start:
            if not is_told:
                yield under_way
            under_way = [other for other in under_way if other.end > game.start]
        under_way.append(game)
        is_told = len(under_way) <= most
    if not is_told:
        yield under_way


def free_pitches(pitches: int, under_way: Sequence[TimedGame]) -> list[int]:
    """A game that has none of them still takes one."""
    taken = {game.pitch for game in under_way}
    free = [pitch for pitch in range(1, pitches + 1) if pitch not in taken]
    unplaced = [game for game in under_way if game.needs_a_pitch and not game.pitch]
    return free[: max(0, len(free) - len(unplaced))]


class OutOfOrder(NamedTuple):
    """Something is dated before a game, or a round, that it depends on."""

    phase: int
    # None for a round that has a date, and no game yet.
    later: FixtureRow | None
    later_day: date
    earlier: FixtureRow


def games_out_of_order(state: SeasonState) -> Iterator[OutOfOrder]:
    for loaded in state.phases.values():
        fed_by = _last_of(_games_that_feed(state, loaded))
        yield from _games_too_early(state, loaded, fed_by)
        if loaded.phase.round_dates:
            yield from _round_too_early(state, loaded, fed_by)


def _last_of(games: Iterable[FixtureRow | None]) -> FixtureRow | None:
    dated = [game for game in games if game and game.time_held]
    return max(dated, key=lambda game: game.time_held or 0, default=None)


def _games_that_feed(state: SeasonState, loaded: LoadedPhase) -> Iterator[FixtureRow]:
    """Once it is drawn, it no longer waits for those that are unplayed."""
    for feeder in state.feeders(loaded.phase):
        for game in feeder.state.fixtures:
            if game.outcome or loaded.phase.drawn_from is None:
                yield game


def _games_too_early(
    state: SeasonState, loaded: LoadedPhase, fed_by: FixtureRow | None
) -> Iterator[OutOfOrder]:
    """In a bracket and in a Swiss, a game also depends on its teams' earlier rounds."""
    follows_its_rounds = loaded.is_bracket or loaded.phase.rules.is_paired_by_round
    if not (follows_its_rounds or fed_by):
        return
    latest: defaultdict[int, FixtureRow | None] = defaultdict(lambda: fed_by)
    for game in loaded.state.fixtures:
        earlier = _last_of(latest[team] for team in game.teams)
        time, time_before = game.scheduled_at, earlier and earlier.time_held
        if earlier and time and time_before and game.is_to_be_played:
            day = state.season.league.day_of(time)
            is_earlier = time < time_before
            if timed(state, game) is None:
                is_earlier = day < state.season.league.day_of(time_before)
            if is_earlier:
                yield OutOfOrder(loaded.phase.pk, game, day, earlier)
        if follows_its_rounds:
            for team in game.teams:
                latest[team] = _last_of([latest[team], game])


def _round_too_early(
    state: SeasonState, loaded: LoadedPhase, fed_by: FixtureRow | None
) -> Iterator[OutOfOrder]:
    """The first that has a date of its own and no game yet."""
    games, league = loaded.state.fixtures, state.season.league
    if loaded.is_finished:
        return
    if not games:
        days = [date.fromisoformat(day) for day in loaded.phase.round_dates]
    elif loaded.is_bracket:
        days = [day for n, day in loaded.round_days.items() if n > loaded.state.latest_round]
    elif loaded.phase.rules.is_paired_by_round:
        paired = len({game.round for game in games})
        days = [date.fromisoformat(day) for day in loaded.phase.round_dates[paired:]]
    else:
        return
    earlier = _last_of([fed_by, *games])
    if days and earlier and earlier.time_held and min(days) < league.day_of(earlier.time_held):
        yield OutOfOrder(loaded.phase.pk, None, min(days), earlier)
