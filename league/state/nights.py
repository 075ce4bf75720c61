"""A season's calendar: each night, and what is on it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from league.phases.rules.state import FixtureRow
from league.state.season import SeasonState


class Night(NamedTuple):
    date: date
    is_holiday: bool
    # The ids of the phases whose `round_dates` have it.
    kept_for: Sequence[int]
    # In order of time and table.
    games: Sequence[FixtureRow]


def nights_of(state: SeasonState) -> list[Night]:
    """Each day that has a game, is a holiday or is kept for a phase. Open play has no nights."""
    games, kept_for = defaultdict(list), defaultdict(list)
    dated = [g for g in state.fixtures if g.time and not (g.is_void or state.is_open_play(g))]
    nights = {time: state.night_of(time) for time in {game.time for game in dated} if time}
    for game in sorted(dated, key=lambda game: (game.time, game.pitch or 0)):
        assert game.time
        games[nights[game.time]].append(game)
    for phase in state.phase_rows:
        for day in phase.round_dates:
            kept_for[date.fromisoformat(day)].append(phase.pk)
    skip = state.plan.get("skip", ()) if state.season.schedule else ()
    holidays = set(map(date.fromisoformat, skip))
    return [
        Night(day, day in holidays, kept_for[day], games[day])
        for day in sorted({*games, *kept_for, *holidays})
    ]
