"""Refuses, before it starts, a read that would hold the server. A league's members may take longer.

The paces are those of two busy cores, so a slow machine keeps the limit too. `make stress` checks
them. Other reads need no check, since the limit on a season's games bounds them.
"""

from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.actor import Actor
from accounts.throttling import pay_ahead
from config import limits
from config.errors import TooMuchWork
from league.models import Fixture, League, Person, Season

# How many games a read gets through in a second.
WORKBOOK_PACE = 700
STATISTICS_PACE = 8000
HISTORY_PACE = 10_000
LISTING_PACE = 15_000
TALLYING_PACE = 25_000


def check_cost(
    request: HttpRequest, actor: Actor, games: League | Season | QuerySet[Fixture], pace: int
) -> None:
    if isinstance(games, League):
        games = Fixture.objects.filter(season__in=games.seasons.all())
    elif isinstance(games, Season):
        games = games.fixtures.all()
    if actor.user_id is not None:
        their_leagues = Person.objects.members().filter(user=actor.user_id).values("league")
        games = games.exclude(season__league__in=their_leagues)
    most = pace * limits.READ_SECONDS
    count = games.order_by().values("pk")[: most + 1].count()
    if count > most:
        raise TooMuchWork(
            f"This covers over {most:,} games, which only a member of the league may ask for. "
            "Log in, or ask for less at once."
        )
    pay_ahead(request, count / pace)
