"""A match as it stands, and who may see it."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django.utils import timezone

from accounts.actor import Actor
from config.errors import Conflict, NotFound
from games.engine import GAMES
from games.engine.dealing import DealtGame, Turn
from games.engine.report import Names, Report
from games.engine.story import Story
from games.matches.queries.seats import seats_opened_by
from games.models import Match, MatchStatus
from games.results.queries.lineups import Squads, Wearers, names_in
from league.models import Fixture
from league.state.guards import game_would_be_lost
from league.writes import Write

FRIENDLY_KEPT_FOR = timedelta(days=7)
_MATCHES = Match.objects.select_related("fixture__season__league").order_by()


def friendlies_expired_before() -> datetime:
    return timezone.now() - FRIENDLY_KEPT_FOR


def find_match(actor: Actor, pk: int, tokens: Collection[str]) -> Match:
    """It is open to its seats, and to whoever may read its fixture."""
    match = _MATCHES.filter(pk=pk).first()
    if match is None or _is_gone(match):
        raise NotFound
    if seats_opened_by(tokens, match):
        return match
    if match.fixture_id and Match.objects.visible_to(actor).filter(pk=pk).exists():
        return match
    raise NotFound


def _is_gone(match: Match) -> bool:
    if match.fixture is None:
        return match.moved_at < friendlies_expired_before()
    return match.fixture.is_dormant or not match.fixture.season.is_in_sight


def open_match(fixture: Fixture) -> Match | None:
    return Match.objects.filter(fixture=fixture, status=MatchStatus.PLAYING).first()


def check_no_open_match(write: Write, fixture: Fixture) -> None:
    """Or else a side that is losing could type in another result, or be dealt again."""
    is_in_play = write.season_state(fixture.season_id).game(fixture.pk).has_open_match
    if is_in_play and (match := open_match(fixture)):
        advice = "Finish it, or have a scorekeeper abandon it."
        raise Conflict(
            f"{fixture.pairing} is being played as match {match.pk}. {advice}",
            code="match_open",
            on_page=f"{fixture.pairing} is being played as a match here. {advice}",
        )


def check_not_played_by_people(write: Write, fixture: Fixture) -> None:
    check_no_open_match(write, fixture)
    state = write.season_state(fixture.season_id)
    if state.game(fixture.pk).is_claimed_or_in_play:
        raise game_would_be_lost(state, state.game(fixture.pk))


def dealt_game(match: Match) -> DealtGame:
    choosers = match.people if match.choose_takers else ()
    game = GAMES[match.game].deal(match.conditions, match.reveal or None, choosers)
    for _, move in match.moves:
        game.replay(move)
    return game


@dataclass
class MatchState:
    """Nothing here tells a card that has not been turned."""

    match: Match

    def at(self, ply: int) -> "MatchState":
        """As it stood after that many moves."""
        match = copy(self.match)
        match.moves, match.ply, match.status = match.moves[:ply], ply, MatchStatus.PLAYING
        earlier = MatchState(match)
        earlier.names = self.names
        return earlier

    @cached_property
    def _game(self) -> DealtGame:
        return dealt_game(self.match)

    @cached_property
    def wearers(self) -> Wearers:
        if self.match.fixture is None:
            return {}
        home, away = self.match.teams
        return Squads(self.match.fixture.season, (home, away)).wearers((home, away), {})

    @cached_property
    def names(self) -> Names:
        fixture = self.match.fixture
        if fixture and [fixture.home_id, fixture.away_id] == self.match.teams:
            return names_in(fixture, self.wearers)
        return Names()

    @cached_property
    def turn(self) -> Turn | None:
        return self._game.turn(self.names) if self.match.is_playing else None

    @cached_property
    def report(self) -> Report:
        record = self._game.record()
        is_over = self.match.status == MatchStatus.FINISHED
        return GAMES[self.match.game].referee(
            record, self.match.conditions, self.names, partial=not is_over
        )

    @cached_property
    def story(self) -> Story:
        so_far = GAMES[self.match.game].story(self.report, self.match.conditions, self.names)
        return self._game.story(so_far, self.names)

    @property
    def reveal(self) -> str | None:
        return None if self.match.is_playing else self.match.reveal
