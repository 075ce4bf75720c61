"""The heading and the tabs that a league's own pages share."""

from typing import Any

from accounts.actor import Actor
from league.access import may
from league.models import League, Role
from league.people.rights import rights_in


def in_league_frame(actor: Actor, league: League, tab: str) -> dict[str, Any]:
    """The context that `frame.html` needs."""
    people = rights_in(actor, league.pk).people
    return {
        "league": league,
        "tab": tab,
        "me": people[0] if people else None,
        "may_organize": may(actor, Role.ORGANIZER, league),
    }
