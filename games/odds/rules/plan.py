"""The games that a season will have, beyond those that it has."""

from contextlib import suppress

from config.errors import Refusal
from league.phases.formats.swiss import rounds_for
from league.state.advance import advance
from league.state.draws import make_fixtures
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState


def with_games_to_come(state: SeasonState) -> SeasonState:
    """With every draw and every fixture that the organizer could make now, and no times."""
    for pk in state.phases:
        loaded = state.phases[pk]
        if _lacks_games(loaded) and all(
            feeder.is_finished for feeder in state.feeders(loaded.phase)
        ):
            # If lots are needed first, each run draws them.
            with suppress(Refusal):
                state = advance(make_fixtures(state.with_season(schedule=None), pk))
    return state


def has_games_with_no_fixture(state: SeasonState) -> bool:
    """In a table. That a bracket's later games have none goes without saying."""
    tables = (loaded for loaded in state.phases.values() if not loaded.is_bracket)
    return any(_lacks_games(table) or rounds_to_pair(table) for table in tables)


def has_its_teams(loaded: LoadedPhase) -> bool:
    if loaded.is_bracket:
        return bool(loaded.phase.lines)
    return loaded.phase.drawn_from is not None or not loaded.phase.feeder_ids


def _lacks_games(loaded: LoadedPhase) -> bool:
    rules, state = loaded.phase.rules, loaded.state
    if loaded.is_bracket:
        return not loaded.phase.lines
    if rules.is_open:
        return not has_its_teams(loaded)
    is_between_rounds = bool(rounds_to_pair(loaded)) and not state.remaining
    return not state.fixtures or is_between_rounds or bool(rules.missing_games(state))


def rounds_to_pair(loaded: LoadedPhase) -> range:
    """In a Swiss. Its first round is 0."""
    playing = sum(not team.withdrawn for team in loaded.state.teams)
    if not loaded.phase.rules.is_paired_by_round or playing < 2:
        return range(0)
    paired = len({game.round for game in loaded.state.fixtures})
    return range(paired, rounds_for(loaded.state.settings, playing))


def can_name_a_champion(state: SeasonState) -> bool:
    """Open play cannot until it is ended, and nor can groups that lead nowhere."""
    deciding = state.deciding
    return bool(deciding and deciding.has_one_winner and not deciding.phase.is_open_play_under_way)


def phases_to_qualify_for(state: SeasonState) -> list[PhaseRow]:
    """The next ones that take their teams from tables. Once drawn, they leave nothing to ask."""
    return [
        phase
        for phase in state.phase_rows
        if phase.feeder_ids
        and phase.drawn_from is None
        and all(feeder.state.teams and not feeder.is_bracket for feeder in state.feeders(phase))
    ]
