"""Adding, changing and removing a season's phases."""

from collections.abc import Sequence
from random import Random
from typing import Any

from league.models import EventType, Phase, Role, Season
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state import phases
from league.state.advance import Change
from league.state.difference import Changes
from league.state.lots import lots_after_drawing
from league.state.rows import PhaseRow, SeasonRow
from league.state.sizes import vacancies
from league.writes import Write


def create_phase(write: Write, season: Season | SeasonRow, /, **fields: Any) -> PhaseRow:
    def news(changes: Changes) -> News:
        phase = changes.after.phase_rows[-1]
        text = f"{phase.name} is added to {changes.after.season.name}."
        return News(EventType.PHASE_CREATED, text, {"phase": phase.pk})

    write.check_season(Role.ORGANIZER, season.pk)
    seed = write.random_seed
    changes = change_season(
        write, season.pk, lambda state: phases.add_phase(state, fields, seed), news
    )
    return changes.after.phase_rows[-1]


def change_phase(write: Write, phase: Phase | PhaseRow, /, **fields: Any) -> PhaseRow:
    write.check_season(Role.ORGANIZER, phase.season_id)
    seed = write.random_seed
    return _change(write, phase, lambda state: phases.change_phase(state, phase.pk, fields, seed))


def _change(write: Write, phase: Phase | PhaseRow, change: Change) -> PhaseRow:
    def news(changes: Changes) -> News:
        name = changes.after.phases[phase.pk].phase.name
        return News(EventType.PHASE_CHANGED, f"{name} has changed.", {"phase": phase.pk})

    changes = change_season(write, phase.season_id, change, news)
    _rename_divisions_given(write, changes)
    return changes.after.phases[phase.pk].phase


def _rename_divisions_given(write: Write, changes: Changes) -> None:
    """The next season knows each team's division by its name."""
    groups = changes.rows["groups"].values()
    names = {old.name: new.name for old, new in groups if old and new and old.name != new.name}
    if write.is_preview or not names:
        return
    for following in Season.objects.filter(previous=changes.after.season.pk):
        given = following.divisions_given.items()
        following.divisions_given = {team: names.get(name, name) for team, name in given}
        following.save(update_fields=["divisions_given"])


def delete_phase(write: Write, phase: Phase | PhaseRow) -> None:
    name = write.check_season(Role.ORGANIZER, phase.season_id).phase(phase.pk).phase.name
    news = News(EventType.PHASE_DELETED, f"{name} is removed.", {"phase": phase.pk})
    change_season(write, phase.season_id, lambda state: phases.remove_phase(state, phase.pk), news)


def drop_vacant_places(write: Write, phase: Phase | PhaseRow) -> None:
    state = write.check_season(Role.ORGANIZER, phase.season_id)
    if vacancies(state, state.phase(phase.pk).phase):
        _change(write, phase, lambda state: phases.drop_vacant_places(state, phase.pk))


def draw_lots(
    write: Write, phase: Phase | PhaseRow, *, teams: Sequence[int], at_random: bool
) -> list[int]:
    """`teams` are all that share one place, in the order drawn unless it is `at_random`."""
    state = write.check_season(Role.ORGANIZER, phase.season_id)
    order = Random(write.random_seed).sample(teams, len(teams)) if at_random else list(teams)
    change_phase(write, phase, lots=lots_after_drawing(state, state.phase(phase.pk), order))
    return order
