"""Adding steps to fixtures' histories. One writer stores every result, alone or in thousands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypedDict, Unpack

from config.database.bulk import PreparedRows, Row
from config.errors import Conflict
from games.engine import ENGINE_VERSION
from games.engine.records import Conditions, WalkoverRecord, WalkoverWinner
from games.engine.report import Report, Scorer
from games.models import Action, Goals, Revision
from games.results.queries.conditions import SeasonConditions
from games.results.queries.lineups import Lineup, Wearers, lineup_of
from games.results.queries.results import Result
from games.results.rules.figures import figures_of, stored_report
from games.results.services.goals import Credits, delete_goals
from league.events.wording import Wording
from league.models import Fixture, Status
from league.phases.rules.state import FixtureRow
from league.seasons.changes import change_season
from league.seasons.news import News
from league.seasons.saving import show_on_fixture
from league.state.difference import Changes
from league.state.season import SeasonState
from league.state.undo import EarlierResult
from league.writes import Write

_WALKOVER_WINNERS: dict[str | None, WalkoverWinner] = {
    "home": "home",
    "away": "away",
    "both_lost": "neither",
}


class Details(TypedDict, total=False):
    """Further fields of a revision."""

    played_at: datetime | None
    notes: str
    seed: int | None
    engine_version: str
    earlier_lineups: Mapping[str, list[int | None]] | None


def check_can_be_played(fixture: Fixture) -> None:
    if fixture.status == Status.VOID:
        raise Conflict(f"{fixture.pairing} is void, because a team has withdrawn.", code="void")
    if fixture.waits_for_first_leg:
        detail = f"{fixture.pairing} is a second leg. Record the first leg before it."
        raise Conflict(detail, code="first_leg_unplayed")


@dataclass(slots=True)
class NewRevision:
    """Ready for the database, but for what it learns once its game is saved."""

    row: Row
    # None for a deletion, which credits nobody.
    scorers: tuple[Sequence[Scorer], Sequence[Scorer]] | None
    # By default the goals go to whoever wore the shirts then.
    lineup: Lineup | None = None
    # Set when it is saved.
    wearers: Wearers | None = None


class NewResults:
    """Results on their way into a season. A long job makes them ready before it takes the lock."""

    def __init__(self, made_by: Wording) -> None:
        self.made_by = made_by
        self.games: dict[int, FixtureRow] = {}
        self.revisions: dict[int, NewRevision] = {}
        self._prepared = PreparedRows(Revision)

    def enter(
        self,
        game: FixtureRow,
        report: Report,
        conditions: Conditions,
        action: Action = Action.RECORDED,
        lineup: Lineup | None = None,
        **details: Unpack[Details],
    ) -> Revision:
        """Gives the revision as far as it is known."""
        revision = Revision(
            action=action,
            made_by=self.made_by,
            record=report.record,
            figures=figures_of(report),
            referee_version=ENGINE_VERSION,
            conditions=conditions,
            home_score=report.home.score,
            away_score=report.away.score,
            **details,
        )
        home_shootout, away_shootout = report.shootout or (None, None)
        self.games[game.id] = game._replace(
            home_score=report.home.score,
            away_score=report.away.score,
            outcome=report.outcome,
            home_shootout=home_shootout,
            away_shootout=away_shootout,
            is_walkover=report.record["kind"] == "walkover",
            is_given_away=False,
            played_at=revision.played_at and revision.played_at.astimezone(UTC),
        )
        # Most results of a long import have none, and empty tuples take no memory.
        scorers = tuple(report.home.scorers), tuple(report.away.scorers)
        self.revisions[game.id] = NewRevision(
            self._prepared.row_of(vars(revision)), scorers, lineup
        )
        return revision

    def delete(self, game: FixtureRow, notes: str, action: Action = Action.DELETED) -> None:
        revision = Revision(action=action, made_by=self.made_by, notes=notes)
        self.games[game.id] = game.without_result()
        self.revisions[game.id] = NewRevision(self._prepared.row_of(vars(revision)), None)

    def add_to(self, state: SeasonState) -> SeasonState:
        return state.with_games(self.games.values()).with_revisions(self.revisions)


def add_result(
    write: Write,
    fixture: Fixture,
    made_by: Wording,
    report: Report,
    conditions: Conditions,
    news: Callable[[Changes], News],
    action: Action = Action.RECORDED,
    lineup: Lineup | None = None,
    **details: Unpack[Details],
) -> Result:
    """`news` is asked for once the fixture shows its new result."""
    check_can_be_played(fixture)
    results, game = NewResults(made_by), write.season_state(fixture.season_id).game(fixture.pk)
    revision = results.enter(game, report, conditions, action, lineup, **details)
    _change_one(write, fixture, results, news)
    wearers = results.revisions[fixture.pk].wearers
    revision.fixture, revision.number = fixture, fixture.revision
    revision.home_id, revision.away_id = game.teams
    revision.played_at = fixture.played_at
    revision.lineup = lineup_of(wearers) if wearers else {}
    return Result(fixture, revision, wearers)


def add_deletion(
    write: Write,
    fixture: Fixture,
    action: Action,
    news: Callable[[Changes], News] | None,
    notes: str = "",
) -> None:
    results = NewResults(write.author)
    results.delete(write.season_state(fixture.season_id).game(fixture.pk), notes, action)
    _change_one(write, fixture, results, news)


def _change_one(
    write: Write, fixture: Fixture, results: NewResults, news: Callable[[Changes], News] | None
) -> None:
    def shown_and_told(changes: Changes) -> News | None:
        show_on_fixture(fixture, changes.after, changes.after.games[fixture.pk])
        return news(changes) if news else None

    change_season(write, fixture.season_id, results.add_to, shown_and_told)


def save_revisions(write: Write, changes: Changes, **signal: object) -> None:
    """For each game of a saved difference whose history grows."""
    state = changes.after
    games = [
        after
        for before, after in changes.games.values()
        if after and _gains_a_revision(before, after)
    ]
    if not games:
        return
    new = {**state.new_revisions, **_revisions_that_follow(write, state, games)}
    had_a_result = [pk for pk, (before, _) in changes.games.items() if before and before.outcome]
    delete_goals([pk for pk in had_a_result if pk in new])
    revisions, goals = PreparedRows(Revision), PreparedRows(Goals)
    credits = Credits(state, [game for game in games if new[game.id].scorers], goals)
    for game in games:
        revision = new[game.id]
        known = {
            "fixture_id": game.id,
            "number": game.revision,
            "home_id": game.home,
            "away_id": game.away,
            "played_at": revisions.prepare("played_at", game.played_at),
        }
        for column, value in known.items():
            revision.row[revisions.place(column)] = value
        if revision.scorers:
            worn = credits.at_its_new_time(changes.games[game.id].before, game, revision.lineup)
            revision.wearers = credits.credit(game, revision.scorers, worn)
            lineup = revisions.prepare("lineup", lineup_of(revision.wearers))
            revision.row[revisions.place("lineup")] = lineup
        revisions.rows.append(revision.row)
    revisions.save()
    goals.save()


def _gains_a_revision(before: FixtureRow | None, after: FixtureRow) -> bool:
    """A game that an undo or a move brings in has its history already."""
    if before is None:
        return after.edition == 1 and after.revision == 1
    return after.revision > before.revision


def _revisions_that_follow(
    write: Write, state: SeasonState, games: Sequence[FixtureRow]
) -> dict[int, NewRevision]:
    """For the results that nobody entered: a withdrawal's walkovers, and what an undo puts back."""
    results, conditions = NewResults(write.author), None
    for game in sorted(games, key=lambda game: game.round):
        given = state.new_revisions.get(game.id)
        if isinstance(given, EarlierResult):
            _enter_again(
                results, game, Revision.objects.get(fixture=game.id, number=given.revision)
            )
        elif game.is_given_away:
            conditions = conditions or SeasonConditions(state)
            record = WalkoverRecord(kind="walkover", winner=_WALKOVER_WINNERS[game.outcome])
            played_under = conditions.of(game)
            results.enter(game, conditions.game.referee(record, played_under), played_under)
        elif given is None:
            results.delete(game, "It no longer stands.")
    return results.revisions


def _enter_again(results: NewResults, game: FixtureRow, earlier: Revision) -> None:
    assert earlier.record
    assert earlier.figures
    results.enter(
        game,
        stored_report(earlier.record, earlier.figures),
        earlier.conditions,
        lineup=earlier.lineup,
        played_at=earlier.played_at,
        notes=earlier.notes,
        seed=earlier.seed,
        engine_version=earlier.engine_version,
        earlier_lineups=earlier.earlier_lineups,
    )
