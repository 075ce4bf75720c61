"""Loads seasons as values, in the same few queries for one or for many, and keeps the latest."""

import threading
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import fields, replace
from typing import Any

from cachetools import LRUCache
from django.db import connection
from django.db.models import CharField, Q, QuerySet, Value

from league.fixtures.models import HAS_OPEN_CLAIM, HAS_PAUSED_CLAIM
from league.fixtures.queries import timed_games
from league.models import (
    Adjustment,
    Entry,
    Fixture,
    Group,
    League,
    Phase,
    Season,
    Status,
    Team,
    Withdrawal,
)
from league.phases.rules.state import FixtureRow
from league.state.difference import COLUMNS
from league.state.phase import LoadedPhase
from league.state.rows import (
    AdjustmentRow,
    EntryRow,
    GroupRow,
    LeagueRow,
    PhaseRow,
    SeasonRow,
    WithdrawalRow,
)
from league.state.season import OtherSeasons, SeasonState

# A worker keeps seasons of this many games in all, which take about 25 MB, or else one larger.
GAMES_KEPT = 40_000
_GAMES_THAT_A_SEASON_COUNTS_FOR = 100

_kept: LRUCache[int, SeasonState] = LRUCache(
    GAMES_KEPT, lambda state: min(GAMES_KEPT, len(state.games) + _GAMES_THAT_A_SEASON_COUNTS_FOR)
)
_lock = threading.Lock()


def kept_season(pk: int, version: int) -> SeasonState | None:
    with _lock:
        state = _kept.get(pk)
    return state if state and state.version == version else None


def keep_season(state: SeasonState) -> None:
    """A version is random, so a state whose write is then rolled back is never asked for."""
    with _lock:
        _kept[state.season.pk] = state


def forget_kept_seasons() -> None:
    with _lock:
        _kept.clear()


def load_season(season: Season) -> SeasonState:
    """For a read, as of the league's version in `season`. A write has `Write.season_state`."""
    if state := kept_season(season.pk, season.league.version):
        return state
    state = read_seasons([season])[season.pk]
    if not connection.in_atomic_block:  # Or else it may hold changes that are not committed.
        keep_season(state)
    return state


def load_phase(phase: Phase) -> tuple[SeasonState, LoadedPhase]:
    state = load_season(phase.season)
    return state, state.phase(phase.pk)


def load_seasons(seasons: Sequence[Season]) -> dict[int, SeasonState]:
    """For a read of many, such as a league's history. It keeps none of them."""
    kept = {season.pk: kept_season(season.pk, season.league.version) for season in seasons}
    read = read_seasons([season for season in seasons if kept[season.pk] is None])
    return {pk: state or read[pk] for pk, state in kept.items()}


def read_seasons(seasons: Sequence[Season]) -> dict[int, SeasonState]:
    """From the database, whatever is kept."""
    ids = [season.pk for season in seasons]
    entries, games = _entries_of(seasons), _games_of(ids)
    withdrawals = _rows_of(Withdrawal.objects.filter(season__in=ids), "withdrawals", WithdrawalRow)
    adjustments = _rows_of(Adjustment.objects.filter(season__in=ids), "adjustments", AdjustmentRow)
    phases = _phases_of(ids)
    return {
        season.pk: SeasonState(
            season_row_of(season),
            tuple(entries[season.pk]),
            tuple(phases[season.pk]),
            tuple(withdrawals[season.pk]),
            tuple(adjustments[season.pk]),
            games[season.pk],
            season.league.version,
        )
        for season in seasons
    }


def season_row_of(season: Season) -> SeasonRow:
    league = LeagueRow(**{f.name: getattr(season.league, f.name) for f in fields(LeagueRow)})
    values: dict[str, Any] = {f.name: getattr(season, f.name) for f in fields(SeasonRow)}
    values["league"] = league
    # Copied, so that nobody changes the kept value through the model.
    return SeasonRow(**deepcopy(values))


def entry_for(team: Team, league: League | LeagueRow) -> EntryRow:
    """For a team that is about to be entered."""
    facts = {name: getattr(team, name) for name in league.sport.team_defaults}
    return EntryRow(0, team.pk, name=team.name, facts=facts)


def _rows_of(rows: QuerySet[Any], table: str, row_type: Any) -> dict[int, list[Any]]:
    """By season id."""
    by_season = defaultdict(list)
    for values in rows.values("pk", "season", *COLUMNS[table]):
        by_season[values.pop("season")].append(row_type(**values))
    return by_season


def _entries_of(seasons: Sequence[Season]) -> dict[int, list[EntryRow]]:
    leagues = {season.pk: season.league for season in seasons}
    by_season = defaultdict(list)
    entries = Entry.objects.filter(season__in=leagues).select_related("team").defer("kept_players")
    for entry in entries:
        team = entry_for(entry.team_then, leagues[entry.season_id])
        stored = {name: getattr(entry, name) for name in COLUMNS["entries"]}
        by_season[entry.season_id].append(replace(team, pk=entry.pk, **stored))
    return by_season


def _phases_of(season_ids: Collection[int]) -> dict[int, list[PhaseRow]]:
    groups = defaultdict(list)
    for values in Group.objects.filter(phase__season__in=season_ids).values(
        "pk", *COLUMNS["groups"]
    ):
        groups[values["phase_id"]].append(GroupRow(**values))
    by_season = defaultdict(list)
    for values in Phase.objects.filter(season__in=season_ids).values("pk", *COLUMNS["phases"]):
        phase = PhaseRow(**values, groups=tuple(groups[values["pk"]]))
        by_season[phase.season_id].append(phase)
    return by_season


def _games_of(season_ids: Collection[int]) -> dict[int, dict[int, FixtureRow]]:
    by_season: dict[int, dict[int, FixtureRow]] = {pk: {} for pk in season_ids}
    stored = Fixture.with_dormant.filter(season__in=season_ids).order_by()
    rows = stored.annotate(is_void=Q(status=Status.VOID))
    for season, *values in rows.values_list("season", "pk", *COLUMNS["games"]):
        by_season[season][values[0]] = FixtureRow(*values)
    for season, pk, flags in games_in_play(season_ids):
        by_season[season][pk] = by_season[season][pk]._replace(**flags)
    return by_season


def games_in_play(season_ids: Collection[int]) -> Iterable[tuple[int, int, dict[str, Any]]]:
    """Each game's season, its id, and a flag of `FixtureRow` that is true of it."""
    stored = Fixture.with_dormant.filter(season__in=season_ids).order_by()
    open_claims = stored.filter(HAS_OPEN_CLAIM)
    paused_claims = stored.filter(HAS_PAUSED_CLAIM)
    open_matches = stored.filter(matches__status="playing")
    first, *others = (
        games.values_list("season", "pk", Value(flag, CharField()))
        for flag, games in (
            ("has_open_claim", open_claims),
            ("has_paused_claim", paused_claims),
            ("has_open_match", open_matches),
        )
    )
    return [(season, pk, {flag: True}) for season, pk, flag in first.union(*others, all=True)]


def other_seasons_of(league: League, season_id: int) -> OtherSeasons:
    others = league.seasons.filter(closed=False).exclude(pk=season_id)
    dated = Phase.objects.filter(season__in=others).exclude(round_dates=[])
    teams, days = defaultdict(set), {}
    for pk, round_dates, team in dated.values_list("pk", "round_dates", "season__entries__team"):
        teams[pk].add(team)
        days[pk] = round_dates
    return OtherSeasons(timed_games(others, league), [(teams[pk], days[pk]) for pk in days])
