"""What is known of a real season: from its standings, from its stored games, or from both."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from config.errors import Invalid
from config.text import fold
from exchange.replays.averages import Averages, RealTeam, read_averages, read_divisions
from games.statistics.queries.statistics import season_statistics
from league.models import Season, Stage
from league.seasons.queries.loading import load_season
from league.standings.tallies import tallies_by_team


class RealSeason(NamedTuple):
    teams: Sequence[RealTeam]
    # It has the real schedule, with its dates and scores.
    stored: Season | None = None
    warnings: Sequence[str] = ()


def real_season(table: bytes, stored: Season | None) -> RealSeason:
    if stored is None:
        if not table:
            raise Invalid("Give a table, a season, or both.", "table")
        teams, warnings = read_averages(table)
        return RealSeason(teams, None, warnings)
    if stored.league.game != "gridiron":
        raise Invalid(f"{stored.name} is not a gridiron season.", "season", "wrong_game")
    if not table:
        return RealSeason(_teams_that_played(stored), stored)
    teams, warnings = _with_divisions(stored, table)
    return RealSeason(teams, stored, warnings)


def _teams_that_played(season: Season) -> list[RealTeam]:
    """From its league games. A team with none played is left out."""
    table = load_season(season).first_table
    groups = table.group_of if table and len(table.groups) > 1 else {}
    records = _records_in(season)
    teams = []
    for row in season_statistics(season, Stage.LEAGUE).teams:
        if row.per_game:
            division = groups[row.team.pk].name if row.team.pk in groups else ""
            record = records.get(fold(row.team.name), "")
            teams.append(RealTeam(row.team.name, *row.per_game, division, record=record))
    if len(teams) < 2:
        raise Invalid(f"{season.name} has no played league games to take averages from.", "season")
    return teams


def _records_in(season: Season) -> dict[str, str]:
    """By folded name."""
    state = load_season(season)
    tables = [loaded for loaded in state.phases.values() if not loaded.is_bracket]
    tallies = tallies_by_team([game for table in tables for game in table.state.games], state.teams)
    return {
        fold(state.teams[pk].name): tally.record for pk, tally in tallies.items() if tally.played
    }


def _with_divisions(season: Season, table: bytes) -> Averages:
    """A table that has points gives the averages too, so the season may be only a schedule."""
    if (divisions := read_divisions(table)) is not None:
        teams = _teams_that_played(season)
        _check_same_teams(season, divisions.by_team, [team.name for team in teams])
        by_key = {fold(name): division for name, division in divisions.by_team.items()}
        return Averages(
            [team._replace(division=by_key[fold(team.name)]) for team in teams], divisions.warnings
        )
    teams, warnings = read_averages(table)
    state, records = load_season(season), _records_in(season)
    scheduled = {state.teams[pk].name for game in state.fixtures for pk in game.teams}
    _check_same_teams(season, [team.name for team in teams], scheduled)
    with_records = [t._replace(record=t.record or records.get(fold(t.name), "")) for t in teams]
    return Averages(with_records, warnings)


def _check_same_teams(season: Season, listed: Collection[str], playing: Collection[str]) -> None:
    advice = "Spell the teams alike in both."
    for name in listed:
        if fold(name) not in map(fold, playing):
            raise Invalid(
                f"{name} is in the table, but has no game in {season.name}. {advice}", "table"
            )
    for name in sorted(playing):
        if fold(name) not in map(fold, listed):
            raise Invalid(
                f"{name} plays in {season.name}, but is not in the table. {advice}", "table"
            )
