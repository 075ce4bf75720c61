"""Imports a file of games into a season: every row, or none."""

from collections.abc import Callable
from functools import partial

from accounts.actor import Actor
from config.database.transactions import snapshot
from config.text import counted
from exchange.importing.destination import Destination
from exchange.importing.games import GamesFile
from exchange.importing.plan import ImportPlan, ImportReport, Progress
from exchange.importing.undo import Changes, fingerprints, groups_of
from games.writes import prepare_then_write
from league.models import EventType, Role, Season, Team
from league.seasons.services.seasons import enter_teams
from league.teams.services import store_team
from league.writes import Write, read_again
from players.services import give_squads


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
    def plan() -> ImportPlan:
        return ImportPlan(
            Destination(season, phase, group), ImportReport(dry_run, games), actor.name, progress
        )

    def prepare() -> Callable[[Write], ImportReport]:
        return partial(store_import, plan())

    if not dry_run:
        return prepare_then_write(actor, Role.ORGANIZER, season, prepare)
    with snapshot():
        read_again(season)
        planned = plan()
        planned.report.table = planned.table()
        return planned.report


def store_import(plan: ImportPlan, write: Write) -> ImportReport:
    season, report = plan.season, plan.report
    new_ids = {
        stand_in.pk: store_team(write, Team(league=season.league), {"name": stand_in.name}).pk
        for stand_in in plan.new_teams
    }
    give_squads(write)
    team_ids, phase = [new_ids.get(pk, pk) for pk in plan.team_ids], plan.destination.loaded.phase
    entered, groups_before = sorted(set(team_ids) - set(season.team_ids)), groups_of(phase.pk)
    enter_teams(season, team_ids)
    plan.destination.place_teams(new_ids)
    fixtures = plan.book.save(new_ids)
    # Settling the season needs the memory that a long file's rows hold.
    del plan.book, plan.rows, plan.conditions
    plan.destination.file_fixtures()
    if not fixtures:
        return report
    changes = Changes(
        fixtures=fingerprints(phase.pk, fixtures),
        before=list(plan.before.items()),
        teams_created=list(new_ids.values()),
        teams_entered=entered,
        groups_before=groups_before,
        groups_after=groups_of(phase.pk),
    )
    report.id = season.imports.create(
        phase=phase,
        made_by=write.actor.name,
        fixtures_created=report.fixtures_created,
        fixtures_updated=report.fixtures_updated,
        results_recorded=report.results_recorded,
        changes=changes,
    ).pk
    text = f"{counted(report.stored, 'game')} imported into {season.name}."
    write.note(
        EventType.SEASON_IMPORTED,
        text,
        season_id=season.pk,
        fixtures=fixtures,
        teams=list(new_ids.values()),
    )
    return report
