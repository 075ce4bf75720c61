"""The ways in which one typed line, such as "19:30 Alder 2-1 Birch", can be read as a game."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from config.text import fold
from exchange.importing.values.labels import round_in, without_its_round
from exchange.importing.values.layouts import WEAK_WORDS
from exchange.importing.values.shapes import is_a_day
from exchange.importing.values.text import DASHES, plain

LONGEST_LINE = 300
# A line that can be split in more ways than this is no game.
MOST_READINGS = 6

_PAIR = rf"\d{{1,3}} ?[{DASHES}:x] ?\d{{1,3}}"
_SCORE = (
    rf"(?:{_PAIR}|p ?[{DASHES}] ?p)(?: ?\(?(?:a\.?e\.?t\.?|ot)\)?)?(?: ?\((?:ht:? ?)?{_PAIR}\))?"
)
# With a leading zero it is part of a name, as in "Schalke 04".
_GOALS = r"(0|[1-9]\d{0,2})"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? |\w\w\.,? )"
_DAY, _MONTH = r"\d\d?(?:st|nd|rd|th|\.)?", r"[^\W\d]{3,9}\.?"
_DATE = (
    rf"{_WEEKDAY}?(\d{{1,4}}[-./]\d\d?[-./]\d{{1,4}}|\d\d?/\d\d?|\d\d?\.\d\d?\."
    rf"|(?:{_DAY} {_MONTH}|{_MONTH} {_DAY})(?:,? (?:19|20)\d\d)?)"
)
_TIME = r"((?:[01]?\d|2[0-3])[:.h][0-5]\d(?: ?[ap]m)?|\d\d? ?[ap]m)"
_GAP = rf"(?:[,:] ?| [{DASHES}] | )"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


# What a chat puts before each message: when it was sent, and by whom.
_SENT = _pattern(r"(?:\[([^\]]{4,30})\]|(\d[\d./-]{5,9},? \d\d?:\d\d[^-]{0,7}) -) ")
_STAMP = _pattern(rf"{_SENT.pattern}[^:]{{1,40}}: ")
_BULLET = re.compile(rf"[{DASHES}*•·>] ")
_AT_THE_START = {
    "day": _pattern(rf"{_DATE}{_GAP}"),
    "time": _pattern(rf"(?:at )?{_TIME}{_GAP}"),
    "round": _pattern(rf"([^\W\d]+ ?\d{{1,3}}){_GAP}"),
    "label": _pattern(r"([^:,;|]{1,40}): (?=\D)"),
}
_DATE_ANYWHERE = _pattern(_DATE)
_DATE_AT_THE_END = _pattern(rf"{_GAP}(?:on )?\(?{_DATE}(?:,? {_TIME})?\)?$")
_TIME_AT_THE_END = _pattern(rf"{_GAP}(?:at )?{_TIME}(?<=[05m])$")
_BRACKETS_AT_THE_END = re.compile(r" \(([^()]+)\)$")
_SCORE_BETWEEN = _pattern(rf"(?<= )(?:{_SCORE}|\d{{1,3}} vs?\.? \d{{1,3}})(?= )(?! [ap]m$)")
_SCORE_LAST = _pattern(rf"{_GAP}({_SCORE})$")
_BETWEEN = _pattern(rf"(?<= )(?:vs?\.?|versus|(?P<at>@|at)|{WEAK_WORDS})(?= )")
_FIRST_GOALS = _pattern(rf"(?<= ){_GOALS}(?:, ?|(?P<at> @| at) | [{DASHES}] | vs?\.? |(?= ))")
_LAST_GOALS = re.compile(rf" {_GOALS}$")
# A tilde strikes a line out.
_NO_NAME = re.compile(
    rf"[,;|\t~]|\b{_PAIR}\b|\d/\d|\d \d+$|^[{DASHES}:@]|[{DASHES}:@]$|^(vs?\.?|at) | vs?\.?$"
)
# Emphasis and pictures, such as a ball or a trophy.
_TRIMMINGS = " _\ufe0f" + "".join(map(chr, [*range(0x2600, 0x2800), *range(0x1F300, 0x1FB00)]))


class TypedGame(NamedTuple):
    home: str
    away: str
    score: str = ""
    time: str = ""
    note: str = ""
    # How its score is written. A list seldom has two ways.
    form: str = ""
    # Only a dash or a common word stands between the names, as in many a title.
    is_weak: bool = False

    def __str__(self) -> str:
        game = f"{self.home} {self.score or 'v'} {self.away}"
        return f"{game}, at {self.time}" if self.time else game


class Line(NamedTuple):
    text: str
    readings: tuple[TypedGame, ...] = ()
    # It holds for the lines below too, as a date after the game does not.
    day: str = ""
    own_day: str = ""
    time: str = ""
    round: str = ""
    # What stands before a colon or in brackets, such as "Friendly".
    note: str = ""
    is_a_message: bool = False


def read_line(written: str) -> Line:
    text = re.sub(r"[^\S\t]+", " ", re.sub("[*\u200b-\u200f]", "", written[: LONGEST_LINE + 1]))
    line = Line(text.strip(_TRIMMINGS))
    if stamp := _STAMP.match(line.text):
        date = _DATE_ANYWHERE.search(stamp[1] or stamp[2])
        day = date[1] if date and is_a_day(date[1]) else ""
        line = Line(line.text[stamp.end() :], day=day, is_a_message=True)
    if len(written) > LONGEST_LINE:
        return line
    # "Jan 2, Tom 1" starts with no date, since no game would be left.
    for shorter in reversed(list(_without_its_edges(line))):
        if readings := _readings(shorter.text):
            return shorter._replace(text=line.text, readings=readings)
    if sent := _SENT.match(line.text):  # The chat's own notice, such as "Tom added Sue".
        return Line(line.text[sent.end() :], is_a_message=True)
    return line


def _without_its_edges(line: Line) -> Iterator[Line]:
    """The line, and then the line with one more part taken off each time."""
    text = line.text
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    line = line._replace(text=text.strip(_TRIMMINGS).removesuffix("."))
    yield line._replace(text=text)
    if not text[-2:-1].isalpha():  # Not the full stop of "F.C."
        yield line
    else:
        line = line._replace(text=text)
    for part in ("label", "round", "day", "time", "label"):
        found = _AT_THE_START[part].match(line.text)
        if not found or (part == "day" and not is_a_day(found[1])):
            continue
        if part == "round" and not round_in(found[1]):
            continue
        line = line._replace(text=line.text[found.end() :])
        if part == "time":
            line = line._replace(time=found[1])
        elif is_a_day(found[1]):
            line = line._replace(day=found[1])
        elif without_its_round(found[1]):
            line = line._replace(note=found[1])
        else:
            line = line._replace(round=found[1])
        yield line
    if (found := _DATE_AT_THE_END.search(line.text)) and is_a_day(found[1]):
        rest = line.text[: found.start()]
        line = line._replace(text=rest, own_day=found[1], time=found[2] or line.time)
        yield line
    found = _BRACKETS_AT_THE_END.search(line.text)
    # "Rovers (B)" is a name.
    if found and not _SCORE_LAST.search(line.text) and len(found[1]) > 3 - found[1].count("-"):
        yield line._replace(text=line.text[: found.start()], note=f"{line.note} {found[1]}".strip())


def _readings(text: str) -> tuple[TypedGame, ...]:
    games = list(islice(_ways_to_split(text), MOST_READINGS + 1))
    if len(games) > MOST_READINGS:
        return ()
    if found := _TIME_AT_THE_END.search(text):
        timed = islice(_ways_to_split(text[: found.start()]), MOST_READINGS)
        games = [*(game._replace(time=found[1]) for game in timed), *games]
    readings = []
    for game in games:
        home, away = game.home.strip(_TRIMMINGS), game.away.strip(f"{_TRIMMINGS}!")
        if _is_a_name(home) and _is_a_name(away) and fold(home) != fold(away):
            readings.append(game._replace(home=home, away=away))
    return tuple(readings)


def _is_a_name(text: str) -> bool:
    return bool(re.search(r"[^\W\d]", text)) and not _NO_NAME.search(plain(text))


def _ways_to_split(text: str) -> Iterator[TypedGame]:
    has_a_score_between = False
    for found in _SCORE_BETWEEN.finditer(text):
        has_a_score_between = has_a_score_between or "v" not in found[0].lower()
        score = re.sub(r"(?i) vs?\.? ", "-", found[0])
        form = "A 2:1 B" if ":" in score else "A 2-1 B"
        yield TypedGame(text[: found.start()], text[found.end() :], score, form=form)
    if last := _LAST_GOALS.search(text):
        rest = text[: last.start()]
        for found in _FIRST_GOALS.finditer(rest):
            first, second = rest[: found.start()], rest[found.end() :]
            if found["at"]:
                yield TypedGame(second, first, f"{last[1]}-{found[1]}", form="A 2 B 1")
            else:
                yield TypedGame(first, second, f"{found[1]}-{last[1]}", form="A 2 B 1")
    last = _SCORE_LAST.search(text)
    teams, score = (text[: last.start()], last[1]) if last else (text, "")
    for found in _BETWEEN.finditer(teams):
        first, second = teams[: found.start()], teams[found.end() :]
        is_weak = not score and bool(re.fullmatch(WEAK_WORDS, found[0].lower()))
        has_goals = _LAST_GOALS.search(first.strip()) and _LAST_GOALS.search(second)
        if (is_weak and has_a_score_between) or (found["at"] and has_goals):
            continue
        if not found["at"]:
            yield TypedGame(first, second, score, is_weak=is_weak)
            continue
        # The score may be in the order of the names, or have home first.
        if figures := re.findall(r"\d+", score)[:2]:
            yield TypedGame(second, first, "-".join(reversed(figures)))
        yield TypedGame(second, first, score, is_weak=is_weak)
