"""Starting a match, moving in it and ending it. Only its start and its end lock its league."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, cast

from django.utils import timezone

from accounts.actor import Actor
from accounts.rules.secrets import digest
from config.database.transactions import write_transaction
from config.errors import Conflict, Forbidden
from games.engine.dealing import DealtGame
from games.engine.records import Conditions, MoveRecord, Side
from games.engine.report import OTHER, SIDES, Names
from games.models import Action, Match, MatchStatus, PlayedBy
from games.reports.conditions import conditions_of, stakes_of
from games.reports.matches import (
    check_not_played_by_people,
    dealt_game,
    friendlies_expired_before,
)
from games.reports.seats import managed_sides, new_seat_token, seated_sides, seats_opened_by
from games.rules.refereeing import by_the_rules, with_stakes_of
from games.services.entering import enter_result
from games.services.results import AlreadyPlayed
from games.services.scorebook import Scorebook, check_can_be_played
from games.services.submissions import Submission, check_teams
from league.access import RECORDER, may
from league.models import EventType, Fixture, Role, Season, Status
from league.services.editing import game_would_be_lost
from league.services.events import Write
from league.services.writes import check_is_open, league_write


class StartedMatch(NamedTuple):
    match: Match
    # The tokens of the seats that its starter gets. They are not stored.
    tokens: Mapping[Side, str]


def start_friendly(
    *,
    game: str,
    conditions: Conditions,
    home: str = PlayedBy.PERSON,
    away: str = PlayedBy.PERSON,
    choose_takers: bool = False,
) -> StartedMatch:
    match = Match(
        game=game, conditions=conditions, home=home, away=away, choose_takers=choose_takers
    )
    started = _deal(Actor(), match, match.people)[0]
    with write_transaction():
        match.save()
    return started


def start_match(
    *,
    actor: Actor,
    fixture: Fixture,
    home: str = PlayedBy.PERSON,
    away: str = PlayedBy.PERSON,
    choose_takers: bool = False,
    teams: tuple[int, int] | None = None,
) -> StartedMatch:
    with league_write(actor, RECORDER, fixture) as write:
        check_teams(fixture, teams)
        _check_can_start(fixture)
        match = Match(
            game=fixture.season.league.game,
            fixture=fixture,
            teams=[fixture.home_id, fixture.away_id],
            conditions=conditions_of(fixture),
            home=home,
            away=away,
            choose_takers=choose_takers,
        )
        started, game = _deal(actor, match, _seats_for(actor, fixture, match))
        match.save()

        _note(write, EventType.MATCH_STARTED, match, fixture, "has kicked off as a match")
        if not match.is_playing:
            _store_result(write, match, fixture, game)
    return started


def _check_can_start(fixture: Fixture) -> None:
    check_can_be_played(fixture)
    if fixture.has_result:
        raise AlreadyPlayed(fixture, "Delete it to play the game again.")
    check_not_played_by_people(fixture)


def _seats_for(actor: Actor, fixture: Fixture, match: Match) -> list[Side]:
    if may(actor, Role.SCOREKEEPER, fixture):
        return match.people
    own = managed_sides(actor, match)
    if set(SIDES) - {*own, *match.people}:
        raise Forbidden("Only a scorekeeper can have the engine play for the other team.")
    return [side for side in match.people if side in own]


def _deal(starter: Actor, match: Match, seats: Collection[Side]) -> tuple[StartedMatch, DealtGame]:
    with by_the_rules():
        game = dealt_game(match)
    match.reveal = game.reveal
    tokens = {side: new_seat_token(starter, match.fixture) for side in seats}
    match.home_seat, match.away_seat = (digest(tokens[s]) if s in tokens else "" for s in SIDES)
    _let_the_engine_move(match, game)
    return StartedMatch(match, tokens), game


def _let_the_engine_move(match: Match, game: DealtGame) -> None:
    while (turn := game.turn(Names())) and turn.side not in match.people:
        move = game.engines_move()
        game.replay(move)
        match.moves.append([turn.side, move])
    match.ply, match.moved_at = len(match.moves), timezone.now()
    match.status = MatchStatus.PLAYING if turn else MatchStatus.FINISHED


def make_move(
    *, actor: Actor, match: Match, sides: Collection[Side], ply: int, move: MoveRecord
) -> Match:
    """`sides` are those that the sender holds."""
    if ply == match.ply and match.is_playing and _play(actor, match, sides, move):
        return match
    match.refresh_from_db()
    if ply < match.ply and match.moves[ply][0] in sides and match.moves[ply][1] == move:
        return match
    if not match.is_playing:
        raise Conflict(f"This match is {match.status}.", code="match_over")
    raise Conflict(
        f"The match is at ply {match.ply}, not {ply}.",
        "ply",
        "wrong_ply",
        on_page="The game has moved on.",
    )


def _play(actor: Actor, match: Match, sides: Collection[Side], move: MoveRecord) -> bool:
    """False if another move, or the match's end, came first."""
    game, fixture = dealt_game(match), match.fixture
    turn = game.turn(Names())
    if turn is None or turn.side not in sides:
        raise Forbidden("It is the other side's turn.", code="wrong_seat")
    # Before the card is turned, or else being refused would tell that it ends the game.
    check_is_open(fixture)
    unmoved = Match.objects.filter(pk=match.pk, ply=match.ply, status=MatchStatus.PLAYING)
    with by_the_rules():
        match.moves.append([turn.side, game.play(move)])
    _let_the_engine_move(match, game)
    changes = {name: getattr(match, name) for name in ("moves", "ply", "status", "moved_at")}
    if fixture is None or match.is_playing:
        with write_transaction():
            return bool(unmoved.update(**changes))
    with league_write(actor if actor.name else Actor("A match"), None, fixture) as write:
        if is_first := bool(unmoved.update(**changes)):
            _store_result(write, match, fixture, game)
    return is_first


def _store_result(write: Write, match: Match, fixture: Fixture, game: DealtGame) -> None:
    sent = Submission(game.record(), shown_conditions=match.conditions)
    match.revision = enter_result(write, fixture, sent, f"match {match.pk}").revision.number
    match.save(update_fields=["revision"])


def abandon_match(*, actor: Actor, match: Match) -> None:
    if match.fixture is None:
        raise Forbidden("Only a scorekeeper can abandon a match. A friendly can simply be left.")
    with league_write(actor, Role.SCOREKEEPER, match.fixture) as write:
        if not _abandon(write, match, match.fixture, ""):
            raise Conflict("This match is over already.", code="match_over")


def settle_matches(*, write: Write, season: Season, **signal: object) -> None:
    """Abandons those whose fixture was given away, has a result, or has other stakes now."""
    playing = Match.objects.filter(fixture__season=season, status=MatchStatus.PLAYING)
    for match in playing.select_related("fixture").defer("moves", "reveal"):
        fixture = cast(Fixture, match.fixture)
        fixture.season = season
        is_same = match.teams == [fixture.home_id, fixture.away_id] and not fixture.is_dormant
        if not is_same or fixture.waits_for_first_leg:
            raise game_would_be_lost(fixture)
        has_same_stakes = with_stakes_of(stakes_of(fixture), match.conditions) == match.conditions
        if fixture.status != Status.SCHEDULED or not has_same_stakes:
            _abandon(write, match, fixture, ", because its fixture changed")


def _abandon(write: Write, match: Match, fixture: Fixture, why: str) -> bool:
    playing = Match.objects.filter(pk=match.pk, status=MatchStatus.PLAYING)
    if not playing.update(status=MatchStatus.ABANDONED):
        return False
    # A result is always the last step in a fixture's history.
    if not fixture.has_result:
        book = Scorebook(fixture.season, write.actor.name)
        book.strike(fixture, Action.ABANDONED, f"Match {match.pk} was abandoned{why}.")
        book.save()
    _note(write, EventType.MATCH_ABANDONED, match, fixture, f"is abandoned as a match{why}")
    return True


def _note(write: Write, type: EventType, match: Match, fixture: Fixture, news: str) -> None:
    text = f"{fixture.pairing} {news}."
    write.note(type, text, season_id=fixture.season_id, fixtures=[fixture.pk], match=match.pk)


def join_rematch(*, actor: Actor, match: Match, tokens: Collection[str]) -> StartedMatch:
    """A friendly with the sides changed over. Whoever asks first starts it."""
    sides, held = seated_sides(actor, tokens, match), seats_opened_by(tokens, match)
    if match.is_playing:
        raise Conflict("Finish this match first.")
    own = {OTHER[side]: held.get(side) or new_seat_token(actor, None) for side in sides}
    with write_transaction():
        match = Match.objects.select_for_update().get(pk=match.pk)
        if match.rematch is None:
            match.rematch = _rematch_of(match)
            match.save(update_fields=["rematch"])
        seats = {f"{side}_seat": digest(token) for side, token in own.items()}
        Match.objects.filter(pk=match.rematch.pk).update(**seats)
    return StartedMatch(match.rematch, own)


def _rematch_of(match: Match) -> Match:
    played: Conditions = match.conditions
    conditions = Conditions(
        house_rules=played.get("house_rules", {}), needs_winner=played.get("needs_winner", False)
    )
    if ratings := played.get("ratings"):
        conditions["ratings"] = {side: ratings[OTHER[side]] for side in SIDES}
    return start_friendly(
        game=match.game,
        conditions=conditions,
        home=match.away,
        away=match.home,
        choose_takers=match.choose_takers,
    ).match


def clear_old_friendlies() -> None:
    old = Match.objects.filter(fixture=None, moved_at__lt=friendlies_expired_before())
    if old.exists():
        with write_transaction():
            old.delete()
