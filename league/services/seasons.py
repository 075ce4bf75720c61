"""Seasons, the teams in them, their points adjustments and their scorekeeper links."""

from collections.abc import Sequence
from typing import Any

from accounts import tokens
from config import limits
from config.errors import Conflict, Invalid
from league.models import Adjustment, Entry, Fixture, League, Link, Playoff, Season, Team
from league.services import playoffs
from league.services.editing import assign, check_deletion, check_no_results
from league.standings import DEFAULT_TIEBREAKERS
from league.versions import changing


def create_season(league: League, **fields: Any) -> Season:
    points = dict(league.sport.default_points)
    with changing(league.pk):
        return _store(
            Season(league=league, points=points, tiebreakers=[*DEFAULT_TIEBREAKERS]), fields
        )


def change_season(season: Season, **changes: Any) -> Season:
    """`team_ids` is the whole new field of teams."""
    with changing(season.league_id):
        season.refresh_from_db()
        return _store(season, changes)


def delete_season(season: Season, confirm: str | None = None) -> None:
    with changing(season.league_id):
        check_deletion(season.fixtures.all(), season.name, confirm)
        season.delete()


def _store(season: Season, changes: dict[str, Any]) -> Season:
    team_ids = changes.pop("team_ids", None)
    assign(season, {**changes, "points": season.points | changes.get("points", {})}, ("league",))
    if len(set(season.tiebreakers)) < len(season.tiebreakers):
        raise Invalid("Each tie-breaker can be used once.", "tiebreakers")
    season.save()
    if team_ids is not None:
        for team in Team.objects.filter(entries__season=season).exclude(pk__in=team_ids):
            remove_team(season, team)
        add_teams(season, team_ids)
    return season


def add_teams(season: Season, team_ids: Sequence[int]) -> None:
    """Those in the season already stay as they are."""
    with changing(season.league_id):
        if len(set(team_ids)) < len(team_ids):
            raise Invalid("Each team can be listed once.", "teams")
        in_league = Team.objects.filter(league=season.league_id, pk__in=team_ids)
        if strangers := set(team_ids) - set(in_league.values_list("pk", flat=True)):
            raise Invalid(f"This league has no team with the id {min(strangers)}.", "teams")
        entered = set(season.entries.values_list("team_id", flat=True))
        if len(entered.union(team_ids)) > limits.TEAMS_IN_SEASON:
            raise Invalid(f"A season has at most {limits.TEAMS_IN_SEASON} teams.", "teams")
        new = [Entry(season=season, team_id=pk) for pk in team_ids if pk not in entered]
        Entry.objects.bulk_create(new)


def remove_team(season: Season, team: Team) -> None:
    """Its unplayed fixtures go with it."""
    with changing(season.league_id):
        fixtures = season.fixtures.filter(Fixture.involving(team.pk))
        check_no_results(fixtures, f"{team.name} in {season.name}", "Withdraw the team instead.")
        if any(team.pk in playoff.seeds for playoff in Playoff.objects.filter(season=season)):
            raise Conflict(f"{team.name} is in the playoffs of {season.name}. Remove those first.")
        fixtures.delete()
        for rows in (season.adjustments, season.withdrawals, season.entries):
            rows.filter(team=team).delete()
        playoffs.advance(season)


def check_entered(season: Season, team: Team, attr: str = "team") -> None:
    if not season.entries.filter(team=team).exists():
        raise Invalid(f"{team.name} is not in {season.name}.", attr, "not_in_season")


def set_sheet_notes(entry: Entry, notes: str) -> None:
    with changing(entry.league_id):
        entry.refresh_from_db()
        entry.notes = notes
        entry.save()


def adjust_points(season: Season, team: Team, points: int, reason: str) -> Adjustment:
    with changing(season.league_id):
        check_entered(season, team)
        if not points:
            raise Invalid("An adjustment of 0 points changes nothing.", "points")
        return season.adjustments.create(team=team, points=points, reason=reason)


def undo_adjustment(adjustment: Adjustment) -> None:
    with changing(adjustment.league_id):
        adjustment.delete()


def create_link(season: Season, label: str = "") -> tuple[str, Link]:
    secret = tokens.new_secret(tokens.LINK_PREFIX)
    with changing(season.league_id):
        return secret, season.links.create(digest=tokens.digest(secret), label=label)


def revoke_link(link: Link) -> None:
    with changing(link.league_id):
        link.delete()


def link_path(secret: str) -> str:
    """The token goes in the query string, which our logs never hold."""
    return f"/join/?token={secret}"
