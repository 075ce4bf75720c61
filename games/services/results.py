"""Recording, correcting, deleting and moving one result."""

from collections.abc import Collection

from accounts.actor import Actor
from config.errors import Conflict, Invalid, Outdated
from games.engine.report import SIDES, Names
from games.models import Action, Claim
from games.reports.conditions import conditions_of, game_of
from games.reports.matches import check_no_open_match, check_not_played_by_people
from games.reports.results import Result, read_result
from games.rules.refereeing import referee_in_fixture
from games.services.claims import (
    correct_and_settle_claims,
    submit_result,
)
from games.services.entering import kept_details, note_result, result_sentence
from games.services.scorebook import Scorebook, check_can_be_played
from games.services.submissions import Submission, check_teams
from league.access import RECORDER
from league.models import EventType, Fixture, Role
from league.services.bookings import book_again
from league.services.events import Write
from league.services.settling import settle
from league.services.writes import league_write, read_again


class AlreadyPlayed(Conflict):
    default_code = "already_played"

    def __init__(self, fixture: Fixture, advice: str) -> None:
        score = f"{fixture.home_score}–{fixture.away_score}"
        on_page = f"{fixture.pairing} already has a result, {score}."
        super().__init__(f"{fixture} already has a result, {score}. {advice}", on_page=on_page)


def record_result(
    *, actor: Actor, fixture: Fixture, sent: Submission
) -> tuple[Result | Claim, bool]:
    """Also says whether it is new: a retry of the stored result changes nothing."""
    sent.check_fits(fixture)
    if not fixture.has_result:
        sent.report(fixture, sent.played_under(conditions_of(fixture)))
    with league_write(actor, RECORDER, fixture) as write:
        sent.check_fits(fixture)
        if fixture.has_result:
            stored = read_result(fixture)
            if not sent.is_same_as(stored, stored.revision.conditions):
                raise AlreadyPlayed(fixture, "To replace it, correct it with PUT.")
            return stored, False
        check_no_open_match(fixture)
        return submit_result(write, fixture, sent), True


def save_or_dispute(
    *, actor: Actor, fixture: Fixture, sent: Submission, replacing: int | None
) -> Result | Claim:
    """For the pages, where a result that meets a different one is kept as a disputed claim.

    `replacing` is the revision that the sender saw and chose to correct.
    """
    with league_write(actor, RECORDER, fixture) as write:
        sent.check_fits(fixture)
        if fixture.has_result and replacing == fixture.revision:
            return correct_result(actor=actor, fixture=fixture, sent=sent)
        check_no_open_match(fixture)
        return submit_result(write, fixture, sent, may_overrule=False)


def correct_result(
    *, actor: Actor, fixture: Fixture, sent: Submission, expected: Collection[int] | None = None
) -> Result:
    """`expected` holds the revisions that the sender means to replace."""
    sent.check_fits(fixture)
    sent.report(fixture, sent.played_under(_stored(fixture, expected).kept_conditions))
    with league_write(actor, Role.SCOREKEEPER, fixture) as write:
        sent.check_fits(fixture)
        stored = _stored(fixture, expected)
        return correct_and_settle_claims(write, stored, sent)


def delete_result(
    *, actor: Actor, fixture: Fixture, expected: Collection[int] | None = None
) -> None:
    with league_write(actor, Role.SCOREKEEPER, fixture) as write:
        _strike(_stored(fixture, expected), actor, Action.DELETED)
        note_result(write, EventType.RESULT_DELETED, fixture)
        book_again(write, fixture.season, [fixture.pk])


def move_result(
    *,
    actor: Actor,
    source: Fixture,
    target: Fixture,
    expected: Collection[int] | None = None,
    target_teams: tuple[int, int] | None = None,
) -> Result:
    with league_write(actor, Role.SCOREKEEPER, source) as write:
        stored = _stored(source, expected)
        read_again(target)
        check_teams(target, target_teams)
        check_can_be_played(target)
        _check_can_move(stored, target)
        check_not_played_by_people(target)
        _strike(
            stored, actor, Action.MOVED_OUT, f"Moved to {target.pairing}, round {target.round}."
        )
        if source.is_playoff:
            _check_outlives_the_result(write, target)
        _enter_moved(stored, target, actor)
        text = f"A result has moved from {source.pairing}: {result_sentence(target)}"
        write.note(
            EventType.RESULT_MOVED,
            text,
            season_id=source.season_id,
            fixtures=[source.pk, target.pk],
        )
        book_again(write, source.season, [source.pk])
    return read_result(target)


def _check_can_move(stored: Result, target: Fixture) -> None:
    if target.season_id != stored.fixture.season_id:
        raise Invalid("A result can move only within its season.", "fixture")
    if target.has_result:
        raise AlreadyPlayed(target, "A result can move only to an unplayed fixture.")
    if stored.figures.shootout and not target.needs_winner:
        raise Invalid("A result with a shoot-out can move only to a playoff game.", "fixture")
    if stored.figures.outcome == "draw" and target.needs_winner and target.leg == 1:
        raise Invalid("A result with no winner cannot move to a playoff game.", "fixture")


def _check_outlives_the_result(write: Write, target: Fixture) -> None:
    settle(write, target.season_id)
    still = Fixture.objects.filter(pk=target.pk, home=target.home_id, away=target.away_id)
    if not still.exists():
        raise Conflict(f"{target.pairing} exists only because of this result.")
    read_again(target)
    check_can_be_played(target)


def _enter_moved(stored: Result, target: Fixture, actor: Actor) -> None:
    source, revision, game = stored.fixture, stored.revision, game_of(target.season)
    record, details = stored.figures.record, kept_details(stored)
    if (source.home_id, source.away_id) == (target.away_id, target.home_id):
        record = game.swap_sides(stored.figures)
    else:
        details |= {"seed": revision.seed, "engine_version": revision.engine_version}
    lineups = dict(revision.earlier_lineups or {})
    lineups |= {str(getattr(source, f"{side}_id")): ids for side, ids in revision.lineup.items()}
    lineup = {side: lineups.pop(str(getattr(target, f"{side}_id")), []) for side in SIDES}
    details["earlier_lineups"] = lineups or None
    conditions = conditions_of(target) | {"house_rules": revision.conditions["house_rules"]}
    report = referee_in_fixture(game, record, conditions, Names(target.home_name, target.away_name))
    book = Scorebook(target.season, actor.name)
    book.enter(target, report, conditions, action=Action.MOVED_IN, lineup=lineup, **details)
    book.save()


def _stored(fixture: Fixture, expected: Collection[int] | None = None) -> Result:
    stored = read_result(fixture)
    check_can_be_played(fixture)
    if expected is not None and fixture.revision not in expected:
        raise Outdated(
            f"The result has changed, and is now at revision {fixture.revision}.",
            on_page=f"Someone has changed this result meanwhile. {result_sentence(fixture)}",
        )
    return stored


def _strike(stored: Result, actor: Actor, action: Action, notes: str = "") -> None:
    if stored.fixture.is_given_away:
        raise Conflict("A withdrawal gave this game away. Undo it, or correct the result.")
    book = Scorebook(stored.fixture.season, actor.name)
    book.strike(stored.fixture, action, notes)
    book.save()
