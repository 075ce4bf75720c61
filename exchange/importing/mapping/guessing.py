"""The columns whose headings say nothing. A date or a time is read by its look. Teams and scores
are guessed, and a guess is only proposed, so it may be wrong."""

import re
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from config.errors import Invalid
from config.text import listed_in_words
from exchange.importing.cells.grids import cell_at
from exchange.importing.values import shapes
from exchange.importing.values.clocks import looks_like_a_time, may_be_a_start
from exchange.importing.values.headings import IGNORED
from exchange.importing.values.layouts import (
    HOME_AND_AWAY,
    ONE_CELL,
    looks_like_a_pairing,
    looks_like_a_venue,
    split_pairing,
)
from exchange.importing.values.shapes import mostly, names_a_season, values_in
from exchange.importing.values.text import means_not_played, plain, text_of
from exchange.importing.values.vocabulary import LIKE_A_SCORE

if TYPE_CHECKING:
    from exchange.importing.mapping.columns import HeaderReader

_HALF_TIME = re.compile(r"^ht|ht$|half|^1h|1h$|halbzeit|mitemps|descanso|intervall?o|rust")
# Even one unread column of numbers under such a heading may be the result.
_SCORE_WORD = re.compile(r"score(?!r)|goal|result|^(h|a|hs|as|home|away|pts|points)$")
_LIKE_A_SCORE = re.compile(rf"(?<![a-z])({'|'.join(LIKE_A_SCORE.split())})")


def free_columns(reader: "HeaderReader", fits: Callable[[str], object]) -> list[int]:
    return [
        index
        for index, heading in enumerate(reader.headings)
        if reader.is_free(index)
        and not shapes.is_harmless(heading)
        and mostly(reader.sample, index, fits)
    ]


def _columns_named(reader: "HeaderReader", columns: Sequence[int]) -> str:
    names = listed_in_words([f"“{reader.name_at(index)}”" for index in columns], 12)
    return f"{'Columns' if columns[1:] else 'Column'} {names}"


def _teams(reader: "HeaderReader") -> list[int]:
    return [reader.found[role] for role in reader.layout.teams if role in reader.found]


def check_is_not_doubles(reader: "HeaderReader") -> None:
    """Four columns that draw on the same people, none of whom is twice in a row."""
    columns = [*_teams(reader), *free_columns(reader, shapes.is_a_name)]
    if len(columns) < 4 or reader.chosen.keys() & _teams(reader):
        return
    pairs = shapes.team_pairs(reader.sample, columns)
    people = sorted({index for pair in pairs for index in pair})
    rows = ([plain(cell_at(row, index)) for index in people] for row in reader.sample)
    if len(people) == 4 and len(pairs) > 2 and all(len(set(row)) == 4 for row in rows if all(row)):
        detail = (
            f"{_columns_named(reader, people)} each name a player, as in doubles. A game has two "
            "sides here, so write each pair in one cell, such as “Ann & Bob”."
        )
        raise Invalid(detail, "file", "wrong_format")


def guess_teams(reader: "HeaderReader") -> None:
    roles, known = reader.layout.teams, _teams(reader)
    names = free_columns(reader, shapes.is_a_name)
    if len(known) == len(roles):
        _check_headings_fit(reader, known, names)
        return
    missing = [role for role in roles if role not in reader.found]
    headings = listed_in_words([f"“{heading}”" for heading in reader.headings if heading], 12)
    if known:
        doubt = f"“{reader.name_at(known[0])}”, but no column for the {missing[0]} side"
    elif headings:
        doubt = f"the headings {headings}, and none is known to name a team"
    else:
        doubt = "no headings that say which columns are the teams"
    free = [index for index in range(len(reader.headings)) if reader.is_free(index)]
    pairs = [
        pair for pair in shapes.team_pairs(reader.sample, [*known, *free]) if {*known} <= {*pair}
    ]
    pairings = free_columns(reader, looks_like_a_pairing)
    if pairings and not (known or pairs) and reader.layout is HOME_AND_AWAY:
        reader.layout = ONE_CELL
        reader.guess(reader.row_has(doubt), {pairings[0]: "teams"})
    elif len(reader.headings) < 2:
        detail = (
            "The file was read as one column, and its lines are no games such as “Rovers 2-1 City”."
            " Put commas, semicolons or tabs between its columns."
        )
        raise Invalid(detail, "file", "no_header")
    else:
        likely = [index for index in (pairs[0] if pairs else names) if index not in known]
        reader.guess(reader.row_has(doubt), dict(zip(likely, missing, strict=False)))


def _check_headings_fit(reader: "HeaderReader", known: list[int], names: list[int]) -> None:
    """The headings may stand over the wrong columns."""
    sample = reader.sample
    if len(known) < 2 or reader.chosen.keys() >= set(known):
        return
    named = [index for index in known if mostly(sample, index, shapes.is_a_name)]
    if named == known or not all(values_in(sample, index) for index in known):
        return
    pairs = shapes.team_pairs(sample, range(len(reader.headings)))
    if pairs or (len(names) >= 2 and not named):
        likely = pairs[0] if pairs else names[:2]
        reader.found = {role: i for role, i in reader.found.items() if i in reader.chosen}
        subject = _columns_named(reader, sorted({*known, *likely}))
        doubt = f"{subject} may hold the teams: their headings and their cells disagree."
        reader.guess(doubt, dict(zip(likely, reader.layout.teams, strict=True)))


def find_by_their_look(reader: "HeaderReader") -> None:
    teams = _teams(reader)
    if len(teams) < len(reader.layout.teams):
        return
    _find_venue_season_and_status(reader)
    _find_one(reader, "date", shapes.is_a_day)
    if not reader.found.keys() & {"score", *reader.layout.scores}:
        _guess_scores(reader, teams)
    days = values_in(reader.sample, reader.found["date"]) if "date" in reader.found else []
    clocks = (re.search(r"\d:\d\d(?<!00:00)", day.replace("00:00:00", "")) for day in days)
    if days and not any(clocks):
        has_a_clock = free_columns(reader, looks_like_a_time)
        _find_one(reader, "time", looks_like_a_time if has_a_clock else may_be_a_start)


def _find_venue_season_and_status(reader: "HeaderReader") -> None:
    for index in filter(reader.is_free, range(len(reader.headings))):
        values = {plain(cell_at(row, index)) for row in reader.sample}
        finished = set(filter(shapes.SAYS_FINISHED.fullmatch, values))
        with_figures = [value for value in values if re.search(r"\d", value)]
        if reader.layout.has_venue and "@" in values and all(map(looks_like_a_venue, values)):
            reader.found.setdefault("venue", index)
        elif all(map(names_a_season, with_figures)) and mostly(
            reader.sample, index, names_a_season
        ):
            reader.found.setdefault("season", index)
        elif finished and all(map(means_not_played, values - finished)):
            reader.found.setdefault("status", index)


def _find_one(reader: "HeaderReader", role: str, fits: Callable[[str], object]) -> None:
    columns = [] if role in reader.found else free_columns(reader, fits)
    if len(columns) > 1 and not _are_start_and_end(reader, columns):
        doubt = f"{_columns_named(reader, columns)} could each be the {role}."
        reader.guess(doubt, {columns[0]: role})
    elif columns:
        reader.found[role] = columns[0]


def _are_start_and_end(reader: "HeaderReader", columns: Sequence[int]) -> bool:
    """Two columns that differ only by a later clock."""
    rows = [
        [re.split(r"(\d{1,2}):(\d\d)", text_of(cell_at(row, index)))[:3] for index in columns]
        for row in reader.sample
    ]
    timed = [row for row in rows if all(len(parts) == 3 for parts in row)]
    return (
        len(columns) == 2
        and bool(timed)
        and all(a[0] == b[0] and (int(a[1]), a[2]) < (int(b[1]), b[2]) for a, b in timed)
    )


def _guess_scores(reader: "HeaderReader", teams: Sequence[int]) -> None:
    sample = reader.sample

    def at_full_time(fits: Callable[[str], object]) -> list[int]:
        return [i for i in free_columns(reader, fits) if not _HALF_TIME.search(reader.keys[i])]

    pairs = at_full_time(shapes.looks_like_a_final_score)
    # Points such as 21:14 look like a time, but games start on a round minute.
    for index in at_full_time(looks_like_a_time):
        if any(re.match(r"\d+:\d[^05]", text) for text in values_in(sample, index)):
            pairs.append(index)
    numbers = [
        index
        for index in at_full_time(shapes.is_a_small_number)
        if index > min(teams) or not shapes.counts_upwards(sample, index)
    ]
    named = [
        i for i in at_full_time(re.compile(r"\d").search) if _SCORE_WORD.search(reader.keys[i])
    ]
    has_scores_inside = reader.layout is ONE_CELL and mostly(
        sample, teams[0], lambda text: split_pairing(text)[1][:1].isdigit()
    )
    if not (pairs or named or (numbers[1:] and not has_scores_inside)):
        return
    candidates = pairs or sorted({*numbers, *named})
    doubt = f"{_columns_named(reader, candidates)} may hold the results."
    likely = [i for i in candidates if not _LIKE_A_SCORE.search(plain(reader.headings[i]))]
    if not likely:
        reader.guess(doubt, dict.fromkeys(candidates, IGNORED))
    elif pairs or len(likely) == 1:
        # The final score has more goals than the one at half time.
        reader.guess(doubt, {max(likely, key=lambda index: _total(reader, index)): "score"})
    else:
        two = _likeliest_two(reader, likely, teams)
        reader.guess(doubt, dict(zip(two, reader.layout.scores, strict=True)))


def _total(reader: "HeaderReader", index: int) -> int:
    texts = values_in(reader.sample, index)
    return sum(int(figure) for text in texts for figure in re.findall(r"\d{1,3}", text)[:2])


def _likeliest_two(reader: "HeaderReader", columns: list[int], teams: Sequence[int]) -> list[int]:
    """The two nearest to the teams, in the order of the teams."""

    def distance(two: tuple[int, int]) -> tuple[int, int, int]:
        beyond = sum(max(0, min(teams) - index, index - max(teams)) for index in two)
        return sum(index < min(teams) for index in two), beyond, two[1] - two[0]

    two = list(min(combinations(columns, 2), key=distance))
    initials = [[reader.keys[index][:1] for index in own] for own in (two, teams)]
    if len(set(initials[0])) == 2 and sorted(initials[0]) == sorted(initials[1]):
        return two if initials[0] == initials[1] else two[::-1]  # As in "Home, Away, AS, HS".
    return two if list(teams) == sorted(teams) else two[::-1]
