"""Reads a stored result. Its figures are as stored, and its commentary has today's names."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import F, QuerySet

from accounts.actor import Actor
from config.errors import NotFound
from games.engine.records import Conditions
from games.engine.report import Incident, Names, Report
from games.engine.story import Story
from games.models import Revision
from games.results.queries.conditions import game_of, stakes_of
from games.results.queries.lineups import Squads, Wearers, names_in
from games.results.rules.figures import figures_of, stored_report
from games.results.rules.refereeing import with_stakes_of
from league.access import is_insider
from league.events.wording import SOMEONE
from league.models import Fixture, Season
from league.people.names import with_authors

logger = logging.getLogger("django.cardleague")

BY_FIXTURE = ("fixture__round", "fixture__slot", "fixture_id")


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    revision: Revision
    known_wearers: Wearers | None = None

    @cached_property
    def figures(self) -> Report:
        """The report without its commentary."""
        assert self.revision.record
        assert self.revision.figures
        return stored_report(self.revision.record, self.revision.figures)

    @cached_property
    def wearers(self) -> Wearers:
        if self.known_wearers is not None:
            return self.known_wearers
        teams = (self.fixture.home_id, self.fixture.away_id)
        return Squads(self.fixture.season, teams).wearers(teams, self.revision.lineup)

    @property
    def names(self) -> Names:
        return names_in(self.fixture, self.wearers)

    @cached_property
    def report(self) -> Report:
        return replace(self.figures, events=self._commentary(self.names))

    @property
    def story(self) -> Story | None:
        """For a record with cards, if it can be retold."""
        game = game_of(self.fixture.season)
        report = self.report
        is_retold = report.events or report.record["kind"] == "soccer_table"
        return game.story(report, self.revision.conditions, self.names) if is_retold else None

    @property
    def kept_conditions(self) -> Conditions:
        """What a correction is played under."""
        stored = with_stakes_of(stakes_of(self.fixture), self.revision.conditions)
        return stored | game_of(self.fixture.season).conditions_in(self.figures.record)

    def _commentary(self, names: Names) -> Sequence[Incident]:
        """Empty, if today's engine would tell another game than the one that is stored."""
        game = game_of(self.fixture.season)
        revision = self.revision
        try:
            retold = game.referee(self.figures.record, revision.conditions, names)
        except Exception:
            logger.exception("Revision %s cannot be retold.", revision.pk)
            return ()
        return retold.events if figures_of(retold) == revision.figures else ()


def read_result(fixture: Fixture) -> Result:
    if not fixture.has_result:
        raise NotFound(f"{fixture.pairing} has no result yet.")
    return Result(fixture, Revision.objects.get(fixture=fixture.pk, number=fixture.revision))


def current_revisions(season: Season) -> QuerySet[Revision]:
    """Of the fixtures that have a result, in their order."""
    current = Revision.objects.filter(
        fixture__season=season, fixture__outcome__isnull=False, number=F("fixture__revision")
    )
    return current.select_related("fixture").order_by(*BY_FIXTURE)


def results_of(season: Season, revisions: Sequence[Revision]) -> Iterator[Result]:
    squads = Squads(season, season.team_ids)
    for revision in revisions:
        fixture = revision.fixture
        fixture.season = season
        yield Result(
            fixture, revision, squads.wearers((fixture.home_id, fixture.away_id), revision.lineup)
        )


def history_shown_to(
    actor: Actor, fixture: Fixture, revisions: Iterable[Revision]
) -> list[Revision]:
    """An outsider sees no names, and no notes but those of the result that stands."""
    shown = with_authors(revisions)
    if not is_insider(actor, fixture):
        for revision in shown:
            revision.by = SOMEONE
            if revision.number != fixture.revision:
                revision.notes = ""
    return shown
