"""The engine plays a fixture, or the rest of a season."""

import secrets
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from django.db.models import F, Max, QuerySet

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
from games.results.queries.conditions import SeasonConditions, teams_of
from games.results.queries.results import Result
from games.results.services.bulk import BulkResultWriter
from games.results.services.results import AlreadyPlayed
from games.results.services.revisions import add_result, check_can_be_played
from games.results.services.submissions import check_teams, note_result
from games.settling import settle
from games.writes import prepare_then_write
from league.editing import delete_fixtures
from league.models import EventType, Fixture, Role, Season, Stage, Status
from league.phases.services.draws import make_fixtures, phases_ready
from league.phases.services.phases import undo_draw
from league.seasons.queries.loading import load_season
from league.writes import Write

# More than any bracket has, so that no two ties share a seed.
SLOTS_A_BRACKET = 1000


class SeasonRun(NamedTuple):
    played: int
    remaining: int
    seed: int


class _DryRun(Exception):
    """Rolls a dry run back."""

    def __init__(self, run: SeasonRun) -> None:
        self.run = run


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(MAX_SEED + 1) if seed is None else seed


def _play(
    season_conditions: SeasonConditions, fixture: Fixture, seed: int
) -> tuple[Report, Conditions]:
    conditions = season_conditions.of(fixture)
    return season_conditions.game.referee(
        season_conditions.game.simulate(seed, conditions), conditions
    ), conditions


def simulate_fixture(
    write: Write, fixture: Fixture, *, seed: int | None = None, teams: tuple[int, int] | None = None
) -> Result:

    write.check(Role.SCOREKEEPER, fixture)
    check_teams(fixture, teams)
    check_can_be_played(fixture)
    if fixture.has_result:
        raise AlreadyPlayed(fixture, "Delete it to have the game played again.")
    check_not_played_by_people(fixture)

    conditions = SeasonConditions(fixture.season, (fixture.home_id, fixture.away_id))
    seed = seed_or_random(seed)
    played = _play(conditions, fixture, seed)
    result = add_result(
        fixture, write.actor.name, *played, seed=seed, engine_version=ENGINE_VERSION
    )
    note_result(write, EventType.RESULT_RECORDED, fixture, "Played by the engine: ")
    return result


def simulate_season(
    *,
    actor: Actor,
    season: Season,
    seed: int | None = None,
    through_round: int | None = None,
    except_teams: Collection[int] = (),
    dry_run: bool = False,
) -> SeasonRun:
    """Starts each phase in turn.

    The fixtures that exist are played before the lock is taken, and those that follow under it.
    """
    run_seed = seed_or_random(seed)

    if except_teams and (strangers := set(except_teams) - set(season.team_ids)):
        raise Invalid(f"Team {min(strangers)} is not in this season.", "except_teams")
    wanted = season.fixtures.filter(status=Status.SCHEDULED)
    played_by_people = season.fixtures.filter(Fixture.claimed_or_in_play()).values("pk")
    wanted = wanted.exclude(pk__in=played_by_people).exclude(Fixture.involving(*except_teams))
    if through_round is not None:
        wanted = wanted.filter(round__lte=through_round)

    def play(most: int) -> BulkResultWriter:
        return _play_due_games(actor, season, run_seed, wanted.all()[:most])

    def prepare() -> Callable[[Write], SeasonRun]:
        first = play(limits.SIMULATED_AT_ONCE)

        def store(write: Write) -> SeasonRun:
            played: list[int] = []
            writer = first
            while True:
                ids = writer.save()
                if not ids:
                    is_at_limit = len(played) >= limits.SIMULATED_AT_ONCE
                    if is_at_limit or not _start_next_phase(write, season, through_round):
                        break
                played += ids
                settle(write, season.pk)
                writer = play(limits.SIMULATED_AT_ONCE - len(played))
            if played:
                text = f"The engine has played {counted(len(played), 'game')} of {season.name}."
                write.note(EventType.SEASON_SIMULATED, text, season_id=season.pk, fixtures=played)
            unplayed = season.fixtures.filter(status=Status.SCHEDULED)
            run = SeasonRun(len(played), unplayed.count(), run_seed)
            if dry_run:
                raise _DryRun(run)
            return run

        return store

    try:
        return prepare_then_write(actor, Role.SCOREKEEPER, season, prepare)
    except _DryRun as trial:
        return trial.run


def simulate_up_to_next_game(*, actor: Actor, season: Season, team: int) -> SeasonRun:
    """Plays everyone else's games as far as the round of the team's next one."""
    due = season.fixtures.filter(
        Fixture.involving(team), ~Fixture.put_off(), status=Status.SCHEDULED
    ).first()
    return simulate_season(
        actor=actor, season=season, through_round=due.round if due else None, except_teams=[team]
    )


def take_back_simulated(write: Write, season: Season) -> int:
    """Deletes the results that the engine played and nobody has corrected. Says how many."""
    write.check(Role.SCOREKEEPER, season)
    _check_nobody_played_on(season, simulated_fixtures(season))
    writer = BulkResultWriter(season, write.actor.name)
    for fixture in simulated_fixtures(season).iterator():
        writer.strike(fixture, "The engine's games were taken back.")
    if ids := writer.save():
        text = f"The engine's {counted(len(ids), 'game')} of {season.name} can be played again."
        write.note(EventType.SIMULATION_UNDONE, text, season_id=season.pk, fixtures=ids)
        settle(write, season.pk)
        _undo_draws_that_followed(write, season)
        write.playable_again[season.pk] += ids
        write.unsettled.add(season.pk)
    return len(ids)


def simulated_fixtures(season: Season) -> QuerySet[Fixture]:
    revisions = Revision.objects.filter(fixture__season=season, number=F("fixture__revision"))
    by_the_engine = revisions.exclude(engine_version="").values("fixture")
    return season.fixtures.filter(pk__in=by_the_engine, outcome__isnull=False)


def _check_nobody_played_on(season: Season, simulated: QuerySet[Fixture]) -> None:
    """A phase that people have played in must not lose the games that it was drawn from."""
    phases = [loaded_phase.phase for loaded_phase in load_season(season).phases.values()]
    simulated_phase_ids = set(simulated.values_list("phase", flat=True))
    by_people = season.fixtures.filter(Fixture.played()).exclude(pk__in=simulated)
    for phase in phases:
        if phase.feeder_ids.isdisjoint(simulated_phase_ids):
            continue
        if game := by_people.filter(phase=phase).first():
            detail = (
                f"{game.pairing} in {phase.name} follows from the engine's games. Delete it first."
            )
            raise Conflict(detail, code="next_round_played")


def _undo_draws_that_followed(write: Write, season: Season) -> None:
    """Or else new results would lead into a bracket or Swiss rounds made from the old ones."""
    loaded_season = load_season(season)
    deleted = []
    for loaded_phase in loaded_season.phases.values():
        phase, remaining = loaded_phase.phase, loaded_phase.state.remaining
        results = phase.fixtures.filter(Fixture.played())
        comes_from_places = any("phase" in entrant for entrant in phase.entrants or ())
        feeders_are_over = all(feeder.is_finished for feeder in loaded_season.feeders(phase))
        if comes_from_places and not results.exists() and not feeders_are_over:
            deleted += undo_draw(phase)
        elif phase.rules.is_paired_by_round and remaining:
            last_played = results.aggregate(last=Max("round"))["last"] or 0
            last_kept = max(last_played, remaining[0].round)
            deleted += delete_fixtures(phase.fixtures.filter(round__gt=last_kept))
    if deleted:
        text = "The draws that followed from them are undone."
        write.note(EventType.FIXTURES_DELETED, text, season_id=season.pk, fixtures=deleted)


def _start_next_phase(write: Write, season: Season, through_round: int | None) -> bool:
    """False if there is none, or if it waits for the organizer, as after a shared position."""
    ready = phases_ready(load_season(season))
    if not ready:
        return False
    if through_round is not None and ready[0].state.latest_round >= through_round:
        return False
    try:
        return make_fixtures(write, ready[0].phase) > 0
    except Refusal:
        return False


def _place_in_a_bracket(bracket_index: int, slot: int, leg: int) -> int:
    """A number for the game's seed. It is negative, as league games count up from zero.

    Each leg of each bracket has a block of numbers. To change these would change seeded games.
    """
    if leg <= 2:
        block = 2 * bracket_index + leg - 1
    else:  # The later games of a series come after every bracket's first two legs.
        block = (2 + leg) * limits.PHASES_IN_SEASON + bracket_index
    return -1 - slot - block * SLOTS_A_BRACKET


def _play_due_games(
    actor: Actor, season: Season, seed: int, unplayed: Iterable[Fixture]
) -> BulkResultWriter:
    writer = BulkResultWriter(season, actor.name)
    due = [fixture for fixture in unplayed if not fixture.waits_for_first_leg]
    if not due:
        return writer
    teams = teams_of(season)
    conditions = SeasonConditions(season, teams)
    # A game's seed follows from its place in the season, never from its id.
    league_ids = season.fixtures.filter(stage=Stage.LEAGUE).values_list("pk", flat=True)
    places = {pk: place for place, pk in enumerate(league_ids)}
    brackets = [phase.pk for phase in season.phases.all() if phase.rules.is_bracket]
    for fixture in due:
        fixture.home, fixture.away = teams[fixture.home_id], teams[fixture.away_id]
        if fixture.slot is not None:
            bracket_index = brackets.index(fixture.phase_id)
            places[fixture.pk] = _place_in_a_bracket(bracket_index, fixture.slot, fixture.leg)
        game_seed = derive_seed(seed, places[fixture.pk])
        played = _play(conditions, fixture, game_seed)
        writer.enter(fixture, *played, seed=game_seed, engine_version=ENGINE_VERSION)
        conditions.add_result(fixture)
    return writer
