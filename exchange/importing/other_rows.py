"""Tells the rows that are no game at all: titles, notes, totals, byes and the headings again."""

import re

from exchange.importing.cells import plain, text_of
from exchange.importing.columns import Columns
from exchange.importing.grids import Cells, cell_at
from exchange.importing.headings import squeeze
from exchange.importing.layouts import ONE_CELL, looks_like_a_pairing
from exchange.importing.shapes import OUTCOME_OR_WEEKDAY, is_a_day
from exchange.importing.vocabulary import UNDECIDED_TEAM

A_NOTE = "a note"
_TOTALS = {"total", "totals", "sum", "summe", "gesamt", "totaal", "totale"}
_BYES = ("bye", "spielfrei", "descansa", "exempt", "riposa", "folga")
_UNDECIDED = re.compile("|".join(UNDECIDED_TEAM.values()))


def line_of(row: Cells) -> str:
    return " ".join(" ".join(map(text_of, row)).split())[:200]


def has_score(columns: Columns, row: Cells) -> bool:
    scores = (text_of(columns.cell(row, role)) for role in ("score", *columns.layout.scores))
    return any(character.isdigit() for score in scores for character in score)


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
        return "the headings again"
    if all(teams):
        # A title such as "Saturday, 16 January" is split at its comma.
        is_a_date = (
            OUTCOME_OR_WEEKDAY.fullmatch(plain(row[0]))
            and len(row) == 2
            and is_a_day(plain(row[1]))
        )
        return A_NOTE if is_a_date else None
    if _TOTALS & {squeeze(cell) for cell in row}:
        return "a total"
    # A line of text lands in the first column, whatever that column is for.
    is_a_note = len(row) == 1 or ((is_alone or not any(teams)) and not has_score(columns, row))
    return A_NOTE if is_a_note else None
