"""A whole season as one workbook, laid out to print."""

import re
import threading
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from io import BytesIO
from itertools import chain, count, islice

from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from config.spreadsheets import Cells, Heading
from games.statistics.queries.records import elo_of, records_of
from games.statistics.queries.scorers import scorers_of
from games.statistics.queries.sheets import team_sheets
from games.statistics.queries.statistics import season_statistics
from games.statistics.spreadsheets import (
    elo_cells,
    records_cells,
    scorers_cells,
    sheet_cells,
    statistics_cells,
)
from league.fixtures.queries import listed
from league.models import Season
from league.seasons.queries.loading import load_season
from league.standings.spreadsheets import fixtures_cells, standings_cells

TITLE_LENGTH = 31
WIDEST_COLUMN = 60
ROWS_MEASURED = 500
# More games than this would print too small on one page's width.
GAMES_A_PAGE = 46

_HEADING = {"bold": True, "bg_color": "#E3EFE6", "bottom": 1}
_FORMATS: dict[str, dict[str, object]] = {
    "heading": _HEADING | {"text_wrap": True},
    "upright": _HEADING | {"rotation": 90, "align": "center"},
    "time": {"num_format": "yyyy-mm-dd hh:mm"},
    "date": {"num_format": "yyyy-mm-dd"},
    # So that it stays text after someone edits the cell.
    "text": {"quote_prefix": True},
}

# Bounds a worker's memory.
_one_at_a_time = threading.Lock()


def season_workbook(season: Season, with_all_time: bool) -> bytes:
    file = BytesIO()
    with _one_at_a_time, Workbook(file, {"constant_memory": True}) as workbook:
        formats = {name: workbook.add_format(cell_format) for name, cell_format in _FORMATS.items()}
        for name, rows, games in _sheets(season, with_all_time):
            _add_sheet(workbook, formats, name, rows, games)
    return file.getvalue()


def _sheets(season: Season, with_all_time: bool) -> Iterator[tuple[str, Iterable[Cells], range]]:
    """Each with its name, its rows, and the columns that are a team's games."""
    sport = season.league.sport
    no_games = range(0)
    tables = [(p, group) for p in load_season(season).phases.values() for group in p.groups]
    for loaded_phase, group in tables:
        name = group.name if len(loaded_phase.groups) > 1 else loaded_phase.phase.name
        cells = standings_cells(loaded_phase.state.table(group.pk), sport.scoring_unit)
        yield "Table" if len(tables) == 1 else name, cells, no_games
    yield "Fixtures", fixtures_cells(listed(season.fixtures.all())), no_games
    if sport.has_squads:
        yield "Scorers", scorers_cells(scorers_of(season)), no_games
    for sheet in team_sheets(season):
        # Noughts would be most of a long season's cells.
        cells = sheet_cells(sheet, with_noughts=len(sheet.games) <= GAMES_A_PAGE)
        yield sheet.team.name, cells, range(3, 3 + len(sheet.games))
    yield "Statistics", statistics_cells(season_statistics(season)), no_games
    yield "Records", records_cells(records_of(season.league, season.pk)), no_games
    if with_all_time:
        yield "All-time records", records_cells(records_of(season.league)), no_games
        yield "Elo", elo_cells(elo_of(season.league)), no_games


def _add_sheet(
    workbook: Workbook, formats: dict[str, Format], name: str, rows: Iterable[Cells], games: range
) -> None:
    """The `games` columns are narrow, with their headings set upright."""
    sheet = workbook.add_worksheet(_free_title(name, workbook.sheetnames))
    rows = iter(rows)
    first_rows = list(islice(rows, ROWS_MEASURED))
    _lay_out(sheet, first_rows, games)
    for number, row in enumerate(chain(first_rows, rows)):
        is_heading = isinstance(row, Heading)
        for column, value in enumerate(row):
            if value is None or value == "":
                continue
            cell_format = None
            if is_heading:
                cell_format = formats["upright" if column in games else "heading"]
            if isinstance(value, str):
                guard = formats["text"] if value[0] in "=+-@" else None
                sheet.write_string(number, column, value, cell_format or guard)
            elif isinstance(value, date):
                cell_format = formats["time" if isinstance(value, datetime) else "date"]
                sheet.write(number, column, value, cell_format)
            else:
                sheet.write_number(number, column, value, cell_format)


def _lay_out(sheet: Worksheet, first_rows: list[Cells], games: range) -> None:
    sheet.set_landscape()
    sheet.fit_to_pages(1 + len(games) // GAMES_A_PAGE, 0)
    sheet.repeat_rows(0)
    sheet.hide_gridlines(0)
    sheet.set_header("&C&A")
    sheet.set_footer("&CPage &P of &N")
    sheet.set_margins(left=0.4, right=0.4)
    sheet.freeze_panes(1, 0)
    headings = first_rows[0]
    for index in range(len(headings)):
        if index in games:
            continue
        values = [str(row[index] or "") for row in first_rows[1:] if index < len(row)]
        widest = max(map(len, [*str(headings[index]).split(), *values]))
        sheet.set_column(index, index, min(widest + 3, WIDEST_COLUMN))
    if games:
        sheet.set_column(games[0], games[-1], 4)
        sheet.set_row(0, min(200, 6 * max(len(str(headings[i])) for i in games) + 8))


def _free_title(name: str, titles: Iterable[str]) -> str:
    """Excel bans some characters and "History", counts UTF-16 units, and ignores letter case."""
    taken = {"history", *(title.casefold() for title in titles)}
    plain = re.sub(r"[\[\]:*?/\\]", " ", name).strip("' ") or "Team"
    suffixes = chain([""], (f" ({number})" for number in count(2)))
    candidates = (_cut(plain, TITLE_LENGTH - len(suffix)) + suffix for suffix in suffixes)
    return next(title for title in candidates if title.casefold() not in taken)


def _cut(text: str, units: int) -> str:
    return text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore").rstrip("' ")
