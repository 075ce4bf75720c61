"""Recording, correcting, deleting and moving one result."""

from collections.abc import Collection
from functools import partial

from config.errors import Conflict, Invalid, Outdated
from games.engine.report import Names
from games.matches.queries.matches import check_no_open_match, check_not_played_by_people
from games.models import Action, Claim
from games.results.queries.conditions import conditions_of, game_of
from games.results.queries.lineups import Lineup
from games.results.queries.results import Result, read_result
from games.results.rules.refereeing import referee_in_fixture
from games.results.services.claims import correct_and_settle_claims, submit_result
from games.results.services.revisions import add_deletion, add_result, check_can_be_played
from games.results.services.submissions import (
    Submission,
    check_teams,
    kept_details,
    result_in_words,
    result_news,
)
from league.access import RECORDER
from league.events.wording import sentence, spell
from league.models import EventType, Fixture, Role
from league.seasons.news import News
from league.seasons.saving import show_on_fixture
from league.state.difference import Changes
from league.writes import Write, read_again


class AlreadyPlayed(Conflict):
    default_code = "already_played"

    def __init__(self, fixture: Fixture, advice: str) -> None:
        score = f"{fixture.home_score}–{fixture.away_score}"
        on_page = f"{fixture.pairing} already has a result, {score}."
        super().__init__(f"{fixture} already has a result, {score}. {advice}", on_page=on_page)


def record_result(
    write: Write, fixture: Fixture, *, sent: Submission
) -> tuple[Result | Claim, bool]:
    """Also says whether it is new: a retry of the stored result changes nothing."""

    write.check(RECORDER, fixture)
    sent.check_fits(fixture)
    if fixture.has_result:
        stored = read_result(fixture)
        if not sent.is_same_as(stored, stored.revision.conditions):
            raise AlreadyPlayed(fixture, "To replace it, correct it with PUT.")
        return stored, False
    check_no_open_match(write, fixture)
    return submit_result(write, fixture, sent), True


def save_or_dispute(
    write: Write, fixture: Fixture, *, sent: Submission, replacing: int | None
) -> Result | Claim:
    """For the pages, where a result that meets a different one is kept as a disputed claim.

    `replacing` is the revision that the sender saw and chose to correct.
    """
    write.check(RECORDER, fixture)
    sent.check_fits(fixture)
    if fixture.has_result and replacing == fixture.revision:
        return correct_result(write, fixture, sent=sent)
    check_no_open_match(write, fixture)
    return submit_result(write, fixture, sent, may_overrule=False)


def correct_result(
    write: Write, fixture: Fixture, *, sent: Submission, expected: Collection[int] | None = None
) -> Result:
    """`expected` holds the revisions that the sender means to replace."""

    write.check(Role.SCOREKEEPER, fixture)
    sent.check_fits(fixture)
    stored = _stored(fixture, expected)
    return correct_and_settle_claims(write, stored, sent)


def delete_result(
    write: Write, fixture: Fixture, *, expected: Collection[int] | None = None
) -> None:
    write.check(Role.SCOREKEEPER, fixture)
    stored = _stored(fixture, expected)
    _check_is_not_given_away(fixture)
    news = partial(result_news, EventType.RESULT_DELETED, stored.fixture, "")
    add_deletion(write, fixture, Action.DELETED, news)


def move_result(
    write: Write,
    source: Fixture,
    *,
    target: Fixture,
    expected: Collection[int] | None = None,
    target_teams: tuple[int, int] | None = None,
) -> Result:
    write.check(Role.SCOREKEEPER, source)
    stored = _stored(source, expected)
    read_again(target)
    check_teams(target, target_teams)
    check_can_be_played(target)
    _check_can_move(stored, target)
    check_not_played_by_people(write, target)
    _check_is_not_given_away(source)
    notes = f"Moved to {target.pairing}, round {target.round}."
    add_deletion(write, source, Action.MOVED_OUT, None, notes)
    # In a bracket, a later game may exist only because of this result.
    state = write.season_state(source.season_id)
    left = state.games[target.pk]
    if left.is_dormant or left.teams != (target.home_id, target.away_id):
        raise Conflict(f"{target.pairing} exists only because of this result.")
    return _enter_moved(write, stored, show_on_fixture(target, state, left))


def _check_can_move(stored: Result, target: Fixture) -> None:
    if target.season_id != stored.fixture.season_id:
        raise Invalid("A result can move only within its season.", "fixture")
    if target.has_result:
        raise AlreadyPlayed(target, "A result can move only to an unplayed fixture.")
    if stored.figures.shootout and not target.needs_winner:
        raise Invalid("A result with a shoot-out can move only to a playoff game.", "fixture")
    if stored.figures.outcome == "draw" and target.needs_winner and not target.first_leg:
        raise Invalid("A result with no winner cannot move to a playoff game.", "fixture")


def _enter_moved(write: Write, stored: Result, target: Fixture) -> Result:
    def news(changes: Changes) -> News:
        text = sentence(
            "A result has moved from {game}: {result}.",
            game=source.mention,
            result=result_in_words(target),
        )
        return News(EventType.RESULT_MOVED, text, fixtures=[source.pk, target.pk])

    check_can_be_played(target)
    source = stored.fixture
    revision = stored.revision
    game = game_of(target.season)
    record = stored.figures.record
    details = kept_details(stored)
    if (source.home_id, source.away_id) == (target.away_id, target.home_id):
        record = game.swap_sides(stored.figures)
    else:
        details |= {"seed": revision.seed, "engine_version": revision.engine_version}
    # Each team keeps its line-up, and those of teams that the result leaves are put aside.
    lineups_by_team = dict(revision.earlier_lineups or {})
    source_teams = {"home": source.home_id, "away": source.away_id}
    for side, player_ids in revision.lineup.items():
        lineups_by_team[str(source_teams[side])] = player_ids
    lineup: Lineup = {
        "home": lineups_by_team.pop(str(target.home_id), []),
        "away": lineups_by_team.pop(str(target.away_id), []),
    }
    details["earlier_lineups"] = lineups_by_team or None
    conditions = conditions_of(target, write.season_state(target.season_id)) | {
        "house_rules": revision.conditions["house_rules"]
    }
    report = referee_in_fixture(game, record, conditions, Names(target.home_name, target.away_name))
    return add_result(
        write,
        target,
        write.author,
        report,
        conditions,
        news,
        Action.MOVED_IN,
        lineup,
        **details,
    )


def _stored(fixture: Fixture, expected: Collection[int] | None = None) -> Result:
    stored = read_result(fixture)
    check_can_be_played(fixture)
    if expected is not None and fixture.revision not in expected:
        now = spell(result_in_words(fixture))
        raise Outdated(
            f"The result has changed, and is now at revision {fixture.revision}.",
            on_page=f"Someone has changed this result meanwhile. {now}.",
        )
    return stored


def _check_is_not_given_away(fixture: Fixture) -> None:
    if fixture.is_given_away:
        raise Conflict("A withdrawal gave this game away. Undo it, or correct the result.")
