"""A game of an open phase, which its players add themselves."""

from datetime import timedelta
from typing import NamedTuple, cast

from django.utils import timezone

from config.errors import Invalid
from games.engine.records import Record, ScoreRecord, has_cards
from games.engine.report import SIDES, Report
from games.models import OPEN_STATES, Claim, Revision
from games.results.queries.claims import claimed_report
from games.results.queries.conditions import conditions_of, game_of
from games.results.queries.results import Result, read_result
from games.results.services.results import record_result, save_or_dispute
from games.results.services.submissions import Submission
from league.access import RECORDER, require
from league.events.wording import Wording
from league.fixtures.services.fixtures import add_fixture, with_a_new_game
from league.models import Fixture, Phase, Team
from league.people.names import people_behind
from league.phases.rules.state import FixtureRow
from league.seasons.queries.loading import load_season
from league.seasons.saving import show_on_fixture
from league.state.due import is_overdue
from league.state.season import SeasonState
from league.writes import Write, read_again

SAME_GAME_WITHIN = timedelta(minutes=10)


def add_game(
    write: Write, phase: Phase, *, home: Team, away: Team, sent: Submission | None = None
) -> Fixture | Claim:
    """The fixture and its result are stored together, or neither is."""
    read_again(phase)
    write.check(RECORDER, phase.season)
    require(write.actor, RECORDER, Fixture(season=phase.season, home=home, away=away))
    _check_is_open_play(phase)
    fixture = add_fixture(write, phase.season, {"phase": phase, "home": home, "away": away})
    outcome = record_result(write, fixture, sent=sent)[0] if sent else None
    return outcome if isinstance(outcome, Claim) else fixture


def _check_is_open_play(phase: Phase) -> None:
    if not phase.rules.is_open:
        detail = f"{phase.name} has its own fixtures. Only an open phase takes games like this."
        raise Invalid(detail, code="wrong_format")


def game_not_stored(phase: Phase, home: Team, away: Team) -> Fixture:
    """As it would be added now, for a page to show. It has no id."""
    _check_is_open_play(phase)
    state = with_a_new_game(load_season(phase.season), {"phase": phase, "home": home, "away": away})
    fixture = Fixture(season=phase.season, phase=phase, home=home, away=away)
    show_on_fixture(fixture, state, state.games[max(state.games)]).pk = None
    return fixture


def stored_game(write: Write, game: Fixture) -> Fixture:
    """Stores one from `game_not_stored`, unless an empty game of those two is waiting.

    One that is overdue is left alone, since this game would be rated as of its date.
    """
    state, today = write.season_state(game.season_id), write.league.today()
    for waiting in state.phase(game.phase_id).state.remaining:
        is_empty = not (waiting.is_claimed_or_in_play or waiting.recorded_at)
        is_theirs = waiting.teams == (game.home_id, game.away_id)
        if is_empty and is_theirs and not is_overdue(state, waiting, today):
            fixture = Fixture(pk=waiting.id)
            write.check(RECORDER, fixture)
            return fixture
    return cast(Fixture, add_game(write, game.phase, home=game.home, away=game.away))


class Saved(NamedTuple):
    fixture: Fixture
    outcome: Result | Claim
    # Someone else had just recorded it.
    is_the_same_game: bool


def save_open_game(
    write: Write, game: Fixture, *, sent: Submission, is_another: bool = False
) -> Saved:
    """For the pages, where both players may record one game. It is from `game_not_stored`."""
    write.check(RECORDER, game.season)
    require(write.actor, RECORDER, game)
    if not is_another:
        conditions = conditions_of(game, write.season_state(game.season_id))
        report = sent.referee(game, sent.played_under(conditions))
        if earlier := _just_recorded_by_another(write, game, report):
            return Saved(earlier, _add_to(write, earlier, game, sent, report), True)
    fixture = stored_game(write, game)
    return Saved(fixture, save_or_dispute(write, fixture, sent=sent, replacing=None), False)


def games_between(state: SeasonState, game: Fixture) -> list[FixtureRow]:
    """In its phase, either way round, in the order in which they were added."""
    pair = {game.home_id, game.away_id}
    games = [row for row in state.phase(game.phase_id).state.fixtures if set(row.teams) == pair]
    return sorted(games, key=lambda row: row.id)


def _just_recorded_by_another(write: Write, game: Fixture, report: Report) -> Fixture | None:
    """The latest with this score, as a result or as a claim."""
    since = timezone.now() - SAME_GAME_WITHIN
    score = {game.home_id: report.home.score, game.away_id: report.away.score}
    for row in reversed(games_between(write.season_state(game.season_id), game)):
        entries: list[Revision | Claim] = []
        if row.outcome and row.recorded_at and row.recorded_at >= since:
            entries += Revision.objects.filter(fixture=row.id, number=row.revision)
        elif row.has_open_claim:
            entries += Claim.objects.filter(
                fixture=row.id, state__in=OPEN_STATES, made_at__gte=since
            )
        for entry in entries:
            assert entry.figures
            sides = zip(row.teams, SIDES, strict=True)
            is_same_score = score == {team: entry.figures[side]["score"] for team, side in sides}
            if is_same_score and not _is_by_the_writer(write, entry.made_by):
                return Fixture.objects.select_related(*Fixture.LOADED_WITH).get(pk=row.id)
    return None


def _is_by_the_writer(write: Write, made_by: Wording) -> bool:
    people = people_behind(write.author)
    return made_by == write.author or not people.isdisjoint(people_behind(made_by))


def _add_to(
    write: Write, earlier: Fixture, game: Fixture, sent: Submission, report: Report
) -> Result | Claim:
    """It confirms a claim, and gives its cards to a score that was only typed."""
    claims = earlier.claims.filter(state__in=OPEN_STATES)
    known = read_result(earlier).figures if earlier.has_result else claimed_report(claims[0])
    scores = {game.home_id: report.home.score, game.away_id: report.away.score}
    record: Record = ScoreRecord(
        kind="score", home_score=scores[earlier.home_id], away_score=scores[earlier.away_id]
    )
    is_same_way_round = earlier.home_id == game.home_id
    if known.record["kind"] == "walkover":
        record = known.record
    elif has_cards(report.record) and not has_cards(known.record):
        record = report.record if is_same_way_round else game_of(game.season).swap_sides(report)
    conditions = sent.shown_conditions if is_same_way_round else None
    again = Submission(record, shown_conditions=conditions)
    return save_or_dispute(write, earlier, sent=again, replacing=None)
