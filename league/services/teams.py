"""Teams and their logos."""

from typing import Any

from config.errors import Conflict, Invalid
from config.text import name_key
from league.logos import encode_logo
from league.models import League, Logo, Team
from league.services.editing import assign
from league.services.seasons import remove_team
from league.sports import TEAM_FIELDS
from league.versions import changing


def create_team(league: League, **fields: Any) -> Team:
    fields = with_logo_encoded(fields)
    with changing(league.pk):
        return _store(Team(league=league), fields)


def change_team(team: Team, **changes: Any) -> Team:
    """`logo` is the bytes of an image, or None to remove it."""
    return store_changes(team, with_logo_encoded(changes))


def store_changes(team: Team, changes: dict[str, Any]) -> Team:
    """For a caller that holds the lock, and so has been through `with_logo_encoded` before it."""
    with changing(team.league_id):
        team.refresh_from_db()
        return _store(team, changes)


def delete_team(team: Team) -> None:
    with changing(team.league_id):
        for entry in team.entries.select_related("season"):
            remove_team(entry.season, team)
        team.delete()


def with_logo_encoded(fields: dict[str, Any]) -> dict[str, Any]:
    """Slow, so it is done before the league is locked."""
    return fields if fields.get("logo") is None else {**fields, "logo": encode_logo(fields["logo"])}


def _store(team: Team, changes: dict[str, Any]) -> Team:
    logo_changes, logo = "logo" in changes, changes.pop("logo", None)
    assign(team, changes, fixed=("league",))
    _fit_to_sport(team)
    namesakes = Team.objects.filter(league=team.league, name_key=name_key(team.name))
    if namesake := namesakes.exclude(pk=team.pk).first():
        raise Conflict(f"This league already has a team named {namesake.name}.", "name", "unique")
    if logo_changes:
        team.has_logo = logo is not None
    team.save()
    if logo_changes:
        Logo.objects.filter(team=team).delete()
    if logo is not None:
        Logo.objects.create(team=team, png=logo)
    return team


def _fit_to_sport(team: Team) -> None:
    defaults = team.league.sport.team_defaults
    for field in TEAM_FIELDS:
        if getattr(team, field) is None:
            setattr(team, field, defaults.get(field))
        elif field not in defaults:
            raise Invalid(f"A {team.league.game} team has no {field}.", field, "wrong_game")
