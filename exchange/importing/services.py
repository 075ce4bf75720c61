"""Imports a file of games into a season: every row, or none."""

from collections.abc import Callable
from functools import partial

from accounts.actor import Actor
from config.text import counted
from exchange.importing.destination import Destination
from exchange.importing.games import GamesFile
from exchange.importing.plan import ImportPlan, ImportReport, Progress
from exchange.importing.undo import record_of
from exchange.models import Import
from league.models import EventType, Role, Season, Team
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state.difference import Changes
from league.state.season import SeasonState
from league.teams.services import store_team
from league.writes import Write, prepare_then_write, preview_write


def import_games(
    *,
    actor: Actor,
    season: Season,
    games: GamesFile,
    dry_run: bool = False,
    phase: int | None = None,
    group: str | None = None,
    progress: Progress = lambda done, total: None,
) -> ImportReport:
    def prepare(state: SeasonState) -> Callable[[Write], ImportReport]:
        report = ImportReport(dry_run, games)
        plan = ImportPlan(Destination(state, phase, group), report, actor.name, progress)
        return partial(store_import, plan)

    if not dry_run:
        return prepare_then_write(actor, Role.ORGANIZER, season, prepare)
    with preview_write(actor, season) as write:
        return prepare(write.season_state(season.pk))(write)


def store_import(plan: ImportPlan, write: Write) -> ImportReport:
    """In a preview it stores nothing, and gives the table as it would be."""
    season, report, phase = plan.season, plan.report, plan.destination.loaded.phase.pk
    real_ids = {}
    if not write.is_preview:
        for stand_in in plan.new_teams:
            team = store_team(write, Team(league=write.league), {"name": stand_in.name})
            real_ids[stand_in.pk] = team.pk

    def news(changes: Changes) -> News:
        text = f"{counted(report.stored, 'game')} imported into {season.name}."
        imported = _imported(plan, changes)
        return News(EventType.SEASON_IMPORTED, text, {"teams": list(real_ids.values())}, imported)

    del plan.rows, plan.conditions  # Saving needs the memory that a long file's rows hold.
    changes = change_season(
        write, season.pk, partial(plan.add_to, real_ids=real_ids), news if plan.games else None
    )
    if write.is_preview:
        report.table = changes.after.phases[phase].state.table()
    elif plan.games:
        report.id = Import.objects.create(
            season_id=season.pk,
            phase_id=phase,
            made_by=write.actor.name,
            fixtures_created=report.fixtures_created,
            fixtures_updated=report.fixtures_updated,
            results_recorded=report.results_recorded,
            changes=record_of(changes, phase, _imported(plan, changes), list(real_ids.values())),
        ).pk
    return report


def _imported(plan: ImportPlan, changes: Changes) -> list[int]:
    """The ids of the games that the file itself added or changed."""
    phase = plan.destination.loaded.phase.pk
    stored = [game.id for game in plan.games if game.id in changes.before.games]
    return stored + [game.id for game in changes.added("games") if game.phase == phase]
