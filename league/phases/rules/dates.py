"""Which day each round of a phase with `round_dates` is played on."""

from collections.abc import Collection, Sequence
from datetime import date

from league.phases.rules.ties import Tie


def days_of_rounds(dates: Sequence[str], rounds: Collection[int]) -> dict[int, date]:
    return dict(zip(sorted(rounds), map(date.fromisoformat, dates), strict=False))


def days_of_ties(dates: Sequence[str], ties: Sequence[Tie]) -> dict[int, date]:
    """Each leg takes a date of its own. All the games of a series share one."""
    series = {n: t.round for t in ties if t.best_of > 1 for n in range(t.round, t.last_round + 1)}
    rounds = {n for tie in ties for n in range(tie.round, tie.last_round + 1)}
    days = days_of_rounds(dates, {series.get(number, number) for number in rounds})
    return {n: day for n in rounds if (day := days.get(series.get(n, n)))}
