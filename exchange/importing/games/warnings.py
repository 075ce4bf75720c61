"""Warnings: what was read in the likeliest way but may have been meant in another, and results
that look wrong as a whole."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from itertools import pairwise
from statistics import median_low

from config.text import fold, listed_in_words
from exchange.importing.cells.grids import rows_listed
from exchange.importing.games.remarks import Remark, overrules
from exchange.importing.games.rows import GameRow
from exchange.importing.mapping.table import ROWS_SAMPLED, Table
from exchange.importing.values.clocks import may_be_a_start
from exchange.importing.values.layouts import HOME_AND_AWAY, ONE_CELL
from exchange.importing.values.shapes import is_harmless, mostly
from exchange.importing.values.text import plain, shown

LONGEST_SEASON = timedelta(days=400)
NOTES_QUOTED = 10
# A team with one game stands out where the others have this many.
MANY_GAMES = 5
_BARE_CLOCK = re.compile(r"(0?[89]|1\d|2[0-3])(00|15|30|45)")
_DAY_AND_YEAR = re.compile(r"\b\d\d?\b.* 20\d\d")
_PART_OF_A_DATE = re.compile(r"(?<!\d)20[0-5]\d(\d{4})?(?!\d)|\d:\d[05]\b|^4\d{4}\b")


def about_columns(table: Table, games: Sequence[GameRow]) -> Iterator[str]:
    columns, index_of, layout = table.columns, table.columns.index_of, table.columns.layout
    has_score_column = index_of.keys() & {"score", *layout.scores}
    if not has_score_column and not (layout is ONE_CELL and any(game.score for game in games)):
        yield "No column holds the full-time score, so every row is an unplayed fixture."
    if layout is HOME_AND_AWAY and "score" in index_of and index_of["away"] < index_of["home"]:
        yield f"The away team comes first, but in “{columns.label('score')}” home's score is first."
    if layout.has_venue and "venue" not in index_of:
        yield (
            "No column says who was at home, "
            f"so it is the team under “{columns.label(layout.teams[0])}”."
        )
    yield from _unread_times(table, games)
    if wide := [number for number, row in table.rows if len(row) > len(columns.headings)]:
        yield f"Cells beyond the last heading were ignored: {rows_listed(wide)}."
    for role, field in (("round", "round"), ("date", "time")):
        blank = [game.number for game in games if not getattr(game, field)]
        if 0 < len(blank) < len(games):
            yield f"No {role} was read, as in a merged or empty cell: {rows_listed(blank)}."


def _unread_times(table: Table, games: Sequence[GameRow]) -> Iterator[str]:
    if any(game.time and game.time.time() != time() for game in games):
        return
    columns, sample = table.columns, [row for _, row in table.rows[:ROWS_SAMPLED]]
    is_dated = any(game.time for game in games)

    def holds_one(index: int) -> bool:
        if columns.role_at(index) == "time":
            return not is_dated
        if not columns.is_unread(index) or is_harmless(columns.headings[index]):
            return False
        if is_dated:
            return mostly(sample, index, _BARE_CLOCK.fullmatch)
        dates = _DAY_AND_YEAR if index in columns.titles else _PART_OF_A_DATE
        return mostly(sample, index, lambda text: dates.search(text) or may_be_a_start(text))

    if unread := [f"“{columns.name_at(i)}”" for i in range(len(columns.headings)) if holds_one(i)]:
        yield (
            f"No {'time' if is_dated else 'date or time'} was read from {listed_in_words(unread)}. "
            "To keep them, write each as 2027-01-31 19:30."
        )


def about_remarks(remarks: Sequence[Remark], ruled: Collection[int]) -> Iterator[str]:
    """A remark may overrule its row in words that no list holds, so the unusual ones are quoted."""
    notes = sorted(
        (not is_grave, own.row, own.text)
        for own in remarks
        if own.row not in ruled
        and ((is_grave := overrules(plain(own.text))) or own.is_odd or own.role == "notes")
    )
    for _, number, text in notes[:NOTES_QUOTED]:
        yield f"Row {number} says {shown(text, 120)}. Check that it was read as it should count."
    if rest := [number for _, number, _ in notes[NOTES_QUOTED:]]:
        yield f"There are more notes, which changed nothing: {rows_listed(rest)}."


def about_a_list(games: Sequence[GameRow]) -> Iterator[str]:
    """In a chat a game may be announced, reported, corrected and then reported again."""
    rows = defaultdict(list)
    for game in games:
        rows[game.team_keys].append(game.number)
    if again := sorted(number for own in rows.values() if len(own) > 1 for number in own):
        yield (
            f"The same teams have more than one line, and each counts: {rows_listed(again)}. "
            "Take out any that another repeats or corrects."
        )


def about_the_whole(games: Sequence[GameRow]) -> Iterator[str]:
    first_seen: dict[object, int] = {}
    twins = [
        number
        for game in games
        if game.score and (first := first_seen.setdefault(game[1:], game.number)) != game.number
        for number in (first, game.number)
    ]
    if twins:
        yield f"The same game more than once, counted each time: {rows_listed(twins)}."
    del first_seen
    yield from _booked_twice(
        games, "at once", lambda g: g.time if g.time and g.time.time() != time() else None
    )
    yield from _booked_twice(games, "in one round", lambda game: game.round)
    days = [game.time.date() for game in games if game.time]
    if days and max(days) - min(days) > LONGEST_SEASON:
        yield f"The games run from {min(days)} to {max(days)}, which looks like several seasons."
    yield from rounds_out_of_order((g.round, g.time.date()) for g in games if g.round and g.time)


def rounds_out_of_order(games: Iterable[tuple[int, date]]) -> Iterator[str]:
    """A round's middle date is compared, so that one postponed game is no cause."""
    days_by_round = defaultdict(list)
    for number, day in games:
        days_by_round[number].append(day)
    middles = [(number, median_low(days)) for number, days in sorted(days_by_round.items())]
    if early := [
        f"round {b[0]} is before round {a[0]}" for a, b in pairwise(middles) if b[1] < a[1]
    ]:
        yield f"The rounds are out of date order: {listed_in_words(early, 4)}."


def _booked_twice(
    games: Sequence[GameRow], when: str, slot_of: Callable[[GameRow], Hashable]
) -> Iterator[str]:
    booked: dict[tuple[Hashable, str], int] = {}
    clashes: dict[str, list[int]] = {}
    for game in games:
        for team in (game.home, game.away) if (slot := slot_of(game)) else ():
            earlier = booked.setdefault((slot, fold(team)), game.number)
            if earlier != game.number:
                clashes.setdefault(team, []).extend((earlier, game.number))
    for team, numbers in list(clashes.items())[:3]:
        yield f"{team} has two games {when}: {rows_listed(numbers)}."
    if len(clashes) > 3:
        yield f"Teams with two games {when} also include {listed_in_words(list(clashes)[3:])}."


def about_new_teams(games: Sequence[GameRow], new_teams: Collection[str]) -> Iterator[str]:
    """A name that is spelled in several ways, or has something added to it, makes such teams."""
    played = Counter(team for game in games for team in game.team_keys)
    lone = [f"“{name}”" for name in new_teams if played[fold(name)] == 1]
    rounds, days = {game.round for game in games}, {g.time and g.time.date() for g in games}
    is_one_round = any(len(values) == 1 and None not in values for values in (rounds, days))
    are_most = len(games) > 2 and 4 * len(lone) >= 3 * len(played) and not is_one_round
    if lone and (are_most or median_low(played.values()) >= MANY_GAMES):
        yield (
            "These new teams have only one game each, so check their names: "
            f"{listed_in_words(lone)}."
        )
