"""Adding, changing and removing a season's phases."""

import secrets
from collections.abc import Sequence
from typing import Any

from config import limits
from config.errors import Conflict, Invalid
from league.editing import assign, check_no_results, delete_fixtures
from league.fixtures.services.bookings import move_to_round_dates
from league.models import EventType, Fixture, Phase, Role, Season
from league.phases.presets import GroupFields, PhaseFields
from league.phases.queries.settings import settings_shown
from league.phases.queries.sizes import vacancies
from league.phases.rules.options import OPTIONS
from league.phases.services.checks import (
    check_named_teams,
    check_options,
    check_phase,
    check_places_exist,
    with_phases_named,
)
from league.phases.services.groups import deal_again, set_groups
from league.seasons.queries.loading import LoadedPhase, load_phase, load_season
from league.writes import Write

_NEED_NEW_DRAW = {"format", "entrants"} | {
    name for name, option in OPTIONS.items() if option.needs_new_draw
}
_FIXED_AFTER_A_RESULT = {name for name, option in OPTIONS.items() if option.is_fixed_after_a_result}


def create_phase(write: Write, season: Season, /, **fields: Any) -> Phase:
    write.check(Role.ORGANIZER, season)
    phase = add_phase(season, fields)
    write.note(
        EventType.PHASE_CREATED,
        f"{phase.name} is added to {season.name}.",
        season_id=season.pk,
        phase=phase.pk,
    )

    return phase


def add_phase(season: Season, fields: PhaseFields) -> Phase:
    """A step of a write."""
    if season.phases.count() >= limits.PHASES_IN_SEASON:
        raise Invalid(f"A season has at most {limits.PHASES_IN_SEASON} phases.")
    phase = Phase(season=season, format=fields.get("format", "round_robin"))
    phase.name = phase.rules.title
    phase.save()
    group_count = len(fields["groups"]) if "groups" in fields else 1
    _store(phase, {"group_count": group_count, **fields}, is_new=True)
    return phase


def change_phase(write: Write, phase: Phase, /, **changes: Any) -> Phase:
    write.check(Role.ORGANIZER, phase)
    touched = _store(phase, _what_differs(phase, changes), is_new=False)
    write.note(
        EventType.PHASE_CHANGED,
        f"{phase.name} has changed.",
        season_id=phase.season_id,
        phase=phase.pk,
        fixtures=touched,
    )

    return phase


def delete_phase(write: Write, phase: Phase) -> None:
    write.check(Role.ORGANIZER, phase)
    for later in phase.season.phases.all():
        if phase.pk in later.feeder_ids:
            detail = f"{later.name} takes its teams from {phase.name}. Change or remove it first."
            raise Conflict(detail, code="feeds_a_phase")
    ids = undo_draw(phase)
    text = f"{phase.name} is removed."
    write.note(
        EventType.PHASE_DELETED, text, season_id=phase.season_id, phase=phase.pk, fixtures=ids
    )
    phase.delete()


def undo_draw(phase: Phase) -> list[int]:
    """A step of a write. Gives the ids of the fixtures that go."""
    check_no_results(phase.fixtures.all(), phase.name, "Delete its results first.")
    ids = delete_fixtures(phase.fixtures.all())
    Fixture.with_dormant.filter(phase=phase).delete()
    if phase.drawn_from is not None:
        phase.groups.update(teams=None)
    phase.drawn_from = None
    phase.lines = []
    phase.byes = []
    phase.rounds_begun_with = None
    phase.save()
    for withdrawal in phase.season.withdrawals.all():
        withdrawal.after_draws = [pk for pk in withdrawal.after_draws if pk != phase.pk]
        withdrawal.save()
    return ids


def undo_latest_round(loaded_phase: LoadedPhase) -> list[int]:
    """A step of a write, for a phase that is paired by round. Gives the ids of the fixtures."""
    phase, number = loaded_phase.phase, loaded_phase.state.latest_round
    fixtures = phase.fixtures.filter(round=number)
    check_no_results(fixtures, f"Round {number}", "It has begun, so it stays as it is paired.")
    phase.byes = [bye for bye in phase.byes if bye[0] != number]
    phase.save()
    return delete_fixtures(fixtures)


def take_back_fixtures(write: Write, phase: Phase) -> None:
    """The latest Swiss round, or else the whole draw, if it has not begun."""
    write.check(Role.ORGANIZER, phase)
    loaded_phase = load_phase(phase)[1]
    if not loaded_phase.state.fixtures:
        raise Conflict(f"{phase.name} has no fixtures to take back.", code="no_fixtures")
    number = loaded_phase.state.latest_round
    if phase.rules.is_paired_by_round and loaded_phase.state.before_round(number).fixtures:
        ids = undo_latest_round(loaded_phase)
        what = f"Round {number}"
    else:
        ids = undo_draw(phase)
        what = "The draw"
    text = f"{what} of {phase.name} is taken back."
    write.note(EventType.FIXTURES_DELETED, text, season_id=phase.season_id, fixtures=ids)


def drop_vacant_places(write: Write, phase: Phase) -> None:
    """It goes on without the places that no team can fill, so a better seed may get a bye."""
    write.check(Role.ORGANIZER, phase)
    if vacant := vacancies(load_season(phase.season), phase):
        kept = [entrant for index, entrant in enumerate(phase.entrants) if index not in vacant]
        planned = phase.planned_entrants or phase.entrants
        change_phase(write, phase, entrants=kept)
        phase.planned_entrants = planned
        phase.save(update_fields=["planned_entrants"])


def drop_extra_legs(phase: Phase) -> list[int]:
    """A step of a write, for a round robin that now has fewer legs."""
    extra = phase.fixtures.filter(leg__gt=phase.legs_played)
    check_no_results(
        extra,
        f"Beyond leg {phase.legs_played}, {phase.name}",
        "Keep those legs, or delete their results.",
    )
    return delete_fixtures(extra)


def _what_differs(phase: Phase, changes: PhaseFields) -> PhaseFields:
    """Drops what is sent back as it was read, so that a setting goes on following the season."""
    loaded_season, loaded_phase = load_phase(phase)
    if changes.get("entrants"):
        changes["entrants"] = with_phases_named(phase, changes["entrants"])
    shown = settings_shown(loaded_season, loaded_phase)
    different = {name: value for name, value in changes.items() if value != shown[name]}
    if "groups" in different and _only_renames(loaded_phase, changes["groups"]):
        different["groups"] = [
            {k: v for k, v in group.items() if k != "teams"} for group in changes["groups"]
        ]
    return different


def _only_renames(loaded_phase: LoadedPhase, wanted: Sequence[GroupFields]) -> bool:
    return len(wanted) == len(loaded_phase.groups) and all(
        fields.get("teams") == list(loaded_phase.members[group.pk])
        and loaded_phase.group_named(fields["name"]) in (None, group)
        for fields, group in zip(wanted, loaded_phase.groups, strict=True)
    )


def _store(phase: Phase, changes: PhaseFields, is_new: bool) -> list[int]:
    """Gives the ids of the fixtures that it changed or deleted."""
    legs_before = phase.legs_played
    touched = []
    groups = changes.pop("groups", None)
    count = changes.get("group_count")
    if groups is not None:
        if count not in (None, len(groups)):
            raise Invalid("Give either groups or group_count.", "group_count")
        changes.pop("group_count", None)
    is_redrawn = bool(changes.keys() & _NEED_NEW_DRAW)
    if is_redrawn and not is_new:
        touched += undo_draw(phase)
        phase.seeded_from = None
    if changes.get("custom_schedule") and phase.fixtures.exists():
        changes.setdefault("ended", True)  # Those that it has are all its games.
    if (
        groups
        and not any("teams" in group for group in groups)
        and len(groups) != phase.groups.count()
    ):
        touched += undo_draw(phase)
        phase.groups.update(teams=None)
    if "away_goals" in changes:
        check_no_results(
            phase.fixtures.filter(leg=2),
            f"In second legs, {phase.name}",
            "Away goals must stay as they are.",
        )
    if not is_new:
        _check_ties_can_change(phase, changes)
    if changes.get("ended") and phase.rules.is_open:
        unplayed = phase.fixtures.filter(outcome=None)
        check_no_results(unplayed, phase.name, "Settle it first.")
        touched += delete_fixtures(unplayed)
    changes.pop("group_count", None)
    _assign(phase, changes)
    given = set(changes)
    if groups:
        given.add("groups")
    if count and count > 1:
        given.add("group_count")
    check_options(phase, given)
    check_named_teams(phase)
    if phase.draw == "random" and phase.seed is None:
        phase.seed = secrets.randbits(32)
    phase.save()
    if groups:
        touched += set_groups(phase, groups)
    elif is_redrawn:
        forget_teams = bool(count) or "entrants" in changes or "format" in changes
        deal_again(phase, count, forget_teams)
    if not phase.rules.is_bracket and phase.legs_played < legs_before:
        touched += drop_extra_legs(phase)
    check_phase(phase)
    if changes.get("entrants"):
        check_places_exist(phase)
    if "round_dates" in changes:
        touched += move_to_round_dates(phase)
    return touched


def _assign(phase: Phase, changes: PhaseFields) -> None:
    """Entrants get their phase named, and points that are not given stay as they are."""
    old_points = phase.points or {}
    assign(phase, changes)
    if "entrants" in changes:
        phase.planned_entrants = None
    if changes.get("entrants"):
        phase.entrants = with_phases_named(phase, changes["entrants"])
    if changes.get("points"):
        phase.points = {**old_points, **changes["points"]}


def _check_ties_can_change(phase: Phase, changes: PhaseFields) -> None:
    """A game keeps the stakes that it was played for."""
    if changes.keys() & _FIXED_AFTER_A_RESULT:
        check_no_results(phase.fixtures.all(), phase.name, "Its ties must stay as they are.")
    elif "final_best_of" in changes:
        finals = [tie.slot for tie in load_phase(phase)[1].bracket.ties if tie.is_final]
        check_no_results(
            phase.fixtures.filter(slot__in=finals), "The final", "Its length must stay as it is."
        )
