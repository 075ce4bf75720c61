"""A difference as JSON, and putting it back."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple, TypedDict

from league.phases.rules.state import FixtureRow
from league.state.bookings import book_again
from league.state.difference import (
    COLUMNS,
    ROW_TYPES,
    Changes,
    changed_columns,
    has_another_result,
    rows_of,
    with_rows,
)
from league.state.rows import EntryRow
from league.state.season import SeasonState

_TIMES = ("scheduled_at", "played_at", "exact_time", "postponed_from", "recorded_at", "edited_at")
# `advance` and saving work these out again, so an undo neither checks them nor puts them back.
_WORKED_OUT = {"status", "announced_winners", "revision", "edition", "edited_at"}
# A result belongs to the teams and the time that its game had when it was entered.
_FIXED_BY_A_RESULT = {"home", "away", "scheduled_at"}


class Edit(TypedDict):
    """One row's change. It holds the columns that differ, or all of a row that came or went."""

    table: str
    id: int
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class EarlierResult(NamedTuple):
    """For `SeasonState.new_revisions`: the game is to have the result of this revision again."""

    revision: int


def edits_of(changes: Changes) -> list[Edit]:
    edits = []
    for table, rows in changes.rows.items():
        for pk, (before, after) in rows.items():
            if before is None or after is None:
                columns = COLUMNS[table]
            else:
                columns = _columns_to_keep(table, before, after)
            if columns:
                edits.append(
                    Edit(
                        table=table,
                        id=pk,
                        before=_plain(before, columns),
                        after=_plain(after, columns),
                    )
                )
    return edits


def _columns_to_keep(table: str, before: Any, after: Any) -> list[str]:
    columns = [name for name in changed_columns(table, before, after) if name not in _WORKED_OUT]
    if table == "games":
        if has_another_result(before, after):
            columns.append("revision")
        if _FIXED_BY_A_RESULT.intersection(columns):
            columns.append("outcome")  # So that a later result overtakes the edit.
    return columns


def _plain(row: object, columns: Iterable[str]) -> dict[str, Any] | None:
    if row is None:
        return None
    values = {name: getattr(row, name) for name in columns}
    return values | {name: values[name].isoformat() for name in _TIMES if values.get(name)}


def _parsed(values: Mapping[str, Any]) -> dict[str, Any]:
    times = {name: datetime.fromisoformat(values[name]) for name in _TIMES if values.get(name)}
    return {**values, **times}


def overtaken(state: SeasonState, edits: Sequence[Edit]) -> list[Edit]:
    """Those whose row is no longer as the change left it."""
    rows = rows_of(state)
    return [edit for edit in edits if not _still_stands(edit, rows[edit["table"]].get(edit["id"]))]


def _still_stands(edit: Edit, row: Any) -> bool:
    if edit["after"] is None or row is None:
        return edit["after"] is None and row is None
    if edit["table"] == "games" and edit["before"] is None and row.was_played:
        return False
    left = _parsed(edit["after"])
    return all(getattr(row, name) == left[name] for name in left.keys() - _WORKED_OUT)


def revert(
    state: SeasonState, edits: Sequence[Edit], teams: Sequence[EntryRow] = ()
) -> SeasonState:
    """None of the edits may be `overtaken`. `teams` has the name and facts of each that returns."""
    rows = {table: dict(by_id) for table, by_id in rows_of(state).items()}
    returning = {team.team_id: team for team in teams}
    earlier_results = {}
    for edit in edits:
        table, pk = edit["table"], edit["id"]
        if edit["before"] is None:
            del rows[table][pk]
            continue
        values = _parsed(edit["before"])
        if edit["after"] is None:
            rows[table][pk] = _row_from(table, pk, values, returning)
        elif table == "games":
            revision = values.pop("revision", None)
            rows[table][pk] = game = rows[table][pk]._replace(**values)
            if revision and game.has_a_real_result:
                earlier_results[pk] = EarlierResult(revision)
        else:
            rows[table][pk] = replace(rows[table][pk], **values)
    return with_rows(state, rows).with_revisions(earlier_results)


def _row_from(table: str, pk: int, values: dict[str, Any], teams: Mapping[int, EntryRow]) -> Any:
    if table == "entries":
        return replace(teams[values["team_id"]], pk=pk, **values)
    if table == "games":
        # A calendar that saw the game go takes it back only as a later edition.
        return FixtureRow(pk, **values | {"edition": values["edition"] + 1})
    return ROW_TYPES[table](pk, **values)


def without_games_of_erased_teams(edits: Sequence[Edit], teams: Collection[int]) -> list[Edit]:
    """A change may have removed the dormant games of a team that is no longer among `teams`."""
    kept = []
    for edit in edits:
        game = edit["before"] if edit["table"] == "games" and edit["after"] is None else None
        if game is None or (game["home"] in teams and game["away"] in teams):
            kept.append(edit)
    return kept


def book_around_later_games(state: SeasonState, edits: Sequence[Edit]) -> SeasonState:
    """After `revert`. Another game may have taken a slot that it has given back."""
    given_back = []
    for edit in edits:
        if edit["table"] == "games" and {"scheduled_at", "pitch"} & set(edit["before"] or ()):
            game = state.games[edit["id"]]
            if game.is_to_be_played and game.pitch:
                given_back.append(game.id)
    return book_again(state, given_back)


def teams_that_left(edits: Sequence[Edit]) -> list[int]:
    return [
        edit["before"]["team_id"]
        for edit in edits
        if edit["table"] == "entries" and edit["before"] and edit["after"] is None
    ]


def plan_checksum(state: SeasonState, edits: Sequence[Edit]) -> str:
    """While this stays as the change left it, nothing has been built on the change.

    It covers the season's whole plan, and the results of each phase that the edits changed. Other
    games may be played or moved meanwhile.
    """
    rows = rows_of(state)
    plan: list[object] = [
        (table, pk, [getattr(row, name) for name in COLUMNS[table] if name not in _WORKED_OUT])
        for table in ROW_TYPES
        if table != "games"
        for pk, row in sorted(rows[table].items())
    ]
    # A game that has only a date is stored as its midnight, which is another day in a new zone.
    plan.append(state.season.league.time_zone)
    changed_phases = {edit["id"] for edit in edits if edit["table"] == "phases"}
    for edit in edits:
        if edit["table"] == "groups" and (group := rows["groups"].get(edit["id"])):
            changed_phases.add(group.phase_id)
    for game in state.fixtures:
        if not game.is_playoff:
            plan.append((game.id, game.phase, game.round, game.teams))
        if game.phase in changed_phases and game.was_played:
            plan.append((game.id, game.outcome, game.home_score, game.away_score))
    return hashlib.sha256(json.dumps(plan, sort_keys=True).encode()).hexdigest()
