"""Imports a file of several seasons into a league: every season, or none."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime

from accounts.actor import Actor
from config import limits
from config.errors import Invalid, Refusal
from config.text import fold
from exchange.importing.change.destination import Destination
from exchange.importing.change.plan import ImportPlan, ImportReport
from exchange.importing.change.services import store_import
from exchange.importing.games.reading import GamesFile, by_season
from exchange.importing.games.rows import GameRow
from league.models import League, Role
from league.seasons.services.seasons import create_season
from league.standings.tallies import TableTeam
from league.writes import Write, check_is_open, league_write, preview_write


@dataclass
class ImportedSeason:
    # None in a preview, for a season that would be new.
    id: int | None
    name: str
    is_new: bool
    report: ImportReport
    champion: TableTeam | None


@dataclass
class HistoryReport(ImportReport):
    seasons: list[ImportedSeason] = field(default_factory=list)

    def add(self, season: ImportedSeason) -> None:
        own = season.report
        self.seasons.append(season)
        self.new_teams = list({fold(n): n for n in (*self.new_teams, *own.new_teams)}.values())
        self.fixtures_created += own.fixtures_created
        self.fixtures_updated += own.fixtures_updated
        self.fixtures_rearranged += own.fixtures_rearranged
        self.results_recorded += own.results_recorded
        self.unchanged += own.unchanged
        self.warnings += [f"{season.name}: {warning}" for warning in own.warnings]


def import_seasons(
    *, actor: Actor, league: League, games: GamesFile, dry_run: bool = False, complete: bool = True
) -> HistoryReport:
    """`complete` is about the last season. Those before it are taken to be whole."""
    report = HistoryReport(dry_run, games, warnings=games.all_warnings)
    seasons = _in_order(by_season(games.rows))
    with (preview_write if dry_run else league_write)(actor, league) as write:
        write.check(Role.ORGANIZER, league)
        stored = {fold(name): pk for pk, name in league.seasons.values_list("pk", "name")}
        if len(stored.keys() | set(map(fold, seasons))) > limits.SEASONS_IN_LEAGUE:
            raise Invalid(f"A league has at most {limits.SEASONS_IN_LEAGUE} seasons.", "file")
        now = write.now
        for place, (name, rows) in enumerate(seasons.items(), 1):
            own = GamesFile(games.description, [], rows, [], [], [])
            pk = stored.get(fold(name))
            # Games with no date are ordered by when they were recorded.
            write.now = now if pk else min(now, _start_of(name, rows) or now)
            try:
                is_complete = complete or place < len(seasons)
                report.add(_import_season(write, league, pk, name, own, is_complete))
            except Refusal as refusal:
                refusal.start_with(f"{name}: ")
                raise
        write.now = now
    last = report.seasons[-1]
    if last.is_new and last.report.phase and last.report.phase.phase.custom_schedule:
        report.warnings.append(
            f"In {last.name} the teams have not all met equally often, and it was taken to be over."
        )
    return report


def _import_season(
    write: Write, league: League, pk: int | None, name: str, games: GamesFile, is_complete: bool
) -> ImportedSeason:
    is_new = pk is None
    if pk is None:
        pk = create_season(write, league, name=name[: limits.NAME_LENGTH]).pk
    state = write.check_season(Role.ORGANIZER, pk, even_if_closed=True)
    report = ImportReport(write.is_preview, games)
    plan = ImportPlan(Destination(state, is_complete=is_complete), report, write.author)
    if plan.games:
        check_is_open(state.season)
    store_import(plan, write)
    champion = write.season_state(pk).champion
    return ImportedSeason(
        None if is_new and write.is_preview else pk, name, is_new, report, champion
    )


def _start_of(name: str, rows: list[GameRow]) -> datetime | None:
    """By its first game, or else by a year in its name."""
    if days := [row.time.replace(tzinfo=UTC) for row in rows if row.time]:
        return min(days)
    year = re.search(r"\b(19|20)\d\d\b", name)
    return datetime(int(year[0]), 1, 2, tzinfo=UTC) if year else None


def _in_order(seasons: dict[str, list[GameRow]]) -> dict[str, list[GameRow]]:
    """A file may have the latest first."""
    starts = {name: start for name, rows in seasons.items() if (start := _start_of(name, rows))}
    if len(starts) < len(seasons):
        return seasons
    return {name: seasons[name] for name in sorted(starts, key=starts.__getitem__)}
