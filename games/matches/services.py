"""Starting a match, moving in it and ending it. Only its start and its end lock its league."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from django.utils import timezone

from accounts.actor import Actor
from accounts.secrets import digest
from config.database.transactions import write_transaction
from config.errors import Conflict, Forbidden
from games.engine import GAMES
from games.engine.dealing import DealtGame
from games.engine.records import Conditions, MoveRecord, Side
from games.engine.report import OTHER, SIDES, Names
from games.live.services import show_score
from games.matches.queries.matches import (
    check_not_played_by_people,
    dealt_game,
    friendlies_expired_before,
)
from games.matches.queries.seats import managed_sides, new_seat_token, seated_sides, seats_opened_by
from games.matches.settling import abandon, note_match
from games.models import Match, MatchStatus, PlayedBy
from games.results.queries.conditions import conditions_of
from games.results.rules.refereeing import by_the_rules
from games.results.services.results import AlreadyPlayed
from games.results.services.revisions import check_can_be_played
from games.results.services.submissions import Submission, check_teams, enter_result
from league.access import RECORDER, may
from league.models import EventType, Fixture, Role
from league.writes import Write, check_is_open, league_write, read_again


class StartedMatch(NamedTuple):
    match: Match
    # The tokens of the seats that its starter gets. They are not stored.
    tokens: Mapping[Side, str]


def start_friendly(
    *,
    actor: Actor,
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
    with write_transaction(actor.reserve_key):
        match.save()
    return started


def start_match(
    write: Write,
    fixture: Fixture,
    *,
    home: str = PlayedBy.PERSON,
    away: str = PlayedBy.PERSON,
    choose_takers: bool = False,
    teams: tuple[int, int] | None = None,
) -> StartedMatch:
    write.check(RECORDER, fixture)
    check_teams(fixture, teams)
    _check_can_start(write, fixture)
    match = Match(
        game=fixture.season.league.game,
        fixture=fixture,
        teams=[fixture.home_id, fixture.away_id],
        conditions=conditions_of(fixture, write.season_state(fixture.season_id)),
        home=home,
        away=away,
        choose_takers=choose_takers,
    )
    started, game = _deal(write.actor, match, _seats_for(write, fixture, match))
    match.save()

    note_match(write, EventType.MATCH_STARTED, match, fixture, "has kicked off as a match")
    if not match.is_playing:
        _store_result(write, match, fixture, game)
    else:
        show_score(fixture, *_score_of(match, game))
    return started


def _score_of(match: Match, game: DealtGame) -> tuple[int, int]:
    report = GAMES[match.game].referee(game.record(), match.conditions, partial=True)
    return report.home.score, report.away.score


def _check_can_start(write: Write, fixture: Fixture) -> None:
    check_can_be_played(fixture)
    if fixture.has_result:
        raise AlreadyPlayed(fixture, "Delete it to play the game again.")
    check_not_played_by_people(write, fixture)


def _seats_for(write: Write, fixture: Fixture, match: Match) -> list[Side]:
    if may(write.actor, Role.SCOREKEEPER, fixture):
        return match.people
    managed = managed_sides(write.actor, match)
    engine_teams = write.season_state(fixture.season_id).engine_teams
    for side, team in zip(SIDES, match.teams, strict=True):
        if not (side in match.people or side in managed or team in engine_teams):
            raise Forbidden("Only a scorekeeper can have the engine play for the other team.")
    return [side for side in match.people if side in managed]


def _deal(starter: Actor, match: Match, seats: Collection[Side]) -> tuple[StartedMatch, DealtGame]:
    with by_the_rules():
        game = dealt_game(match)
    match.reveal = game.reveal
    tokens = {side: new_seat_token(starter, match.fixture) for side in seats}
    digests = {side: digest(token) for side, token in tokens.items()}
    match.home_seat, match.away_seat = digests.get("home", ""), digests.get("away", "")
    _let_the_engine_move(match, game)
    return StartedMatch(match, tokens), game


def _let_the_engine_move(match: Match, game: DealtGame) -> None:
    while (turn := game.turn(Names())) and turn.side not in match.people:
        move = game.engines_move()
        game.replay(move)
        match.moves.append([turn.side, move])
    match.ply = len(match.moves)
    match.moved_at = timezone.now()
    match.status = MatchStatus.PLAYING if turn else MatchStatus.FINISHED


def make_move(
    *, actor: Actor, match: Match, sides: Collection[Side], ply: int, move: MoveRecord
) -> Match:
    """`sides` are those that the sender holds."""
    if ply == match.ply and match.is_playing and _play(actor, match, sides, move):
        return match
    match.refresh_from_db()
    if ply < match.ply:
        side, made = match.moves[ply]
        if side in sides and made == move:  # A retry.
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
    game = dealt_game(match)
    fixture = match.fixture
    turn = game.turn(Names())
    if turn is None or turn.side not in sides:
        raise Forbidden("It is the other side's turn.", code="wrong_seat")
    # On every move: refusing only the last would reveal that the next card ends the game.
    check_is_open(fixture)
    unmoved = Match.objects.filter(pk=match.pk, ply=match.ply, status=MatchStatus.PLAYING)
    with by_the_rules():
        match.moves.append([turn.side, game.play(move)])
    _let_the_engine_move(match, game)
    changes = {name: getattr(match, name) for name in ("moves", "ply", "status", "moved_at")}
    if fixture is None or match.is_playing:
        score = _score_of(match, game) if fixture else (0, 0)
        with write_transaction(actor.reserve_key):
            is_first = bool(unmoved.update(**changes))
            if fixture and is_first:
                show_score(fixture, *score)
        return is_first
    with league_write(replace(actor, name=actor.name or "A match"), fixture) as write:
        read_again(fixture)
        check_is_open(fixture)
        is_first = bool(unmoved.update(**changes))
        if is_first:
            _store_result(write, match, fixture, game)
    return is_first


def _store_result(write: Write, match: Match, fixture: Fixture, game: DealtGame) -> None:
    sent = Submission(game.record(), shown_conditions=match.conditions)
    if fixture.is_overdue:  # A result with no date would be taken for that day's, entered late.
        sent.extras["played_at"] = write.now
    match.revision = enter_result(write, fixture, sent, f"match {match.pk}").revision.number
    match.save(update_fields=["revision"])


def abandon_match(*, actor: Actor, match: Match) -> None:
    if match.fixture is None:
        raise Forbidden("Only a scorekeeper can abandon a match. A friendly can simply be left.")
    with league_write(actor, match.fixture) as write:
        write.check(Role.SCOREKEEPER, match.fixture)
        if not abandon(write, match, match.fixture, ""):
            raise Conflict("This match is over already.", code="match_over")


def join_rematch(*, actor: Actor, match: Match, tokens: Collection[str]) -> StartedMatch:
    """A friendly with the sides changed over. Whoever asks first starts it."""
    sides = seated_sides(actor, tokens, match)
    held = seats_opened_by(tokens, match)
    if match.is_playing:
        raise Conflict("Finish this match first.")
    new_tokens = {OTHER[side]: held.get(side) or new_seat_token(actor, None) for side in sides}
    with write_transaction(actor.reserve_key):
        match = Match.objects.select_for_update().get(pk=match.pk)
        if match.rematch is None:
            match.rematch = _rematch_of(actor, match)
            match.save(update_fields=["rematch"])
        seats = {f"{side}_seat": digest(token) for side, token in new_tokens.items()}
        Match.objects.filter(pk=match.rematch.pk).update(**seats)
    return StartedMatch(match.rematch, new_tokens)


def _rematch_of(actor: Actor, match: Match) -> Match:
    played: Conditions = match.conditions
    conditions = Conditions(
        house_rules=played.get("house_rules", {}), needs_winner=played.get("needs_winner", False)
    )
    if ratings := played.get("ratings"):
        conditions["ratings"] = {side: ratings[OTHER[side]] for side in SIDES}
    return start_friendly(
        actor=actor,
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
