"""Users' text: what a name or a note may hold, and when two names are the same."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from django.core.exceptions import ValidationError

from config import limits

# No page, workbook or database can hold these.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ACCENTS = "".join(map(chr, range(0x300, 0x370)))
# Unicode takes none of these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o"}
    | {"’": "'"}
    | dict.fromkeys(_ACCENTS, "")
)

# Normalising a run of accents takes quadratic time. No name is this long, even decomposed.
_LONGEST_NORMALISED = 4 * limits.NAME_LENGTH


def _normalised(form: Literal["NFC", "NFD", "NFKC"], text: str) -> str:
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_NORMALISED else text


def check_printable(text: str) -> None:
    if found := _UNPRINTABLE.search(text):
        message = f"Text cannot hold the control character U+{ord(found[0]):04X}."
        raise ValidationError(message, code="control_character")


def clean_name(text: str) -> str:
    """One line, in one Unicode form, with no stray spaces."""
    check_printable(text)
    name = _normalised("NFC", " ".join(text.split()))
    if len(name) > limits.NAME_LENGTH:
        message = f"A name has at most {limits.NAME_LENGTH} characters."
        raise ValidationError(message, code="max_length")
    if name and not fold(name):
        raise ValidationError("A name needs a character that can be seen.", code="blank")
    return name


def check_year(year: int) -> None:
    if year not in limits.YEARS:
        raise ValidationError(
            f"The year must be from {limits.YEARS[0]} to {limits.YEARS[-1]}.", "invalid"
        )


def fold(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or Unicode form."""
    visible = _INVISIBLE.sub("", _normalised("NFKC", " ".join(name.split())))
    return " ".join(_normalised("NFKC", visible.casefold()).split())


def without_accents(name: str) -> str:
    """Folded and in plain letters, for searching and sorting."""
    return _normalised("NFD", fold(name)).translate(_PLAIN_LETTERS)


def name_key(name: str) -> str:
    """`fold` at a fixed length, for a unique index that acts the same in every database."""
    return hashlib.sha256(fold(name).encode(errors="replace")).hexdigest()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed_in_words(names: Sequence[str], most: int = 6) -> str:
    """Such as "A, B and C", or "A, B and 9 more"."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"
