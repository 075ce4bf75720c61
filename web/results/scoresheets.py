"""A blank scoresheet for one gridiron game, to print."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.actor import Actor
from config.database.transactions import snapshot
from config.errors import NotFound
from games.engine.gridiron.setup import QUARTERS, Setup
from games.engine.report import SIDES
from games.results.queries.conditions import conditions_of
from league.access import find_fixture
from web.base import page


@page
def scoresheet(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    with snapshot():
        fixture = find_fixture(actor, fixture_id)
        conditions = conditions_of(fixture)
    if "ratings" not in conditions:
        raise NotFound("Only a gridiron game has a scoresheet.")
    setup = Setup.of(conditions)
    names = dict(zip(SIDES, (fixture.home_name, fixture.away_name), strict=True))
    sides = [
        {
            "name": names[side],
            "base": setup.base(side),
            "is_favorite": conditions["favorite"] == side,
            **conditions["ratings"][side],
        }
        for side in SIDES
    ]
    quarters = [
        [(names[drive.side], drive.extra) for drive in setup.drives if drive.period == number]
        for number in range(1, QUARTERS + 1)
    ]
    context = {"fixture": fixture, "sides": sides, "quarters": quarters}
    return render(request, "results/templates/scoresheet.html", context)
