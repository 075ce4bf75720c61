"""Which column holds what, from its heading alone."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from config.errors import Invalid
from config.text import fold


def _side_scores(*sides: str) -> str:
    words = ("score", "goals", "points", "pts")
    return " ".join(
        f"fulltime{side}{word} ft{side}{word} {side}{word}ft {side}{word} {word}{side}"
        for side in sides
        for word in words
    )


# Headings without their spaces, case and punctuation, the surest first. A heading must match
# whole, so "HT", "HTHG" and "Half-time score" are never taken for the result.
HEADINGS: Mapping[str, Sequence[str]] = {
    role: names.split()
    for role, names in {
        "home": "hometeamname hometeam homename homeside homeclub team1 teama "
        "home host hosts dealer",
        "away": "awayteamname awayteam awayname awayside awayclub visitingteam team2 teamb away "
        "visitor visitors guest guests",
        "home_score": f"fthg fthome homeft {_side_scores('home', 'hometeam', 'team1', 'teama')} "
        "hg score1 goals1 scorea",
        "away_score": "ftag ftaway awayft "
        f"{_side_scores('away', 'awayteam', 'team2', 'teamb', 'visitor')} ag score2 goals2 scoreb",
        "score": "ft fulltime fulltimescore ftscore scoreft finalscore score scores finalresult "
        "ftresult fulltimeresult result results final goals",
        "date": "date matchdate gamedate datetime scheduledat playedat gameday when kickoff",
        "time": "time matchtime gametime kickofftime starttime kickoff ko",
        "round": "round roundnumber roundno matchday matchweek gameweek week wk gw md",
        "stage": "stage",
        "status": "status",
        "walkover": "walkover",
    }.items()
}
_HALF_TIME = re.compile(r"^ht|ht$|half|^1h|1h$")
_SCORE_WORD = re.compile("score(?!r)|goals|result")


class Column(NamedTuple):
    heading: str
    read_as: str


@dataclass(frozen=True)
class Columns:
    headings: Sequence[str]
    index_of: Mapping[str, int]

    def read_as(self) -> list[Column]:
        roles = {index: role for role, index in self.index_of.items()}
        return [
            Column(name, roles.get(i, "ignored")) for i, name in enumerate(self.headings) if name
        ]

    def label(self, role: str) -> str:
        return self.headings[self.index_of[role]]

    @property
    def has_scores(self) -> bool:
        return "score" in self.index_of or "home_score" in self.index_of

    def unread(self) -> list[int]:
        """The ignored columns that could hold the result."""
        return [
            index
            for index, name in enumerate(self.headings)
            if index not in self.index_of.values() and not _HALF_TIME.search(squeeze(name))
        ]

    def sounds_like_a_score(self, index: int) -> bool:
        return bool(_SCORE_WORD.search(squeeze(self.headings[index])))


def squeeze(heading: Any) -> str:
    return re.sub(r"[\W_]", "", fold(str(heading or "")[:100]))


def find_columns(number: int, cells: Sequence[Any]) -> Columns | None:
    """None unless this row names both team columns."""
    keys = [squeeze(cell) for cell in cells]
    if not all(set(keys) & set(HEADINGS[side]) for side in ("home", "away")):
        return None
    headings = [" ".join(str(cell or "")[:100].split()) for cell in cells]
    found: dict[str, int] = {}
    for role, names in HEADINGS.items():
        if role == "score" and ("home_score" in found or "away_score" in found):
            continue
        free = {index: key for index, key in enumerate(keys) if index not in found.values()}
        name = next((name for name in names if name in free.values()), None)
        places = [index for index, key in free.items() if key == name]
        if role == "score" and len(places) == 2 and name in ("score", "goals"):
            # "Home, Score, Score, Away": each belongs to the team on its side.
            in_order = places if found["home"] < found["away"] else places[::-1]
            found["home_score"], found["away_score"] = in_order
        elif len(places) > 1:
            detail = f"Row {number} has {len(places)} columns headed “{headings[places[0]]}”."
            raise Invalid(
                f"{detail} Rename or remove those that should not be read.", f"rows.{number}"
            )
        elif places:
            found[role] = places[0]
    for role, other in (("home_score", "away"), ("away_score", "home")):
        if role in found and f"{other}_score" not in found:
            detail = (
                f"Row {number} has “{headings[found[role]]}” but no column for the {other} score."
            )
            raise Invalid(f"{detail} Head one “{other.capitalize()} score”.", f"rows.{number}")
    return Columns(headings, found)
