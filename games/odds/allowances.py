"""The time that a request may spend on odds, for the API and the pages alike."""

from functools import partial

from django.http import HttpRequest

from accounts.actor import Actor
from accounts.throttling import pay_ahead
from config import limits
from games.odds.rules.costs import Allowance
from league.access import member_role
from league.models import Season


def allowance_for(request: HttpRequest, actor: Actor, season: Season) -> Allowance:
    if member_role(actor, season.league_id):
        return Allowance()
    return Allowance(limits.READ_SECONDS, partial(pay_ahead, request))
