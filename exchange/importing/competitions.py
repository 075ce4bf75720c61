"""Asks which games are wanted, when a column shows that a file holds several competitions."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from config.text import fold, listed_in_words
from exchange.importing import labels, shapes
from exchange.importing.cells import plain, shown
from exchange.importing.columns import Columns
from exchange.importing.grids import NumberedRow
from exchange.importing.headings import IGNORED
from exchange.importing.kinds import labels_in
from exchange.importing.questions import Answer, Choice, Question
from exchange.importing.rows import GameRow
from exchange.importing.vocabulary import COMPETITIONS, HALVES_OF_A_SEASON

MOST_COMPETITIONS = 200
_NAMES_A_COMPETITION = re.compile(rf"(?<![a-z])({'|'.join(COMPETITIONS.values())})(?![a-z])")

Games = Sequence[GameRow]


def check_one_competition(
    columns: Columns, rows: Sequence[NumberedRow], games: Games, settled: Collection[int]
) -> None:
    """`settled` has the columns whose rows have been chosen already."""
    doubts = []
    for index, heading in enumerate(columns.headings):
        role = columns.role_at(index)
        if role not in (IGNORED, "stage", "group") or index in (*settled, *columns.chosen):
            continue
        if (
            shapes.is_harmless(heading)
            or len(set(own := labels_in(rows, index))) > MOST_COMPETITIONS
        ):
            continue
        label_of = dict(zip((number for number, _ in rows), own, strict=True))
        by_label = defaultdict(list)
        for game in games:
            by_label[label_of[game.number]].append(game)
        is_named = any(_NAMES_A_COMPETITION.search(plain(text)) for text in (heading, *by_label))
        if len(by_label) > 1 and (reason := _reason(heading, role, by_label, is_named)):
            doubts.append((not is_named, len(by_label), index, reason, list(by_label)))
    if doubts:
        raise _question(columns, *min(doubts)[2:])


def _reason(
    heading: str, role: str, by_label: dict[str, list[GameRow]], is_named: bool
) -> str | None:
    values, sets = [plain(label) for label in by_label], list(by_label.values())
    if all(
        shapes.OUTCOME_OR_WEEKDAY.fullmatch(v) for v in values
    ) and not labels.is_outside_the_league(heading):
        return None
    if role == IGNORED and (
        # "Final" may also mean that a game is over.
        (labels.titles_games_outside_the_league(heading) and plain(heading) != "final")
        or 0 < sum(map(labels.is_in_the_league, values)) < len(set(values) - {""})
        or 0 < sum(map(labels.titles_games_outside_the_league, values)) < len(values)
    ):
        return "some of them are not league games"
    # A column with a value of its own for most rows would separate anything.
    if set(values) <= set(HALVES_OF_A_SEASON.split()) or not (
        is_named or 2 * len(sets) <= sum(map(len, sets))
    ):
        return None
    if _rounds_start_again(sets, is_named):
        return "the rounds start again under each"
    if role == "group":
        return None
    if role == IGNORED and sum(bool(_NAMES_A_COMPETITION.fullmatch(v)) for v in values) > 1:
        return "those are different competitions"
    teams = [Counter(fold(team) for game in own for team in game[1:3]) for own in sets]
    never_meet = sum(map(len, teams)) == len(set().union(*teams))
    if never_meet and (is_named or any(max(own.values()) > 1 for own in teams)):
        return "their teams never meet"
    pairs = [{(fold(game.home), fold(game.away)) for game in own} for own in sets]
    if is_named and role == IGNORED and 4 * len(set().union(*pairs)) <= 3 * sum(map(len, pairs)):
        return "the same teams meet under each"
    return None


def _rounds_start_again(sets: Sequence[Games], is_named: bool) -> bool:
    """Teams play twice in a round, but hardly ever twice under one value."""
    slots = [[(g.round, fold(team)) for g in own if g.round for team in g[1:3]] for own in sets]
    within = sum(len(own) - len(set(own)) for own in slots)
    across = sum(len(set(own)) for own in slots) - len(set().union(*slots))
    return across > 4 * within and across >= (1 if is_named else 2)


def _question(columns: Columns, index: int, reason: str, values: Sequence[str]) -> Question:
    heading, names = columns.name_at(index), listed_in_words([shown(v) for v in values], 12)
    answers = [
        Answer(f"Only {value or 'the rows with nothing there'}", index, value=value)
        for value in values
    ]
    if "never meet" in reason and "group" not in columns.index_of:
        answers.append(Answer("All, each as a group", index, "group"))
    answers.append(Answer("All, in one table", index, IGNORED))
    return Question(
        f"Column “{heading}” has {names}, and {reason}.",
        f"Choose one, as with where={heading}:{values[0]}. To take them all, add "
        f"columns=group:{heading} for a table each, or columns=ignored:{heading} for one table.",
        "where",
        "several_competitions",
        Choice(f"This file has {names}. Which do you want?", answers),
    )
