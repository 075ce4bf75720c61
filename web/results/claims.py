"""A result as the pages show it, one team at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.actor import Actor
from games.engine.records import Side
from games.engine.report import SIDES, Names, Report
from games.models import Claim
from games.results.queries.claims import (
    claimed_report,
    claimed_wearers,
    claims_shown_to,
    may_answer,
)
from games.results.queries.lineups import names_in
from games.results.queries.results import read_result
from league.access import may
from league.models import Role
from web.results.history import Difference, differences, facts_of


def sides_of(report: Report, names: Names) -> list[dict[str, Any]]:
    """Each team beside its part of a report."""

    def part(side: Side) -> dict[str, Any]:
        return {
            "side": side,
            "name": names.team(side),
            "report": report.side(side),
            "hand": report.record.get(f"{side}_hand"),
            "scorers": [(names.player(side, s.number), s.goals) for s in report.side(side).scorers],
        }

    return [part(side) for side in SIDES]


CLAIMS_SHOWN = 30


class ShownClaim(NamedTuple):
    claim: Claim
    report: Report
    sides: Sequence[Mapping[str, object]]
    may_answer: bool
    may_reject: bool
    # From the result that counts, if the game has one.
    differences: Sequence[Difference]


def shown_claims(actor: Actor, claims: QuerySet[Claim]) -> list[ShownClaim]:
    shown = []
    first = list(claims[:CLAIMS_SHOWN])
    for claim in first and claims_shown_to(actor, first[0].fixture.season, first):
        report, names = claimed_report(claim), names_in(claim.fixture, claimed_wearers(claim))
        stored = read_result(claim.fixture) if claim.fixture.has_result else None
        shown.append(
            ShownClaim(
                claim,
                report,
                sides_of(report, names),
                may_answer(actor, claim),
                may(actor, Role.SCOREKEEPER, claim.fixture),
                differences(facts_of(stored.figures, stored.names), facts_of(report, names))
                if stored
                else (),
            )
        )
    return shown
