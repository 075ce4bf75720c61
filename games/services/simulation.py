"""The engine plays a fixture, or the rest of a season."""

import secrets
from typing import NamedTuple

from accounts.actor import Actor
from config import limits
from games.engine import ENGINE_VERSION
from games.engine.chance import MAX_SEED, derive_seed
from games.results import Result
from games.services.results import AlreadyPlayed, changing_result, store
from games.services.scorebook import Scorebook
from games.services.withdrawals import give_away_games
from league.models import Fixture, Season, Stage, Status
from league.versions import changing

# Bounds the memory of a long season.
GAMES_A_WRITE = 500


class SeasonRun(NamedTuple):
    played: int
    remaining: int
    seed: int


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(MAX_SEED + 1) if seed is None else seed


def _play(book: Scorebook, fixture: Fixture, seed: int) -> Result:
    conditions = book.conditions.of(fixture)
    record = book.game.simulate(seed, conditions)
    return book.enter(fixture, record, conditions, seed=seed, engine_version=ENGINE_VERSION)


def simulate_fixture(fixture: Fixture, actor: Actor, seed: int | None = None) -> Result:
    with changing_result(fixture) as fixture:
        if fixture.has_result:
            raise AlreadyPlayed(fixture, "Delete it to have the game played again.")
        book = Scorebook.for_fixture(fixture, actor.name)
        result = _play(book, fixture, seed_or_random(seed))
        store(book, fixture)
    return result


def simulate_season(
    season: Season, actor: Actor, seed: int | None = None, through_round: int | None = None
) -> SeasonRun:
    seed = seed_or_random(seed)
    with changing(season.league_id):
        season.refresh_from_db()
        book = Scorebook(season, season.team_ids, actor.name)
        # A game's seed follows from its place in the season, never from its id.
        league_ids = season.fixtures.filter(stage=Stage.LEAGUE).values_list("pk", flat=True)
        places = {pk: place for place, pk in enumerate(league_ids)}
        unplayed = season.fixtures.filter(status=Status.SCHEDULED)
        due = unplayed if through_round is None else unplayed.filter(round__lte=through_round)
        played = 0
        while batch := list(
            due.prefetch_related("home", "away")[
                : min(GAMES_A_WRITE, limits.SIMULATED_AT_ONCE - played)
            ]
        ):
            for fixture in batch:
                place = places[fixture.pk] if fixture.slot is None else -1 - fixture.slot
                _play(book, fixture, derive_seed(seed, place))
            book.write()
            give_away_games(season, actor.name)
            played += len(batch)
        return SeasonRun(played, unplayed.count(), seed)
