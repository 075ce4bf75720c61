"""Reads claims, and says who may answer one."""

from collections.abc import Iterable

from django.db.models import QuerySet

from accounts.actor import Actor
from games.engine.records import has_cards
from games.engine.report import SIDES, Report
from games.models import OPEN_STATES, Claim, ClaimState
from games.results.queries.lineups import Squads, Wearers
from games.results.rules.figures import stored_report
from games.results.rules.refereeing import is_same_but_for_suits, is_same_game
from league.access import SOMEONE, is_insider, may, own_teams_in
from league.models import Role, Season


def claimed_report(claim: Claim) -> Report:
    return stored_report(claim.record, claim.figures)


def claimed_wearers(claim: Claim) -> Wearers:
    if not any(claim.figures[side].get("scorers") for side in SIDES):
        return {}
    teams = (claim.teams[0], claim.teams[1])
    return Squads(claim.fixture.season, teams).wearers(teams, claim.lineup)


def open_claims(season: Season) -> QuerySet[Claim]:
    claims = Claim.objects.filter(fixture__season=season, state__in=OPEN_STATES)
    return claims.select_related("fixture__season__league")


def keys_of(actor: Actor) -> list[str]:
    """The user and team links that identify a claim's maker. Season links are shared."""
    keys = [f"link {link.id}" for link in actor.links if link.team_id]
    if actor.user_id:
        keys.append(f"user {actor.user_id}")
    return keys


def is_own(actor: Actor, claim: Claim) -> bool:
    return claim.team_id in own_teams_in(actor, claim.fixture) or any(
        key in claim.maker_keys for key in keys_of(actor)
    )


def may_answer(actor: Actor, claim: Claim) -> bool:
    """A scorekeeper may answer any claim, and the opponent one that is not disputed."""
    if may(actor, Role.SCOREKEEPER, claim.fixture):
        return True
    if claim.state != ClaimState.PENDING:
        return False
    return bool(own_teams_in(actor, claim.fixture)) and not is_own(actor, claim)


def agree(first: Report, second: Report) -> bool:
    """A typed score agrees with any cards that give it."""
    if is_same_game(first.record, second.record) or is_same_but_for_suits(
        first.record, second.record
    ):
        return True
    kinds = {first.record["kind"], second.record["kind"]}
    scores = {(r.home.score, r.away.score, r.shootout) for r in (first, second)}
    return "score" in kinds and "walkover" not in kinds and len(scores) == 1


def adds_detail(new: Report, old: Report) -> bool:
    """For two results that agree: whether the new one has cards or scorers that the old lacks."""
    return _detail(new) > _detail(old)


def _detail(report: Report) -> tuple[bool, bool]:
    sides = (report.home, report.away)
    return has_cards(report.record), any(side.scorers or side.periods for side in sides)


def claims_shown_to(actor: Actor, season: Season, claims: Iterable[Claim]) -> list[Claim]:
    """An outsider sees no names, and no notes of a claim that is settled."""
    shown = list(claims)
    if not is_insider(actor, season):
        for claim in shown:
            claim.made_by = SOMEONE
            if not claim.is_open:
                claim.notes = ""
    return shown
