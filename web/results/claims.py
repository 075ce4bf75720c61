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
            "scorers": [
                (names.player(side, scorer.number), scorer.goals)
                for scorer in report.side(side).scorers
            ],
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
    """They are all of one season."""
    first_claims = list(claims[:CLAIMS_SHOWN])
    if not first_claims:
        return []
    season = first_claims[0].fixture.season
    return [_shown_claim(actor, claim) for claim in claims_shown_to(actor, season, first_claims)]


def _shown_claim(actor: Actor, claim: Claim) -> ShownClaim:
    report = claimed_report(claim)
    names = names_in(claim.fixture, claimed_wearers(claim))
    from_the_result = []
    if claim.fixture.has_result:
        stored = read_result(claim.fixture)
        from_the_result = differences(
            facts_of(stored.figures, stored.names), facts_of(report, names)
        )
    return ShownClaim(
        claim=claim,
        report=report,
        sides=sides_of(report, names),
        may_answer=may_answer(actor, claim),
        may_reject=may(actor, Role.SCOREKEEPER, claim.fixture),
        differences=from_the_result,
    )
