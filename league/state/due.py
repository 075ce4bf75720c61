"""A season's games in order: those that are due, and those that were played last."""

from datetime import UTC, date, datetime

from league.phases.rules.state import FixtureRow
from league.state.season import SeasonState

_NEVER = datetime.max.replace(tzinfo=UTC)


def is_overdue(state: SeasonState, game: FixtureRow, today: date) -> bool:
    """Its day is over, and nobody has played it."""
    if game.scheduled_at is None or not game.is_to_be_played or game.is_claimed_or_in_play:
        return False
    if game.real_scores is not None:  # A replay's dates are history.
        return False
    return state.season.league.day_of(game.scheduled_at) < today


def playable_games(state: SeasonState) -> list[FixtureRow]:
    """Soonest first. Those that are overdue follow the rest, and a postponed game comes last."""
    today = state.season.league.today()

    def when_due(game: FixtureRow) -> tuple[object, ...]:
        is_late, time = is_overdue(state, game, today), game.scheduled_at or _NEVER
        return game.is_postponed, is_late, time, game.round, game.pitch or 0, game.id

    return sorted((game for game in state.fixtures if game.is_playable), key=when_due)


def games_due(state: SeasonState) -> list[FixtureRow]:
    return [game for game in playable_games(state) if not game.is_postponed]


def games_to_play(state: SeasonState) -> list[FixtureRow]:
    """A claimed game has been played."""
    return [game for game in playable_games(state) if not game.has_open_claim]


def games_with_no_date(state: SeasonState) -> list[FixtureRow]:
    """Those that are postponed, and those that a schedule has no time for."""
    undated = []
    for game in state.fixtures:
        if game.is_to_be_played and not (game.scheduled_at or game.is_claimed_or_in_play):
            needs_one = bool(state.season.schedule) and not state.is_open_play(game)
            if needs_one or game.is_postponed:
                undated.append(game)
    return undated


def latest_results(state: SeasonState) -> list[FixtureRow]:
    """The latest first: by date if every one has a date, or else by phase and round."""
    played = [game for game in state.fixtures if game.outcome and not game.is_void]
    is_dated = all(game.time for game in played)

    def order_of_play(game: FixtureRow) -> tuple[object, ...]:
        names = state.teams[game.home].name, state.teams[game.away].name
        if is_dated:
            return game.time, game.phase, game.round, names
        return game.phase, game.time if state.is_open_play(game) else None, game.round, names

    return sorted(played, key=order_of_play, reverse=True)


def games_for_people(state: SeasonState) -> list[FixtureRow]:
    """Those of `games_to_play` that the engine will not play by itself."""
    return [game for game in games_to_play(state) if not state.is_for_the_engine(game)]


def round_due_for_the_engine(state: SeasonState) -> int | None:
    """The first round with a game to play, if people have none left in it."""
    left = [g for g in state.fixtures if g.is_to_be_played and not state.is_open_play(g)]
    first = [game for game in left if game.round == left[0].round]
    if any(game.is_claimed_or_in_play or not state.is_for_the_engine(game) for game in first):
        return None
    return first[0].round if any(game.is_playable for game in first) else None
