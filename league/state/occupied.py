"""The slots and pitches that are taken, which a schedule has to work around."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from league.fixtures.rules import Booking, Clock
from league.phases.rules.state import FixtureRow
from league.state.season import SeasonState


class Occupied(NamedTuple):
    pitches: set[Booking]
    # By slot.
    teams: defaultdict[int, set[int]]


def times_kept_for(game: FixtureRow) -> set[datetime]:
    """A result can be deleted, or a walkover taken back, so its slot is not used again."""
    times = {game.played_at}
    if not game.has_given_up_its_slot:
        times.add(game.scheduled_at)
    return {time for time in times if time}


def occupied_by(state: SeasonState, games: Iterable[FixtureRow], clock: Clock) -> Occupied:
    """By these games, and by those of the league's other seasons."""
    occupied = Occupied(set(), defaultdict(set))
    needing_a_pitch: list[int] = []

    def occupy(time: datetime, minutes: int, teams: tuple[int, int], pitch: int | None) -> range:
        slots = clock.slots_during(time, minutes)
        for slot in slots:
            occupied.teams[slot].update(teams)
            if pitch:
                occupied.pitches.add(Booking(slot, pitch))
        return slots

    for game in games:
        if game.outcome and state.is_open_play(game):
            continue
        for time in times_kept_for(game):
            if clock.end_of(time) > clock.start:
                slots = occupy(time, clock.minutes_per_game, game.teams, game.pitch)
                if not game.pitch or game.pitch > state.plan["pitches"]:
                    needing_a_pitch += slots
    for other in state.other_seasons().games:
        if other.end > clock.start:
            slots = occupy(other.start, other.minutes, other.teams, other.pitch)
            if other.needs_a_pitch and not other.pitch:
                needing_a_pitch += slots
    for slot in needing_a_pitch:
        for pitch in range(state.plan["pitches"], 0, -1):
            if (slot, pitch) not in occupied.pitches:
                occupied.pitches.add(Booking(slot, pitch))
                break
    return occupied
