"""Reads the games in a file. Each row becomes a game, is left out with a reason, or is an error."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from config import limits
from config.errors import Invalid
from config.text import fold
from exchange.importing.cells.grids import rows_listed
from exchange.importing.choices import Choices
from exchange.importing.games import warnings as doubts
from exchange.importing.games.competitions import check_one_competition
from exchange.importing.games.days import days_written_once, with_days
from exchange.importing.games.periods import (
    are_seasons_unclear,
    check_is_one_period,
    in_seasons,
    only_between,
)
from exchange.importing.games.remarks import remarks_in
from exchange.importing.games.row_reader import date_order_of, read_rows
from exchange.importing.games.rows import Findings, GameRow, LeftOut
from exchange.importing.games.rulings import as_ruled, check_remarks, read_rulings
from exchange.importing.games.selection import Selection
from exchange.importing.mapping.cross_table import read_cross_table
from exchange.importing.mapping.kinds import Column, columns_of
from exchange.importing.mapping.squad_headings import check_is_no_squad
from exchange.importing.mapping.table import Table
from exchange.importing.values.headings import IGNORED

REASONS_TOLD = 10
_COUNTED_NAME = re.compile(r"(.+?) ?\((\d{1,3})\)")


@dataclass(frozen=True)
class GamesFile:
    description: str
    columns: Sequence[Column]
    rows: Sequence[GameRow]
    left_out: Sequence[LeftOut]
    # The stages and rounds that are left out unless they are kept.
    other_labels: Sequence[str]
    warnings: Sequence[str]
    not_chosen: int = 0
    # Rows that are left out only because an earlier one says the same.
    repeats: Sequence[GameRow] = ()

    @property
    def all_warnings(self) -> list[str]:
        return [*self.warnings, *_reasons_told(self.left_out)]

    def with_its_repeats(self) -> "GamesFile":
        """For open play, where two teams can play to the same score twice in a day."""
        numbers = {row.number for row in self.repeats}
        return replace(
            self,
            rows=sorted([*self.rows, *self.repeats], key=lambda row: row.number),
            left_out=[entry for entry in self.left_out if entry.row not in numbers],
            repeats=(),
        )

    def with_teams_read_as(self, names: Mapping[str, str]) -> "GamesFile":
        """`names` gives the right name for each misspelt one."""
        right = {fold(spelling): name for spelling, name in names.items()}

        def corrected(row: GameRow) -> GameRow:
            home, away = (right.get(fold(name), name) for name in (row.home, row.away))
            if fold(home) == fold(away):
                raise Invalid(f"In row {row.number}, {home} would play itself.", "file")
            return row._replace(home=home, away=away)

        rows, repeats = list(map(corrected, self.rows)), list(map(corrected, self.repeats))
        return replace(self, rows=rows, repeats=repeats)


class NoGames(Invalid):
    default_code = "no_rows"

    def __init__(self, reasons: Sequence[str], other_labels: Sequence[str]) -> None:
        start = " ".join(["The file has a header, but no game below it.", *reasons[:3]])
        advice = f" To count them, add keep={other_labels[0]}." if other_labels else ""
        super().__init__(start + advice, "file", on_page=start)
        self.other_labels = other_labels


def games_in(
    table: Table, choices: Choices, warnings: Sequence[str] = (), may_be_seasons: bool = False
) -> GamesFile:
    """With `may_be_seasons`, each game gets the name of its season."""
    sheet, rulings = table.sheet, read_rulings(choices.count_as)
    findings = Findings(list(sheet.left_out), [*sheet.grid.warnings, *warnings])
    other_labels: list[str] = []
    table.check_has_no_games_above()
    if table.cross_table:
        if choices.where or rulings:
            attr = "where" if choices.where else "count_as"
            raise Invalid("A grid of results has no rows to choose from.", attr)
        games = read_cross_table(table.cross_table, table.columns.headings, table.rows, findings)
        findings.raise_faults()
    elif table.columns.problem:
        check_is_no_squad(table.header[1])
        raise table.columns.problem
    else:
        chosen = Selection(table, choices, findings, may_be_seasons)
        other_labels = list(chosen.other_labels)
        games = _without_repeats(_read_chosen(table, chosen, choices, findings), findings)
        remarks = list(remarks_in(table.columns, chosen.rows))
        check_remarks(table, games, remarks, rulings, findings)
        games = [as_ruled(game, rulings) for game in games]
        findings.warnings += [
            *doubts.about_columns(table, games),
            *doubts.about_remarks(remarks, rulings),
        ]
        if sheet.is_a_list:
            findings.warnings += doubts.about_a_list(games)
    left_out = sorted(findings.left_out)
    if not games:
        raise NoGames(_reasons_told(left_out), other_labels)
    columns = [
        column
        for column in columns_of(table)
        if column.heading or column.read_as != IGNORED or column.values
    ]
    return GamesFile(
        sheet.grid.description,
        columns,
        games,
        left_out,
        other_labels,
        findings.warnings,
        findings.not_chosen,
        [as_ruled(game, rulings) for game in findings.repeats],
    )


def _read_chosen(
    table: Table, chosen: Selection, choices: Choices, findings: Findings
) -> list[GameRow]:
    date_order = date_order_of(table.columns, chosen.rows, choices)
    parts = chosen.by_season()
    if len(parts) > limits.SEASONS_IN_LEAGUE:
        raise Invalid(f"A league has at most {limits.SEASONS_IN_LEAGUE} seasons.", "file")
    if choices.year and len(parts) > 1:
        raise Invalid("One year cannot stand for several seasons. Give each date its own.", "year")
    games, days = [], days_written_once(table)
    for season, rows in parts.items():
        dated = with_days(table.columns, rows, days, findings)
        own = read_rows(table, dated, date_order, choices.year, findings)
        games += [game._replace(season=season) for game in own] if season else own
    games = _without_full_stops(games)
    if choices.dates:
        games = only_between(games, choices.dates, findings)
    if chosen.may_be_seasons and games and are_seasons_unclear(table, games, choices.seasons):
        games = in_seasons(table, games, choices.seasons)
    cells = dict(chosen.rows)
    for own in by_season(games).values():
        rows = [(game.number, cells[game.number]) for game in own]
        check_one_competition(table, rows, own, chosen.wanted, choices.keep)
        if not (choices.dates or chosen.may_be_seasons):
            check_is_one_period(own)
    return games


def by_season(games: Sequence[GameRow]) -> dict[str, list[GameRow]]:
    seasons = defaultdict(list)
    for game in games:
        seasons[game.season].append(game)
    return seasons


def _without_full_stops(games: list[GameRow]) -> list[GameRow]:
    """A stray "Rovers." is Rovers, if the file has that too."""
    names = {fold(name): name for name in dict.fromkeys(n for game in games for n in game[1:3])}
    right = {key: names[key[:-1]] for key in names if key.endswith(".") and key[:-1] in names}
    for place, game in enumerate(games if right else ()):
        home, away = (right.get(fold(name), name) for name in game[1:3])
        if fold(home) != fold(away):
            games[place] = game._replace(home=home, away=away)
    return games


def _without_repeats(games: Sequence[GameRow], findings: Findings) -> list[GameRow]:
    """With no date and no round, the same row again may be the teams' next meeting."""
    first_seen: dict[object, int] = {}
    once = []
    for game in games:
        first = first_seen.setdefault(game[1:], game.number)
        if first != game.number and (game.time or game.round):
            findings.leave_out_repeat(game.number, first, "is the same game")
            findings.repeats.append(game)
        else:
            once.append(game)
    return once


def _reasons_told(left_out: Sequence[LeftOut]) -> list[str]:
    rows = defaultdict(list)
    for number, reason in left_out:
        rows[re.sub(r"^row \d+", "another row", reason)].append(number)
    told = [
        f"Left out, {rows_listed(numbers)}: {reason}."
        for reason, numbers in list(rows.items())[:REASONS_TOLD]
    ]
    rest = [number for numbers in list(rows.values())[REASONS_TOLD:] for number in numbers]
    return [*told, f"Left out for other reasons: {rows_listed(rest)}."] if rest else told


def without_game_counts(file: GamesFile, known_teams: Collection[str]) -> GamesFile:
    """Some files write "Rovers (12)" for Rovers' twelfth game. Every name then has a number, and
    hardly any comes twice. Two teams that are really named so play on, or meet, or play at once."""
    names = [name for game in file.rows for name in (game.home, game.away)]
    parts = {name: _COUNTED_NAME.fullmatch(name) for name in names}
    bases = {name: found[1] for name, found in parts.items() if found}
    if (
        len(bases) < len(parts)
        or len(parts) < 0.9 * len(names)
        or any(fold(n) in known_teams for n in parts)
    ):
        return file
    rows = [game._replace(home=bases[game.home], away=bases[game.away]) for game in file.rows]
    slots = [
        (team, game.round, game.time)
        for game in rows
        if game.round or game.time
        for team in game[1:3]
    ]
    counts = {found[2] for found in parts.values() if found}
    if (
        any(fold(game.home) == fold(game.away) for game in rows)
        or len(set(slots)) < len(slots)
        or (len(set(bases.values())) == len(bases) and len(counts) > 1)
    ):
        return file
    warning = f"The number after each name, as in “{names[0]}”, was taken for a count of games."
    return replace(file, rows=rows, warnings=[*file.warnings, warning])
