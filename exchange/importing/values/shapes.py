"""What a column's cells look like, whatever it is headed."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from exchange.importing.cells.grids import Cells, cell_at
from exchange.importing.values.clocks import looks_like_a_time
from exchange.importing.values.dates import lacks_a_year, looks_like_a_date
from exchange.importing.values.text import (
    looks_like_a_score,
    may_be_a_score,
    means_not_played,
    plain,
    says_forfeit,
    text_of,
    whole_number,
)
from exchange.importing.values.vocabulary import FINISHED, NOT_ABOUT_THE_RESULT, in_any_language

HIGHEST_LIKELY_SCORE = 199
SAYS_FINISHED = re.compile(rf"(match |game )?({'|'.join(in_any_language(FINISHED))})")
# Outcomes and weekdays come in pairs of columns too, but they are no teams.
OUTCOME_OR_WEEKDAY = re.compile(
    r"home|away|draw|tie|both_lost|w[io]n|los[ts]|true|false|yes|no"
    r"|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?"
)
_TWO_YEARS = re.compile(r"(?:19|20)(\d\d) ?[-–/] ?(?:19|20)?(\d\d)")
_HARMLESS_HEADING = re.compile(rf"\b({'|'.join(in_any_language(NOT_ABOUT_THE_RESULT))})s?\b")


def is_harmless(heading: str) -> bool:
    """Whether it heads something such as a pitch or a referee, which changes no table."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_\d]", " ", heading)
    return bool(_HARMLESS_HEADING.search(plain(words)))


def values_in(sample: Sequence[Cells], index: int) -> list[str]:
    texts = (text_of(cell_at(row, index)) for row in sample)
    return [text for text in texts if not (means_not_played(text) or says_forfeit(text))]


def mostly(sample: Sequence[Cells], index: int, fits: Callable[[str], object]) -> bool:
    values = values_in(sample, index)
    return 2 * sum(map(bool, map(fits, values))) > len(values)


def is_a_small_number(text: str) -> bool:
    number = whole_number(text)
    return number is not None and number <= HIGHEST_LIKELY_SCORE


def is_a_day(text: str) -> bool:
    """With no year it takes a slash or two dots, since 2-1 is a score and 2.5 a number."""
    return looks_like_a_date(text) or (("/" in text or text.count(".") > 1) and lacks_a_year(text))


def names_a_season(text: str) -> bool:
    years = _TWO_YEARS.fullmatch(text)
    return bool(years and (int(years[1]) + 1) % 100 == int(years[2]))


def is_a_figure(cell: object) -> bool:
    """A heading is never one."""
    text = text_of(cell)
    return may_be_a_score(text) or is_a_day(text) or is_a_small_number(text)


def is_a_name(text: str) -> bool:
    is_other = (
        is_a_figure(text) or looks_like_a_time(text) or OUTCOME_OR_WEEKDAY.fullmatch(plain(text))
    )
    return bool(re.search(r"[^\W\d]", text)) and not is_other


def looks_like_a_final_score(text: str) -> bool:
    return looks_like_a_score(text) or (may_be_a_score(text) and not looks_like_a_time(text))


def counts_upwards(sample: Sequence[Cells], index: int) -> bool:
    """As the numbers of rows, games or rounds do."""
    numbers = [whole_number(text) or 0 for text in values_in(sample, index)]
    return len(numbers) > 1 and numbers[0] > 0 and numbers == sorted(numbers)


def team_pairs(sample: Sequence[Cells], columns: Iterable[int]) -> list[tuple[int, int]]:
    """Two columns of names that share values, though never within a row."""
    names = {
        index: [plain(cell_at(row, index)) for row in sample]
        for index in columns
        if mostly(sample, index, is_a_name)
    }
    known = {i: {name for name in own if not means_not_played(name)} for i, own in names.items()}
    return [
        (a, b)
        for a, b in combinations(names, 2)
        if 5 * len(known[a] & known[b]) >= max(len(known[a]), len(known[b]), 1)
        and not any(x == y and x in known[a] for x, y in zip(names[a], names[b], strict=True))
    ]
