"""Tells the rows that are no game at all: titles, notes, totals, byes and the headings again."""

import re
from collections import Counter
from collections.abc import Sequence

from exchange.importing.cells.grids import Cells, NumberedRow, cell_at
from exchange.importing.mapping.columns import Columns
from exchange.importing.values.headings import squeeze
from exchange.importing.values.labels import without_its_round
from exchange.importing.values.layouts import ONE_CELL, looks_like_a_pairing
from exchange.importing.values.shapes import is_a_day, is_a_name
from exchange.importing.values.text import plain, text_of
from exchange.importing.values.vocabulary import UNDECIDED_TEAM

A_NOTE, _A_TOTAL, _THE_HEADINGS = "a note", "a total", "the headings again"
NO_ROWS_OF_THE_TABLE = (A_NOTE, _A_TOTAL, _THE_HEADINGS)
_TOTALS = {"total", "totals", "sum", "summe", "gesamt", "totaal", "totale"}
_BYES = ("bye", "spielfrei", "descansa", "exempt", "riposa", "folga")
_UNDECIDED = re.compile("|".join(UNDECIDED_TEAM.values()))


def line_of(row: Cells) -> str:
    return " ".join(" ".join(map(text_of, row)).split())[:200]


def has_score(columns: Columns, row: Cells) -> bool:
    scores = (text_of(columns.cell(row, role)) for role in ("score", *columns.layout.scores))
    return any(character.isdigit() for score in scores for character in score)


def with_titles_whole(columns: Columns, rows: Sequence[NumberedRow]) -> list[NumberedRow]:
    """A title such as "Saturday, 16 January" splits at its comma, and looks like two teams."""
    if columns.layout is ONE_CELL or not any(len(row) == 2 for _, row in rows):
        return list(rows)
    games = [row for _, row in rows if len(row) > 2]
    teams = {plain(columns.cell(row, role)) for row in games for role in columns.layout.teams}
    times = Counter(plain(cell) for _, row in rows if len(row) == 2 for cell in row)
    is_under_way = sum(has_score(columns, row) for row in games) >= max(1, len(teams))

    def is_a_title(row: Cells) -> bool:
        halves = [plain(cell) for cell in row]
        if len(row) != 2 or not all(halves) or teams.intersection(halves):
            return False
        # Two teams would not have just this one game, when the rest have played several.
        are_strangers = is_under_way and all(times[half] == 1 for half in halves)
        return are_strangers or any(map(_is_part_of_a_title, halves))

    return [
        (number, [", ".join(map(text_of, row))] if is_a_title(row) else row) for number, row in rows
    ]


def _is_part_of_a_title(text: str) -> bool:
    names_a_round = is_a_name(text) and without_its_round(text) != text
    return names_a_round or is_a_day(text) or text.count("(") != text.count(")")


def reason_to_skip(columns: Columns, row: Cells) -> str | None:
    is_alone = not any(map(text_of, row[:-1]))
    if not columns.index_of.keys() >= set(columns.layout.teams):
        return A_NOTE if is_alone else None
    teams = [plain(columns.cell(row, role)) for role in columns.layout.teams]
    if columns.layout is ONE_CELL and not looks_like_a_pairing(teams[0]):
        teams.append("")
    if any(team in _BYES for team in teams) and not has_score(columns, row):
        return "a bye"
    if any(map(_UNDECIDED.fullmatch, teams)) and not has_score(columns, row):
        return "its teams are not decided yet"
    is_header = teams[0] == plain(columns.label(columns.layout.teams[0])) and all(
        squeeze(cell_at(row, index)) == squeeze(columns.headings[index])
        for index in columns.index_of.values()
    )
    if is_header:
        return _THE_HEADINGS
    if all(teams):
        return None
    if _TOTALS & {squeeze(cell) for cell in row}:
        return _A_TOTAL
    # A line of text lands in the first column, whatever that column is for.
    is_a_note = len(row) == 1 or ((is_alone or not any(teams)) and not has_score(columns, row))
    return A_NOTE if is_a_note else None
