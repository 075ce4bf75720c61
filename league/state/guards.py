"""Refusals that many changes share. Most keep a game that people played from being lost."""

from collections.abc import Iterable

from config import limits
from config.errors import Conflict, Invalid
from config.text import counted
from league.phases.rules.state import FixtureRow
from league.state.rows import PhaseRow
from league.state.season import SeasonState


def conflict_about(state: SeasonState, game: FixtureRow, rest: str, code: str) -> Conflict:
    """The API names the game by its id too, and a page by its teams alone."""
    pairing = state.pairing(game)
    return Conflict(f"Fixture {game.id} ({pairing}) {rest}", code=code, on_page=f"{pairing} {rest}")


def game_would_be_lost(state: SeasonState, game: FixtureRow, advice: str = "") -> Conflict:
    if game.has_open_match:
        rest = f"is being played as a match. {advice or 'Abandon it first.'}"
        return conflict_about(state, game, rest, "match_open")
    rest = f"has a result that awaits confirmation. {advice or 'Confirm or reject it first.'}"
    return conflict_about(state, game, rest, "claim_open")


def check_no_results(
    state: SeasonState, games: Iterable[FixtureRow], name: str, advice: str, api_advice: str = ""
) -> None:
    """A claim and an open match are games that people played, as a result is."""
    played = [game for game in games if game.was_played]
    if results := sum(game.has_a_real_result for game in played):
        detail = f"{name} has {counted(results, 'result')}. {advice}"
        raise Conflict(detail + api_advice, code="has_results", on_page=detail)
    if played:
        raise game_would_be_lost(state, played[0], advice + api_advice if api_advice else "")


def remove_games(state: SeasonState, games: Iterable[FixtureRow]) -> SeasonState:
    """It refuses to remove a game that people played."""
    unwanted = list(games)
    for game in unwanted:
        if game.was_played:
            check_no_results(state, [game], state.pairing(game), "Delete that first.")
    return state.without_games(unwanted)


def check_no_game_in_play_is_lost(before: SeasonState, after: SeasonState) -> None:
    """A game with a claim or an open match must keep its teams, and stay playable."""
    for game in before.games.values():
        if not (game.has_open_claim or game.has_open_match):
            continue
        now = after.games.get(game.id)
        if now is None or now.is_dormant or now.teams != game.teams or now.waits_for_first_leg:
            raise game_would_be_lost(before, game)


def check_feeds_no_draw(state: SeasonState, phase: PhaseRow, what: str) -> None:
    for later in state.drawn_from(phase):
        detail = f"{later.phase.name} was drawn from {phase.name} {what}."
        raise Conflict(f"{detail} Take that draw back first.", code="feeds_a_phase")


def check_entered(state: SeasonState, team: int, name: str, attr: str = "team") -> None:
    if team not in state.teams:
        raise Invalid(f"{name} is not in {state.season.name}.", attr, "not_in_season")


def check_room_for_teams(teams: int) -> None:
    if teams > limits.TEAMS_IN_SEASON:
        raise Invalid(f"A season has at most {limits.TEAMS_IN_SEASON} teams.", "teams")


def check_room_for_games(state: SeasonState, new_games: int) -> None:
    """Every read of a season loads all its games, so this limit also bounds a read's time."""
    if new_games and len(state.fixtures) + new_games > limits.GAMES_IN_SEASON:
        detail = f"A season has at most {limits.GAMES_IN_SEASON:,} games."
        raise Invalid(detail, code="too_many_games")
