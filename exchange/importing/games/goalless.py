"""Tells a 0–0 draw from the 0–0 that some programs write for a game with no result."""

import re
from collections import defaultdict
from collections.abc import Sequence

from exchange.importing.cells.grids import NumberedRow, cell_at, rows_listed
from exchange.importing.games.remarks import overrules
from exchange.importing.games.rows import GameRow
from exchange.importing.mapping.columns import Columns
from exchange.importing.questions import Answer, Ask, Question, columns_choice
from exchange.importing.values import shapes
from exchange.importing.values.headings import IGNORED
from exchange.importing.values.text import means_not_played, plain, shown

_SAYS_DRAW = re.compile(r"[dtxnue]|draw\w*|tied?|remis|unentschieden|gelijk\w*|nul|empate|pareggio")
_A_WORD = re.compile(r"[^\W\d]{2}")


def without_unplayed_draws(
    columns: Columns, rows: Sequence[NumberedRow], games: Sequence[GameRow]
) -> list[GameRow]:
    goalless = {game.number for game in games if game.score == (0, 0) and not game.walkover}
    unplayed: set[int] = set()
    for index, heading in enumerate(columns.headings if goalless else ()):
        is_status = columns.role_at(index) == "status"
        says_nothing = shapes.is_harmless(heading) or index in columns.titles
        if is_status or (columns.is_unread(index) and not says_nothing):
            words = {number: plain(cell_at(row, index)) for number, row in rows}
            unplayed |= _marked_unplayed(columns, index, words, games, goalless - unplayed)
    return [game._replace(score=None) if game.number in unplayed else game for game in games]


def _marked_unplayed(
    columns: Columns,
    index: int,
    words: dict[int, str],
    games: Sequence[GameRow],
    goalless: set[int],
) -> set[int]:
    """The rows whose word in this column stands beside no other score."""
    by_outcome = defaultdict(list)
    for game in games:
        if game.score and game.score != (0, 0):
            home, away = game.score
            by_outcome[(home > away) - (home < away)].append(words[game.number])
    usual = set[str]().union(*by_outcome.values())
    odd = {n for n in goalless if words[n] not in usual and _A_WORD.search(words[n])}
    is_status = columns.role_at(index) == "status"
    # Elsewhere, "N/A" or "TBD" may be about a referee.
    sure = {n for n in odd if means_not_played(words[n]) and (is_status or len(words[n]) > 3)}
    unknown = sorted(
        n
        for n in odd - sure
        if not (
            shapes.SAYS_FINISHED.match(words[n])
            or _SAYS_DRAW.fullmatch(words[n])
            or means_not_played(words[n])
            or overrules(words[n])
        )
    )
    if columns.chosen.get(index) == "status":
        return sure | set(unknown)
    played = sum(map(len, by_outcome.values()))
    is_constant = len(usual) == 1 and "" not in usual and len(by_outcome) > 1
    tells_outcomes = (
        played > 1 and 0 in by_outcome and all(len(set(own)) == 1 for own in by_outcome.values())
    )
    # With as many words as games it may be a column of anything, such as a ground.
    repeats = len(usual) < played or len({words[n] for n in unknown}) < len(unknown)
    if unknown and (is_status or is_constant or (tells_outcomes and repeats and "" not in usual)):
        heading = columns.name_at(index)
        answers = [
            Answer("Still to play", columns_choice({index: "status"})),
            Answer("0–0 draws", columns_choice({index: IGNORED})),
        ]
        raise Question(
            f"Under “{heading}”, {shown(words[unknown[0]])} stands only beside 0–0:"
            f" {rows_listed(unknown)}.",
            f"Add columns=status:{heading} if they are still to play, or columns=ignored:{heading}"
            " if they are draws.",
            "columns",
            "columns_needed",
            Ask(f"goalless_{index}", "What are those games?", answers, answers[0]),
        )
    return sure
