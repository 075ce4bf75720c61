"""A season's games in order: those that are due, and those that were played last."""

from datetime import UTC, datetime

from league.phases.rules.state import FixtureRow
from league.state.season import SeasonState

_NEVER = datetime.max.replace(tzinfo=UTC)


def playable_games(state: SeasonState) -> list[FixtureRow]:
    """Soonest first. A postponed game comes last."""
    return sorted((game for game in state.fixtures if game.is_playable), key=_when_due)


def games_due(state: SeasonState) -> list[FixtureRow]:
    return [game for game in playable_games(state) if not game.is_postponed]


def games_to_play(state: SeasonState) -> list[FixtureRow]:
    """A claimed game has been played."""
    return [game for game in playable_games(state) if not game.has_open_claim]


def _when_due(game: FixtureRow) -> tuple[bool, datetime, int, int, int]:
    return game.is_postponed, game.scheduled_at or _NEVER, game.round, game.pitch or 0, game.id


def latest_results(state: SeasonState) -> list[FixtureRow]:
    """The latest first: by date if every one has a date, or else by round."""
    played = [game for game in state.fixtures if game.outcome and not game.is_void]
    is_dated = all(game.time for game in played)

    def order_of_play(game: FixtureRow) -> tuple[object, ...]:
        names = state.teams[game.home].name, state.teams[game.away].name
        return game.time if is_dated else None, game.phase, game.round, names

    return sorted(played, key=order_of_play, reverse=True)
