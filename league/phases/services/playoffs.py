"""The short ways to a knockout."""

from collections.abc import Sequence
from typing import cast

from config.errors import NotFound
from league.models import EventType, Role, Season
from league.phases.services.phases import delete_phase
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state import playoffs
from league.state.difference import Changes
from league.state.rows import PhaseRow, SeasonRow
from league.state.season import SeasonState
from league.writes import Write


def seed_playoff(
    write: Write,
    season: Season | SeasonRow,
    *,
    size: int,
    order: Sequence[int] | None = None,
    third_place: bool = False,
) -> bool:
    """False if the playoff stood exactly so already."""

    def seeded(state: SeasonState) -> SeasonState:
        return playoffs.seed_playoff(state, size, order, third_place)

    def news(changes: Changes) -> News:
        return News(
            EventType.PHASE_CHANGED, "The playoffs are seeded.", {"phase": _seeded(changes).pk}
        )

    write.check_season(Role.ORGANIZER, season.pk)
    return bool(change_season(write, season.pk, seeded, news).games)


def _seeded(changes: Changes) -> PhaseRow:
    existing = changes.before.playoffs
    if added := changes.added("phases"):
        return cast(PhaseRow, added[0])
    assert existing
    return existing.phase


def delete_playoff(write: Write, season: Season) -> None:
    existing = write.check_season(Role.ORGANIZER, season.pk).playoffs
    if existing is None:
        raise NotFound("This season has no playoffs yet.")
    delete_phase(write, existing.phase)


def add_conference_playoffs(
    write: Write, season: Season | SeasonRow, *, size: int
) -> tuple[list[PhaseRow], bool]:
    """Gives the phases, with the final last, and whether they are new."""
    write.check_season(Role.ORGANIZER, season.pk)
    changes = change_season(write, season.pk, lambda s: playoffs.add_conference_playoffs(s, size))
    for phase in changes.added("phases"):
        text = f"{phase.name} is added to {changes.after.season.name}."
        write.note(EventType.PHASE_CREATED, text, season_id=season.pk, phase=phase.pk)
    return playoffs.conference_playoffs_of(changes.after), bool(changes)
