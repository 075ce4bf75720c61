"""A result as the pages show it, one team at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.actor import Actor
from games.engine.records import Side
from games.engine.report import SIDES, Names, Report
from games.models import OPEN_STATES, Claim, ClaimState
from games.results.queries.claims import (
    claimed_report,
    claimed_wearers,
    claims_shown_to,
    is_own,
    may_answer,
)
from games.results.queries.lineups import names_in
from games.results.queries.results import read_result
from league.access import RECORDER, may
from league.models import Fixture, Role
from web.results.history import Difference, Facts, differences, facts_of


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
    may_withdraw: bool
    # From the result that counts, or else from the other side's claim.
    differences: Sequence[Difference]
    other_result: str


def shown_claims(actor: Actor, claims: QuerySet[Claim]) -> list[ShownClaim]:
    """They are all of one season."""
    first_claims = list(claims[:CLAIMS_SHOWN])
    if not first_claims:
        return []
    shown = claims_shown_to(actor, first_claims[0].fixture.season, first_claims)
    return [_shown_claim(actor, claim, shown) for claim in shown]


def _facts_of_claim(claim: Claim) -> Facts:
    return facts_of(claimed_report(claim), names_in(claim.fixture, claimed_wearers(claim)))


def _shown_claim(actor: Actor, claim: Claim, every_claim: Sequence[Claim]) -> ShownClaim:
    fixture, report = claim.fixture, claimed_report(claim)
    names = names_in(fixture, claimed_wearers(claim))
    facts = facts_of(report, names)
    other_facts: Facts = facts
    other_result = ""
    rivals = [other for other in every_claim if other.fixture == fixture and other != claim]
    if fixture.has_result:
        stored = read_result(fixture)
        other_facts, other_result = facts_of(stored.figures, stored.names), "Saved first"
    elif rivals:
        other_facts, other_result = _facts_of_claim(rivals[0]), rivals[0].by.on_page
    is_open = not fixture.season.closed
    return ShownClaim(
        claim=claim,
        report=report,
        sides=sides_of(report, names),
        may_answer=is_open and may_answer(actor, claim),
        may_reject=is_open and may(actor, Role.SCOREKEEPER, fixture),
        may_withdraw=is_open and may(actor, RECORDER, fixture) and is_own(actor, claim),
        differences=differences(other_facts, facts),
        other_result=other_result,
    )


def past_claims(actor: Actor, fixture: Fixture) -> list[tuple[Claim, Report, list[Difference]]]:
    """The latest first, each with how it differs from the result that counts."""
    settled = fixture.claims.exclude(state__in=OPEN_STATES).reverse()[:CLAIMS_SHOWN]
    claims = claims_shown_to(actor, fixture.season, settled)
    stored = read_result(fixture) if claims and fixture.has_result else None
    shown = []
    for claim in claims:
        is_of_these_teams = claim.teams == [fixture.home_id, fixture.away_id]
        changes = []
        if stored and is_of_these_teams and claim.state != ClaimState.CONFIRMED:
            changes = differences(facts_of(stored.figures, stored.names), _facts_of_claim(claim))
        shown.append((claim, claimed_report(claim), changes))
    return shown
