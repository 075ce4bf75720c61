"""What a state gets before it is saved: real ids for new rows, and its games' counters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from league.phases.rules.state import Entrant
from league.state.difference import has_another_result, rows_of, with_rows
from league.state.season import FIRST_UNSAVED_ID, SeasonState

# Given a table and a number, it gives so many unused ids, rising.
TakeIds = Callable[[str, int], Sequence[int]]


def with_counters(before: SeasonState, after: SeasonState, now: datetime) -> SeasonState:
    """A changed game gets a new edition, and one whose history grows a new revision."""
    # A calendar shows each game with its season's name, and with the schedule's length.
    is_renamed = after.season.name != before.season.name
    is_rescheduled = _minutes_a_game(after) != _minutes_a_game(before)
    counted = []
    for pk, game in after.games.items():
        old = before.games.get(pk)
        gains_a_revision = pk in after.new_revisions
        if old is None:
            if pk >= FIRST_UNSAVED_ID and (gains_a_revision or game.outcome):
                game = game._replace(revision=1, edition=1)
            counted.append(game._replace(edited_at=now))
            continue
        is_the_same = old is game or old == game
        if is_the_same and not (gains_a_revision or is_renamed or (is_rescheduled and game.time)):
            continue
        revision = old.revision
        if gains_a_revision or has_another_result(old, game):
            revision += 1
        counted.append(game._replace(revision=revision, edition=old.edition + 1, edited_at=now))
    return after.with_games(counted)


def _minutes_a_game(state: SeasonState) -> int | None:
    return state.plan["minutes_per_game"] if state.season.schedule else None


def with_real_ids(state: SeasonState, take_ids: TakeIds) -> SeasonState:
    rows = rows_of(state)
    real: dict[str, dict[int, int]] = {}
    for table, by_id in rows.items():
        unsaved = sorted(pk for pk in by_id if pk >= FIRST_UNSAVED_ID)
        real[table] = (
            dict(zip(unsaved, take_ids(table, len(unsaved)), strict=True)) if unsaved else {}
        )
    if not any(real.values()):
        return state
    for table in rows:
        if real[table] or real["phases"] or real["groups"]:
            rows[table] = {
                real[table].get(pk, pk): _renumbered(table, row, real)
                for pk, row in rows[table].items()
            }
    revisions = {real["games"].get(pk, pk): new for pk, new in state.new_revisions.items()}
    return replace(with_rows(state, rows), new_revisions=revisions)


def _renumbered(table: str, row: Any, real: Mapping[str, Mapping[int, int]]) -> Any:
    """With its own real id, and those of the phases and the group that it names."""

    def phase(pk: Any) -> Any:
        return real["phases"].get(pk, pk)

    def entrants(listed: list[Entrant] | None) -> list[Entrant] | None:
        return listed and [e | {"phase": phase(e["phase"])} if "phase" in e else e for e in listed]

    if table == "games":
        ids = (
            real[table].get(row.id, row.id),
            phase(row.phase),
            real["groups"].get(row.group, row.group),
        )
        if ids == (row.id, row.phase, row.group):
            return row
        return row._replace(id=ids[0], phase=ids[1], group=ids[2])
    row = replace(row, pk=real[table].get(row.pk, row.pk))
    match table:
        case "season":
            return replace(row, chosen_deciding_phase_id=phase(row.chosen_deciding_phase_id))
        case "phases":
            return replace(
                row,
                entrants=entrants(row.entrants),
                planned_entrants=entrants(row.planned_entrants),
                seeded_from=phase(row.seeded_from),
            )
        case "groups" | "adjustments":
            return replace(row, phase_id=phase(row.phase_id))
        case "withdrawals":
            return replace(row, after_draws=[phase(pk) for pk in row.after_draws])
    return row
