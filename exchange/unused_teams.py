"""Teams that a change made, and that go again when it is undone."""

from collections.abc import Collection
from datetime import datetime

from league.models import EventType, Invitation, League, Team
from players.services import unnamed_player


def unused_teams(league: League, ids: Collection[int], made_at: datetime) -> list[Team]:
    """Those of them that are in no season, and that nobody has edited or been given."""
    edits = league.events.filter(
        at__gte=made_at, type__in=(EventType.TEAM_CHANGED, EventType.SQUAD_CHANGED)
    )
    edited = {team for data in edits.values_list("data", flat=True) for team in data["teams"]}
    return [team for team in league.teams.filter(pk__in=set(ids) - edited) if _is_as_created(team)]


def _is_as_created(team: Team) -> bool:
    """The feed tells of edits for a year. This tells of older ones, and of uses."""
    has_names = any(
        p.name != unnamed_player(team.pk, p.number or 0).name for p in team.players.all()
    )
    uses = (
        team.entries.all(),
        team.managers.all(),
        Invitation.objects.filter(team=team),
    )
    is_in_use = any(rows.exists() for rows in uses)
    return not (team.has_logo or team.owner or has_names or is_in_use)
