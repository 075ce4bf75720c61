"""Makes columns of the title rows that stand over a file's games, to be judged like any other."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from exchange.importing.cells.grids import Cells, NumberedRow, cell_at
from exchange.importing.games.remarks import overrules
from exchange.importing.mapping.columns import Columns
from exchange.importing.mapping.other_rows import A_NOTE, line_of, reason_to_skip
from exchange.importing.values import labels
from exchange.importing.values.shapes import is_a_day, mostly
from exchange.importing.values.text import DASHES, plain, text_of

HEADINGS = ("Title", "Title 2", "Title 3")
DATE_HEADING = "Title date"
# With its row's number, it names a part that has the headings again but no title.
UNTITLED = "From row"
DEEPEST = 6

_DAY = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?:,?(?: de)? \d{4})?"
_DATES = [
    re.compile(rf"(?<![{DASHES}\w/.]){day}(?:,? \d\d?:\d\d(?: ?[ap]m)?)?(?![\w/])", re.IGNORECASE)
    for day in (
        r"\d{1,4}[-./] ?\d{1,2}[-./] ?\d{1,4}(?::\d\d)?",
        rf"{_DAY}(?: de)?[- ][^\W\d]{{3,}}\.?{_YEAR}",
        rf"[^\W\d]{{3,}}\.? {_DAY}(?![{DASHES}]){_YEAR}",
        # Beside a longer word this may be "1/8 final" or "Division 1/2".
        r"(?:^|(?<=^\w{2} )|(?<=^\w{3} )|(?<=day ))\d\d?(?:/\d\d?|\.\d\d?\.)$",
    )
]
_ABOUT_THE_FILE = re.compile(r"\b(printed|updated|generated|as (of|at)|to|from|since|stand)\b")
_A_SENTENCE = re.compile(r"^[(†]|^\*(?!.*\*$)|^(notes?|nb)\b|[a-z]{4}[.!]$|(\S+ ){10}")


class Titled(NamedTuple):
    """A table's header and rows, with the columns that its titles make."""

    header: NumberedRow
    rows: Sequence[NumberedRow]
    columns: range = range(0)
    # By row, the title over it that plainly says it is no league game, such as "Playoffs".
    outside: Mapping[int, str] = {}


class Title(NamedTuple):
    # Without its round and its date.
    label: str = ""
    day: str = ""
    is_outside: bool = False


def with_titles(
    above: Sequence[NumberedRow], header: NumberedRow, rows: Sequence[NumberedRow], columns: Columns
) -> Titled:
    stacks = dict(_titles_over(above, header[1], rows, columns))
    distinct = set(stacks.values())
    if len(distinct) < 2 and not any(title.day for stack in distinct for title in stack):
        return Titled(header, rows)
    counts = {level: len({stack[level].label for stack in distinct}) for level in range(DEEPEST)}
    levels = sorted((n for n in counts if counts[n] > 1), key=lambda n: (counts[n], -n))[:3]
    days = {stack: next((t.day for t in reversed(stack) if t.day), "") for stack in distinct}
    games = [row for number, row in rows if number in stacks]
    has_days = _are_the_games_days(stacks, rows, columns) and not _has_dates(games, columns)
    width, date_at = len(header[1]), columns.index_of.get("date")
    headings = [*header[1], *HEADINGS[: len(levels)]]
    headings += [DATE_HEADING] if has_days and date_at is None else []

    def widened(number: int, row: Cells) -> Cells:
        if (stack := stacks.get(number)) is None:
            return headings if _repeats(row, header[1]) else row
        own = [*(cell_at(row, i) for i in range(width)), *(stack[n].label for n in levels)]
        if has_days and date_at is not None:
            own[date_at] = days[stack]
        elif has_days:
            own.append(days[stack])
        return [*own, *row[width:]]

    return Titled(
        (header[0], headings),
        [(number, widened(number, row)) for number, row in rows],
        range(width, width + len(levels)),
        {n: title.label for n, stack in stacks.items() for title in stack if title.is_outside},
    )


def _are_the_games_days(
    stacks: Mapping[int, Sequence[Title]], rows: Sequence[NumberedRow], columns: Columns
) -> bool:
    """One date over a whole file may be the day that it was printed."""
    dated = {t for stack in set(stacks.values()) for t in stack if t.day}
    if len({title.day for title in dated}) != 1:
        return bool(dated)
    teams = [
        plain(columns.cell(row, role))
        for number, row in rows
        for role in columns.layout.teams
        if number in stacks
    ]
    is_below_the_headings = rows[0][0] not in stacks and read_title(line_of(rows[0][1])).day
    return bool(is_below_the_headings or len(set(teams)) == len(teams))


def _has_dates(games: Sequence[Cells], columns: Columns) -> bool:
    if "date" in columns.index_of:
        return any(text_of(columns.cell(row, "date")) for row in games)
    return any(mostly(games[:200], index, is_a_day) for index in range(len(columns.headings)))


def _titles_over(
    above: Sequence[NumberedRow], header: Cells, rows: Sequence[NumberedRow], columns: Columns
) -> Iterator[tuple[int, tuple[Title, ...]]]:
    """For each game's row, the outermost first. A run of titles replaces as many innermost."""
    notes = {n: line_of(row) for n, row in rows if _is_a_note(columns, row)}
    repeats = {number for number, row in rows if _repeats(row, header)}
    teams = {
        plain(columns.cell(row, role))
        for number, row in (rows if notes else ())
        for role in columns.layout.teams
        if number not in notes
    }
    titles = {n: read_title(text) for n, text in notes.items() if _is_a_title(text, teams)}
    has_labels = any(title.label for title in titles.values())
    run = [read_title(line_of(row))._replace(is_outside=False) for _, row in above]
    if repeats and not (has_labels or rows[0][0] in titles):
        run.append(Title(f"{UNTITLED} {rows[0][0]}"))
    stack = (Title(),) * DEEPEST
    for number, _ in rows:
        if number in titles:
            run.append(titles[number])
        elif number in repeats:
            if not (run or has_labels):
                run.append(Title(f"{UNTITLED} {number}"))
        elif number not in notes:
            if run:
                stack, run = _stacked(stack, run[-DEEPEST:]), []
            yield number, stack


def _is_a_note(columns: Columns, row: Cells) -> bool:
    """Most rows of a long file are plainly games, which is quicker to see."""
    is_a_game = len(row) > 2 and all(columns.cell(row, role) for role in columns.layout.teams)
    return not is_a_game and reason_to_skip(columns, row) == A_NOTE


def _stacked(stack: Sequence[Title], run: Sequence[Title]) -> tuple[Title, ...]:
    kept = stack[: DEEPEST - len(run)]
    if any(labels.is_in_the_league(title.label) for title in run):
        kept = [Title() if title.is_outside else title for title in kept]
    elif any(title.is_outside for title in stack):
        # "Semi-final 1st leg" is still part of the playoffs.
        run = [t._replace(is_outside=labels.is_outside_the_league(t.label)) for t in run]
    return (*kept, *run)


def _repeats(row: Cells, header: Cells) -> bool:
    """The headings again. One of them may name the section instead."""
    pairs = zip(row, header, strict=False)
    same = sum(bool(a) and str(a).strip().lower() == str(b).strip().lower() for a, b in pairs)
    return same >= max(2, sum(map(bool, header)) - 1)


def _is_a_title(text: str, teams: set[str]) -> bool:
    """As against a remark on a game, or a team with no opponent."""
    words = plain(text)
    is_a_remark = overrules(words) and not words.rstrip(":").endswith("s")
    return not (is_a_remark or words in teams or (_A_SENTENCE.search(words) and not is_a_day(text)))


def read_title(text: str) -> Title:
    if labels.titles_games_outside_the_league(text):
        return Title(text, is_outside=True)
    label, day = labels.without_its_round(text.removesuffix(" 00:00:00")), ""
    found = (match for dates in _DATES for match in dates.finditer(label) if is_a_day(match[0]))
    if not _ABOUT_THE_FILE.search(plain(label)) and (match := next(found, None)):
        label, day = f"{label[: match.start()]} {label[match.end() :]}", match[0]
    label = " ".join(re.sub(r"\( *\)", "", label).split()).strip(f" ,.:|*={DASHES}")
    return Title(label, day, labels.titles_games_outside_the_league(label))
