"""Several steps at once, for starting to play with no set-up."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from config.text import name_key
from league.models import Season, Team
from league.services.fixtures import generate_fixtures
from league.services.leagues import create_league
from league.services.seasons import add_teams, create_season
from league.services.teams import create_team
from league.versions import changing


@transaction.atomic
def start_night(
    organizer_id: int, team_names: Sequence[str], legs: int, **league_fields: Any
) -> Season:
    """A new league with its teams, its first season and that season's fixtures."""
    league = create_league(organizer_id, **league_fields)
    team_ids = [create_team(league, name=name).pk for name in team_names]
    season = create_season(league, name="Season 1", team_ids=team_ids, legs=legs)
    generate_fixtures(season)
    return season


def start_next_season(last: Season, name: str) -> Season:
    """The same teams under the same rules."""
    with changing(last.league_id):
        last.refresh_from_db()
        kept = ("team_ids", "legs", "days_between_rounds", "points", "tiebreakers", "house_rules")
        season = create_season(
            last.league, name=name, **{field: getattr(last, field) for field in kept}
        )
        if len(season.team_ids) > 1:
            generate_fixtures(season)
    return season


def join_late(season: Season, name: str) -> Team:
    """Enters the league's team of that name, or a new one, and gives it its games."""
    with changing(season.league_id):
        outside = season.league.teams.exclude(entries__season=season)
        team = outside.filter(name_key=name_key(name)).first() or create_team(
            season.league, name=name
        )
        add_teams(season, [team.pk])
        if season.entries.count() - season.withdrawals.count() > 1:
            generate_fixtures(season)
    return team
