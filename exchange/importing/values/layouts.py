"""The ways that a row can name its two teams and their scores."""

import re
from typing import NamedTuple

from exchange.importing.values.headings import readings_of, squeeze
from exchange.importing.values.text import DASHES, BadCell, plain, shown, text_of


class Layout(NamedTuple):
    """Its roles. `scores` are in the order of `teams`."""

    teams: tuple[str, ...]
    scores: tuple[str, str]
    # Whether a `venue` column says which of the two was at home.
    has_venue: bool = False

    @property
    def roles(self) -> tuple[str, ...]:
        return (*self.teams, *self.scores, *(["venue"] if self.has_venue else []))


HOME_AND_AWAY = Layout(("home", "away"), ("home_score", "away_score"))
WINNER_AND_LOSER = Layout(("winner", "loser"), ("winner_score", "loser_score"), has_venue=True)
TEAM_AND_OPPONENT = Layout(("team", "opponent"), ("team_score", "opponent_score"), has_venue=True)
ONE_CELL = Layout(("teams",), ("home_score", "away_score"))
# The surest first.
LAYOUTS = (HOME_AND_AWAY, WINNER_AND_LOSER, TEAM_AND_OPPONENT, ONE_CELL)

_VENUES = {
    **dict.fromkeys(("h", "v", "vs", "vs."), "home"),
    **dict.fromkeys(("a", "@", "at"), "away"),
    **dict.fromkeys(("n", "neutral", "neutro", "neutre", "neutraal"), "neutral"),
}
# Between two teams, though a title or a name may hold one too.
WEAK_WORDS = rf"[{DASHES}:x]|at|gegen|contre|contra|contro|tegen"
# The surest first, because a name may hold a dash or the word "at".
_BETWEEN_TEAMS = (
    re.compile(rf"\s(\d{{1,3}}\s?[{DASHES}:x]\s?\d{{1,3}})\s"),
    re.compile(r"\s(vs?\.?|versus|@)\s", re.IGNORECASE),
    re.compile(rf"\s({WEAK_WORDS})\s"),
)


_LEFT_OF_A_SCORE = re.compile(
    rf"(^|[\s(])\d{{1,3}}[{DASHES}:]\d{{1,3}}($|[\s)])|\((a\.?e\.?t\.?|ot|pens?\.?)\)"
)


def read_venue(cell: object) -> str | None:
    """Where the first team was: `home`, `away` or `neutral`. None for an empty cell."""
    text = plain(cell)
    if not text or text in _VENUES:
        return _VENUES.get(text)
    for side in ("home", "away"):
        if side in readings_of(squeeze(cell)):
            return side
    raise BadCell(f"{shown(cell)} is not home, away or neutral.")


class Pairing(NamedTuple):
    first: str
    second: str
    score: str | None
    first_is_away: bool


def read_pairing(cell: object) -> Pairing:
    text = " ".join(str(cell or "")[:300].split())
    for between in _BETWEEN_TEAMS:
        parts = between.split(text)
        if len(parts) == 3:
            first, word, second = parts
            if any(_LEFT_OF_A_SCORE.search(name) for name in (first, second)):
                raise BadCell(
                    f"{shown(cell)} has more than two teams and a score. Give the score a column."
                )
            return Pairing(first, second, word if word[0].isdigit() else None, word in ("@", "at"))
        if len(parts) > 3:
            raise BadCell(f"{shown(cell)} can be split in several ways. Put “v” between the teams.")
    raise BadCell(f"{shown(cell)} is not two teams such as “Rovers v City”.")


def split_pairing(text: str) -> list[str]:
    """The teams and what is between them, or three empty texts."""
    splits = (between.split(text, 1) for between in _BETWEEN_TEAMS)
    return next((parts for parts in splits if len(parts) == 3), [""] * 3)


def looks_like_a_pairing(cell: object) -> bool:
    return any(split_pairing(text_of(cell)))


def looks_like_a_venue(cell: object) -> bool:
    try:
        read_venue(cell)
    except BadCell:
        return False
    return True
