"""Steps of a write: entering a fixture's first result, and telling of a result."""

from collections.abc import Sequence
from datetime import datetime

from config import limits
from config.errors import Conflict, Invalid
from games.engine.report import Names
from games.models import Action, Revision
from games.reports.conditions import conditions_of, game_of
from games.reports.results import Result, read_result
from games.rules.refereeing import referee_in_fixture
from games.services.scorebook import Details, Scorebook
from games.services.submissions import Submission
from league.models import EventType, Fixture
from league.services.events import Write


def enter_result(write: Write, fixture: Fixture, sent: Submission, made_by: str) -> Result:
    """If the fixture has a result, this corrects it, and keeps whatever `sent` leaves out."""
    stored = read_result(fixture) if fixture.has_result else None
    conditions = sent.played_under(stored.kept_conditions if stored else conditions_of(fixture))
    book = Scorebook(fixture.season, made_by[: limits.ACTOR_NAME_LENGTH])
    book.enter(
        fixture,
        sent.report(fixture, conditions),
        conditions,
        action=Action.CORRECTED if stored else Action.RECORDED,
        lineup=sent.lineup or (stored.revision.lineup if stored else None),
        **((kept_details(stored) if stored else Details()) | sent.details(fixture)),
    )
    book.save()
    if stored:
        _check_second_leg_still_fits(fixture)
        note_result(write, EventType.RESULT_CORRECTED, fixture, "Correction: ")
    else:
        note_result(write, EventType.RESULT_RECORDED, fixture)
    return book.last_result()


def kept_details(stored: Result) -> Details:
    revision = stored.revision
    return Details(
        played_at=revision.played_at, notes=revision.notes, earlier_lineups=revision.earlier_lineups
    )


def _check_second_leg_still_fits(first: Fixture) -> None:
    """Whether it needed its shoot-out or its overtime depends on the first leg."""
    if not first.is_playoff or first.needs_winner:
        return
    second = first.phase.fixtures.get(slot=first.slot, leg=first.leg + 1)
    if not second.has_result:
        return
    second.first_leg |= {"home": first.away_score, "away": first.home_score}
    stored = read_result(second)
    try:
        referee_in_fixture(
            game_of(first.season), stored.figures.record, stored.kept_conditions, Names()
        )
    except Invalid:
        rest = (
            "is the second leg, and its result would no longer settle the tie. Delete that first."
        )
        raise Conflict(
            f"{second} {rest}", code="second_leg_played", on_page=f"{second.pairing} {rest}"
        ) from None


def move_played_dates(
    *, fixtures: Sequence[int], before: datetime, after: datetime, **signal: object
) -> None:
    """The date stays the same. Only the midnight that stands for it is another."""
    Revision.objects.filter(fixture__in=fixtures, played_at=before).update(played_at=after)


def note_result(write: Write, type: EventType, fixture: Fixture, start: str = "") -> None:
    text = start + (
        result_sentence(fixture) if fixture.has_result else f"{fixture.pairing} is unplayed again."
    )
    write.note(
        type,
        text,
        season_id=fixture.season_id,
        fixtures=[fixture.pk],
        home=fixture.home_id,
        away=fixture.away_id,
        home_score=fixture.home_score,
        away_score=fixture.away_score,
    )


def result_sentence(fixture: Fixture) -> str:
    sides = [
        (fixture.home_name, fixture.home_score, fixture.home_shootout),
        (fixture.away_name, fixture.away_score, fixture.away_shootout),
    ]
    (first, ours, our_kicks), (second, theirs, their_kicks) = sides[
        :: -1 if fixture.outcome == "away" else 1
    ]
    if fixture.outcome == "both_lost":
        return f"Neither {first} nor {second} played, so both lose."
    if fixture.is_walkover:
        return f"{first} get a walkover against {second}."
    kicks = "" if our_kicks is None else f", and {our_kicks}–{their_kicks} in the shoot-out"
    verb = "draw with" if fixture.outcome == "draw" else "beat"
    if fixture.first_leg and our_kicks is not None and their_kicks is not None:
        through = first if our_kicks > their_kicks else second
        kicks = (
            f", and {through} win the shoot-out "
            f"{max(our_kicks, their_kicks)}–{min(our_kicks, their_kicks)}"
        )
    return f"{first} {verb} {second} {ours}–{theirs}{kicks}."
