"""Imports a file of games into a season: every row, or none."""

from collections.abc import Callable
from functools import partial

from accounts.actor import Actor
from config.text import counted
from exchange.importing.change.destination import Destination
from exchange.importing.change.plan import ImportPlan, ImportReport, Progress
from exchange.importing.change.undo import record_of
from exchange.importing.games.reading import GamesFile
from exchange.models import Import
from league.models import EventType, Role, Season, Team
from league.people.rights import author_in
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state.difference import Changes
from league.state.season import FIRST_UNSAVED_ID, SeasonState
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
    complete: bool = False,
    progress: Progress = lambda done, total: None,
) -> ImportReport:
    def prepare(state: SeasonState) -> Callable[[Write], ImportReport]:
        report = ImportReport(dry_run, games)
        plan = ImportPlan(
            Destination(state, phase, group, complete),
            report,
            author_in(actor, season.league_id),
            progress,
        )
        return partial(store_import, plan)

    if not dry_run:
        return prepare_then_write(actor, Role.ORGANIZER, season, prepare)
    with preview_write(actor, season) as write:
        return prepare(write.season_state(season.pk))(write)


def store_import(plan: ImportPlan, write: Write) -> ImportReport:
    """In a preview it stores nothing."""
    season, report, phase = plan.season, plan.report, plan.destination.loaded.phase.pk
    real_ids = {}
    if not write.is_preview:
        for stand_in in plan.new_teams:
            team = store_team(write, Team(league=write.league), {"name": stand_in.name})
            real_ids[stand_in.pk] = team.pk

    stored = [game.id for game in plan.games if game.id < FIRST_UNSAVED_ID]

    def imported(changes: Changes) -> list[int]:
        """The ids of the games that the file itself added or changed."""
        return stored + [game.id for game in changes.added("games") if game.phase == phase]

    def news(changes: Changes) -> News:
        text = f"{counted(report.stored, 'game')} imported into {season.name}."
        data = {"teams": list(real_ids.values())}
        return News(EventType.SEASON_IMPORTED, text, data, imported(changes))

    has_games = bool(plan.games)
    add_the_games = partial(plan.add_to, real_ids=real_ids)
    changes = change_season(write, season.pk, add_the_games, news if has_games else None)
    report.phase = changes.after.phases[phase]
    if has_games and not write.is_preview:
        record = record_of(changes, phase, imported(changes), list(real_ids.values()))
        del changes  # Storing a long record needs its memory.
        report.id = Import.objects.create(
            season_id=season.pk,
            phase_id=phase,
            made_by=write.author,
            fixtures_created=report.fixtures_created,
            fixtures_updated=report.fixtures_updated,
            results_recorded=report.results_recorded,
            changes=record,
        ).pk
    return report
