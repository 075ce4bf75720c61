"""Asks which games are wanted, when a file's columns or titles show several competitions."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from config.text import listed_in_words
from exchange.importing.cells.grids import NumberedRow
from exchange.importing.choices import Choices
from exchange.importing.games import game_sets
from exchange.importing.games.game_sets import Games
from exchange.importing.games.rows import GameRow
from exchange.importing.games.selection import LEAGUE_GAMES
from exchange.importing.mapping.kinds import labels_in
from exchange.importing.mapping.table import Table
from exchange.importing.mapping.titles import UNTITLED
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values import labels, shapes
from exchange.importing.values.dates import months_in
from exchange.importing.values.headings import IGNORED
from exchange.importing.values.text import plain, shown
from exchange.importing.values.vocabulary import (
    COMPETITIONS,
    HALVES_OF_A_SEASON,
    HEADING_WORDS,
    PARTS_OF_A_SEASON,
    in_any_language,
)

MOST_COMPETITIONS = 200
_NAMES_A_COMPETITION = re.compile(rf"(?<![a-z])({'|'.join(COMPETITIONS.values())})(?![a-z])")
_NAMES_A_GROUP = re.compile(rf"({'|'.join(in_any_language(HEADING_WORDS['group']))})\b")
_PARTS_OF_A_SEASON = {*PARTS_OF_A_SEASON.split(), *HALVES_OF_A_SEASON.split()}
_YEAR = re.compile(r"\b(19|20)\d\d([-–/]\d\d)?\b")
_NOT_LEAGUE = "some of them are not league games"
_NO_SIGN = "nothing shows that they are one competition"


def check_one_competition(
    table: Table,
    rows: Sequence[NumberedRow],
    games: Games,
    settled: Collection[int],
    keep: Collection[str],
) -> None:
    """`settled` has the columns whose rows have been chosen already."""
    columns, doubts = table.columns, []
    for index, heading in enumerate(columns.headings):
        role = columns.role_at(index)
        is_settled = index in (*settled, *columns.chosen) or (keep and role == "stage")
        if role not in (IGNORED, "stage", "group", "notes") or is_settled:
            continue
        if shapes.is_harmless(heading):
            continue
        own, is_title = labels_in(rows, index), index in columns.titles
        if len(set(own)) > MOST_COMPETITIONS:
            continue
        label_of = dict(zip((number for number, _ in rows), own, strict=True))
        by_label = defaultdict(list)
        for game in games:
            # A playoff that is still here was kept on purpose.
            if not (is_title and game.number in table.outside):
                by_label[label_of[game.number]].append(game)
        is_named = any(_NAMES_A_COMPETITION.search(plain(text)) for text in (heading, *by_label))
        if len(by_label) < 2:
            continue
        is_named |= is_title and all(map(_NAMES_A_GROUP.match, map(plain, by_label)))
        kind = "title" if is_title and role == IGNORED else role
        # Before "Second half", "Winter Cup" is the name of the whole file.
        is_one = is_title and all(map(_names_a_part_of_a_season, map(plain, list(by_label)[1:])))
        outside = sum(table.is_outside_the_league(index, v) for v in list(by_label)[is_one:])
        has_cups = role in (IGNORED, "notes") and 0 < outside < len(by_label)
        if reason := _NOT_LEAGUE if has_cups else _reason(heading, kind, by_label, is_named):
            doubts.append((not is_named, len(by_label), index, reason, list(by_label)))
    if doubts:
        raise _question(table, *min(doubts)[2:])


def _reason(
    heading: str, role: str, by_label: dict[str, list[GameRow]], is_named: bool
) -> str | None:
    values, sets = [plain(label) for label in by_label], list(by_label.values())
    if all(
        shapes.OUTCOME_OR_WEEKDAY.fullmatch(v) for v in values
    ) and not labels.is_outside_the_league(heading):
        return None
    # "Town League" may stand over a whole file, but "League" only over a part.
    is_league = labels.says_only_league if role == "title" else labels.is_in_the_league
    if role in (IGNORED, "title") and (
        # "Final" may also mean that a game is over.
        (labels.titles_games_outside_the_league(heading) and plain(heading) != "final")
        or 0 < sum(map(is_league, values)) < len(set(values) - {""})
    ):
        return _NOT_LEAGUE
    undated = {_YEAR.sub("", value) for value in values}
    if (
        role == "title"
        and len(undated) < len(set(values) - {""})
        and not game_sets.follow_closely(sets)
    ):
        return "those may be different seasons"
    # A column with a value of its own for most rows would separate anything.
    if (
        role == "notes"
        or set(values) <= set(HALVES_OF_A_SEASON.split())
        or not (is_named or 2 * len(sets) <= sum(map(len, sets)))
    ):
        return None
    if game_sets.start_again(sets, lambda game: game.round, 1 if is_named else 2):
        return "the rounds start again under each"
    if role == "group":
        return None
    if role != "stage" and sum(bool(_NAMES_A_COMPETITION.fullmatch(v)) for v in values) > 1:
        return "those are different competitions"
    teams = [Counter(team for game in own for team in game.team_keys) for own in sets]
    never_meet = sum(map(len, teams)) == len(set().union(*teams))
    if never_meet and (is_named or any(max(own.values()) > 1 for own in teams)):
        return "their teams never meet"
    if game_sets.have_teams_of_their_own(teams):
        return "most of their teams never meet"
    pairs = [{game.team_keys for game in own} for own in sets]
    is_repeated = 4 * len(set().union(*pairs)) <= 3 * sum(map(len, pairs))
    if is_named and role != "stage" and is_repeated:
        return "the same teams meet under each"
    # With no team twice under any, they are rounds or days.
    are_many = len(sets) > 2 or _are_numbered(values) or all(map(_YEAR.search, values))
    if are_many and all(max(own.values()) == 1 for own in teams):
        return None
    return _reason_among_the_same_teams(values, sets, role == "title")


def _reason_among_the_same_teams(
    values: Sequence[str], sets: Sequence[Games], are_titles: bool
) -> str | None:
    if game_sets.start_again(sets, lambda game: game.time and game.time.date(), 4):
        return "the same teams play under each on one day"
    # The first title may be the whole file's.
    if game_sets.follow_closely(sets) or all(map(_names_a_part_of_a_season, values[are_titles:])):
        return None
    are_pages = values[-1].startswith(plain(UNTITLED))
    is_dated = any(game.time for own in sets for game in own)
    is_a_series = _are_numbered(values) and not is_dated
    if is_a_series and len(sets) > 2 and game_sets.are_blocks(sets):
        return None
    if game_sets.hold_the_same_meetings(sets, may_be_legs=is_a_series or are_pages):
        return "the same teams meet under each"
    # Results above fixtures are one list, and so is a list with a few games set apart.
    played = [len(own) for own in sets if any(game.score for game in own)]
    *_, second, most = 0, *sorted(played or map(len, sets))
    are_alike = 3 * second >= most and all(values) and not any(map(_names_a_place, values))
    is_set_apart = are_titles or ((is_dated or second > 2) and game_sets.are_blocks(sets))
    if is_set_apart and are_alike and not (are_pages or is_a_series):
        return _NO_SIGN
    return None


def _names_a_part_of_a_season(value: str) -> bool:
    return bool(months_in(value) or _PARTS_OF_A_SEASON.intersection(re.split(r"\W", value)))


def _names_a_place(value: str) -> bool:
    return shapes.is_harmless(value) or bool(re.match(r"(home|away)\b", value))


def _are_numbered(values: Sequence[str]) -> bool:
    """One text, with numbers that go up by one from a low start, as evenings do and ages do not."""
    numbers = sorted(int(n) for value in values for n in re.findall(r"\d{1,9}", value)[:1])
    return len({re.sub(r"\d+", "", value) for value in values}) == 1 and (
        len(numbers) == len(values) == numbers[-1] - numbers[0] + 1 and numbers[0] < 8
    )


def _question(table: Table, index: int, reason: str, values: Sequence[str]) -> Question:
    columns, is_title = table.columns, index in table.columns.titles
    subject = "The file's titles are" if is_title else f"Column “{columns.name_at(index)}” has"
    nothing = "the rows under no title" if is_title else "the rows with nothing there"
    heading, names = columns.address_of(index), listed_in_words([shown(v) for v in values], 12)

    def only(label: str, value: str) -> Answer:
        return Answer(label, Choices(where=[f"{heading}:{value}"]))

    answers = [only(f"Only {value or nothing}", value) for value in values]
    in_the_league = [value for value in values if not table.is_outside_the_league(index, value)]
    likely = answers[values.index(next(iter(in_the_league), values[0]))]
    if 1 < len(in_the_league) < len(values):
        likely = only("The league's games", LEAGUE_GAMES)
        answers.insert(0, likely)
    how = (
        f"Choose one, as with where={likely.choices.where[0]}. To take them all, add "
        f"columns=group:{heading} for a table each, or columns=ignored:{heading} for one table."
    )
    if reason == "their teams never meet" and "group" not in columns.index_of:
        likely = Answer("All, each as a group", Choices(columns=f"group:{heading}"))
        answers.append(likely)
    answers.append(Answer("All, in one table", Choices(columns=f"{IGNORED}:{heading}")))
    if reason == _NO_SIGN and table.sheet.is_a_list:
        likely = answers[-1]
    return Question(
        f"{subject} {names}, and {reason}.",
        how,
        "where",
        "several_competitions",
        Ask(f"part_{index}", f"This file has {names}. Which do you want?", answers, likely),
    )
