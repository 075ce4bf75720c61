"""The engine's teams keep pace with the people's."""

from config import limits
from games.simulation.services import (
    Simulation,
    note_simulation,
    play_due_games,
    seed_or_random,
    start_next_phases,
)
from league.models import Role, Season
from league.seasons.changes import change_season
from league.state.due import playable_games, round_due_for_the_engine
from league.writes import Write

THE_ENGINE = "The engine"


def keep_pace_after_results(write: Write, **signal: object) -> None:
    """As a write ends, so that a whole round of typed scores is in before the engine plays."""
    for pk in sorted(write.seasons_played_in):
        _keep_pace(write, pk)


def keep_pace(write: Write, season: Season) -> None:
    """For when the engine has to go first, as when the only person has a bye."""
    write.check_season(Role.SCOREKEEPER, season.pk)
    _keep_pace(write, season.pk)


def _keep_pace(write: Write, pk: int) -> None:
    """A round at a time, since one may give a person a game in the next."""
    state = write.season_state(pk)
    if not state.engine_teams:
        return
    people, seed = state.teams.keys() - state.engine_teams, seed_or_random(None)
    played: list[int] = []
    while most := limits.SIMULATED_AT_ONCE - len(played):
        if (number := round_due_for_the_engine(state)) is not None:
            results = play_due_games(state, THE_ENGINE, Simulation(seed, number, people), most)
            played += results.games
            change_season(write, pk, results.add_to)
        elif playable_games(state) or not start_next_phases(write, state, None):
            break
        state = write.season_state(pk)
    note_simulation(write, state.season, played)
