"""Opening a closed season again, and keeping the names in open seasons up to date."""

from league.editing import new_edition
from league.models import Fixture, KeptLogo, KeptManager, PhaseStatus, Season, Team
from league.writes import Write


def reopen(write: Write, season: Season) -> list[int]:
    """The latest season gets today's teams. Gives the ids of the fixtures that are renamed."""
    is_the_latest = season == season.league.seasons.in_order_of_play().last()
    season.closed, write.changes_names = False, True
    is_finished = not season.phases.exclude(status=PhaseStatus.FINISHED).exists()
    if is_finished and not is_the_latest:
        return []
    season.keeps_teams = False
    season.save(update_fields=["keeps_teams"])
    season.entries.update(kept_team=None, kept_players=None)
    KeptLogo.objects.filter(entry__season=season).delete()
    KeptManager.objects.filter(entry__season=season).delete()
    teams = [entry.team for entry in season.entries.select_related("team")]
    renamed = [pk for team in teams for pk in copy_name_to_fixtures(team)]
    write.forget_seasons()
    return renamed


def copy_name_to_fixtures(team: Team) -> list[int]:
    """Not in a season that keeps its teams. Gives the ids of those that had another name."""
    ids: list[int] = []
    for side in ("home", "away"):
        name = {f"{side}_name": team.name}
        behind = Fixture.objects.filter(season__keeps_teams=False, **{side: team}).exclude(**name)
        ids += behind.values_list("pk", flat=True)
        behind.update(**name, **new_edition())
    return ids
