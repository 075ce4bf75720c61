"""What several reports say. Verbs are in the past, where a person and a team take the same."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from django.contrib.humanize.templatetags.humanize import ordinal

from config.text import counted
from games.reports.rules import Part
from league.phases.rules.state import FixtureRow
from league.phases.rules.ties import Tie
from league.standings.tallies import TableRow
from league.state.phase import LoadedPhase
from league.state.season import SeasonState

K = TypeVar("K")


def with_the_most(values: Mapping[K, float] | Mapping[K, tuple[int, int]]) -> list[K]:
    """All who share an award."""
    most = max(values.values(), default=None)
    return [key for key, value in values.items() if value == most]


def season_title(state: SeasonState) -> str:
    return f"{state.season.league.name}, {state.season.name}"


def occasion(state: SeasonState, game: FixtureRow) -> str:
    """Such as "Winter, Round 3, 8 January 2027", with its full stop."""
    parts = [state.season.name]
    if game.is_playoff and len(state.phases) > 1:
        parts.append(state.phases[game.phase].phase.name)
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
        line += " (both lose)" if game.outcome == "both_lost" else " (walkover)"
    elif game.home_shootout is not None:
        line += f" ({game.home_shootout}–{game.away_shootout} in the shoot-out)"
    return f"{line} (disputed)" if game.has_open_claim else line


def tie_of(state: SeasonState, game: FixtureRow) -> Tie | None:
    ties = state.phases[game.phase].bracket.ties
    return next((tie for tie in ties if tie.slot == game.slot), None)


def tie_ended_by(state: SeasonState, game: FixtureRow) -> Tie | None:
    tie = tie_of(state, game)
    return tie if tie and tie.winner and tie.played and tie.played[-1].id == game.id else None


def how_the_tie_ended(state: SeasonState, game: FixtureRow) -> Iterator[str]:
    """Unless the game's own score says it all."""
    tie = tie_ended_by(state, game)
    if tie is None:
        return
    order = game.teams if tie.winner == game.home else game.teams[::-1]
    winner, loser = (state.teams[team].name for team in order)
    won = f"{winner} won the tie against {loser}"
    if tie.wins:
        yield f"{winner} won the series against {loser} {max(tie.wins)}–{min(tie.wins)}."
    elif tie.legs > 1 and tie.aggregate:
        aggregate = f"{max(tie.aggregate)}–{min(tie.aggregate)} on aggregate"
        match tie.decided_by:
            case "walkover":
                yield f"{won} by a walkover."
            case "aggregate":
                yield f"{won} {aggregate}."
            case "away_goals":
                yield f"{won} on away {state.season.league.sport.scoring_unit}s, at {aggregate}."
            case "shootout":
                yield f"{won} in a shoot-out, at {aggregate}."
            case "better_seed":
                yield f"{won} as the better seed, at {aggregate}."
    elif tie.decided_by == "better_seed":
        yield f"{won} as the better seed."


def name_in_a_table(row: TableRow) -> str:
    """A team that has withdrawn keeps its place, but wins nothing by it."""
    return f"{row.team.name} (withdrawn)" if row.team.withdrawn else row.team.name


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
                f"{ordinal(row.position)} {name_in_a_table(row)}: {measure(loaded, row)}, "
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
                f"{name_in_a_table(row)} {ordinal(row.position)}{where} ({measure(loaded, row)})"
            )
    return [f"As things stand: {' and '.join(places)}."] if places else []
