"""Games that an organizer or their players add, change or put off one at a time."""

from config import limits
from config.errors import Conflict, Invalid
from league.phases.rules.state import FixtureRow
from league.state.brackets import latest_time_before
from league.state.draws import draw_if_needed
from league.state.groups import filed
from league.state.guards import check_room_for_games
from league.state.phase import LoadedPhase
from league.state.season import SeasonState


def place_game(state: SeasonState, game: FixtureRow) -> SeasonState:
    """For a new game, or one with other teams or another phase. It gets its group and its leg.

    Where its phase or its round is 0, it gets the usual one.
    """
    if game.home == game.away:
        raise Invalid("A team cannot play itself.", "away")
    sides = {"home": state.teams[game.home], "away": state.teams[game.away]}
    for side, team in sides.items():
        if team.withdrawn:
            detail = f"{team.name} has withdrawn, so it gets no new fixture."
            raise Conflict(detail, side, "withdrawn")
    if state.first_table is None:
        detail = "This season has no phase with a table, and a bracket makes its own fixtures."
        raise Invalid(detail, "phase")
    loaded = state.table(game.phase or None)[0]
    if game.id not in state.games:
        check_room_for_games(state, 1)
    if loaded.phase.rules.is_open:
        check_takes_games(loaded)
    state = draw_if_needed(state, loaded.phase.pk)
    loaded = state.phases[loaded.phase.pk]
    for side, team in sides.items():
        if team.id not in loaded.group_of:
            raise Invalid(f"{team.name} is not in {loaded.phase.name}.", side, "not_in_phase")
    legs_taken = {
        other.leg
        for other in loaded.state.fixtures
        if other.home in game.teams and other.away in game.teams and other.id != game.id
    }
    placed = game._replace(
        phase=loaded.phase.pk,
        round=game.round or _next_round(loaded, game),
        leg=min(set(range(1, len(legs_taken) + 2)) - legs_taken),
        is_void=False,
    )
    return state.with_games([filed(loaded, placed)])


def _next_round(loaded: LoadedPhase, game: FixtureRow) -> int:
    """In open play, a game follows the earlier games of its own two teams."""
    if not loaded.phase.rules.is_open:
        return loaded.last_round + 1
    earlier = (
        other.round
        for other in loaded.state.fixtures
        if other.home in game.teams or other.away in game.teams
    )
    return max(earlier, default=loaded.state.rounds_before) + 1


def check_takes_games(loaded: LoadedPhase, count: int = 1) -> None:
    """For an open phase."""
    if loaded.phase.ended:
        raise Conflict(f"{loaded.phase.name} has ended.", code="phase_ended")
    if len(loaded.state.fixtures) + count > limits.GAMES_IN_OPEN_PHASE:
        detail = f"An open phase has at most {limits.GAMES_IN_OPEN_PHASE:,} games."
        raise Invalid(detail, code="too_many_games")


def check_can_be_rearranged(
    state: SeasonState, game: FixtureRow, wanted: FixtureRow, leaves_the_season: bool
) -> None:
    is_paired_anew = leaves_the_season or (wanted.phase, wanted.teams) != (game.phase, game.teams)
    if is_paired_anew and game.outcome:
        detail = f"{state.pairing(game)} has a result, so its phase and teams are fixed."
        raise Conflict(f"{detail} Move the result.", code="has_results")
    if game.is_playoff and (is_paired_anew or wanted.round != game.round):
        raise Conflict("The bracket sets this fixture. Only its date and pitch can change.")
    if wanted.round != game.round and state.phases[game.phase].phase.rules.is_paired_by_round:
        raise Conflict("A Swiss game belongs to its round. Change its date instead.", "round")


def retime(state: SeasonState, game: FixtureRow) -> SeasonState:
    """For a game that keeps its phase and its teams."""
    loaded = state.phases[game.phase]
    follows_its_rounds = game.is_playoff and not (state.season.schedule or loaded.phase.round_dates)
    if game.scheduled_at and follows_its_rounds:
        not_before = latest_time_before(state, loaded, game.round)
        if not_before and game.scheduled_at < not_before:
            latest = f"{state.season.league.local(not_before):%Y-%m-%d %H:%M}"
            detail = f"An earlier round has a game on {latest}. This one cannot come before it."
            raise Invalid(detail, "scheduled_at")
    return state.with_games([game])
