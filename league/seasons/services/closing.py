"""Opening a closed season again, and keeping the names in open seasons up to date."""

from league.editing import new_edition
from league.models import Fixture, KeptLogo, Season, Team
from league.seasons.queries.loading import load_season


def reopen(season: Season) -> list[int]:
    """The latest season gets today's teams. Gives the ids of the fixtures that are renamed."""
    season.closed = False
    season.keeps_teams = season != season.league.seasons.in_order_of_play().last()
    season.keeps_teams &= load_season(season).is_finished
    season.save()
    if season.keeps_teams:
        return []
    season.entries.update(kept_team=None, kept_players=None)
    KeptLogo.objects.filter(entry__season=season).delete()
    entries = season.entries.select_related("team")
    return [pk for entry in entries for pk in copy_name_to_fixtures(entry.team)]


def copy_name_to_fixtures(team: Team) -> list[int]:
    """Not in a season that keeps its teams. Gives the ids of those that had another name."""
    ids: list[int] = []
    for side in ("home", "away"):
        name = {f"{side}_name": team.name}
        behind = Fixture.objects.filter(season__keeps_teams=False, **{side: team}).exclude(**name)
        ids += behind.values_list("pk", flat=True)
        behind.update(**name, **new_edition())
    return ids
