"""A whole season as one workbook, laid out to print."""

import re
import threading
from collections.abc import Iterable
from datetime import date, datetime
from io import BytesIO
from itertools import chain, count, islice
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties

from config.spreadsheets import Cell, Cells, Heading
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
from league.models import Season
from league.seasons.queries.loading import load_season
from league.standings.spreadsheets import fixtures_cells, standings_cells

TITLE_LENGTH = 31
WIDEST_COLUMN = 60
ROWS_MEASURED = 500
# More games than this would print too small on one page's width.
GAMES_A_PAGE = 46

_BOLD = Font(name="Calibri", size=11, bold=True)
_SHADE = PatternFill("solid", fgColor="E3EFE6")
_RULE = Border(bottom=Side("thin"))
_WRAPPED = Alignment(wrap_text=True)
_UPRIGHT = Alignment(text_rotation=90, horizontal="center")


# Bounds a worker's memory.
_one_at_a_time = threading.Lock()


def season_workbook(season: Season, with_all_time: bool) -> bytes:
    with _one_at_a_time:
        return _workbook(season, with_all_time)


def _workbook(season: Season, with_all_time: bool) -> bytes:
    book = Workbook(write_only=True)
    sport = season.league.sport
    tables = [(p, group) for p in load_season(season).phases.values() for group in p.groups]
    for loaded, group in tables:
        name = (
            "Table"
            if len(tables) == 1
            else group.name
            if len(loaded.groups) > 1
            else loaded.phase.name
        )
        _add_sheet(book, name, standings_cells(loaded.state.table(group.pk), sport.scoring_unit))
    _add_sheet(book, "Fixtures", fixtures_cells(season.fixtures.all()))
    if sport.has_squads:
        _add_sheet(book, "Scorers", scorers_cells(scorers_of(season)))
    for sheet in team_sheets(season):
        # Noughts would be most of a long season's cells.
        cells = sheet_cells(sheet, with_noughts=len(sheet.games) <= GAMES_A_PAGE)
        _add_sheet(book, sheet.team.name, cells, range(3, 3 + len(sheet.games)))
    _add_sheet(book, "Statistics", statistics_cells(season_statistics(season)))
    _add_sheet(book, "Records", records_cells(records_of(season.league, season.pk)))
    if with_all_time:
        _add_sheet(book, "All-time records", records_cells(records_of(season.league)))
        _add_sheet(book, "Elo", elo_cells(elo_of(season.league)))
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _add_sheet(book: Workbook, name: str, rows: Iterable[Cells], games: range = range(0)) -> None:
    """The `games` columns are narrow, with their headings set upright."""
    sheet: Any = book.create_sheet(_free_title(name, book.sheetnames))
    sheet.page_setup.orientation = "landscape"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = 1 + len(games) // GAMES_A_PAGE, 0
    sheet.print_title_rows, sheet.print_options.gridLines = "1:1", True
    sheet.oddHeader.center.text, sheet.oddFooter.center.text = "&A", "Page &P of &N"
    sheet.page_margins.left = sheet.page_margins.right = 0.4
    sheet.freeze_panes = "A2"

    rows = iter(rows)
    first_rows = list(islice(rows, ROWS_MEASURED))
    if games:
        sheet.column_dimensions.group(
            get_column_letter(games[0] + 1), get_column_letter(games[-1] + 1), outline_level=0
        )
        sheet.column_dimensions[get_column_letter(games[0] + 1)].width = 4.5
    for index in (index for index in range(len(first_rows[0])) if index not in games):
        values = [str(row[index] or "") for row in first_rows[1:] if index < len(row)]
        widest = max(map(len, [*str(first_rows[0][index]).split(), *values]))
        width = min(widest + 3, WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(index + 1)].width = width
    if games:
        sheet.row_dimensions[1].height = min(
            200, 6 * max(len(str(first_rows[0][i])) for i in games) + 8
        )
    for row in chain(first_rows, rows):
        is_heading = isinstance(row, Heading)
        sheet.append([_cell(sheet, value, is_heading, i in games) for i, value in enumerate(row)])
    sheet.close()  # Each sheet holds a temporary file open until then.


def _cell(sheet: Any, value: Cell, is_heading: bool, is_narrow: bool) -> Any:
    if value == "":
        return None
    is_plain_text = isinstance(value, str) and not is_heading and value[0].isalnum()
    if is_plain_text or not isinstance(value, str | date):
        return value
    cell: Any = WriteOnlyCell(sheet)
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"  # Never a formula or an error value, whatever it starts with.
        if value.startswith(("=", "+", "-", "@")):
            cell.quotePrefix = True  # Nor after someone edits the cell.
    else:
        cell.number_format = "yyyy-mm-dd hh:mm" if isinstance(value, datetime) else "yyyy-mm-dd"
    if is_heading:
        cell.font, cell.fill, cell.border = _BOLD, _SHADE, _RULE
        cell.alignment = _UPRIGHT if is_narrow else _WRAPPED
    return cell


def _free_title(name: str, titles: Iterable[str]) -> str:
    """Excel bans some characters and "History", counts UTF-16 units, and ignores letter case."""
    taken = {"history", *(title.casefold() for title in titles)}
    plain = re.sub(r"[\[\]:*?/\\]", " ", name).strip("' ") or "Team"
    suffixes = chain([""], (f" ({number})" for number in count(2)))
    candidates = (_cut(plain, TITLE_LENGTH - len(suffix)) + suffix for suffix in suffixes)
    return next(title for title in candidates if title.casefold() not in taken)


def _cut(text: str, units: int) -> str:
    return text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore").rstrip("' ")
