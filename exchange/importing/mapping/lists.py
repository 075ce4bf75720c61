"""A typed list as a table. Each line is judged beside the others, and a doubtful one is asked."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from config.errors import Invalid
from config.text import fold
from exchange.importing.cells.grids import Cells, NumberedRow, rows_listed
from exchange.importing.choices import Choices
from exchange.importing.games.remarks import overrules
from exchange.importing.games.rows import LeftOut
from exchange.importing.mapping.list_lines import Line, TypedGame, read_line
from exchange.importing.mapping.titles import read_title
from exchange.importing.questions import Answer, Ask, Question
from exchange.importing.values import labels
from exchange.importing.values.headings import readings_of, squeeze
from exchange.importing.values.layouts import looks_like_a_pairing
from exchange.importing.values.shapes import OUTCOME_OR_WEEKDAY, names_a_season
from exchange.importing.values.text import plain, shown

HEADINGS = ("Round", "Date", "Time", "Home", "Score", "Away", "Notes")
MOST_DOUBTS = 200
MOST_WORDS_IN_A_NAME = 5
_NUMBERING = re.compile(r"(\d{1,5})[.)] ")
_TWO_NUMBERS = re.compile(r"(?<!\d)\d{1,3}(?!\d)\D+\d{1,3}(?!\d)")
# Some lists have one of these beside every game, but a name may hold one too.
_MARK_AT_THE_START = re.compile(r"[fh]t|mon|tues?|wed|thu(rs?)?|fri|sat|sun", re.IGNORECASE)
_MARK_AT_THE_END = re.compile(r"[fh]t", re.IGNORECASE)
_YEAR = re.compile(r"\b(19|20)\d\d\b")

# How a line may be read, the likeliest first. None stands for no game.
Ways = list[TypedGame | None]


def is_a_typed_list(top: Sequence[NumberedRow]) -> bool:
    """Whether more lines are plainly games than are rows of a table."""
    games = rows = 0
    for _, cells in top:
        line = read_line(_text_in(cells))
        if any(not game.is_weak for game in line.readings):
            games += 1
        elif len(re.findall(r"[,;\t|]", line.text)) > 1 and not line.is_a_message:
            rows += 1
    return games > rows


def as_table(
    rows: Sequence[NumberedRow], choice: str
) -> tuple[Cells, list[NumberedRow], list[LeftOut]]:
    """Its headings, its games and titles as rows, and the lines that are neither."""
    texts = _without_numbering({number: _text_in(cells) for number, cells in rows})
    lines = {number: read_line(text) for number, text in texts.items()}
    games = _games_in(lines, _read_choice(choice))
    table: list[NumberedRow] = []
    left_out = []
    day = round_name = cup = ""
    # Some phones curl an apostrophe. A team keeps its first spelling.
    spellings: dict[str, str] = {}
    for number, line in lines.items():
        day, round_name = line.day or day, line.round or round_name
        if line.is_a_message or number not in games:
            cup = ""
        if game := games.get(number):
            note = f"{line.note} {game.note}".strip() or cup
            when = [round_name, line.own_day or day, game.time or line.time]
            score = game.score.replace(":", "-", 1)
            home = spellings.setdefault(game.home.replace("’", "'"), game.home)
            away = spellings.setdefault(game.away.replace("’", "'"), game.away)
            table.append((number, [*when, home, score, away, note]))
        elif _is_chatter(line):
            left_out.append(LeftOut(number, "it is no game"))
            # A short one such as "cup final!" may be about the games just below it.
            if len(line.text.split()) <= MOST_WORDS_IN_A_NAME:
                cup = labels.cup_in(line.text)
        else:
            day = read_title(line.text).day or day
            round_name = labels.round_in(line.text) or round_name
            table.append((number, [line.text]))
    of_games = [row for number, row in table if number in games]
    used = [i for i in range(len(HEADINGS)) if 3 <= i <= 5 or any(row[i] for row in of_games)]
    table = [(n, [row[i] for i in used] if n in games else row) for n, row in table]
    return [HEADINGS[i] for i in used], table, left_out


def _text_in(cells: Cells) -> str:
    return "\t".join(str(cell) for cell in cells if cell is not None)


def _without_numbering(texts: dict[int, str]) -> dict[int, str]:
    """The numbers count up, as the 1 of "1. FC Köln" does not."""
    found = {row: start for row, text in texts.items() if (start := _NUMBERING.match(text))}
    steps = [int(b[1]) - int(a[1]) for a, b in pairwise(found.values())]
    if 2 * steps.count(1) < max(len(steps), 1):
        return texts
    return texts | {row: texts[row][start.end() :] for row, start in found.items()}


def _read_choice(text: str) -> dict[int, int]:
    if text and not re.fullmatch(r"[0-9]{1,7}:[0-9]{1,2}(,[0-9]{1,7}:[0-9]{1,2})*", text):
        raise Invalid(f"{shown(text)} is not ROW:READING, as in 3:0,7:1.", "lines")
    return {int(row): int(way) for row, way in re.findall(r"(\d+):(\d+)", text)}


def _games_in(lines: dict[int, Line], chosen: dict[int, int]) -> dict[int, TypedGame]:
    if strays := sorted(chosen.keys() - lines.keys()):
        raise Invalid(f"The list has no {rows_listed(strays)}.", "lines")
    judge = _Judge(list(lines.values()))
    games: dict[int, TypedGame] = {}
    doubts: dict[int, Ways] = {}
    is_at_the_top = True
    for number, line in lines.items():
        ways, is_sure = judge.ways_to_read(line, is_at_the_top)
        is_at_the_top = is_at_the_top and not any(ways)
        game = ways[0]
        if number in chosen:
            numbered = [None, *filter(None, ways)]
            if chosen[number] >= len(numbered):
                raise Invalid(f"Row {number} has no reading {chosen[number]}.", "lines")
            game = numbered[chosen[number]]
        elif not is_sure:
            doubts[number] = ways
        if game:
            games[number] = game
    if doubts:
        raise _question(lines, doubts)
    return games


def _is_chatter(line: Line) -> bool:
    """As against a title or a remark on a game, which the table knows what to do with."""
    text = line.text
    if overrules(plain(text)) or not read_title(text).label:
        return False
    is_a_sentence = len(text.split()) > MOST_WORDS_IN_A_NAME or re.search(r"[?!]", text)
    return bool(line.is_a_message or is_a_sentence or not text or text[0].islower())


class _Judge:
    def __init__(self, lines: Sequence[Line]) -> None:
        # In how many lines each name may stand.
        self.times: Counter[str] = Counter()
        capitals = 0
        for line in lines:
            names = {name for game in line.readings for name in (game.home, game.away)}
            self.times.update(set(map(fold, names)))
            capitals += sum(-1 if name[0].islower() else 1 for name in names)
        self.has_capitals = capitals >= 0
        games = [game for line in lines for game in line.readings]
        self.on_both_sides = {fold(g.home) for g in games} & {fold(g.away) for g in games}
        only_readings = [line.readings[0] for line in lines if len(line.readings) == 1]
        forms = Counter(game.form for game in only_readings if game.score)
        usual = max(forms, key=forms.__getitem__, default="")
        self.in_the_usual_form = {
            fold(name) for game in games if game.form == usual for name in (game.home, game.away)
        }

    def _recurring(self, game: TypedGame) -> int:
        return sum(self.times[fold(name)] > 1 for name in (game.home, game.away))

    def ways_to_read(self, line: Line, is_at_the_top: bool) -> tuple[Ways, bool]:
        """And whether the first is sure."""
        readings = sorted(line.readings, key=self._recurring, reverse=True)
        is_a_remark = overrules(plain(line.text)) and not line.note
        if not readings or (is_a_remark and not any(game.score for game in readings)):
            is_a_footnote = is_a_remark and not _TWO_NUMBERS.search(line.text)
            return [None], is_a_footnote or self._is_plainly_no_game(line, is_at_the_top)
        game = readings[0]
        are_strangers = not self._recurring(game)
        may_be_a_title = are_strangers or labels.round_in(line.text)
        if may_be_a_title and _is_a_title(line, game, is_at_the_top):
            return [None], True
        if shorter := self._without_chatter(game):
            note = shorter.note
            is_likelier = _MARK_AT_THE_START.fullmatch(note) or not (
                note[0].isupper() or note[0].isdigit()
            )
            return [*([shorter, *readings] if is_likelier else [*readings, shorter]), None], False
        # Such as the scorers below a game: "Smith 12, Jones 80".
        is_apart = self.in_the_usual_form.isdisjoint(map(fold, (game.home, game.away)))
        if game.score and is_apart and len(readings) == 1:
            return ([None, *readings] if self.on_both_sides else [*readings, None]), False
        is_odd = (
            any(map(self._is_unlike_a_name, (game.home, game.away)))
            or (game.is_weak and self._recurring(game) < 2)
            or (are_strangers and is_at_the_top and len(self.times) > 2 and _has_years(game))
        )
        if is_odd and are_strangers and not (game.score and game.home.istitle()):
            return [None, *readings], False
        return [*readings, None], len(readings) == 1 and not is_odd

    def _is_plainly_no_game(self, line: Line, is_at_the_top: bool) -> bool:
        label, words = read_title(line.text).label, fold(line.text).split()
        spans = (" ".join(words[i : i + n]) for i in range(len(words)) for n in (1, 2, 3))
        if _TWO_NUMBERS.search(label) or len({own for own in spans if own in self.times}) > 1:
            return False
        is_a_title = labels.is_outside_the_league(label) or _YEAR.search(label)
        return bool(is_at_the_top or line.is_a_message or is_a_title or not label)

    def _is_unlike_a_name(self, name: str) -> bool:
        words = name.split()
        is_alone = self.times[fold(name)] == 1
        has_a_small_letter = words[0].islower() or words[-1].islower()
        return bool(
            len(words) > MOST_WORDS_IN_A_NAME
            or looks_like_a_pairing(name)
            or re.search(r"[?!:]", name)
            or (is_alone and self.has_capitals and has_a_small_letter)
            or (is_alone and OUTCOME_OR_WEEKDAY.fullmatch(plain(name)))
        )

    def _without_chatter(self, game: TypedGame) -> TypedGame | None:
        """If a name is another line's with words added, as in "Birch what a game"."""
        names, notes = [], []
        for name, opponent in ((game.home, game.away), (game.away, game.home)):
            words, note = name.split(), ""
            splits = [(words[:n], words[n:]) for n in range(len(words) - 1, 0, -1)]
            for kept, added in (*splits, *(split[::-1] for split in reversed(splits))):
                short, rest = " ".join(kept).rstrip(".!"), " ".join(added)
                is_chatter = rest.islower() and not short.islower()
                is_a_team = fold(short) in self.times and fold(short) != fold(opponent)
                mark = _MARK_AT_THE_END if name.endswith(rest) else _MARK_AT_THE_START
                is_one_sided = fold(name) not in self.on_both_sides
                if (is_a_team and is_chatter) or (
                    is_one_sided and (is_a_team or mark.fullmatch(rest))
                ):
                    name, note = short, rest
                    break
            names.append(name)
            notes.append(note)
        note = " ".join(filter(None, notes))
        return game._replace(home=names[0], away=names[1], note=note) if note else None


def _has_years(game: TypedGame) -> bool:
    return names_a_season(f"20{game.score}")


def _is_a_title(line: Line, game: TypedGame, is_at_the_top: bool) -> bool:
    """Such as "Home v Away", "Season 26-27 results" or "Friday - week 3"."""
    heading_words = sum(bool(readings_of(squeeze(name))) for name in (game.home, game.away))
    title = read_title(line.text)
    if game.is_weak:
        return bool(labels.round_in(line.text) or (title.day and not line.day))
    if game.score:
        return not title.label or (heading_words > 0 and _has_years(game))
    return is_at_the_top and (plain(game.home), plain(game.away)) == ("home", "away")


def _question(lines: dict[int, Line], doubts: dict[int, Ways]) -> Invalid:
    first, *others = doubts
    doubt = f"Row {first}, {shown(lines[first].text, 80)}, is not plainly one game."
    if others:
        doubt += f" The same goes for {rows_listed(others)}."
    if len(doubts) > MOST_DOUBTS:
        return Invalid(f"{doubt} Send only the lines that are results.", "file")
    asks = []
    for number, ways in doubts.items():
        games = list(filter(None, ways))
        answers = []
        for game in ways:
            reading = games.index(game) + 1 if game else 0
            answers.append(Answer(str(game or "No game"), Choices(lines=f"{number}:{reading}")))
        text = f"How is row {number} read: {shown(lines[number].text, 80)}?"
        asks.append(Ask(f"line_{number}", text, answers, answers[0]))
    how = ", or ".join(
        f"lines={answer.choices.lines} for “{answer.label}”" for answer in asks[0].answers
    )
    return Question(doubt, f"Write it as “A 2-1 B”, or add {how}.", "lines", "unclear_lines", *asks)
