"""What several reports say. Verbs are in the past, where a person and a team take the same."""

from collections.abc import Iterator

from django.contrib.humanize.templatetags.humanize import ordinal

from config.text import counted
from games.reports.rules import Part
from league.phases.rules.state import FixtureRow
from league.standings.tallies import TableRow
from league.state.phase import LoadedPhase
from league.state.season import SeasonState


def season_title(state: SeasonState) -> str:
    return f"{state.season.league.name}, {state.season.name}"


def occasion(state: SeasonState, game: FixtureRow) -> str:
    """Such as "Winter, Round 3, 8 January 2027", with its full stop."""
    parts = [state.season.name]
    if not state.is_open_play(game):
        parts.append(game.heading)
    if game.time:
        day = state.season.league.day_of(game.time)
        parts.append(f"{day.day} {day:%B %Y}")
    return f"{', '.join(parts)}."


def scoreline(state: SeasonState, game: FixtureRow) -> str:
    home, away = (state.teams[team].name for team in game.teams)
    line = f"{home} {game.home_score}–{game.away_score} {away}"
    if game.is_walkover:
        return f"{line} ({'both lose' if game.outcome == 'both_lost' else 'walkover'})"
    if game.home_shootout is not None:
        return f"{line} ({game.home_shootout}–{game.away_shootout} in the shoot-out)"
    return line


def measure(loaded: LoadedPhase, row: TableRow) -> str:
    """What the table ranks by."""
    match loaded.phase.rank_by:
        case "elo":
            return f"rated {row.rating:.0f}"
        case "nfl":
            return row.tally.record
        case "points":
            return counted(row.points, "point")
    return f"{row.points_per_game:.2f} points a game"


def table_name(state: SeasonState, loaded: LoadedPhase, group_name: str) -> str:
    if len(loaded.groups) > 1:
        return group_name
    return loaded.phase.name if len(state.phases) > 1 else "The table"


def tables(state: SeasonState, loaded: LoadedPhase, number: int | None = None) -> Iterator[Part]:
    """As they stand, or stood after that round."""
    for group in loaded.groups:
        rows = loaded.state.table(group.pk, number)
        if any(row.tally.played for row in rows):
            lines = [
                f"{ordinal(row.position)} {row.team.name}: {measure(loaded, row)}, "
                f"played {row.tally.played}"
                for row in rows
            ]
            yield Part(lines, table_name(state, loaded, group.name))


def places_now(state: SeasonState, game: FixtureRow) -> list[str]:
    loaded, places = state.phases[game.phase], []
    for team in game.teams:
        if (row := loaded.row_of(team)) and row.tally.played:
            where = f" in {loaded.group_of[team].name}" if len(loaded.groups) > 1 else ""
            places.append(
                f"{row.team.name} {ordinal(row.position)}{where} ({measure(loaded, row)})"
            )
    return [f"As things stand: {' and '.join(places)}."] if places else []
