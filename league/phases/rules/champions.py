"""Which of a season's phases decides its champion."""

from collections.abc import Sequence
from typing import Protocol


class PhaseLinks(Protocol):
    @property
    def pk(self) -> int: ...

    def takes_a_winner_of(self, earlier: "PhaseLinks") -> bool: ...

    @property
    def top_division(self) -> str | None: ...


def find_deciding_phase(phases: Sequence[PhaseLinks]) -> int | None:
    """Follows first place: from the first phase, on to each later one that takes its winner."""
    if not phases:
        return None
    current = phases[0]
    for later in phases[1:]:
        if later.takes_a_winner_of(current):
            current = later
    return current.pk
