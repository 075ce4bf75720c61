"""Many results at once, for an import, a simulation or a withdrawal.

Their rows are made ready before the lock is taken, and are stored in a few statements.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Unpack, cast

from config.database.bulk import PreparedRows
from games.engine.records import Conditions
from games.engine.report import Report, Scorer
from games.models import Action, Goals, Revision
from games.results.queries.lineups import lineup_of
from games.results.services.revisions import Details, credit_goals, next_revision, squads_to_credit
from league.models import Fixture, Season


class _Entry(NamedTuple):
    """What is left to do for a revision once its fixture and its teams have ids."""

    fixture_index: int
    # None for a deletion, which credits nobody.
    scorers: tuple[Sequence[Scorer], Sequence[Scorer]] | None


class BulkResultWriter:
    """`save` replaces the whole of each fixture, so none may have changed since it was read."""

    def __init__(self, season: Season, made_by: str) -> None:
        self.season, self.made_by = season, made_by
        self._fixtures = PreparedRows(Fixture)
        self._revisions = PreparedRows(Revision)
        self._entries: list[_Entry] = []
        self._replaced: list[int] = []

    def enter(
        self,
        fixture: Fixture,
        report: Report,
        conditions: Conditions,
        is_given_away: bool = False,
        **details: Unpack[Details],
    ) -> None:
        revision = next_revision(
            fixture, self.made_by, Action.RECORDED, report, conditions=conditions, **details
        )
        fixture.is_given_away = is_given_away
        self._add(fixture, revision, (report.home.scorers, report.away.scorers))

    def strike(self, fixture: Fixture, notes: str) -> None:
        self._replaced.append(fixture.pk)
        self._add(
            fixture, next_revision(fixture, self.made_by, Action.DELETED, None, notes=notes), None
        )

    def keep(self, fixture: Fixture) -> None:
        """A new or changed fixture that gets no result."""
        self._fixtures.add(fixture)

    def _add(
        self,
        fixture: Fixture,
        revision: Revision,
        scorers: tuple[Sequence[Scorer], Sequence[Scorer]] | None,
    ) -> None:
        self._entries.append(_Entry(len(self._fixtures.rows), scorers))
        self._fixtures.add(fixture)
        self._revisions.add(revision)

    def save(self, new_teams: Mapping[int, int] | None = None) -> list[int]:
        """Gives the fixtures' ids. `new_teams` has the real id for each stand-in id of a team."""
        teams = self._teams_by_fixture(new_teams)
        fixture_ids = self._fixtures.save()
        Goals.objects.filter(fixture__in=self._replaced).delete()
        squads = squads_to_credit(self.season, {team for pair in teams for team in pair})
        goals = PreparedRows(Goals)
        revisions = self._revisions
        fixture_place = revisions.place("fixture_id")
        lineup_place = revisions.place("lineup")
        team_places = slice(revisions.place("home_id"), revisions.place("away_id") + 1)
        # A long file has the same two teams many times.
        lineups: dict[tuple[int, int], object] = {}
        for row, (index, scorers) in zip(revisions.rows, self._entries, strict=True):
            pk, pair = fixture_ids[index], teams[index]
            row[fixture_place], row[team_places] = pk, pair
            if scorers and (any(scorers) or pair not in lineups):
                wearers = squads.wearers(pair, {})
                for credited in credit_goals(pk, pair, scorers, wearers, squads):
                    goals.add(credited)
                lineups[pair] = revisions.prepare("lineup", lineup_of(wearers))
            if scorers:
                row[lineup_place] = lineups[pair]
        revisions.save()
        goals.save()
        return fixture_ids

    def _teams_by_fixture(self, new_teams: Mapping[int, int] | None) -> list[tuple[int, int]]:
        """Also puts the real ids of new teams into the fixtures' rows."""
        home, away = self._fixtures.place("home_id"), self._fixtures.place("away_id")
        if new_teams:
            for row in self._fixtures.rows:
                for place in (home, away):
                    row[place] = new_teams.get(cast(int, row[place]), row[place])
        return [(cast(int, row[home]), cast(int, row[away])) for row in self._fixtures.rows]
