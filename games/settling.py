"""Makes everything that follows from a season's rows agree with them. It is safe to run twice."""

from games.matches.settling import settle_matches
from games.results.services.claims import settle_claims
from games.withdrawals.services import give_walkovers, take_back_lapsed_walkovers
from league.fixtures.services.bookings import book_again
from league.models import Season
from league.phases.services.brackets import fit_bracket
from league.phases.services.settling import (
    announce_winners,
    drop_byes_of_deleted_rounds,
    mark_void_fixtures,
    tell_of_a_new_leader,
    update_status,
)
from league.seasons.queries.loading import load_season
from league.writes import Write
from players.past_seasons import keep_teams_of_past_seasons


def settle(write: Write, season_id: int) -> None:
    for season in Season.objects.select_related("league").filter(pk=season_id):
        loaded = load_season(season)
        tell_of_a_new_leader(write, loaded)
        # Each step says whether it changed anything. That may give another step work to do.
        while (
            mark_void_fixtures(write, loaded)
            or take_back_lapsed_walkovers(write, loaded)
            or any(fit_bracket(write, loaded, phase) for phase in loaded.phases.values())
            or give_walkovers(write, loaded)
            or any(drop_byes_of_deleted_rounds(phase) for phase in loaded.phases.values())
        ):
            loaded = load_season(season)
        for phase in loaded.phases.values():
            update_status(phase)
            announce_winners(write, loaded, phase)
        if returning := write.playable_again.pop(season_id, None):
            book_again(write, season, returning)
        settle_claims(write, season)
        settle_matches(write, season)
        keep_teams_of_past_seasons(season)
    write.unsettled.discard(season_id)
