"""Stores a season's difference, in a few statements however large it is."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import Model

from config.database.bulk import VALUES_A_STATEMENT, PreparedRows
from config.database.ids import take_ids
from league.fixtures.queries import stage_of, status_of
from league.models import (
    Adjustment,
    Entry,
    Fixture,
    Group,
    Phase,
    Season,
    Withdrawal,
)
from league.phases.rules.state import FixtureRow
from league.state.difference import COLUMNS, Changes, changed_columns
from league.state.season import SeasonState

MODELS: dict[str, type[Model]] = {
    "season": Season,
    "entries": Entry,
    "phases": Phase,
    "groups": Group,
    "withdrawals": Withdrawal,
    "adjustments": Adjustment,
    "games": Fixture,
}
# The columns of `Fixture` that each field of a `FixtureRow` decides, where that is not its own.
_GAME_COLUMNS = {
    "home": ("home_id", "home_name"),
    "away": ("away_id", "away_name"),
    "phase": ("phase_id",),
    "group": ("group_id",),
    "is_void": ("status",),
    "outcome": ("outcome", "status"),
}


def take_ids_for(table: str, count: int) -> Any:
    return take_ids(MODELS[table]._meta.db_table, count)


def save(changes: Changes) -> None:
    """Foreign keys are checked at the commit, so the order matters only to unique columns."""
    season_id = changes.after.season.pk
    # A game that has moved to another season is that season's by now.
    _delete(Fixture.with_dormant.filter(season=season_id), changes.removed("games"))
    for table in ("entries", "withdrawals", "adjustments"):
        _delete(MODELS[table]._base_manager.all(), changes.removed(table))
    for table in ("season", "entries", "phases", "groups", "withdrawals", "adjustments"):
        _save_rows(changes, table)
    _save_games(changes)
    for table in ("groups", "phases"):
        _delete(MODELS[table]._base_manager.all(), changes.removed(table))


def _delete(stored: Any, rows: Collection[Any]) -> None:
    ids = [row.id if isinstance(row, FixtureRow) else row.pk for row in rows]
    for first in range(0, len(ids), VALUES_A_STATEMENT):
        stored.filter(pk__in=ids[first : first + VALUES_A_STATEMENT]).delete()


def _save_rows(changes: Changes, table: str) -> None:
    if not changes.rows[table]:
        return
    model, prepared = MODELS[table], PreparedRows(MODELS[table])
    columns, updated = set(), {}
    for pk, (before, after) in changes.rows[table].items():
        if after is None:
            continue
        values = {name: getattr(after, name) for name in COLUMNS[table]}
        if before is None:
            if table != "groups":
                values["season_id"] = changes.after.season.pk
            prepared.add(vars(model(pk=pk, **values)))
        else:
            columns.update(changed_columns(table, before, after))
            updated[pk] = values
    prepared.update(sorted(columns), updated.items())
    prepared.save()


def _save_games(changes: Changes) -> None:
    if not changes.games:
        return
    state, prepared = changes.after, PreparedRows(Fixture)
    changed_fields: set[str] = set()
    updated = {}
    for pk, (before, after) in changes.games.items():
        if after is None:
            continue
        if before is None:
            prepared.add(columns_of_game(state, after))
            continue
        updated[pk] = after
        changed_fields.update(changed_columns("games", before, after))
        if before.is_dormant and not after.is_dormant:
            changed_fields.update(("home", "away"))  # Its teams may have new names.
    rows = ((pk, columns_of_game(state, game)) for pk, game in updated.items())
    prepared.update(_stored_columns(changed_fields), rows)
    prepared.save(may_replace=True)


def _stored_columns(fields: Iterable[str]) -> list[str]:
    return sorted({column for name in fields for column in _GAME_COLUMNS.get(name, (name,))})


def columns_of_game(state: SeasonState, game: FixtureRow) -> dict[str, Any]:
    """As the attributes of a `Fixture`. A team in the trash has no name here."""
    values = game._asdict()
    for name in ("home", "away", "phase", "group"):
        values[f"{name}_id"] = values.pop(name)
    for side, team in zip(("home", "away"), game.teams, strict=True):
        values[f"{side}_name"] = state.teams[team].name if team in state.teams else ""
    return values | {
        "season_id": state.season.pk,
        "stage": stage_of(game),
        "status": status_of(game),
    }


def show_on_fixture(fixture: Fixture, state: SeasonState, game: FixtureRow) -> Fixture:
    """Brings a model that a route or a page holds up to date, without reading it again."""
    values = columns_of_game(state, game)
    for field in Fixture._meta.fields:
        setattr(fixture, field.attname, values[field.attname])
    return fixture
