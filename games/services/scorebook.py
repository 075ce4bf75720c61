"""Referees results and writes them: one or fifty thousand, in the same few statements."""

from collections.abc import Collection
from typing import Any

from config.database import insert_rows, insert_values, update_rows
from config.errors import Conflict
from games.conditions import SeasonConditions
from games.engine.report import SIDES, Record, Report, Side
from games.models import Action, Goals, Revision
from games.refereeing import by_the_rules
from games.results import Result
from games.squads import Lineup, Squads, Wearer, lineup_of, names_in
from league import standings
from league.models import Fixture, Season, Status
from league.services import playoffs
from players.services import unnamed_player

_FIXTURE_FIELDS = (
    *("home_score", "away_score", "outcome", "status", "played_at", "is_given_away"),
    *("revision", "edition", "edited_at"),
)


def check_not_void(fixture: Fixture) -> None:
    if fixture.status == Status.VOID:
        raise Conflict(f"{fixture} is void, because a team has withdrawn.", code="void")


class Scorebook:
    """For use inside `league.versions.changing`, with fixtures that were read inside it."""

    def __init__(self, season: Season, team_ids: Collection[int], made_by: str) -> None:
        self.season = season
        self.made_by = made_by
        self.conditions = SeasonConditions(season, team_ids)
        self.game = self.conditions.game
        self.squads = Squads(season.league, team_ids)
        self._clear()

    @classmethod
    def for_fixture(cls, fixture: Fixture, made_by: str) -> "Scorebook":
        return cls(fixture.season, (fixture.home_id, fixture.away_id), made_by)

    def _clear(self) -> None:
        self._revisions: list[Revision] = []
        self._tallies: list[tuple[int, int, int, int]] = []
        self._replaced: list[int] = []

    def enter(
        self,
        fixture: Fixture,
        record: Record,
        conditions: Record | None = None,
        lineup: Lineup | None = None,
        action: Action = Action.RECORDED,
        is_given_away: bool = False,
        **details: Any,
    ) -> Result:
        """`details` are further fields of the revision, such as `notes` or `seed`."""
        check_not_void(fixture)
        conditions = conditions or self.conditions.of(fixture)
        wearers = self.squads.wearers(fixture, lineup or {})
        with by_the_rules():
            report = self.game.referee(record, conditions, names_in(fixture, wearers))
        self._credit_scorers(fixture, report, wearers)
        if not (fixture.has_result or fixture.is_playoff):
            scores = (report.home.score, report.away.score, str(report.outcome))
            self.conditions.count(standings.Game(fixture.home_id, fixture.away_id, *scores))
        revision = Revision(
            action=action,
            record=report.record,
            conditions=conditions,
            lineup=lineup_of(wearers),
            home_score=report.home.score,
            away_score=report.away.score,
            **details,
        )
        self._add(fixture, revision, report.outcome)
        fixture.is_given_away = is_given_away
        return Result(fixture, revision, report, wearers)

    def strike(self, fixture: Fixture, action: Action = Action.DELETED, notes: str = "") -> None:
        self._add(fixture, Revision(action=action, notes=notes), outcome=None)

    def _credit_scorers(
        self, fixture: Fixture, report: Report, wearers: dict[Side, dict[int, Wearer]]
    ) -> None:
        for side, team_id in zip(SIDES, (fixture.home_id, fixture.away_id), strict=True):
            for number, goals, penalties in report.side(side).scorers:
                if number not in wearers[side]:
                    player = unnamed_player(team_id, number)
                    if self.squads.is_worn(team_id, number):
                        player.number = None
                    player.save()
                    wearers[side][number] = self.squads.add(
                        player.pk, team_id, player.number, player.name
                    )
                self._tallies.append((fixture.pk, wearers[side][number].id, goals, penalties))

    def _add(self, fixture: Fixture, revision: Revision, outcome: str | None) -> None:
        if fixture.has_result:
            self._replaced.append(fixture.pk)
        fixture.revision += 1
        revision.fixture, revision.number, revision.made_by = (
            fixture,
            fixture.revision,
            self.made_by,
        )
        fixture.home_score, fixture.away_score = revision.home_score, revision.away_score
        fixture.outcome, fixture.played_at = outcome, revision.played_at
        fixture.is_given_away = False
        if fixture.status != Status.VOID:
            fixture.status = Status.PLAYED if outcome else Status.SCHEDULED
        fixture.mark_edited()
        self._revisions.append(revision)

    def write(self) -> None:
        """Stores what was entered or struck, and keeps the playoff's teams and dates in step."""
        fixtures = [revision.fixture for revision in self._revisions]
        if self._replaced:
            Goals.objects.filter(fixture__in=self._replaced).delete()
        insert_rows(self._revisions)
        insert_values(Goals, ("fixture_id", "player_id", "goals", "penalties"), self._tallies)
        update_rows(fixtures, _FIXTURE_FIELDS)
        self._clear()
        if any(fixture.is_playoff or fixture.played_at for fixture in fixtures):
            playoffs.advance(self.season)
