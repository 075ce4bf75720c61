"""The organizer's desk: the next step, what needs putting right, tonight's games, settings."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from accounts.actor import Actor
from config.database.transactions import snapshot
from league.access import find_season
from league.fixtures.queries import listed_from
from league.models import Role
from league.people.queries import guests_of_only
from league.seasons.queries.loading import load_season
from league.state.due import games_with_no_date, is_overdue
from web.base import page
from web.desk import offers
from web.desk.next_step import to_do_in
from web.desk.tonight import tonight
from web.fixtures.listing import claim_states
from web.fixtures.proposals import shown_proposals
from web.phases.plan import on_its_schedule, season_plan
from web.seasons.frame import in_frame, render_tab

PROBLEMS_SHOWN = 8


@page
def desk(request: HttpRequest, actor: Actor, season: int) -> HttpResponse:
    with snapshot():
        found = find_season(actor, season, Role.ORGANIZER)
        loaded_season = load_season(found)
        step, to_put_right = to_do_in(found)
        context = in_frame(request, actor, found, "manage") | {
            "step": step,
            "to_put_right": to_put_right[:PROBLEMS_SHOWN],
            "more_to_put_right": len(to_put_right[PROBLEMS_SHOWN:]),
            "plan": on_its_schedule(season_plan(loaded_season), found),
            "teams": list(offers.team_rows(loaded_season)),
            "adjustments": found.adjustments.select_related("team"),
            "links": found.links.unexpired().filter(person=None).select_related("made_by"),
            "guests": guests_of_only(found).count(),
        }
        if not found.closed:
            claimed = [game for game in loaded_season.fixtures if game.has_open_claim]
            today = found.league.today()
            overdue = [g for g in loaded_season.fixtures if is_overdue(loaded_season, g, today)]
            undated = [*overdue, *games_with_no_date(loaded_season)]
            context |= {
                "needing_a_date": listed_from(loaded_season, undated[:PROBLEMS_SHOWN]),
                "more_needing_a_date": len(undated[PROBLEMS_SHOWN:]),
                "proposals": shown_proposals(actor, Q(fixture__season=found))[:PROBLEMS_SHOWN],
                "tonight": tonight(found),
                "claimed": listed_from(loaded_season, claimed),
                "states": claim_states(found),
                "phases": [
                    (loaded_phase.phase, list(offers.for_phase(loaded_season, loaded_phase)))
                    for loaded_phase in loaded_season.phases.values()
                ],
                "for_teams": list(offers.for_teams(loaded_season)),
                "for_season": list(offers.for_season(loaded_season)),
            }
        return render_tab(request, context, "desk/templates/desk.html")
