"""Recording, correcting, deleting and moving one result."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC
from typing import Any

from accounts.actor import Actor
from config.errors import Conflict, Invalid, Outdated
from games.engine.report import SIDES, Record
from games.models import Action
from games.refereeing import by_the_rules, game_of
from games.results import Result, read_result
from games.services.scorebook import Scorebook, check_not_void
from games.services.withdrawals import give_away_games
from league.access import read_again
from league.models import Fixture
from league.versions import changing


class AlreadyPlayed(Conflict):
    default_code = "already_played"

    def __init__(self, fixture: Fixture, advice: str) -> None:
        score = f"{fixture.home_score}–{fixture.away_score}"
        super().__init__(f"{fixture} already has a result, {score}. {advice}")


@dataclass(frozen=True)
class Submission:
    """A result as it is sent. `extras` holds `played_at` and `notes`, if they were given."""

    record: Record
    extras: Mapping[str, Any] = field(default_factory=dict)

    def details(self, fixture: Fixture) -> dict[str, Any]:
        details = dict(self.extras)
        if time := details.get("played_at"):
            # In UTC, because an hour that the clocks repeat equals no time in another zone.
            details["played_at"] = fixture.season.league.local(time).astimezone(UTC)
        return details


@contextmanager
def changing_result(fixture: Fixture) -> Iterator[Fixture]:
    """Locks the league, and gives the fixture as it stands now."""
    with changing(fixture.league_id):
        yield read_again(fixture)


def store(book: Scorebook, fixture: Fixture) -> None:
    book.write()
    # Only these can leave a withdrawn team with a game to play.
    if fixture.is_playoff or not fixture.has_result:
        give_away_games(book.season, book.made_by)


def record_result(fixture: Fixture, sent: Submission, actor: Actor) -> tuple[Result, bool]:
    """Also says whether it is new: a retry of the stored result changes nothing."""
    with changing_result(fixture) as fixture:
        check_not_void(fixture)
        if fixture.has_result:
            stored = read_result(fixture)
            if not _is_same(stored, sent):
                raise AlreadyPlayed(fixture, "To replace it, correct it with PUT.")
            return stored, False
        book = Scorebook.for_fixture(fixture, actor.name)
        conditions = book.conditions.of(fixture)
        record = _under(conditions, sent.record, fixture)
        result = book.enter(fixture, record, conditions, **sent.details(fixture))
        store(book, fixture)
    return result, True


def correct_result(
    fixture: Fixture, sent: Submission, actor: Actor, expected: Collection[int] | None = None
) -> Result:
    """`expected` holds the revisions that the sender means to replace."""
    with changing_result(fixture) as fixture:
        stored = _stored(fixture, expected)
        conditions = stored.kept_conditions
        kept: Record = {"played_at": stored.revision.played_at, "notes": stored.revision.notes}
        book = Scorebook.for_fixture(fixture, actor.name)
        result = book.enter(
            fixture,
            _under(conditions, sent.record, fixture),
            conditions,
            stored.revision.lineup,
            Action.CORRECTED,
            **(kept | sent.details(fixture)),
        )
        store(book, fixture)
    return result


def delete_result(fixture: Fixture, actor: Actor, expected: Collection[int] | None = None) -> None:
    with changing_result(fixture) as fixture:
        _strike(_stored(fixture, expected), actor, Action.DELETED)


def move_result(source: Fixture, target: Fixture, actor: Actor) -> Result:
    with changing_result(source) as source:
        stored, target = _stored(source), read_again(target)
        if target.season_id != source.season_id:
            raise Invalid("A result can move only within its season.", "fixture")
        if target.has_result:
            raise AlreadyPlayed(target, "A result can move only to an unplayed fixture.")
        if stored.report.shootout and not target.is_playoff:
            raise Invalid("A result with a shoot-out can move only to a playoff game.", "fixture")
        if stored.report.outcome in ("draw", "both_lost") and target.is_playoff:
            raise Invalid("A result with no winner cannot move to a playoff game.", "fixture")
        _strike(stored, actor, Action.MOVED_OUT, f"Moved to fixture {target.pk}.")
        if not Fixture.objects.filter(pk=target.pk).exists():
            raise Conflict(f"{target} exists only because of this result.")

        record, revision = stored.report.record, stored.revision
        details: dict[str, Any] = {"played_at": revision.played_at, "notes": revision.notes}
        if (source.home_id, source.away_id) == (target.away_id, target.home_id):
            record = game_of(source.season).swap_sides(stored.report)
        else:
            details |= {"seed": revision.seed, "engine_version": revision.engine_version}
        book = Scorebook.for_fixture(target, actor.name)
        conditions = book.conditions.of(target) | {
            "house_rules": revision.conditions["house_rules"]
        }
        lineups = {getattr(source, f"{side}_id"): ids for side, ids in revision.lineup.items()}
        lineup = {side: lineups.get(getattr(target, f"{side}_id"), []) for side in SIDES}
        record = _under(conditions, record, target)
        result = book.enter(target, record, conditions, lineup, Action.MOVED_IN, **details)
        store(book, target)
    return result


def _stored(fixture: Fixture, expected: Collection[int] | None = None) -> Result:
    stored = read_result(fixture)
    check_not_void(fixture)
    if expected is not None and fixture.revision not in expected:
        raise Outdated(f"The result has changed, and is now at revision {fixture.revision}.")
    return stored


def _strike(stored: Result, actor: Actor, action: Action, notes: str = "") -> None:
    if stored.fixture.is_given_away:
        raise Conflict("A withdrawal gave this game away. Undo it, or correct the result.")
    book = Scorebook.for_fixture(stored.fixture, actor.name)
    book.strike(stored.fixture, action, notes)
    store(book, stored.fixture)


def _under(conditions: Record, record: Record, fixture: Fixture) -> Record:
    """The record without what the fixture settles: its house rules, and if it needs a winner."""
    game, claimed = game_of(fixture.season), record.get("house_rules", {})
    if record["kind"] in game.card_kinds:
        with by_the_rules():
            game.house_rules(claimed)
        for rule, value in claimed.items():
            if value != (ours := conditions["house_rules"][rule]):
                detail = f"This game is played with {rule} at {ours}, but the record has {value}."
                raise Conflict(detail, f"house_rules.{rule}", "other_house_rules")
    return {
        key: value for key, value in record.items() if key not in ("house_rules", "needs_winner")
    }


def _is_same(stored: Result, sent: Submission) -> bool:
    fixture, revision = stored.fixture, stored.revision
    record = _under(revision.conditions, sent.record, fixture)
    with by_the_rules():
        report = game_of(fixture.season).referee(record, revision.conditions)
    return report.record == stored.report.record and all(
        getattr(revision, name) == value for name, value in sent.details(fixture).items()
    )
