"""Which day each round of a phase with `round_dates` is played on."""

from collections.abc import Collection, Sequence
from datetime import date

from league.phases.rules.ties import Tie


def days_of_rounds(dates: Sequence[str], rounds: Collection[int]) -> dict[int, date]:
    return dict(zip(sorted(rounds), map(date.fromisoformat, dates), strict=False))


def days_of_ties(dates: Sequence[str], ties: Sequence[Tie]) -> dict[int, date]:
    """Each leg takes a date of its own. All the games of a series share one."""
    dated_as: dict[int, int] = {}  # For each round, the round whose date it has.
    for tie in ties:
        for number in range(tie.round, tie.last_round + 1):
            if tie.best_of > 1:
                dated_as[number] = tie.round
            else:
                dated_as.setdefault(number, number)
    days = days_of_rounds(dates, set(dated_as.values()))
    return {number: days[dated] for number, dated in dated_as.items() if dated in days}
