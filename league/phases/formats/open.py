"""A table with no schedule: whoever is there plays whoever is free."""

from collections.abc import Sequence

from league.phases.formats.interface import TABLE_OPTIONS, Length, TableFormat
from league.phases.rules.state import PhaseState, Settings


class Open(TableFormat):
    name = "open"
    title = "Open play"
    is_open = True
    options = ("ended", "inactive_after", *TABLE_OPTIONS)

    def length(self, settings: Settings, group_sizes: Sequence[int]) -> Length:
        return Length(0, 0)

    def is_finished(self, state: PhaseState) -> bool:
        return state.settings.ended and bool(state.games) and not state.remaining


FORMAT = Open()
