"""How many drives make simulated games score as the teams' averages say."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import comb
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from games.engine.gridiron.arrays import play_many
from games.engine.gridiron.ratings import rating
from games.engine.gridiron.setup import MOST_DRIVES, QUARTERS, Setup
from games.engine.interface import TeamFacts
from games.engine.records import Conditions, HouseRules, Side

SAMPLED_GAMES = 12_000
# Real games score most before half time and before the end, so odd drives go there first.
_ODD_DRIVES_GO_TO = (4, 2, 3, 1)


class Meeting(NamedTuple):
    """Each team's `played` is the games that it has before this one."""

    home: TeamFacts
    away: TeamFacts
    is_neutral: bool = False


class Calibration(NamedTuple):
    drives: list[int]
    expected_mean: float
    target_mean: float


def calibrate(meetings: Sequence[Meeting], rules: HouseRules) -> Calibration:
    teams = [team for meeting in meetings for team in meeting[:2]]
    target = fmean((team.average_scored + team.average_allowed) / 2 for team in teams)
    rng = Random(0)
    sample = [meetings[n * len(meetings) // SAMPLED_GAMES] for n in range(SAMPLED_GAMES)]
    games = Counter((meeting, _likely_favorite(meeting, rng)) for meeting in sample)

    @cache
    def mean_with(total: int) -> float:
        return _mean_points(games, rules | {"drives": _by_quarter(total)})

    totals = range(QUARTERS, QUARTERS * MOST_DRIVES + 1)
    usual = 3 * QUARTERS
    # Points rise almost in step with drives.
    guess = min(totals, key=lambda total: abs(total - usual * target / mean_with(usual)))
    near = [total for total in totals if abs(total - guess) <= 1]
    best = min(near, key=lambda total: abs(mean_with(total) - target))
    return Calibration(_by_quarter(best), round(mean_with(best), 2), round(target, 2))


def _by_quarter(total: int) -> list[int]:
    each, odd = divmod(total, QUARTERS)
    drives = [each] * QUARTERS
    for quarter in _ODD_DRIVES_GO_TO[:odd]:
        drives[quarter - 1] += 1
    return drives


def _likely_favorite(meeting: Meeting, rng: Random) -> Side | None:
    """The stronger team, but none as often as two runs of coin tosses would give equal records."""
    games = min(meeting.home.played, meeting.away.played, 100)
    if rng.random() < comb(2 * games, games) / 4**games:
        return None
    home, away = (team.average_scored - team.average_allowed for team in meeting[:2])
    return "home" if home >= away else "away"


def _mean_points(games: Counter[tuple[Meeting, Side | None]], rules: HouseRules) -> float:
    bases: dict[Setup, list[tuple[int, int]]] = {}
    for (meeting, favorite), count in games.items():
        home, away = (rating(team.average_scored, team.average_allowed) for team in meeting[:2])
        conditions = Conditions(
            house_rules=rules,
            ratings={"home": home, "away": away},
            favorite=favorite,
            neutral=meeting.is_neutral,
        )
        setup = Setup.of(conditions)
        bases.setdefault(replace(setup, home_base=0, away_base=0), []).extend(
            [(setup.home_base, setup.away_base)] * count
        )
    rng = np.random.default_rng(0)
    points = 0
    for setup, pairs in bases.items():
        points += int(play_many(setup, np.array(pairs, np.int16), rng).sum())
    return points / (2 * games.total())
