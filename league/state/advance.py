"""All that follows from a season's results and withdrawals. Only this file's steps know it."""

from collections.abc import Callable

from league.phases.rules.state import FixtureRow
from league.state.bookings import book_again
from league.state.brackets import fit_bracket, take_back_lapsed_walkovers
from league.state.guards import check_no_game_in_play_is_lost
from league.state.phase import LoadedPhase
from league.state.season import SeasonState
from league.state.walkovers import give_walkovers, mark_void_games

Change = Callable[[SeasonState], SeasonState]


def advance(state: SeasonState) -> SeasonState:
    """Void games, walkovers, bracket games with their times, and who has won.

    Running it again changes nothing. It refuses a season in which a played game no longer fits.
    """
    while (following := _one_step(state)) is not state:
        state = following
    state = _with_times_of_results(state)
    for loaded in state.phases.values():
        state = _with_status(state, loaded)
    return state


def follow_through(before: SeasonState, changed: SeasonState) -> SeasonState:
    """What a change comes to. A game that is to be played after all may get a new time."""
    after = advance(changed)
    returning = [game.id for game in after.fixtures if _is_back(before.games.get(game.id), game)]
    after = book_again(after, returning)
    check_no_game_in_play_is_lost(before, after)
    return after


def _is_back(before: FixtureRow | None, now: FixtureRow) -> bool:
    return before is not None and now.is_to_be_played and not before.is_to_be_played


def _one_step(state: SeasonState) -> SeasonState:
    """The first step that has work to do. That may give an earlier one more."""
    for step in (mark_void_games, take_back_lapsed_walkovers, _fit_brackets, give_walkovers):
        if (changed := step(state)) is not state:
            return changed
    return _drop_byes_of_deleted_rounds(state)


def _fit_brackets(state: SeasonState) -> SeasonState:
    for loaded in state.phases.values():
        if (changed := fit_bracket(state, loaded)) is not state:
            return changed
    return state


def _drop_byes_of_deleted_rounds(state: SeasonState) -> SeasonState:
    for pk, loaded in state.phases.items():
        if loaded.phase.byes:
            rounds = {game.round for game in loaded.state.fixtures}
            kept = [bye for bye in loaded.phase.byes if bye[0] in rounds]
            if kept != loaded.phase.byes:
                return state.with_phase(pk, byes=kept)
    return state


def _with_times_of_results(state: SeasonState) -> SeasonState:
    """A result in open play was played when it was recorded, unless it says otherwise.

    Elsewhere a game that loses its result is still to be played, so it forgets when it had one.
    """
    if state.now is None:
        return state
    timed = []
    for game in state.games.values():
        if game.outcome is None and game.recorded_at and not state.is_open_play(game):
            timed.append(game._replace(recorded_at=None))
        if game.outcome is None or game.is_dormant or (game.recorded_at and game.played_at):
            continue
        recorded_at = game.recorded_at or state.now
        played_at = game.played_at
        is_ahead_of_plan = game.fixed and game.scheduled_at and recorded_at < game.scheduled_at
        if state.is_open_play(game) and (game.scheduled_at is None or is_ahead_of_plan):
            played_at = played_at or recorded_at
        if (recorded_at, played_at) != (game.recorded_at, game.played_at):
            timed.append(game._replace(recorded_at=recorded_at, played_at=played_at))
    return state.with_games(timed)


def _with_status(state: SeasonState, loaded: LoadedPhase) -> SeasonState:
    phase, has_games = loaded.phase, bool(loaded.state.fixtures)
    status = "playing" if has_games else "waiting"
    rounds = winners = None
    if loaded.is_finished:
        status = "finished"
        if not state.may_get_more_games(loaded):
            winners = [team.id for team in loaded.overall_winners()]
    if phase.rules.is_paired_by_round and has_games:
        playing = sum(not team.withdrawn for team in loaded.state.teams)
        rounds = phase.rules.length(loaded.state.settings, [playing]).rounds
    if (status, rounds, winners) == (
        phase.status,
        phase.rounds_begun_with,
        phase.announced_winners,
    ):
        return state
    return state.with_phase(
        phase.pk, status=status, rounds_begun_with=rounds, announced_winners=winners
    )
