"""Steps of a write that close a season with its teams as they are, or open it again."""

from django.db.models import Q
from django.dispatch import Signal

from league.models import Fixture, KeptLogo, Logo, PhaseStatus, Season, Team
from league.models.seasons import KeptTeam
from league.reports.phases import load_season
from league.services.editing import new_edition

# Sent with `entries`, for `players` to fill in their `kept_players`.
season_closing = Signal()


def keep_teams_of_past_seasons(league_id: int) -> None:
    """For each season that is closed, or is finished and has a later one."""
    seasons = Season.objects.filter(league=league_id)
    may_be_over = Q(closed=True) | Q(phases__status=PhaseStatus.FINISHED)
    candidates = seasons.filter(may_be_over, keeps_teams=False).select_related("league").distinct()
    latest = seasons.in_order_of_play().last() if candidates else None
    for season in candidates:
        if season.closed or (season != latest and load_season(season).is_finished):
            keep_teams(season)


def keep_teams(season: Season) -> None:
    season.keeps_teams = True
    season.save(update_fields=["keeps_teams"])
    entries = list(season.entries.filter(kept_team__isnull=True).select_related("team"))
    for entry in entries:
        entry.kept_team = {name: getattr(entry.team, name) for name in KeptTeam.__annotations__}
    season_closing.send(Season, entries=entries)
    entry_of = {entry.team_id: entry for entry in entries}
    for logo in Logo.objects.filter(team__in=entry_of).iterator(1):
        KeptLogo.objects.create(entry=entry_of[logo.team_id], png=logo.png)
    season.entries.bulk_update(entries, ["kept_team", "kept_players"])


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
