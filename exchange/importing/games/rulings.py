"""Asks how a game counts when a remark may overrule its score, and applies the answer."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import cast

from config import limits
from config.errors import Invalid
from exchange.importing.cells.grids import rows_listed
from exchange.importing.choices import Choices
from exchange.importing.games.remarks import Remark, likely_ruling, may_change, overrules
from exchange.importing.games.rows import Findings, GameRow
from exchange.importing.mapping.other_rows import A_NOTE, line_of
from exchange.importing.mapping.table import Table
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values.headings import IGNORED
from exchange.importing.values.text import plain, shown
from games.engine.records import WalkoverWinner

WAYS_TO_COUNT = {
    "written": "It is written",
    "home": "A walkover to the home team",
    "away": "A walkover to the away team",
    "neither": "A loss for both",
    "unplayed": "No result",
}

# One of the ways to count, by the number of the row.
Rulings = Mapping[int, str]


def read_rulings(texts: Sequence[str]) -> Rulings:
    """From texts such as `7:home`."""
    rulings = {}
    for text in texts:
        number, _, way = text.partition(":")
        if not re.fullmatch(r"[0-9]{1,7}", number) or way not in WAYS_TO_COUNT:
            ways = ", ".join(WAYS_TO_COUNT)
            raise Invalid(f"{shown(text)} is not ROW:WAY, with one of: {ways}.", "count_as")
        rulings[int(number)] = way
    return rulings


def check_remarks(
    table: Table,
    games: Sequence[GameRow],
    remarks: Sequence[Remark],
    rulings: Rulings,
    findings: Findings,
) -> None:
    by_row = {game.number: game for game in games}
    if strays := sorted(rulings.keys() - (number for number, _ in table.rows)):
        raise Invalid(f"The file's table has no {rows_listed(strays)}.", "count_as")
    said = {remark.row: plain(remark.text) for remark in remarks if remark.role == "status"}
    statuses = Counter(said.get(game.number, "") for game in games if game.score)
    played_as = max(statuses, key=statuses.__getitem__, default="")
    doubts: dict[int, Remark] = {}
    for remark in (*remarks, *_footnotes(table, games, findings)):
        game = by_row.get(findings.same_as.get(remark.row, remark.row))
        is_open = game and not game.walkover and game.number not in rulings
        if game and is_open and may_change(game, remark, played_as):
            doubts.setdefault(game.number, remark)
    if doubts:
        raise _question(table, [(by_row[number], doubts[number]) for number in sorted(doubts)])


def _footnotes(table: Table, games: Sequence[GameRow], findings: Findings) -> Iterator[Remark]:
    """A line of its own is about the games whose teams it names, or else about the one above."""
    notes = {number for number, reason in findings.left_out if reason == A_NOTE}
    lines = ((number, line_of(row)) for number, row in table.rows if number in notes)
    # A key, such as "w/o = walkover", is about no game.
    found = ((n, text) for n, text in lines if overrules(plain(text)) and "=" not in text)
    teams = {team: plain(team) for game in games if notes for team in game[1:3]}
    for number, text in islice(found, limits.ERRORS_AT_ONCE):
        words = plain(text)
        named = {team for team, own in teams.items() if own in words}
        about = [game.number for game in games if game.home in named and game.away in named]
        yield from (Remark(row, text, IGNORED) for row in about or [number - 1])


def _question(table: Table, doubts: Sequence[tuple[GameRow, Remark]]) -> Question:
    game, remark = doubts[0]
    doubt = f"Row {game.number} is marked {shown(remark.text, 80)}, which may change its result."
    if doubts[1:]:
        doubt += (
            f" There are such marks on {rows_listed([own.number for own, _ in doubts[1:]])} too."
        )
    how = (
        f"Say how each counts, as with count_as={game.number}:written for the row as it stands."
        " In place of written, home, away or neither gives a walkover, and unplayed no result."
    )
    if remark.column is not None and remark.role != "score":
        how += f" To heed none, add columns=ignored:{table.columns.address_of(remark.column)}."
    asks = (_ask(*own) for own in doubts[: limits.ERRORS_AT_ONCE])
    return Question(doubt, how, "count_as", "columns_needed", *asks)


def _ask(game: GameRow, remark: Remark) -> Ask:
    ways = WAYS_TO_COUNT | {
        "home": f"A walkover to {game.home}",
        "away": f"A walkover to {game.away}",
    }
    if game.score:
        ways["written"] = "{}–{}, as it is written".format(*game.score)
    else:
        del ways["written"]
    answers = {
        way: Answer(label, Choices(count_as=[f"{game.number}:{way}"]))
        for way, label in ways.items()
    }
    return Ask(
        f"count_as_{game.number}",
        f"{game.home} v {game.away}, in row {game.number}: {shown(remark.text, 80)}."
        " How does it count?",
        list(answers.values()),
        answers.get(likely_ruling(game, remark)),
    )


def as_ruled(game: GameRow, rulings: Rulings) -> GameRow:
    way = rulings.get(game.number, "written")
    if way == "written":
        return game
    walkover = None if way == "unplayed" else cast(WalkoverWinner, way)
    return game._replace(score=None, walkover=walkover)
