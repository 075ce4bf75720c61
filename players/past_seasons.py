"""A past season keeps its teams, squads and managers as they were."""

from django.db.models import Q

from league.models import KeptLogo, KeptManager, Logo, PhaseStatus, Season
from league.people.queries import managers_today
from league.seasons.models import KeptTeam
from league.writes import Write
from players.queries import players_today


def keep_teams_of_past_seasons(write: Write, **signal: object) -> None:
    """As a write ends. A season is past if it is closed, or is finished and has a later one."""
    if not write.changed_seasons:
        return
    seasons = Season.objects.filter(league=write.league)
    may_be_over = Q(keeps_teams=False) & (Q(closed=True) | Q(phases__status=PhaseStatus.FINISHED))
    may_have_a_newcomer = Q(keeps_teams=True, pk__in=write.changed_seasons)
    candidates = set(seasons.filter(may_be_over | may_have_a_newcomer).values_list("pk", flat=True))
    if not candidates:
        return
    latest = seasons.in_order_of_play().last()
    for season in seasons.filter(pk__in=candidates):
        is_past = season.keeps_teams or season.closed
        if is_past or (season != latest and write.season_state(season.pk).is_finished):
            keep_teams(season)
            if state := write.seasons.get(season.pk):
                write.seasons[season.pk] = state.with_season(keeps_teams=True)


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
    managers = managers_today(season).values_list("team", "person") if entries else []
    KeptManager.objects.bulk_create(
        KeptManager(entry=entry_of[team], person_id=person)
        for team, person in managers
        if team in entry_of
    )
    season.entries.bulk_update(entries, ["kept_team", "kept_players"])
