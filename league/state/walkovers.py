"""Withdrawals, and what they do to a team's games."""

from dataclasses import replace

from config.errors import Conflict
from league.phases.rules.state import FixtureRow
from league.state.guards import check_feeds_no_draw
from league.state.rows import WithdrawalRow
from league.state.season import SeasonState, unsaved_id


def withdraw(state: SeasonState, team: int, policy: str) -> SeasonState:
    if state.teams[team].withdrawn:
        raise Conflict(f"{state.teams[team].name} has withdrawn already.", "team", "unique")
    pk = unsaved_id(withdrawal.pk for withdrawal in state.withdrawals)
    withdrawal = WithdrawalRow(pk, team, policy, _drawn_from_finished_phases(state))
    return replace(state, withdrawals=(*state.withdrawals, withdrawal))


def _drawn_from_finished_phases(state: SeasonState) -> list[int]:
    """A withdrawal leaves the feeders of these alone. Any other phase goes on without the team."""
    return [
        phase.pk
        for phase in state.phase_rows
        if phase.drawn_from is not None
        and phase.feeder_ids
        and all(feeder.is_finished for feeder in state.feeders(phase))
    ]


def bring_back(state: SeasonState, team: int) -> SeasonState:
    """Undoes its withdrawal."""
    for loaded in state.phases.values():
        withdrawn = {row.id for row in loaded.state.teams if row.withdrawn}
        if team in withdrawn | loaded.annulled and loaded.is_finished:
            check_feeds_no_draw(state, loaded.phase, f"after {state.teams[team].name} withdrew")
    given_away = [game for game in state.fixtures if game.is_given_away and team in game.teams]
    others = tuple(gone for gone in state.withdrawals if gone.team_id != team)
    state = replace(state, withdrawals=others)
    return state.with_games(game.without_result() for game in given_away)


def mark_void_games(state: SeasonState) -> SeasonState:
    """A step of `advance`. In a table, the games of an annulled team count nowhere."""
    return state.with_games(
        game._replace(is_void=not game.is_void)
        for loaded in state.phases.values()
        for game in loaded.state.fixtures
        if game.is_void != (game.home in loaded.annulled or game.away in loaded.annulled)
    )


def give_walkovers(state: SeasonState) -> SeasonState:
    """A step of `advance`."""
    if not state.withdrawals:
        return state
    walkovers = (_walkover_in(state, game) for game in state.fixtures if game.is_playable)
    return state.with_games(filter(None, walkovers))


def _walkover_in(state: SeasonState, game: FixtureRow) -> FixtureRow | None:
    """The game as a withdrawal gives it away, or None if both teams are still there.

    If both have left, both lose in a table, and the later to leave wins a tie.
    """
    leavers = [gone.team_id for gone in state.withdrawals if gone.team_id in game.teams]
    if not leavers:
        return None
    winning_score = state.season.league.sport.walkover_score
    if len(leavers) > 1 and not game.is_playoff:
        outcome, home_score, away_score = "both_lost", 0, 0
    elif leavers[0] == game.home:
        outcome, home_score, away_score = "away", 0, winning_score
    else:
        outcome, home_score, away_score = "home", winning_score, 0
    return game._replace(
        outcome=outcome,
        home_score=home_score,
        away_score=away_score,
        is_walkover=True,
        is_given_away=True,
    )
