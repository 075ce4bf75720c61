"""A past season keeps its teams and squads as they were."""

from django.db.models import Q

from league.models import KeptLogo, Logo, PhaseStatus, Season
from league.seasons.models import KeptTeam
from league.seasons.queries.loading import load_season
from players.queries import players_today


def keep_teams_of_past_seasons(changed: Season) -> None:
    """A step of `settle`. A season is past if it is closed, or is finished and has a later one."""
    if changed.keeps_teams:
        keep_teams(changed)  # A team may have joined since.
    seasons = Season.objects.filter(league=changed.league_id)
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
    everyone = players_today([entry.team_id for entry in entries]) if entries else []
    for entry in entries:
        entry.kept_team = {name: getattr(entry.team, name) for name in KeptTeam.__annotations__}
        entry.kept_players = [
            [p.id, p.number, p.name, p.position] for p in everyone if p.team_id == entry.team_id
        ]
    entry_of = {entry.team_id: entry for entry in entries}
    for logo in Logo.objects.filter(team__in=entry_of).iterator(1):
        KeptLogo.objects.create(entry=entry_of[logo.team_id], png=logo.png)
    season.entries.bulk_update(entries, ["kept_team", "kept_players"])
