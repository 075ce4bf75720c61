"""Claims as the pages show them: with their cards and scorers, and who may answer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.actor import Actor
from games.engine.report import Report
from games.models import Claim
from games.reports.claims import claimed_report, claimed_wearers, may_answer
from games.reports.results import read_result
from games.reports.squads import names_in
from league.access import may
from league.models import Role
from web.differences import Difference, differences, facts_of
from web.sides import sides_of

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
    for claim in claims[:CLAIMS_SHOWN]:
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
