"""A verdict is True if a thing is certain, False if it is impossible, and None if it is open."""

from collections.abc import Iterable

Verdict = bool | None


def in_every_case(cases: Iterable[Verdict]) -> Verdict:
    """Open, unless all the cases agree."""
    different = set(cases)
    return different.pop() if len(different) == 1 else None


def any_of(verdicts: Iterable[Verdict]) -> Verdict:
    different = set(verdicts)
    if True in different:
        return True
    return None if None in different else False


def both(first: Verdict, second: Verdict) -> Verdict:
    if first is False or second is False:
        return False
    return first and second


def opposite(verdict: Verdict) -> Verdict:
    return None if verdict is None else not verdict
