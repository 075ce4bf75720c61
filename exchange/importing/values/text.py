"""Scores and names, as people write them. A cell that is not one raises `BadCell`."""

import re
import unicodedata
from datetime import date, time, timedelta
from functools import lru_cache
from typing import cast

from django.core.exceptions import ValidationError

from config import limits
from config.text import fold
from config.validators import clean_name
from exchange.importing.values.vocabulary import (
    CANCELLED,
    FORFEITED,
    POSTPONED,
    STILL_TO_PLAY,
    in_any_language,
)
from games.engine.records import WalkoverWinner

DASHES = "-‐‑‒–—―−"
# Stands for a formula that the workbook holds no value for.
UNCALCULATED = "#UNCALCULATED!"

_PAIR = re.compile(
    rf"(\d{{1,9}})\s*[{DASHES}:x]\s*(\d{{1,9}})"
    # Extra time, or the half-time score in brackets.
    rf"(?:\s*\(?(?:a\.?e\.?t\.?|ot)\)?)?(?:\s*\((ht:?\s*)?(\d{{1,9}})\s*[{DASHES}:]\s*(\d{{1,9}})\))?"
)
_SPREADSHEET_ERROR = re.compile(r"#[A-Z¡¿/0-9_]{2,20}[!?]|#N[/.]?[ABDV]|#{3,}|Err:\d{3}")
_EMPHASIS = re.compile(r"(\*{1,3}|__)([^*]+)\1")
_NUMBER = re.compile(r"\+?\d{1,20}(?:\.\d*|,0{1,2})?(?:[eE][+-]?\d{1,2})?")
_NOT_PLAYED = re.compile(
    rf"|[{DASHES}:?\s]+|p|p\s*[{DASHES}:]\s*p|pp|abandoned|x"
    rf"|tb[acd]|vs?\.?|n/?a|{'|'.join(STILL_TO_PLAY.values())}"
    rf"|({'|'.join(in_any_language(CANCELLED) + in_any_language(POSTPONED))})[a-z]*\.?"
)
_FORFEIT = re.compile(rf"({'|'.join(FORFEITED.values())})\.?")
# What Excel makes of 2-1 or 2:1, once it is saved as text again.
_EXCEL_DATE = re.compile(
    r"\d{1,2}[-. /]+[^\W\d]{3,9}\.?(?:[-. /]+\d{2,4})?|[^\W\d]{3,9}[-. /]+\d{1,4}"
    r"|\d{1,4}[-./]\d{1,2}[-./]\d{1,4}(?:[ t].*)?|\d+:\d\d:\d\d.*|\d{5}"
)


class BadCell(ValueError):
    pass


def text_of(cell: object) -> str:
    """For a cell that is read, not kept: full-width digits and odd spaces become plain."""
    text = "" if cell is None else unicodedata.normalize("NFKC", str(cell)[:200]).strip()
    return without_emphasis(text) if text.startswith("**") else text


def plain(cell: object) -> str:
    """To compare with the vocabulary: with no capitals and no accents."""
    return _plain(text_of(cell))


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_an_error(cell: object) -> bool:
    return isinstance(cell, str) and bool(_SPREADSHEET_ERROR.fullmatch(cell.strip()))


def check_has_a_value(cell: object) -> None:
    if cell == UNCALCULATED:
        raise BadCell("its formula has no stored value. Open the workbook, and save it again.")
    if is_an_error(cell):
        raise BadCell(f"{shown(cell)} is a spreadsheet's error. Mend the formula that gives it.")


def shown(cell: object, length: int = 40) -> str:
    return "“" + "".join(c for c in text_of(cell)[:length] if c.isprintable()) + "”"


def means_not_played(cell: object) -> bool:
    return bool(_NOT_PLAYED.fullmatch(plain(cell)))


def says_forfeit(cell: object) -> bool:
    return bool(_FORFEIT.fullmatch(plain(cell)))


def looks_like_a_score(cell: object) -> bool:
    return ":" not in text_of(cell) and bool(_PAIR.fullmatch(text_of(cell)))


def may_be_a_score(cell: object) -> bool:
    """With a colon it may also be a time."""
    return bool(_PAIR.fullmatch(text_of(cell)))


def without_emphasis(text: str) -> str:
    """A table that is copied from a chat or a forum may have "**Rovers**" for bold."""
    return found[2] if (found := _EMPHASIS.fullmatch(text.strip()[:300])) else text


def read_name(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    try:
        name = clean_name(without_emphasis("" if cell is None else str(cell)))
    except ValidationError as error:
        raise BadCell(error.messages[0]) from None
    if not name:
        raise BadCell("the team's name is missing.")
    if name in ("''", "〃", "”", "“") or ('"' in (name[0], name[-1]) and name.count('"') % 2):
        raise BadCell(f"{shown(cell)} has a stray quote or a ditto mark. Write the name out.")
    return name


def _refuse_a_date(cell: object, text: str) -> None:
    if isinstance(cell, date | time | timedelta) or _EXCEL_DATE.fullmatch(text):
        raise BadCell(
            f"{shown(cell)} is a date or a time: Excel turns a score such as 2-1 into one. Format "
            "the column as text and type the scores again, or give each side its own column."
        )


def _within_limit(score: int) -> int:
    if score > limits.SCORE:
        raise BadCell(f"a score is at most {limits.SCORE}, not {score}.")
    return score


def whole_number(text: str) -> int | None:
    value = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else 0.5
    return int(value) if value.is_integer() else None


def read_score(cell: object) -> tuple[int, int] | None:
    """Both scores from one cell, or None for a game that is not played."""
    text = text_of(cell).lower().removeprefix("'").removeprefix('="').removesuffix('"')
    if means_not_played(text):
        return None
    if pair := _PAIR.fullmatch(text):
        score = _within_limit(int(pair[1])), _within_limit(int(pair[2]))
        if pair[4] and (int(pair[4]) > score[0] or int(pair[5]) > score[1]):
            raise BadCell(
                f"in {shown(cell)} the brackets cannot be the half-time score. A league game has "
                "no shoot-out, so write only the score that counts."
            )
        return score
    _refuse_a_date(cell, text)
    raise BadCell(f"{shown(cell)} is not a score such as 2-1.")


def read_side_score(cell: object) -> int | None:
    text = text_of(cell).lower()
    if means_not_played(text):
        return None
    if (score := whole_number(text)) is not None:
        return _within_limit(score)
    if isinstance(cell, date | time | timedelta):
        _refuse_a_date(cell, text)
    raise BadCell(f"{shown(cell)} is not a whole number of goals or points.")


def read_walkover(cell: object) -> WalkoverWinner | None:
    winner = text_of(cell).lower()
    if winner in ("", "no", "false", "0"):
        return None
    if winner not in ("home", "away", "neither"):
        raise BadCell(f"a walkover goes to home, away or neither, not {shown(cell)}.")
    return cast(WalkoverWinner, winner)
