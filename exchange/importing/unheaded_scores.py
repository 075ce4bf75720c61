"""Whether columns under unknown headings are surely the scores, by their cells and place."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from exchange.importing.cells import plain, whole_number
from exchange.importing.clocks import looks_like_a_time
from exchange.importing.grids import Cells, cell_at
from exchange.importing.headings import readings_of, squeeze
from exchange.importing.shapes import mostly, values_in
from exchange.importing.vocabulary import LIKE_A_SCORE

# The orders of two teams (T) and their scores (s) that show whose score is whose.
_USUAL_ORDERS = ("TssT", "TTss", "TsTs", "TTs", "TsT", "Ts", "Tss")
_LIKE_A_SCORE = re.compile(rf"(?<![a-z])({'|'.join(LIKE_A_SCORE.split())})")
_LEAGUE_POINTS = ({(3, 0), (1, 1), (0, 3)}, {(2, 0), (1, 1), (0, 2)})


class Candidates(NamedTuple):
    sample: Sequence[Cells]
    headings: Sequence[str]
    # In the order of their roles.
    teams: Sequence[int]
    # Where the teams' headings are understood, the scores' might have been too, so it takes more.
    are_teams_known: bool

    def sure_scores(self, pairs: Sequence[int], numbers: Sequence[int]) -> list[int]:
        """One of the columns such as 2-1, or two of small numbers in the teams' order, or none."""
        headings = (plain(self.headings[index]) for index in (*pairs, *numbers))
        if self.are_teams_known and any(map(_LIKE_A_SCORE.search, headings)):
            return []
        is_in_order = list(self.teams) == sorted(self.teams)
        if pairs:
            is_sure = len(pairs) == 1 and len(numbers) < 2 and is_in_order
            return list(pairs) if is_sure and self._is_the_score(pairs[0]) else []
        between = [index for index in numbers if min(self.teams) < index < max(self.teams)]
        is_among_others = len(numbers) > 2
        two = between if is_among_others else list(numbers)
        if len(two) != 2 or (order := self._order(two)) not in _USUAL_ORDERS:
            return []
        is_beside_its_team = order in ("TssT", "TsTs")
        # Rounds, pitches and positions are small numbers too, but they start at 1.
        has_a_nil = any(0 in own for own in self._figures(two))
        if self.are_teams_known:
            is_paired = is_beside_its_team or self._are_twins(*two)
            is_sure = is_paired and (has_a_nil or not any(self.headings[i] for i in two))
        else:
            is_sure = has_a_nil or (is_beside_its_team and not is_among_others)
        if not (is_sure and (is_in_order or is_beside_its_team)):
            return []
        if self._are_something_else(two) or self._lists_games_twice(two) or self._are_crossed(two):
            return []
        return two if is_in_order else two[::-1]

    def _order(self, scores: Sequence[int]) -> str:
        span = range(min(*self.teams, *scores), max(*self.teams, *scores) + 1)
        # A column that only says "v" or "-" stands between nothing.
        filled = (index for index in span if values_in(self.sample, index))
        return "".join("T" if i in self.teams else "s" if i in scores else "?" for i in filled)

    def _figures(self, scores: Sequence[int]) -> list[tuple[int, ...]]:
        """For each row. It is empty where there is no score."""
        texts = ([plain(cell_at(row, index)) for index in scores] for row in self.sample)
        split = (own if own[1:] else re.findall(r"\d+", own[0])[:2] for own in texts)
        numbers = ([n for text in own if (n := whole_number(text)) is not None] for own in split)
        return [tuple(own) if len(own) == 2 else () for own in numbers]

    def _is_the_score(self, index: int) -> bool:
        if self._order([index]) not in _USUAL_ORDERS or self._lists_games_twice([index]):
            return False
        # Hours such as 7-9 always go up, and days such as 16-01 have a leading zero.
        is_other = (
            all(own[0] < own[1] for own in self._figures([index]) if own)
            or mostly(self.sample, index, looks_like_a_time)
            or any(re.search(r"\b0\d", text) for text in values_in(self.sample, index))
        )
        return not (is_other and self.are_teams_known)

    def _are_something_else(self, two: Sequence[int]) -> bool:
        """Each team's own rating, or else the winner's goals first, or league points."""
        rows = [own for own in zip(self.sample, self._figures(two), strict=True) if own[1]]
        games = [figures for _, figures in rows]
        beside = {
            (plain(cell_at(row, team)), figure)
            for row, figures in rows
            for team, figure in zip(sorted(self.teams), figures, strict=False)
        }
        if len(self.teams) == 2 and len(dict(beside)) == len(beside) <= 2 * len(games) - 4:
            return True
        return self.are_teams_known and (
            any(readings_of(squeeze(self.headings[i])).keys() - {"home", "away"} for i in two)
            or (len(games) > 5 and all(first >= second for first, second in games))
            or (len(games) > 2 and any(own.issuperset(games) for own in _LEAGUE_POINTS))
        )

    def _lists_games_twice(self, scores: Sequence[int]) -> bool:
        """As a file with a row for each side of a game does."""
        games = [
            (tuple(plain(cell_at(row, index)) for index in self.teams), figures)
            for row, figures in zip(self.sample, self._figures(scores), strict=True)
        ]
        mirrored = {(teams[::-1], figures[::-1]) for teams, figures in games}
        return len(self.teams) == 2 and 2 * sum(game in mirrored for game in games) > len(games)

    def _are_twins(self, first: int, second: int) -> bool:
        """Headings that are alike but for the side, as "RETC" and "RETT" are."""
        a, b = squeeze(self.headings[first]), squeeze(self.headings[second])
        shared = _shared_start(a, b) + _shared_start(a[::-1], b[::-1])
        return a == b or 3 * shared >= max(len(a), len(b)) or self._sides(first, second) == [0, 1]

    def _are_crossed(self, two: Sequence[int]) -> bool:
        """Whether the headings hint that the second team's score is first, as "AS, HS" do."""
        first, second = self._sides(*two)
        return (first, second) == (1, 0) or (self.are_teams_known and (first == 1 or second == 0))

    def _sides(self, *two: int) -> list[int | None]:
        """For each, 0 if its heading points to the team on the left, or 1 to that on the right."""
        teams = _differences([self.headings[index] for index in sorted(self.teams)])
        roles = [readings_of(squeeze(self.headings[index])) for index in sorted(self.teams)]
        if len(teams) == 1:
            teams, roles = ["home", "away"], [readings_of("home"), readings_of("away")]
        sides: list[int | None] = []
        for index, own in zip(two, _differences([self.headings[i] for i in two]), strict=True):
            words = re.findall(r"[^\W\d_]{3,}", plain(self.headings[index]))
            named = {"home", "away"} & {role for w in (own, *words) for role in readings_of(w)}
            fits = [n for n in (0, 1) if named & roles[n].keys()] or [
                n for n in (0, 1) if own and own[:1] == teams[n][:1]
            ]
            sides.append(fits[0] if len(fits) == 1 else None)
        return sides


def _differences(headings: Sequence[str]) -> list[str]:
    """Each without the start that they share."""
    keys = list(map(squeeze, headings))
    return [key[_shared_start(keys[0], keys[-1]) :] for key in keys]


def _shared_start(a: str, b: str) -> int:
    return next((n for n, letter in enumerate(a) if letter != b[n : n + 1]), len(a))
