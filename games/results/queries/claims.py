"""Reads claims, and says who may answer one."""

from collections.abc import Iterable

from django.db.models import QuerySet

from accounts.actor import Actor
from games.engine.records import has_cards
from games.engine.report import SIDES, Report
from games.models import OPEN_STATES, Claim, ClaimState
from games.results.queries.lineups import Squads, Wearers
from games.results.queries.results import read_result
from games.results.rules.figures import stored_report
from games.results.rules.refereeing import is_same_but_for_suits, is_same_game
from league.access import is_insider, may, own_teams_in
from league.events.wording import SOMEONE
from league.models import Fixture, Manager, Role, Season
from league.people.names import people_behind, with_authors
from league.people.rights import rights_in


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


def is_own(actor: Actor, claim: Claim) -> bool:
    """It is their team's, or they made it."""
    if claim.team_id in own_teams_in(actor, claim.fixture):
        return True
    people = rights_in(actor, claim.league_id).people
    return bool(people) and not people_behind(claim.made_by).isdisjoint(people)


def manages_both(actor: Actor, fixture: Fixture) -> bool:
    return len(own_teams_in(actor, fixture)) == 2


def may_answer(actor: Actor, claim: Claim) -> bool:
    """A scorekeeper may answer any claim, and a manager the opponent's."""
    fixture = claim.fixture
    if may(actor, Role.SCOREKEEPER, fixture):
        return True
    is_the_opponent = bool(own_teams_in(actor, fixture)) and not is_own(actor, claim)
    if not (is_the_opponent or manages_both(actor, fixture)):
        return False
    return claim.state == ClaimState.PENDING or _is_between_the_managers(claim)


def _is_between_the_managers(claim: Claim) -> bool:
    """Two managers settle their own dispute. They cannot overturn what someone else let count."""
    fixture = claim.fixture
    if claim.team_id is None:
        return False
    if not fixture.has_result:
        return True
    savers = people_behind(read_result(fixture).revision.made_by)
    managers = Manager.objects.filter(team__in=claim.teams).values_list("person", flat=True)
    return bool(savers) and savers.issubset(managers)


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
    shown = with_authors(claims)
    if not is_insider(actor, season):
        for claim in shown:
            claim.by = SOMEONE
            if not claim.is_open:
                claim.notes = ""
    return shown
