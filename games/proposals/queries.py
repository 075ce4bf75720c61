"""Reads proposals, and says who may answer one."""

from django.db.models import QuerySet

from accounts.actor import Actor
from config.errors import Forbidden
from games.models import Proposal
from league.access import find, may, own_teams_in
from league.models import Role


def _with_games(proposals: QuerySet[Proposal]) -> QuerySet[Proposal]:
    return proposals.select_related("team", "fixture__season__league")


def find_proposal(actor: Actor, pk: int) -> Proposal:
    return find(_with_games(Proposal.objects.filter(fixture__is_dormant=False)), actor, pk)


def standing(proposals: QuerySet[Proposal]) -> list[Proposal]:
    return [offer for offer in _with_games(proposals.filter(accepted=False)) if offer.stands]


def is_the_opponent(actor: Actor, proposal: Proposal) -> bool:
    return bool(own_teams_in(actor, proposal.fixture) - {proposal.team_id})


def may_accept(actor: Actor, proposal: Proposal) -> bool:
    return is_the_opponent(actor, proposal) or may(actor, Role.ORGANIZER, proposal.fixture)


def check_may_accept(actor: Actor, proposal: Proposal) -> None:
    if not may_accept(actor, proposal):
        raise Forbidden("Only the other team's manager or an organizer can accept this proposal.")
