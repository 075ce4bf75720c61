"""Reads a stored result, refereeing its record again under today's names."""

from dataclasses import dataclass

from rest_framework.exceptions import NotFound

from games.engine.report import Record, Report, Side
from games.models import Revision
from games.refereeing import game_of
from games.squads import Squads, Wearer, names_in
from league.models import Fixture


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    revision: Revision
    report: Report
    wearers: dict[Side, dict[int, Wearer]]

    @property
    def kept_conditions(self) -> Record:
        """What a correction is played under."""
        settled = game_of(self.fixture.season).conditions_in(self.report.record)
        return {**self.revision.conditions, **settled}


def read_result(fixture: Fixture) -> Result:
    if not fixture.has_result:
        raise NotFound(f"{fixture} has no result yet.")
    revision = fixture.revisions.get(number=fixture.revision)
    squads = Squads(fixture.season.league, (fixture.home_id, fixture.away_id))
    wearers = squads.wearers(fixture, revision.lineup)
    report = game_of(fixture.season).referee(
        revision.record or {}, revision.conditions, names_in(fixture, wearers)
    )
    return Result(fixture, revision, report, wearers)
