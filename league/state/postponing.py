"""Giving one game another time, where that suits the rest of the calendar."""

from datetime import datetime

from config.errors import Conflict, Invalid
from config.times import day_in_words
from league.phases.rules.state import FixtureRow
from league.state.advance import advance
from league.state.clashes import free_pitches, timed, timed_games_of
from league.state.fixtures import retime
from league.state.guards import check_no_results
from league.state.season import SeasonState
from league.state.time_problems import dates_out_of_order, is_on_a_holiday


class DoesNotSuit(Conflict):
    """The time would be one of the season's problems. An organizer can set it all the same."""


def postpone(
    state: SeasonState,
    pk: int,
    to: datetime | None,
    pitch: int | None = None,
    even_if_it_clashes: bool = False,
) -> SeasonState:
    """With no new time it waits for one. It gets a free pitch. A repeat changes nothing."""
    game = state.game(pk)
    check_no_results(state, [game], state.pairing(game), "It cannot be postponed.")
    if not game.is_to_be_played:
        raise Conflict(f"{state.pairing(game)} is not to be played.", code="not_scheduled")
    if game.fixed and to == game.scheduled_at and pitch in (None, game.pitch):
        return state
    if to and state.now and to < state.now:
        _check_season_had_begun(state, to)
    first_time = game.postponed_from or game.scheduled_at
    moved = game._replace(
        scheduled_at=to,
        pitch=pitch if to else None,
        fixed=True,
        postponed_from=None if first_time == to else first_time,
    )
    if to is None or even_if_it_clashes:
        return retime(state, moved)
    if is_on_a_holiday(state, moved):
        raise DoesNotSuit(f"{day_in_words(state.night_of(to))} is a holiday.", "to", "on_a_holiday")
    postponed = retime(state, moved._replace(pitch=_free_pitch(state, moved, game.pitch)))
    _check_order(state, postponed, pk)
    return postponed


def _check_season_had_begun(state: SeasonState, to: datetime) -> None:
    """A move may be entered late, but a day before the whole season is a slip of the hand."""
    league = state.season.league
    first = min((game.time for game in state.fixtures if game.time), default=None)
    day = league.day_of(to)
    if first and day < league.day_of(first):
        raise Invalid(f"{day} is in the past, and before the season's first game.", "to")


def _free_pitch(state: SeasonState, game: FixtureRow, usual: int | None) -> int | None:
    """Refuses a time at which a team is playing, or no table is free."""
    wanted = timed(state, game)
    if wanted is None:
        return game.pitch
    league = state.season.league
    under_way = [
        other
        for other in (*timed_games_of(state), *state.other_seasons().games)
        if other.id != game.id and other.start < wanted.end and other.end > wanted.start
    ]
    for other in under_way:
        hour = f"{league.local(other.start):%H:%M}"
        for team in set(game.teams) & set(other.teams):
            detail = f"{state.teams[team].name} have another game at {hour} that day."
            raise DoesNotSuit(detail, "to", "double_booked")
        if game.pitch and game.pitch == other.pitch:
            detail = f"Table {game.pitch} has another game at {hour} that day."
            raise DoesNotSuit(detail, "pitch", "double_booked")
    if not state.season.schedule:
        return game.pitch
    free = free_pitches(state.plan["pitches"], under_way)
    if not free:
        detail = f"No table is free at {league.local(wanted.start):%H:%M} that day."
        raise DoesNotSuit(detail, "to", "double_booked")
    return game.pitch or (usual if usual in free else free[0])


def _check_order(before: SeasonState, postponed: SeasonState, pk: int) -> None:
    """In a season with no schedule, a bracket's later rounds follow by themselves."""
    known = list(dates_out_of_order(before))
    for problem in dates_out_of_order(advance(postponed)):
        if pk in problem.fixtures and problem not in known:
            raise DoesNotSuit(problem.detail, "to", "out_of_order")
