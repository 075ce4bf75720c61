"""What a file says about a game besides its score, and whether that may overrule the score."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from config import limits
from exchange.importing.cells.grids import NumberedRow, cell_at
from exchange.importing.games.rows import GameRow
from exchange.importing.mapping.columns import Columns
from exchange.importing.values.headings import IGNORED
from exchange.importing.values.shapes import OUTCOME_OR_WEEKDAY, SAYS_FINISHED, is_harmless
from exchange.importing.values.text import DASHES, means_not_played, plain, text_of
from exchange.importing.values.vocabulary import (
    AWARDED,
    CANCELLED,
    FORFEITED,
    POSTPONED,
    SCORE_STANDS,
    STILL_TO_PLAY,
    VOIDED,
    in_any_language,
)

SAYS_CANCELLED = re.compile(rf"\b({'|'.join(in_any_language(CANCELLED))})")
CALLED_OFF = re.compile(
    "|".join(["abandon", "p-p", *in_any_language(CANCELLED), *in_any_language(POSTPONED)])
)
_AWARDED = re.compile(rf"\b({'|'.join(AWARDED.values())})(?!\w)")
_FORFEITED = re.compile(rf"\b({'|'.join(FORFEITED.values())})\b")
_VOIDED = re.compile(rf"\b({'|'.join(VOIDED.values())})|{SAYS_CANCELLED.pattern}")
_SCORE_STANDS = re.compile(rf"\b({'|'.join(SCORE_STANDS.values())})")
_NOT_PLAYED = re.compile(
    rf"\b({'|'.join([*in_any_language(POSTPONED), *STILL_TO_PLAY.values()])})(?!.* (from|for)\b)"
)
# A penalty is awarded and a goal cancelled, and "FF" and "default" are also plain words.
_OF_SOMETHING_ELSE = re.compile(
    r"\b(penalty|kick|corner|goal|points?|mvp|of the match) (\w+ )?(awarded|cancel)"
    r"|(?<=\w )ff\b|(?<!by )\bdefault\b"
)
_NAMES_NO_SIDE = re.compile(r"\b(match|game|result|score|by|win)\b|[\W\d]")
_TO_NIL = re.compile(
    rf"(?<![\d.:/-])(?:([2-5]) ?[{DASHES}:] ?0|0 ?[{DASHES}:] ?([2-5]))(?![\d:/-])"
)
_A_TICK = re.compile(r"x|1|y|yes|true|ja|oui|si|sim|home|away")
_NO_TICK = re.compile(rf"0(\.0)?|f(alse)?|n[oe]?\w{{0,2}}|n/a|[{DASHES}]*")
_A_WORD = re.compile(r"[^\W\d]")
_WALKOVER_SCORE = [0, 3]


class Remark(NamedTuple):
    row: int
    text: str
    # `notes`, `status`, `score`, `title` or `ignored`.
    role: str
    column: int | None = None
    # Whether it is a word that few rows have, in a column that is otherwise of one word or empty.
    is_odd: bool = False


def overrules(words: str) -> bool:
    words = _OF_SOMETHING_ELSE.sub("", words)
    return any(says.search(words) for says in (_AWARDED, _FORFEITED, _VOIDED))


def remarks_in(columns: Columns, rows: Sequence[NumberedRow]) -> Iterator[Remark]:
    for index, heading in enumerate(columns.headings):
        role = "score" if columns.role_at(index).endswith("score") else columns.role_at(index)
        is_unknown = columns.is_unread(index) and not is_harmless(heading)
        if is_unknown or role in ("notes", "status", "score"):
            kind = "title" if index in columns.titles else role
            yield from _remarks_under(index, heading, kind, rows)
    for number, row in rows:
        for cell in row[len(columns.headings) :]:
            if isinstance(cell, str) and _A_WORD.search(cell):
                yield Remark(number, text_of(cell), IGNORED)


def _remarks_under(
    index: int, heading: str, role: str, rows: Sequence[NumberedRow]
) -> Iterator[Remark]:
    counts = Counter(cell_at(row, index) or "" for _, row in rows)
    usual, most = max(counts.items(), key=lambda own: own[1], default=("", 0))
    is_steady = role == "status" or (
        role in (IGNORED, "notes") and most >= len(rows) * (0.9 if usual else 0.6)
    )
    is_a_tick_box = role == IGNORED and overrules(plain(heading).replace("_", " "))
    remarks = {}
    for cell in counts:
        text, words = text_of(cell), plain(cell)
        if is_a_tick_box and (
            _A_TICK.fullmatch(words) or (cell != usual and not _NO_TICK.fullmatch(words))
        ):
            remarks[cell] = f"{heading}: {text}", False
        elif isinstance(cell, str) and _A_WORD.search(text):
            is_odd = (
                is_steady
                and (cell != usual or (most == 1 and role == "status"))
                and not _is_a_plain_status(words)
            )
            if role in ("notes", "status") or is_odd or overrules(words):
                remarks[cell] = text, is_odd
    for number, row in rows if remarks else ():
        if remark := remarks.get(cell_at(row, index) or ""):
            yield Remark(number, remark[0], role, index, remark[1])


def _is_a_plain_status(words: str) -> bool:
    return bool(
        len(words) < 2
        or SAYS_FINISHED.match(words)
        or means_not_played(words)
        or _SCORE_STANDS.search(words)
        or OUTCOME_OR_WEEKDAY.fullmatch(words)
    )


def may_change(game: GameRow, remark: Remark, played_as: str) -> bool:
    """`played_as` is the status that most games with a score have."""
    words = plain(remark.text)
    named = [plain(team) for team in (game.home, game.away)]
    # A team's own name says nothing, though it be "Void FC".
    rest, names = words, set()
    for team in sorted(named, key=len, reverse=True):
        rest, times = _as_words(team).subn(" ", rest)
        names |= {team} if times else set()
    rest = _OF_SOMETHING_ELSE.sub("", rest)
    is_given_away = bool(_AWARDED.search(rest) or _FORFEITED.search(rest))
    if game.score is None:
        return is_given_away
    # With any other score, "postponed" tells how the game came to its date.
    if (game.score == (0, 0) and _NOT_PLAYED.search(rest)) or (
        CALLED_OFF.match(rest) and means_not_played(rest)
    ):
        return True
    said = [(int(a or 0), int(b or 0)) for a, b in _TO_NIL.findall(rest)]
    is_a_note = (remark.is_odd or remark.role == "notes") and not _SCORE_STANDS.search(rest)
    if _VOIDED.search(rest) or (
        is_a_note and any(_is_another(own, game.score, names) for own in said)
    ):
        return True
    is_a_walkovers = sorted(game.score) in (_WALKOVER_SCORE, *map(sorted, said))
    if is_given_away:
        winner, loser = named if game.score[0] > game.score[1] else named[::-1]
        fits = {loser} if _FORFEITED.search(rest) and " to " not in rest else {winner}
        is_bare = not _NAMES_NO_SIDE.sub("", _FORFEITED.sub("", _AWARDED.sub("", rest)))
        return not (is_a_walkovers and (names == fits or (is_bare and not names)))
    if remark.role != "status":
        return False
    is_unknown = words != played_as and not _is_a_plain_status(words) and not is_a_walkovers
    return is_unknown or bool(CALLED_OFF.match(words))


def likely_ruling(game: GameRow, remark: Remark) -> str:
    """Empty if the remark does not say."""
    words = plain(remark.text)
    if "stand" in words:
        return "written"
    if _VOIDED.search(words) or _NOT_PLAYED.search(words):
        return "unplayed"
    for team, side, other in ((game.home, "home", "away"), (game.away, "away", "home")):
        name = re.escape(plain(team))
        if re.search(rf" to {name}(?!\w)", words):
            return side
        if re.search(rf"(?<!\w)({name} forfeit|forfeited by {name}(?!\w))", words):
            return other
    return ""


@lru_cache(maxsize=2 * limits.TEAMS_IN_SEASON)
def _as_words(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")


def _is_another(said: tuple[int, int], score: tuple[int, int], names: set[str]) -> bool:
    """Whether the game never stood at that score. Only a walkover's is sure to have home first."""
    orders = [said] if sorted(said) == _WALKOVER_SCORE and not names else [said, said[::-1]]
    return not any(home <= score[0] and away <= score[1] for home, away in orders)
