"""Users' text: when two names are the same, and how a number or a list of them is told."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from config import limits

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


def normalised(form: Literal["NFC", "NFD", "NFKC"], text: str) -> str:
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_NORMALISED else text


def fold(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or Unicode form."""
    visible = _INVISIBLE.sub("", normalised("NFKC", " ".join(name.split())))
    return " ".join(normalised("NFKC", visible.casefold()).split())


def without_accents(name: str) -> str:
    """Folded and in plain letters, for searching and sorting."""
    return normalised("NFD", fold(name)).translate(_PLAIN_LETTERS)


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
