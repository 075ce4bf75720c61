"""A game's earlier results, each with what tells it from the one before."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine.report import Report
from games.models import Revision
from games.reports.squads import Squads, names_in
from games.rules.figures import stored_report
from league.models import Fixture, Team
from web.differences import Difference, differences, facts_of

STEPS_SHOWN = 30


class Step(NamedTuple):
    revision: Revision
    report: Report | None
    # Against the result before it.
    changes: Sequence[Difference]
    # Set if the fixture had other teams then.
    pairing: str = ""


def history_of(fixture: Fixture) -> list[Step]:
    """The latest first."""
    revisions = [*fixture.revisions.reverse()[:STEPS_SHOWN]][::-1]
    teams = {
        team for revision in revisions for team in (revision.home_id, revision.away_id) if team
    }
    named: dict[int | None, str] = dict(Team.objects.filter(pk__in=teams).values_list("pk", "name"))
    named |= {fixture.home_id: fixture.home_name, fixture.away_id: fixture.away_name}
    squads, steps = Squads(fixture.season, teams), []
    before: dict[str, str] | None = None
    for revision in revisions:
        pair = (revision.home_id or 0, revision.away_id or 0)
        home, away = (named.get(team, "A deleted team") for team in pair)
        pairing = "" if pair == (fixture.home_id, fixture.away_id) else f"{home} v {away}"
        if not (revision.record and revision.figures):
            steps.append(Step(revision, None, (), pairing))
            before = None
            continue
        report = stored_report(revision.record, revision.figures)
        names = replace(
            names_in(fixture, squads.wearers(pair, revision.lineup)), home=home, away=away
        )
        facts = facts_of(report, names)
        facts["Notes"] = revision.notes
        steps.append(Step(revision, report, differences(before, facts) if before else (), pairing))
        before = facts
    return steps[::-1]
