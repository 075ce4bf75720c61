"""The one writer of results: one or fifty thousand, in the same few statements."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, TypedDict, Unpack, cast

from django.utils import timezone

from config.database.bulk import PreparedRows, Row
from config.errors import Conflict
from games.engine import ENGINE_VERSION
from games.engine.records import Conditions
from games.engine.report import SIDES, Report, Scorer
from games.models import Action, Goals, Revision
from games.reports.results import Result
from games.reports.squads import Lineup, Squads, Wearers, lineup_of
from games.rules.figures import figures_of
from league.models import Fixture, Season, Status
from players.services.squads import unnamed_player


class Details(TypedDict, total=False):
    """Further fields of a revision."""

    played_at: datetime | None
    notes: str
    seed: int | None
    engine_version: str
    earlier_lineups: Mapping[str, list[int | None]] | None


class _Entry(NamedTuple):
    """What is left to do for a revision once its fixture and its teams have ids."""

    fixture_index: int
    # None for a deletion, which credits nobody.
    scorers: tuple[Sequence[Scorer], Sequence[Scorer]] | None
    lineup: Lineup | None


def check_can_be_played(fixture: Fixture) -> None:
    if fixture.status == Status.VOID:
        raise Conflict(f"{fixture.pairing} is void, because a team has withdrawn.", code="void")
    if fixture.waits_for_first_leg:
        detail = f"{fixture.pairing} is a second leg. Record the first leg before it."
        raise Conflict(detail, code="first_leg_unplayed")


class Scorebook:
    """Entering needs no lock. `save` is a step of a write, and replaces the whole of each fixture,
    so they must not have changed since they were read. Give it each fixture once."""

    def __init__(self, season: Season, made_by: str) -> None:
        self.season = season
        self.made_by = made_by
        self.now = timezone.now()
        self._fixtures, self._revisions = PreparedRows(Fixture), PreparedRows(Revision)
        self._entries: list[_Entry] = []
        self._replaced: list[int] = []
        self._last: tuple[Fixture, Revision] | None = None

    def enter(
        self,
        fixture: Fixture,
        report: Report,
        conditions: Conditions,
        *,
        action: Action = Action.RECORDED,
        lineup: Lineup | None = None,
        is_given_away: bool = False,
        **details: Unpack[Details],
    ) -> None:
        """The goals go to those in `lineup`, or else to today's wearers of the shirts."""
        check_can_be_played(fixture)
        revision = Revision(
            action=action,
            record=report.record,
            figures=figures_of(report),
            referee_version=ENGINE_VERSION,
            conditions=conditions,
            home_score=report.home.score,
            away_score=report.away.score,
            **details,
        )
        fixture.is_given_away = is_given_away
        scorers = (report.home.scorers, report.away.scorers)
        self._entries.append(_Entry(len(self._fixtures.rows), scorers, lineup))
        self._add(fixture, revision, report)

    def strike(self, fixture: Fixture, action: Action = Action.DELETED, notes: str = "") -> None:
        fixture.is_given_away = False
        self._entries.append(_Entry(len(self._fixtures.rows), None, None))
        self._add(fixture, Revision(action=action, notes=notes), None)

    def keep(self, fixture: Fixture) -> None:
        """A new or changed fixture that gets no result."""
        self._fixtures.add(fixture)

    def _add(self, fixture: Fixture, revision: Revision, report: Report | None) -> None:
        if fixture.has_result:
            self._replaced.append(fixture.pk)
        fixture.revision += 1
        revision.number, revision.made_by, revision.made_at = (
            fixture.revision,
            self.made_by,
            self.now,
        )
        fixture.home_score, fixture.away_score = revision.home_score, revision.away_score
        fixture.outcome, fixture.played_at = report.outcome if report else None, revision.played_at
        fixture.home_shootout, fixture.away_shootout = (report and report.shootout) or (None, None)
        fixture.is_walkover = report is not None and report.record["kind"] == "walkover"
        if fixture.status != Status.VOID:
            fixture.status = Status.PLAYED if report else Status.SCHEDULED
        fixture.mark_edited(self.now)
        self._fixtures.add(fixture)
        self._revisions.add(revision)
        self._last = fixture, revision

    def last_result(self) -> Result:
        """Of the last entry, once it is saved, with no need to read it back."""
        assert self._last
        (fixture, revision), lineup = self._last, self._entries[-1].lineup
        wearers = self._wearers or self._squads.wearers(
            (fixture.home_id, fixture.away_id), lineup or {}
        )
        revision.lineup = lineup_of(wearers)
        return Result(fixture, revision, wearers)

    def save(self, new_teams: Mapping[int, int] | None = None) -> list[int]:
        """Gives the fixtures' ids. `new_teams` has the real id for each stand-in id of a team."""
        teams = self._teams_by_fixture(new_teams or {})
        fixture_ids = self._fixtures.save()
        if self._replaced:
            Goals.objects.filter(fixture__in=self._replaced).delete()
        self._wearers: Wearers = {}
        squads = self._squads = Squads(self.season, {team for pair in teams for team in pair})
        if self.season.keeps_teams:
            squads.forget_deleted_players()
        goals, revisions = PreparedRows(Goals), self._revisions
        fixture_place, lineup_place = revisions.place("fixture_id"), revisions.place("lineup")
        team_places = slice(revisions.place("home_id"), revisions.place("away_id") + 1)
        todays_lineups = _TodaysLineups(squads)
        for row, (index, scorers, lineup) in zip(revisions.rows, self._entries, strict=True):
            row[fixture_place], row[team_places] = fixture_ids[index], teams[index]
            if scorers is None:
                continue
            self._wearers = {}
            if lineup or any(scorers):
                wearers = self._wearers = squads.wearers(teams[index], lineup or {})
                goals.rows += _credit(fixture_ids[index], teams[index], scorers, wearers, squads)
                row[lineup_place] = revisions.prepare("lineup", lineup_of(wearers))
            else:
                row[lineup_place] = todays_lineups.prepared(teams[index], revisions)
        revisions.save()
        goals.save()
        return fixture_ids

    def _teams_by_fixture(self, new_teams: Mapping[int, int]) -> list[tuple[int, int]]:
        home, away = self._fixtures.place("home_id"), self._fixtures.place("away_id")
        for row in self._fixtures.rows if new_teams else ():
            for place in (home, away):
                row[place] = new_teams.get(cast(int, row[place]), row[place])
        return [(cast(int, row[home]), cast(int, row[away])) for row in self._fixtures.rows]


class _TodaysLineups:
    """Worked out once for each team and each pair, since the lock is held meanwhile."""

    def __init__(self, squads: Squads) -> None:
        self._squads = squads
        self._by_team: dict[int, list[int | None]] = {}
        self._by_pair: dict[tuple[int, int], object] = {}

    def prepared(self, teams: tuple[int, int], revisions: PreparedRows) -> object:
        if teams not in self._by_pair:
            sides = zip(SIDES, teams, strict=True) if self._squads.has_players else ()
            lineup = {side: self._of_team(team) for side, team in sides}
            self._by_pair[teams] = revisions.prepare("lineup", lineup)
        return self._by_pair[teams]

    def _of_team(self, team: int) -> list[int | None]:
        if team not in self._by_team:
            self._by_team[team] = lineup_of(self._squads.wearers((team, team), {}))["home"]
        return self._by_team[team]


def _credit(
    fixture_id: int,
    teams: tuple[int, int],
    scorers: tuple[Sequence[Scorer], Sequence[Scorer]],
    wearers: Wearers,
    squads: Squads,
) -> list[Row]:
    """Rows of `Goals`. A goal for an empty shirt makes a player for it."""
    rows: list[Row] = []
    for side, team_id, own in zip(SIDES, teams, scorers, strict=True):
        for number, goals, penalties in own:
            if number not in wearers[side]:
                player = unnamed_player(team_id, number)
                if squads.is_worn(team_id, number):
                    player.number = None
                player.save()
                wearers[side][number] = squads.add(player.pk, team_id, player.number, player.name)
            rows.append([None, fixture_id, wearers[side][number].id, goals, penalties])
    return rows
