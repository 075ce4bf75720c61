"""Reads each chosen row as a game, or says what is wrong with which cell."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache, partial
from typing import TypeVar

from config.text import fold
from exchange.importing.cells.grids import Cells, NumberedRow, cell_at, rows_listed
from exchange.importing.choices import Choices
from exchange.importing.games.goalless import without_unplayed_draws
from exchange.importing.games.remarks import CALLED_OFF, overrules
from exchange.importing.games.rows import Findings, GameRow
from exchange.importing.games.years import with_years
from exchange.importing.mapping.columns import Columns
from exchange.importing.mapping.table import Table
from exchange.importing.values import clocks, dates
from exchange.importing.values.labels import read_round
from exchange.importing.values.layouts import (
    ONE_CELL,
    TEAM_AND_OPPONENT,
    WINNER_AND_LOSER,
    read_pairing,
    read_venue,
)
from exchange.importing.values.text import (
    BadCell,
    looks_like_a_score,
    plain,
    read_name,
    read_score,
    read_side_score,
    read_walkover,
    says_forfeit,
    shown,
    text_of,
)
from games.engine.records import WalkoverWinner

_MARGINS = {"w": 1, "d": 0, "t": 0, "l": -1}

T = TypeVar("T")
Score = tuple[int, int] | None


def date_order_of(columns: Columns, rows: Sequence[NumberedRow], choices: Choices) -> str:
    if choices.date_order or "date" not in columns.index_of:
        return choices.date_order or "dmy"
    column = ((number, columns.cell(row, "date")) for number, row in rows)
    return dates.settle_order(column, columns.label("date"))


def read_rows(
    table: Table, rows: Sequence[NumberedRow], date_order: str, year: int | None, findings: Findings
) -> list[GameRow]:
    reader = _RowReader(table, rows, date_order, year, findings)
    games = [reader.game(number, row) for number, row in rows]
    findings.raise_faults()
    games = without_unplayed_draws(table.columns, rows, games)
    if table.columns.layout is TEAM_AND_OPPONENT:
        return _each_game_once(games, reader, findings)
    return games


class _RowReader:
    def __init__(
        self,
        table: Table,
        rows: Sequence[NumberedRow],
        date_order: str,
        year: int | None,
        findings: Findings,
    ) -> None:
        columns = self.columns = table.columns
        self.findings, self.layout = findings, columns.layout
        read_date = partial(dates.read_date, order=date_order, epoch=table.sheet.grid.epoch)
        self._date = with_years(columns, rows, year, read_date)
        # Rows share one copy of each name and score, which keeps a long file small.
        self._name = lru_cache(typed=True, maxsize=1024)(read_name)
        self._score = lru_cache(typed=True, maxsize=1024)(read_score)
        self._overrules = lru_cache(maxsize=1024)(lambda cell: overrules(plain(cell)))
        self._round = lru_cache(typed=True, maxsize=1024)(read_round)
        self._has_dashed_scores = any(
            looks_like_a_score(columns.cell(row, "score")) for _, row in rows
        )
        # The numbers of the rows whose first team was away.
        self.listed_by_away: set[int] = set()
        ignored = filter(columns.is_unread, range(len(columns.headings)))
        # Of W, D and L, which tells whose score is first.
        self._outcomes = next(
            (
                i
                for i in ignored
                if self.layout is TEAM_AND_OPPONENT
                and {plain(cell_at(row, i)) for _, row in rows[:50]} - {""} <= _MARGINS.keys()
            ),
            None,
        )
        self._blank_is_home = any(columns.cell(row, "venue") == "@" for _, row in rows)

    def _read(self, role: str, reader: Callable[[object], T]) -> T | None:
        if role not in self.columns.index_of:
            return None
        cell = self.columns.cell(self._row, role)
        return self.findings.read(self._number, self.columns.label(role), cell, reader)

    def _fault(self, role: str, reason: str) -> None:
        self.findings.fault(self._number, self.columns.label(role), reason)

    def game(self, number: int, row: Cells) -> GameRow:
        self._number, self._row, self._has_host = number, row, True
        first, second, score, first_is_away = self._teams_and_score()
        if first and fold(first) == fold(second):
            self._fault(self.layout.teams[-1], f"{first} cannot play itself.")
        if self.layout is WINNER_AND_LOSER and score and score[0] < score[1]:
            self._fault("winner", f"the winner has the lower score, {score[0]}–{score[1]}.")
        said = _MARGINS.get(plain(cell_at(row, self._outcomes)))
        if score and said not in (None, (score[0] > score[1]) - (score[0] < score[1])):
            reason = (
                f"it does not fit {score[0]}–{score[1]}. "
                "The row's own team must have the first score."
            )
            self.findings.fault(number, self.columns.name_at(self._outcomes or 0), reason)
        status = plain(self.columns.cell(row, "status"))
        if status.startswith("abandon") or (score == (0, 0) and CALLED_OFF.match(status)):
            score = None
        for name in (first, second):
            if "(" in name and overrules(plain(name.partition("(")[2])):
                reason = f"{shown(name)} has a remark. Move it to a column of notes."
                self._fault(self.layout.teams[0], reason)
        if first_is_away:
            first, second, score = second, first, score and (score[1], score[0])
            self.listed_by_away.add(number)
        # A game that is still to play may have a word such as "later" for its date.
        has_a_date = score or re.search(r"[\d#]", text_of(self.columns.cell(row, "date")))
        day = self._read("date", self._date) if has_a_date else None
        if day and (clock := self._read("time", clocks.read_time)):
            day = datetime.combine(day.date(), clock, clock.tzinfo or day.tzinfo)
        for role in ("stage", "season", "status"):
            self._read(role, text_of)
        walkover = self._read("walkover", read_walkover) or self._forfeit(first_is_away)
        return GameRow(
            *(number, first, second, score, day),
            self._read("round", self._round),
            walkover,
            self._read("group", lambda cell: self._name(cell) if text_of(cell) else None),
            self._has_host,
        )

    def _sides_that_forfeit(self) -> list[bool]:
        return [says_forfeit(self.columns.cell(self._row, role)) for role in self.layout.scores]

    def _forfeit(self, first_is_away: bool) -> WalkoverWinner | None:
        sides = self._sides_that_forfeit()
        home, away = sides[::-1] if first_is_away and self.layout is not ONE_CELL else sides
        return "neither" if home and away else "away" if home else "home" if away else None

    def _teams_and_score(self) -> tuple[str, str, Score, bool]:
        if self.layout is ONE_CELL:
            return self._read("teams", self._one_cell) or ("", "", None, False)
        first, second = (self._read(role, self._name) or "" for role in self.layout.teams)
        venue = self._read("venue", read_venue)
        if self.layout.has_venue and (venue == "neutral" or not (venue or self._blank_is_home)):
            self._has_host = False
        return first, second, self._scores(), venue == "away"

    def _one_cell(self, cell: object) -> tuple[str, str, Score, bool]:
        pairing, score = read_pairing(cell), self._scores()
        inside = self._score(pairing.score)
        if inside and score and inside != score:
            raise BadCell(f"{shown(cell)} has another score than the rest of its row.")
        if pairing.first_is_away and score and "score" in self.columns.index_of:
            raise BadCell(
                f"{shown(cell)} names the away team first, "
                "so it is unclear whose score is first. "
                "Give each side's score a column of its own."
            )
        if pairing.first_is_away and score:
            score = score[1], score[0]
        return (
            self._name(pairing.first),
            self._name(pairing.second),
            score or inside,
            pairing.first_is_away,
        )

    def _scores(self) -> Score:
        if "score" in self.columns.index_of:
            written = self.columns.cell(self._row, "score")
            if self._has_dashed_scores and clocks.looks_like_a_time(written):
                self._fault(
                    "score",
                    f"{shown(written)} may be a time. Clear it, or write it with a dash.",
                )
            if self._overrules(written):
                return self._read("score", lambda cell: self._score(_pair_in(text_of(cell))))
            return self._read("score", self._score)
        sides = (self.columns.cell(self._row, role) for role in self.layout.scores)
        if any(self._overrules(cell) and not re.search(r"\d", str(cell)) for cell in sides):
            return None
        faults_before = len(self.findings.faults)
        ours, theirs = (self._read(role, read_side_score) for role in self.layout.scores)
        if ours is not None and theirs is not None:
            return ours, theirs
        if (ours, theirs) != (None, None) and len(self.findings.faults) == faults_before:
            missing = self.layout.scores[ours is not None]
            self._fault(
                missing, "only one side has a score. Give both, or neither for an unplayed game."
            )
        return None


def _pair_in(text: str) -> str:
    """The score in a cell such as "3-0 (awarded)", if it has one."""
    return found[0] if (found := re.search(r"\d.*\d|\d", text)) else ""


def _each_game_once(
    games: Sequence[GameRow], reader: _RowReader, findings: Findings
) -> list[GameRow]:
    """A file with a row for each team lists a game twice, once from each side."""
    waiting: defaultdict[tuple[object, ...], deque[GameRow]] = defaultdict(deque)
    once = []
    for game in games:
        teams = list(game.team_keys)
        if game.number in reader.listed_by_away:
            teams.reverse()
        host = fold(game.home) if game.has_host else None
        day = game.time and game.time.date()
        # Each team may count its own rounds, so a date comes first.
        when = day or game.round
        if twins := waiting[teams[1], teams[0], when, None if day else host]:
            twin = twins.popleft()
            is_turned = fold(twin.home) != fold(game.home)
            if twin.score != (game.score[::-1] if game.score and is_turned else game.score):
                findings.fault(
                    game.number,
                    reader.columns.label("team"),
                    f"row {twin.number} has another score for this game.",
                )
            how = "has the same game, from the other side"
            findings.leave_out_repeat(game.number, twin.number, how)
        else:
            waiting[teams[0], teams[1], when, None if day else host].append(game)
            once.append(game)
    findings.raise_faults()
    lone = sorted(game.number for queue in waiting.values() for game in queue)
    has_both_sides = not {key[:2] for key in waiting if waiting[key]}.isdisjoint(
        key[1::-1] for key in waiting if waiting[key]
    )
    if lone and (len(lone) < len(once) or has_both_sides):
        findings.warnings.append(
            "Listed for only one of its teams, and counted as a game of its own: "
            f"{rows_listed(lone)}."
        )
    return once
