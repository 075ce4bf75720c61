"""The engine plays a fixture, or the rest of a season."""

import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from django.db.models import F, QuerySet

from accounts.actor import Actor
from config import limits
from config.errors import Conflict, Invalid, Refusal
from config.text import counted
from games.engine import ENGINE_VERSION
from games.engine.chance import MAX_SEED, derive_seed
from games.engine.records import Conditions
from games.engine.report import Report
from games.matches.queries.matches import check_not_played_by_people
from games.models import Revision
from games.results.queries.conditions import SeasonConditions
from games.results.queries.results import Result
from games.results.services.results import AlreadyPlayed
from games.results.services.revisions import NewResults, add_result, check_can_be_played
from games.results.services.submissions import check_teams, result_news
from league.events.wording import Wording
from league.models import EventType, Fixture, Role, Season
from league.people.rights import author_in
from league.phases.rules.state import FixtureRow
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state.advance import advance
from league.state.draws import make_fixtures, phases_ready, undo_draws_of_unplayed_games
from league.state.rows import SeasonRow
from league.state.season import SeasonState
from league.writes import Write, prepare_then_write, preview_write

# More than any bracket has, so that no two ties share a seed.
SLOTS_A_BRACKET = 1000


class SeasonRun(NamedTuple):
    played: int
    remaining: int
    seed: int


class Simulation(NamedTuple):
    seed: int
    through_round: int | None = None
    except_teams: Collection[int] = ()


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(MAX_SEED + 1) if seed is None else seed


def _play(season: SeasonConditions, game: FixtureRow, seed: int) -> tuple[Report, Conditions]:
    conditions = season.of(game)
    return season.game.referee(season.game.simulate(seed, conditions), conditions), conditions


def simulate_fixture(
    write: Write, fixture: Fixture, *, seed: int | None = None, teams: tuple[int, int] | None = None
) -> Result:
    write.check(Role.SCOREKEEPER, fixture)
    check_teams(fixture, teams)
    check_can_be_played(fixture)
    if fixture.has_result:
        raise AlreadyPlayed(fixture, "Delete it to have the game played again.")
    check_not_played_by_people(write, fixture)
    state, seed = write.season_state(fixture.season_id), seed_or_random(seed)
    played = _play(SeasonConditions(state), state.game(fixture.pk), seed)
    news = partial(result_news, EventType.RESULT_RECORDED, fixture, "Played by the engine: ")
    return add_result(
        write, fixture, write.author, *played, news, seed=seed, engine_version=ENGINE_VERSION
    )


def simulate_season(
    *,
    actor: Actor,
    season: Season,
    seed: int | None = None,
    through_round: int | None = None,
    except_teams: Collection[int] = (),
    dry_run: bool = False,
) -> SeasonRun:
    """The games that exist are played before the lock is taken, and those that follow under it."""
    simulation = Simulation(seed_or_random(seed), through_round, except_teams)

    def prepare(state: SeasonState) -> Callable[[Write], SeasonRun]:
        first = play_due_games(
            state, author_in(actor, season.league_id), simulation, limits.SIMULATED_AT_ONCE
        )
        return partial(play_season, season=state.season, simulation=simulation, first=first)

    if not dry_run:
        return prepare_then_write(actor, Role.SCOREKEEPER, season, prepare)
    with preview_write(actor, season) as write:
        return play_season(write, season, simulation)


def play_season(
    write: Write,
    season: Season | SeasonRow,
    simulation: Simulation,
    first: NewResults | None = None,
) -> SeasonRun:
    """Starts each phase in turn. `first` has the games that are due, if they are played already."""
    state = write.check_season(Role.SCOREKEEPER, season.pk)
    if strangers := set(simulation.except_teams) - state.teams.keys():
        raise Invalid(f"Team {min(strangers)} is not in this season.", "except_teams")
    played: list[int] = []
    while most := limits.SIMULATED_AT_ONCE - len(played):
        results = first or play_due_games(state, write.author, simulation, most)
        if results.games:
            played += results.games
            change_season(write, season.pk, results.add_to)
        elif not start_next_phases(write, state, simulation.through_round):
            break
        state, first = write.season_state(season.pk), None
    note_simulation(write, state.season, played)
    remaining = sum(game.is_to_be_played for game in state.fixtures)
    return SeasonRun(len(played), remaining, simulation.seed)


def note_simulation(write: Write, season: SeasonRow, played: Collection[int]) -> None:
    if played:
        text = f"The engine has played {counted(len(played), 'game')} of {season.name}."
        write.note(EventType.SEASON_SIMULATED, text, season_id=season.pk, fixtures=played)


def start_next_phases(write: Write, state: SeasonState, through_round: int | None) -> bool:
    """The next one, and any that is played beside it.

    False if there is none, or if it waits for the organizer, as after a shared position.
    """
    ready = phases_ready(state)
    if not ready or (through_round is not None and ready[0].state.latest_round >= through_round):
        return False
    first = ready[0].phase
    together = [first]
    if first.is_a_conferences:
        together = [loaded.phase for loaded in ready if loaded.phase.is_a_conferences]
    has_started = False
    for phase in together:
        with suppress(Refusal):
            changes = change_season(write, state.season.pk, partial(make_fixtures, pk=phase.pk))
            has_started |= bool(changes.games_that_appear)
    return has_started


def play_due_games(
    state: SeasonState, made_by: Wording, simulation: Simulation, most: int
) -> NewResults:
    seed, through_round, except_teams = simulation
    wanted = [
        game
        for game in state.fixtures
        if game.is_to_be_played
        and not game.is_claimed_or_in_play
        and (through_round is None or game.round <= through_round)
        and set(game.teams).isdisjoint(except_teams)
    ]
    due = [game for game in wanted[:most] if game.is_playable]
    results, conditions, places = NewResults(made_by), SeasonConditions(state), _places(state, due)
    for game in due:
        game_seed = derive_seed(seed, places[game.id])
        played = _play(conditions, game, game_seed)
        results.enter(game, *played, seed=game_seed, engine_version=ENGINE_VERSION)
        conditions.add_result(results.games[game.id])
    return results


def _places(state: SeasonState, games: Sequence[FixtureRow]) -> dict[int, int]:
    """By id. A game's seed follows from its place in the season, never from its id."""
    in_tables = (game for game in state.fixtures if not game.is_playoff)
    places = {game.id: place for place, game in enumerate(in_tables)}
    brackets = [phase.pk for phase in state.phase_rows if phase.rules.is_bracket]
    for game in games:
        if game.slot is not None:
            places[game.id] = _place_in_a_bracket(brackets.index(game.phase), game.slot, game.leg)
    return places


def _place_in_a_bracket(bracket_index: int, slot: int, leg: int) -> int:
    """A number for the game's seed. It is negative, as league games count up from zero.

    Each leg of each bracket has a block of numbers. To change these would change seeded games.
    """
    if leg <= 2:
        block = 2 * bracket_index + leg - 1
    else:  # The later games of a series come after every bracket's first two legs.
        block = (2 + leg) * limits.PHASES_IN_SEASON + bracket_index
    return -1 - slot - block * SLOTS_A_BRACKET


def take_back_simulated(write: Write, season: Season) -> int:
    """Deletes the results that the engine played and nobody has corrected. Says how many."""
    state = write.check_season(Role.SCOREKEEPER, season.pk)
    ids = set(simulated_fixtures(season).values_list("pk", flat=True))
    if not ids:
        return 0
    _check_nobody_played_on(state, ids)
    results = NewResults(write.author)
    for pk in ids:
        results.delete(state.games[pk], "The engine's games were taken back.")

    def taken_back(state: SeasonState) -> SeasonState:
        return undo_draws_of_unplayed_games(advance(results.add_to(state)))

    text = f"The engine's {counted(len(ids), 'game')} of {season.name} can be played again."
    change_season(write, season.pk, taken_back, News(EventType.SIMULATION_UNDONE, text))
    return len(ids)


def simulated_fixtures(season: Season | SeasonRow) -> QuerySet[Fixture]:
    revisions = Revision.objects.filter(fixture__season=season.pk, number=F("fixture__revision"))
    by_the_engine = revisions.exclude(engine_version="").values("fixture")
    return Fixture.objects.filter(pk__in=by_the_engine, outcome__isnull=False)


def _check_nobody_played_on(state: SeasonState, simulated: Collection[int]) -> None:
    """A phase that people have played in must not lose the games that it was drawn from."""
    phases = {state.games[pk].phase for pk in simulated}
    for game in state.fixtures:
        phase = state.phases[game.phase].phase
        if game.was_played and game.id not in simulated and phase.feeder_ids & phases:
            detail = f"{state.pairing(game)} in {phase.name} follows from the engine's games."
            raise Conflict(f"{detail} Delete it first.", code="next_round_played")
