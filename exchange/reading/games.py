"""Finds the table of games in a file and reads every row, or says what is wrong with which."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from config import limits
from config.errors import Invalid, Refusal, together
from config.text import counted, fold
from exchange.reading import cells, dates
from exchange.reading.cells import BadCell, text_of
from exchange.reading.columns import Columns, find_columns, squeeze
from exchange.reading.grids import Grid, NumberedRow, grids_of

ROWS_ABOVE_THE_HEADER = 50

T = TypeVar("T")


class GameRow(NamedTuple):
    number: int
    home: str
    away: str
    score: tuple[int, int] | None = None
    time: datetime | None = None
    round: int | None = None
    walkover: str | None = None


@dataclass(frozen=True)
class GamesFile:
    description: str
    columns: Columns
    rows: Sequence[GameRow]
    warnings: Sequence[str]


def read_games(file: bytes, date_order: str | None = None, sheet: str | None = None) -> GamesFile:
    grid, columns = _find_table(file, sheet)
    rows, width = [], len(columns.headings)
    for number, row in grid.rows:
        rows.append((number, _trimmed(row)))
        if len(rows) > limits.FILE_ROWS:
            raise Invalid(f"A file has at most {limits.FILE_ROWS:,} rows.", "file", "too_many_rows")
    warnings = [grid.warning] if grid.warning else []
    if not columns.has_scores:
        _check_no_score_is_missed(columns, rows)
        warnings.append("No column holds the full-time score, so every row is an unplayed fixture.")
    if wide := [number for number, row in rows if len(row) > width]:
        warnings.append(f"Cells beyond the last heading were ignored, first in row {wide[0]}.")

    reader = _RowReader(grid, columns)
    games = reader.read(rows, date_order)
    for reason, numbers in reader.skipped.items():
        listed = ", ".join(map(str, numbers[:10])) + ("…" if len(numbers) > 10 else "")
        warnings.append(f"Left out {counted(len(numbers), 'row')} as {reason}: {listed}.")
    return GamesFile(grid.description, columns, games, warnings)


def _trimmed(row: Sequence[Any]) -> Sequence[Any]:
    end = len(row)
    while row[end - 1] in (None, ""):
        end -= 1
    return row[:end]


def _find_table(file: bytes, sheet: str | None) -> tuple[Grid, Columns]:
    tables: list[tuple[Grid, Columns]] = []
    fault: Refusal | None = None
    for grid in grids_of(file):
        if sheet and grid.sheet and fold(grid.sheet) != fold(sheet):
            continue
        try:
            headers = (find_columns(*row) for row in islice(grid.rows, ROWS_ABOVE_THE_HEADER))
            columns = next(filter(None, headers), None)
        except Refusal as refusal:
            if grid.sheet:
                raise
            fault = fault or refusal  # It may be no fault under the right separator.
            continue
        if columns and grid.sheet is None:
            return grid, columns
        if columns:
            tables.append((grid, columns))
    if len(tables) > 1:
        names = ", ".join(f"“{grid.sheet}”" for grid, _ in tables[:10])
        raise Invalid(f"Several sheets hold games: {names}. Name one with sheet=.", "sheet")
    if not tables:
        where = f"No sheet named “{sheet}” has a row that" if sheet else "No row"
        detail = f"{where} names the two team columns. Head them “Home” and “Away”."
        raise fault or Invalid(detail, "file", "no_header")
    return tables[0]


def _check_no_score_is_missed(columns: Columns, rows: Sequence[NumberedRow]) -> None:
    for index in columns.unread():
        values = [row[index] for _, row in rows[:200] if index < len(row) and text_of(row[index])]
        if values and (
            columns.sounds_like_a_score(index) or all(map(cells.looks_like_a_score, values))
        ):
            detail = (
                f"Column {index + 1} (“{columns.headings[index]}”) may hold the results. Head it "
                "“Score”, or “Home score” or “Away score”, to have it read, or else remove it."
            )
            raise Invalid(detail, "file", "unknown_score_column")


class _RowReader:
    def __init__(self, grid: Grid, columns: Columns) -> None:
        self.epoch = grid.epoch
        self.columns = columns
        self._home_heading = columns.label("home").lower()
        self.skipped: dict[str, list[int]] = {}
        self.faults: list[Refusal] = []

    def read(self, rows: Sequence[NumberedRow], date_order: str | None) -> list[GameRow]:
        kept = []
        for number, row in rows:
            if reason := self._reason_to_skip(row):
                self.skipped.setdefault(reason, []).append(number)
            else:
                kept.append((number, row))
        if not kept:
            raise Invalid("The file has a header, but no game below it.", "file", "no_rows")
        if date_order is None and "date" in self.columns.index_of:
            column = ((number, self._cell(row, "date")) for number, row in kept)
            date_order = dates.settle_order(column, self.columns.label("date"))
        games = []
        for number, row in kept:
            games.append(self._game(number, row, date_order or "dmy"))
            if len(self.faults) >= limits.ERRORS_AT_ONCE:
                break
        if self.faults:
            raise together(self.faults)
        return games

    def _cell(self, row: Sequence[Any], role: str) -> Any:
        index = self.columns.index_of.get(role, len(row))
        return row[index] if index < len(row) else None

    def _reason_to_skip(self, row: Sequence[Any]) -> str | None:
        home, away, stage, status = (
            text_of(self._cell(row, role)).lower() for role in ("home", "away", "stage", "status")
        )
        if stage in ("playoff", "playoffs"):
            return "playoff games, which the bracket makes"
        if status == "void":
            return "void"
        scores = (text_of(self._cell(row, role)) for role in ("score", "home_score", "away_score"))
        has_score = any(character.isdigit() for score in scores for character in score)
        if "bye" in (home, away) and not has_score:
            return "byes"
        if home and away:
            return (
                "repeated headings" if home == self._home_heading and self._is_header(row) else None
            )
        if {"total", "totals", "sum"} & {squeeze(cell) for cell in row}:
            return "totals"
        # A line of text lands in the first column, whatever that column is for.
        is_note = len(row) == 1 or not (home or away or has_score)
        return "notes" if is_note else None

    def _is_header(self, row: Sequence[Any]) -> bool:
        return all(
            squeeze(self._cell(row, role)) == squeeze(self.columns.label(role))
            for role in self.columns.index_of
        )

    def _game(self, number: int, row: Sequence[Any], date_order: str) -> GameRow:
        def fault(role: str, reason: str) -> None:
            label = self.columns.label(role)
            detail = f"Row {number}, column “{label}”: {reason}"
            self.faults.append(Invalid(detail, f"rows.{number}.{label}"))

        def read(role: str, reader: Callable[[Any], T]) -> T | None:
            try:
                return reader(self._cell(row, role)) if role in self.columns.index_of else None
            except BadCell as error:
                fault(role, str(error))
                return None

        home, away = read("home", cells.read_name), read("away", cells.read_name)
        if home and away and fold(home) == fold(away):
            fault("away", f"{home} cannot play itself.")

        faults_before = len(self.faults)
        score = read("score", cells.read_score)
        ours, theirs = (read(role, cells.read_side_score) for role in ("home_score", "away_score"))
        if ours is not None and theirs is not None:
            score = (ours, theirs)
        elif (ours, theirs) != (None, None) and len(self.faults) == faults_before:
            missing = "home_score" if ours is None else "away_score"
            fault(missing, "only one side has a score. Give both, or neither for an unplayed game.")

        day = read("date", lambda cell: dates.read_date(cell, date_order, self.epoch))
        if day and (clock := read("time", dates.read_time)):
            day = datetime.combine(day.date(), clock, clock.tzinfo or day.tzinfo)
        round_, walkover = read("round", cells.read_round), read("walkover", cells.read_walkover)
        return GameRow(number, home or "", away or "", score, day, round_, walkover)
