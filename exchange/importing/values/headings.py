"""What a heading may mean, from the words that it is made of."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from exchange.importing.values.text import plain
from exchange.importing.values.vocabulary import ENGLISH, HEADING_WORDS, SHORT_HEADINGS

IGNORED = "ignored"
LONGEST_HEADING = 40


def _side(side: str, numbered: str = "") -> list[str]:
    either = [f"{side} team name", f"{side} team", f"{side} name"]
    by_number = [f"{numbered} team name", f"{numbered} team"] if numbered else []
    players = [f"{own} player" for own in (side, numbered) if own]
    return [*either, *by_number, side, *players]


def _score_of(*sides: str) -> list[str]:
    return [
        f"{final} {side} {team} {unit}"
        for final in ("final", "")
        for side in sides
        for unit in ("score", "goals", "points")
        for team in ("", "team")
    ]


# The meanings that a heading's words must have, in any order, the surest first. The whole heading
# must fit, so "HT", "HTHG" and "Half-time score" are never taken for the result.
_MEANINGS: Mapping[str, list[str]] = {
    "home": _side("home", "first"),
    "away": _side("away", "second"),
    "home_score": ["final home", *_score_of("home", "first")],
    "away_score": ["final away", *_score_of("away", "second")],
    "score": ["final", "final score", "score", "game score", "goals"],
    "each_score": ["score", "goals", "points"],
    "winner": _side("winner"),
    "loser": _side("loser"),
    "winner_score": _score_of("winner"),
    "loser_score": _score_of("loser"),
    "team": ["team name", "team", "player"],
    "opponent": _side("opponent"),
    "team_score": [*_score_of("for", "team"), "for"],
    "opponent_score": [*_score_of("against", "opponent"), "against"],
    "venue": ["home away", "venue", "game venue", "home"],
    "teams": ["game", "teams"],
    "date": ["date", "game date", "date time", "game date time"],
    "time": ["time", "game time"],
    "round": ["round", "round number", "game round"],
    "stage": ["stage", "game stage", "game kind", "season kind", "kind"],
    "season": ["season", "season name"],
    "group": ["group", "group name"],
    "status": ["status", "game status"],
    "walkover": ["walkover"],
    "notes": ["notes"],
}
# What a column can be read as.
ROLES = [*(role for role in _MEANINGS if role != "each_score"), IGNORED]


class Reading(NamedTuple):
    """Of two readings, the lesser is the surer."""

    # "Home points" may be league points, and "HTG" the goals at half time.
    is_weak: bool
    is_foreign: bool
    place: int
    words: int


def _words() -> dict[str, dict[str, tuple[bool, int]]]:
    words: dict[str, dict[str, tuple[bool, int]]] = {}
    for meaning, languages in HEADING_WORDS.items():
        listed = [(word, name) for name, own in languages.items() for word in own.split()]
        for place, (word, language) in enumerate(listed):
            words.setdefault(word, {}).setdefault(meaning, (language != ENGLISH, place))
    return words


_WORDS = _words()
_PHRASES = [
    (frozenset(phrase.split()), role, place)
    for role, phrases in _MEANINGS.items()
    for place, phrase in enumerate(phrases)
]


def squeeze(heading: object) -> str:
    return re.sub(r"[\W_]", "", plain(heading))


def _ways_to_split(key: str) -> Iterator[tuple[frozenset[str], bool, int]]:
    """The meanings of its words, whether one is not English, and how unusual they are."""
    if not key:
        yield frozenset(), False, 0
    # A word is not split further: "resultado" is not "result a do".
    for end in [len(key)] if key in _WORDS else range(1, len(key) + 1):
        if own := _WORDS.get(key[:end]):
            for rest, is_foreign, places in set(_ways_to_split(key[end:])):
                for meaning, (foreign, place) in own.items():
                    if meaning not in rest:
                        yield rest | ({meaning} - {""}), is_foreign or foreign, places + place


@lru_cache(maxsize=1024)
def readings_of(key: str) -> Mapping[str, Reading]:
    """By role, for a squeezed heading."""
    found = {
        role: Reading(
            key in ("htg", "atg", "pf", "pa"),
            False,
            -1 if key.startswith("ft") else len(_MEANINGS[role]),
            names.split().index(key),
        )
        for role, names in SHORT_HEADINGS.items()
        if key in names.split()
    }
    for meanings, is_foreign, words in _ways_to_split(key) if len(key) <= LONGEST_HEADING else ():
        for phrase, role, place in _PHRASES:
            if phrase == meanings:
                reading = Reading("points" in phrase, is_foreign, place, words)
                found[role] = min(reading, found.get(role, reading))
    return found
