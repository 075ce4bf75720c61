"""The scorers, a team sheet and the record book as rows of cells."""

from collections.abc import Iterable, Iterator, Mapping

from config.spreadsheets import Cell, Cells, Heading
from games.statistics.queries.records import RECORD_TITLES, EloRow, HeldRecord
from games.statistics.queries.scorers import ScorerRow
from games.statistics.queries.sheets import Sheet
from games.statistics.queries.statistics import SeasonStatistics
from games.statistics.rules import RUNS


def scorers_cells(rows: Iterable[ScorerRow]) -> Iterator[Cells]:
    yield Heading(["Position", "Player", "Number", "Team", "Goals", "Penalties"])
    for row in rows:
        yield [
            row.position,
            row.player.name,
            row.player.number,
            row.team.name,
            row.goals,
            row.penalties,
        ]


def sheet_cells(sheet: Sheet, with_noughts: bool = True) -> Iterator[Cells]:
    games, unit = sheet.games, sheet.season.league.sport.scoring_unit
    opponents = [game.label for game in games]
    yield Heading(["Number", "Name", "Position", *opponents, "Total"])
    for player in sheet.squad:
        goals = player.goals if with_noughts else [count or None for count in player.goals]
        yield [player.number, player.name, player.position, *goals, player.total]
    if sheet.squad and sheet.unassigned_goals:
        yield [
            None,
            "No scorer named",
            None,
            *(game.unassigned_goals for game in games),
            sheet.unassigned_goals,
        ]
    yield [None, f"Total {unit}s", None, *(game.goals for game in games), sheet.total_goals]
    yield [
        None,
        f"Opposition {unit}s",
        None,
        *(game.opposition_goals for game in games),
        sheet.opposition_goals,
    ]
    yield []
    details: dict[str, Cell] = {
        "Team": sheet.team.name,
        "Owner": sheet.team.owner,
        "Season": sheet.season.name,
        "Date": sheet.date,
        "Finished": sheet.finished,
        "Notes": sheet.notes,
    }
    yield from ([None, label, value] for label, value in details.items())


def statistics_cells(statistics: SeasonStatistics) -> Iterator[Cells]:
    names = statistics.total_names
    splits = [
        f"{where} {what}"
        for where in ("Home", "Away")
        for what in ("won", "drawn", "lost", "scored", "allowed")
    ]
    runs = [RECORD_TITLES[name] for name in RUNS]
    totals = [
        f"{name.replace('_', ' ').capitalize()}{of}" for name in names for of in ("", " (games)")
    ]
    yield Heading(["Team", "Played", *splits, "Clean sheets", *runs, "Games with cards", *totals])
    for row in statistics.teams:
        cells: list[Cell] = [row.team.name, row.played]
        for split in (row.home, row.away):
            cells += [split.won, split.drawn, split.lost, split.goals_for, split.goals_against]
        cells.append(row.clean_sheets)
        cells += [getattr(row, name) for name in RUNS]
        cells.append(row.games_with_cards)
        for name in names:
            cells += [row.totals[name], row.covers[name]]
        yield cells


def records_cells(records: Mapping[str, HeldRecord | None]) -> Iterator[Cells]:
    yield Heading(["Record", "Value", "Held by", "Scorer", "Against", "In", "Times equalled"])
    for name, held in records.items():
        if held:
            player, opponent = (who.name if who else None for who in (held.player, held.opponent))
            yield [
                RECORD_TITLES[name],
                held.value,
                held.team.name,
                player,
                opponent,
                held.season.name,
                held.equalled,
            ]


def elo_cells(rows: Iterable[EloRow]) -> Iterator[Cells]:
    yield Heading(["Team", "Elo", "Played"])
    for row in rows:
        yield [row.team.name, round(row.rating, 1), row.played]
