"""A sheet's rows, with what each column holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from config.errors import Invalid
from exchange.importing.cells.grids import Cells, NumberedRow, rows_listed
from exchange.importing.choices import ColumnChoices
from exchange.importing.mapping import titles
from exchange.importing.mapping.columns import (
    Columns,
    headings_of,
    place_of,
    places_of,
    read_columns,
)
from exchange.importing.mapping.cross_table import CrossTable, find_cross_table
from exchange.importing.mapping.list_lines import read_line
from exchange.importing.mapping.other_rows import has_score, line_of, with_titles_whole
from exchange.importing.mapping.sheets import CROSS_TABLE, Sheet
from exchange.importing.values import labels
from exchange.importing.values.layouts import looks_like_a_pairing, split_pairing
from exchange.importing.values.shapes import is_a_figure, is_a_name, team_pairs
from exchange.importing.values.text import plain, text_of

ROWS_SAMPLED = 200


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: NumberedRow
    rows: Sequence[NumberedRow]
    columns: Columns
    cross_table: CrossTable | None
    # By row, the title over it that says it is no league game.
    outside: Mapping[int, str]

    def is_outside_the_league(self, index: int, label: str) -> bool:
        """A title may name its cup, but a note that only mentions one says nothing."""
        if index in self.columns.titles:
            return labels.is_outside_the_league(label)
        is_over = self.columns.role_at(index) == "notes" and plain(label) == "final"
        return labels.titles_games_outside_the_league(label) and not is_over

    def check_has_no_games_above(self) -> None:
        above = [(n, row) for n, row in self.sheet.above if any(map(is_a_figure, row))]
        width = max((len(row) for _, row in above), default=0)
        if not team_pairs([row for _, row in above], range(width)):
            above = [(n, row) for n, row in self.sheet.above if self._is_a_game(row)]
        if above:
            detail = (
                f"There seem to be games above the headings: {rows_listed([n for n, _ in above])}. "
                "Move the headings to the top, or save those rows as a file of their own."
            )
            raise Invalid(detail, "file")

    def _is_a_game(self, row: Cells) -> bool:
        """As a row of the table, or as a typed line that names one of its teams."""
        columns = self.columns
        teams = [text_of(columns.cell(row, role)) for role in columns.layout.teams]
        known = {
            plain(name)
            for _, own in self.rows[:ROWS_SAMPLED]
            for role in columns.layout.teams
            for cell in [text_of(columns.cell(own, role))]
            for name in (cell, *split_pairing(cell)[::2])
        }
        if len(teams) == 1:
            teams = split_pairing(teams[0])[::2]
        is_scored = has_score(columns, row) and any(map(is_a_figure, row))
        if all(map(is_a_name, teams)) and (is_scored or known.issuperset(map(plain, teams))):
            return True
        typed = read_line(line_of(row)).readings
        return any(game.score and {plain(game.home), plain(game.away)} & known for game in typed)


def table_of(sheet: Sheet, rows: Sequence[NumberedRow], columns: ColumnChoices) -> Table:
    number, cells = sheet.header
    sample = [row for _, row in rows[:ROWS_SAMPLED]]
    # A last column may have no heading.
    widths = sorted(map(len, sample)) or [0]
    width = widths[len(widths) // 2] if number else widths[-1]
    header = (number, [*cells, *[None] * (width - len(cells))])
    cross_table = find_cross_table(cells, sample) if sheet.doubt[0] == CROSS_TABLE else None
    if sheet.is_a_list:  # Its lines are split already.
        columns = [(role, name) for role, name in columns if role != "teams"]
    own = [(role, name) for role, name in columns if places_of(name, headings_of(header[1]))]
    titled = titles.Titled(header, rows)
    if not cross_table:
        untitled = _columns(titled, own)
        titled = titles.with_titles(
            sheet.above, header, with_titles_whole(untitled, rows), untitled
        )
    read = _columns(titled, columns)
    return Table(sheet, titled.header, titled.rows, read, cross_table, titled.outside)


def _columns(table: titles.Titled, columns: ColumnChoices) -> Columns:
    header = table.header
    chosen = {place_of(name, headings_of(header[1]), "columns"): role for role, name in columns}
    if len(chosen) < len(columns):
        raise Invalid("A column can be read as only one thing.", "columns")
    return read_columns(header, _sample(table.rows), chosen, table.columns)


def _sample(rows: Sequence[NumberedRow]) -> list[Cells]:
    """A title says nothing about the column that it happens to stand in."""
    top = [row for _, row in rows[:ROWS_SAMPLED]]
    return [row for row in top if any(row[:-1]) or looks_like_a_pairing(row[-1])] or top
