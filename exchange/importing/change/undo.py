"""Takes an import back, if its fixtures are still as it left them."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple, NotRequired, TypedDict

from config.errors import Conflict
from config.text import counted
from exchange.models import Import
from exchange.unused_teams import unused_teams
from games.results.services.revisions import NewResults
from league.models import EventType, Role
from league.phases.rules.state import FixtureRow
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state.difference import Changes
from league.state.groups import file_games, new_group_ids, with_groups
from league.state.guards import check_feeds_no_draw
from league.state.phase import LoadedPhase
from league.state.phase_checks import check_phase
from league.state.rows import GroupRow
from league.state.season import SeasonState
from league.state.teams import remove_team
from league.writes import Write


class FixtureBefore(NamedTuple):
    """All that an import can change in an unplayed fixture."""

    home: int
    round: int
    scheduled_at: str | None


class ImportRecord(TypedDict):
    """As `Import.changes` holds it."""

    # Pairs of a fixture's id and its fingerprint afterwards.
    fixtures: list[tuple[int, int]]
    # Of the fixtures that were there already.
    before: list[tuple[int, FixtureBefore]]
    teams_created: list[int]
    teams_entered: list[int]
    groups_before: list[dict[str, Any]]
    groups_after: list[dict[str, Any]]
    # The phase's length before and after, if the file set it.
    lengths: NotRequired[list[dict[str, Any]]]


def record_of(
    changes: Changes, phase: int, ids: Iterable[int], new_teams: list[int]
) -> ImportRecord:
    record = ImportRecord(
        fixtures=[],
        before=[],
        teams_created=new_teams,
        teams_entered=sorted(entry.team_id for entry in changes.added("entries")),
        groups_before=_groups_of(changes.before.phases[phase]),
        groups_after=_groups_of(changes.after.phases[phase]),
    )
    lengths = [_length_of(state, phase) for state in (changes.before, changes.after)]
    if lengths[0] != lengths[1]:
        record["lengths"] = lengths
    for pk in ids:
        record["fixtures"].append((pk, _fingerprint(changes.after.games[pk])))
        if old := changes.before.games.get(pk):
            time = old.scheduled_at.isoformat() if old.scheduled_at else None
            record["before"].append((pk, FixtureBefore(old.home, old.round, time)))
    return record


def _fingerprint(game: FixtureRow) -> int:
    """A new name is no change, and nor is a result that was entered and deleted again."""
    facts = (game.outcome and game.revision, *game.teams, game.round, game.scheduled_at, game.pitch)
    return zlib.crc32(" ".join(map(str, facts)).encode())


def _groups_of(loaded: LoadedPhase) -> list[dict[str, Any]]:
    return [{"name": group.name, "teams": group.teams} for group in loaded.groups]


def _length_of(state: SeasonState, pk: int) -> dict[str, Any]:
    phase = state.phases[pk].phase
    own = {"legs": phase.legs, "custom_schedule": phase.custom_schedule, "ended": phase.ended}
    return {"season": {"legs": state.season.legs}, "phase": own}


def undo_import(write: Write, made: Import) -> None:
    write.check(Role.ORGANIZER, made)
    record: ImportRecord = made.changes
    state, as_left = write.season_state(made.season_id), dict(record["fixtures"])
    _check_unchanged(state, as_left)
    _check_nothing_follows(state, state.phase(made.phase_id), as_left)
    before = {pk: FixtureBefore(*values) for pk, values in record["before"]}
    results = NewResults(write.author)
    restored = [_as_it_was(state.games[pk], old) for pk, old in before.items()]
    for game in restored:
        if game.outcome:
            results.delete(game, "The import was taken back.")

    def taken_back(state: SeasonState) -> SeasonState:
        added = [state.games[pk] for pk in as_left if pk not in before]
        state = results.add_to(state.without_games(added).with_games(restored))
        lengths = record.get("lengths")
        if lengths and lengths[1] == _length_of(state, made.phase_id):
            state = state.with_season(**lengths[0]["season"])
            state = state.with_phase(made.phase_id, **lengths[0]["phase"])
        return _without_its_teams(_with_its_old_groups(state, made.phase_id, record), record)

    def news(changes: Changes) -> News:
        unused = unused_teams(write.league, record["teams_created"], made.made_at)
        deleted = [team.pk for team in unused]
        for team in unused:
            team.delete()
        text = (
            f"An import of {counted(len(as_left), 'game')} into {made.season.name} is taken back."
        )
        return News(EventType.IMPORT_UNDONE, text, {"teams": deleted}, as_left.keys())

    change_season(write, made.season_id, taken_back, news)
    made.delete()


def _check_unchanged(state: SeasonState, as_left: dict[int, int]) -> None:
    for pk, fingerprint in as_left.items():
        game = state.games.get(pk)
        if game is None or game.is_dormant:
            which = "One of its fixtures has been deleted"
        elif game.is_claimed_or_in_play or _fingerprint(game) != fingerprint:
            which = f"{state.pairing(game)} has changed"
        else:
            continue
        raise Conflict(
            f"{which} since the import, so it cannot be taken back.", code="changed_since"
        )


def _check_nothing_follows(
    state: SeasonState, loaded: LoadedPhase, imported: Collection[int]
) -> None:
    check_feeds_no_draw(state, loaded.phase, "after this import")
    last = max((game.round for game in loaded.state.fixtures if game.id in imported), default=0)
    if loaded.phase.rules.is_paired_by_round and loaded.state.latest_round > last:
        detail = f"Round {last + 1} was paired on these results. Take the later rounds back first."
        raise Conflict(detail, code="changed_since")


def _as_it_was(game: FixtureRow, before: FixtureBefore) -> FixtureRow:
    return game._replace(
        home=before.home,
        away=game.away if game.home == before.home else game.home,
        round=before.round,
        scheduled_at=datetime.fromisoformat(before.scheduled_at) if before.scheduled_at else None,
    )


def _with_its_old_groups(state: SeasonState, pk: int, record: ImportRecord) -> SeasonState:
    """Unless they have changed since, or a game needs a team that was in none."""
    loaded, before, after = state.phases[pk], record["groups_before"], record["groups_after"]
    if before == after or after != _groups_of(loaded):
        return state
    placed = {team for group in before for team in group["teams"] or ()}
    if not all(placed.issuperset(game.teams) for game in loaded.state.fixtures):
        return state
    new_ids, groups = new_group_ids(state), []
    for place, fields in enumerate(before):
        group = (
            loaded.groups[place] if place < len(loaded.groups) else GroupRow(next(new_ids), pk, "")
        )
        groups.append(replace(group, place=place, **fields))
    state = file_games(with_groups(state, pk, groups), pk)
    check_phase(state, pk)
    return state


def _without_its_teams(state: SeasonState, record: ImportRecord) -> SeasonState:
    """Those that it brought in, and that nothing else in the season needs."""
    needed: set[int | None] = {team for game in state.fixtures for team in game.teams}
    needed |= {
        entrant.get("team") for phase in state.phase_rows for entrant in phase.entrants or ()
    }
    needed |= {adjustment.team_id for adjustment in state.adjustments}
    needed |= {withdrawal.team_id for withdrawal in state.withdrawals}
    needed |= {entry.team_id for entry in state.entries if entry.notes}
    for team in record["teams_entered"]:
        if team in state.teams and team not in needed:
            state = remove_team(state, team)
    return state
