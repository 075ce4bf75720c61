"""Which rounds and stages are the league's. A label is judged beside the others in its column."""

import re
from collections import Counter
from collections.abc import Mapping

from config import limits
from exchange.importing.values.text import BadCell, plain, shown, whole_number
from exchange.importing.values.vocabulary import (
    BESIDE_A_ROUND_NUMBER,
    HEADING_WORDS,
    IN_THE_LEAGUE,
    OUTSIDE_THE_LEAGUE,
    in_any_language,
)

_OUTSIDE = re.compile(rf"(?<![a-z])({'|'.join(OUTSIDE_THE_LEAGUE.values())})(?![a-z])")
_LEAGUE_WORDS = frozenset(in_any_language(IN_THE_LEAGUE))
_ROUND_WORDS = _LEAGUE_WORDS.union(
    in_any_language(HEADING_WORDS["round"]), BESIDE_A_ROUND_NUMBER.split()
)
_NAMES_OF_A_ROUND = {*in_any_language(HEADING_WORDS["round"]), "day", "night", "fecha"}
_WORD_AND_NUMBER = re.compile(r"\b([^\W\d]+) ?\d{1,3}\b(?![-./]\d)")
_NUMBER_AND_WORD = re.compile(r"\b\d{1,3}\S{0,3} ([^\W\d]+)")


def cup_in(label: str) -> str:
    """The word in it such as "cup" or "friendly", if it has one."""
    return found[0] if (found := _OUTSIDE.search(plain(label))) else ""


def is_outside_the_league(label: str) -> bool:
    return bool(cup_in(label))


def titles_games_outside_the_league(text: str) -> bool:
    return bool(_OUTSIDE.fullmatch(plain(text).strip(" :-*=0123456789")))


def is_in_the_league(label: str) -> bool:
    return bool(_LEAGUE_WORDS.intersection(_words(label))) and not is_outside_the_league(label)


def says_only_league(label: str) -> bool:
    return is_in_the_league(label) and _LEAGUE_WORDS.issuperset(_words(label))


def round_in(title: str) -> str:
    """The part of it such as "Round 3" or "3. Spieltag", if it has one."""
    for found in (*_WORD_AND_NUMBER.finditer(title), *_NUMBER_AND_WORD.finditer(title)):
        if plain(found[1]) in _NAMES_OF_A_ROUND:
            return found[0]
    return ""


def without_its_round(title: str) -> str:
    """Nothing is left of "Round 3", "3. Spieltag" or "3"."""
    if named := round_in(title):
        return title.replace(named, " ", 1).strip()
    return "" if re.fullmatch(r"\d{1,3}(\.0?)?", title) else title


def _words(label: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d_]+", plain(label)))


def _number_in(label: str) -> int | None:
    text = plain(label)
    if (number := whole_number(text)) is not None:
        return number
    numbers = re.findall(r"\d+", text)
    is_one = len(numbers) == 1 and len(numbers[0]) < 10 and not is_outside_the_league(label)
    return int(numbers[0]) if is_one else None


def read_round(cell: object) -> int | None:
    """None for a round with a name but no number, such as "Opening night" or "Round of 16"."""
    text = plain(cell)
    number = _number_in(text)
    is_mangled = re.fullmatch(r"[-+]\d+|\d+[.,]\d+|\d{10,}", text) and whole_number(text) is None
    if is_mangled or (number is not None and not 1 <= number <= limits.ROUND):
        raise BadCell(f"{shown(cell)} is not a round from 1 to {limits.ROUND:,}.")
    return number


def other_stages(labels: Mapping[str, int]) -> set[str]:
    """Of a column's labels, the empty one too, those whose rows are no league games."""
    if len(labels) < 2:
        return set()
    league_rows = sum(rows for label, rows in labels.items() if is_in_the_league(label))
    # An unknown label with more rows may be the league's own name.
    if league_rows and all(
        rows <= league_rows or not label or is_outside_the_league(label)
        for label, rows in labels.items()
    ):
        return {label for label in labels if label and not is_in_the_league(label)}
    return set(filter(is_outside_the_league, labels))


def other_rounds(rows_by_label: Mapping[str, int]) -> set[str]:
    """Beside numbered rounds, any other label is one, whatever its language."""
    numbered = {label: _words(label) for label in rows_by_label if _number_in(label) is not None}
    if not numbered or len(rows_by_label) < 2:
        return other_stages(rows_by_label)
    league = {
        label
        for label, words in numbered.items()
        if all(len(word) == 1 or word in _ROUND_WORDS for word in words)
    }
    if not league:
        # The word for a round is unknown, so it is the one that most rows have.
        rows: Counter[tuple[str, ...]] = Counter()
        for label, words in numbered.items():
            rows[words] += rows_by_label[label]
        usual = rows.most_common(1)[0][0]
        league = {label for label, words in numbered.items() if words == usual}
    return {label for label in rows_by_label if re.search(r"[^\W\d]|/", label)} - league
