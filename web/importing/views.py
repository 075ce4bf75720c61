"""Importing games into a season or a league, with a preview first, and taking an import back."""

import hashlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.text import counted
from exchange.importing.cells.grids import cell_at
from exchange.importing.change.destination import may_be_completed
from exchange.importing.change.history import HistoryReport, import_seasons
from exchange.importing.change.plan import ImportReport
from exchange.importing.change.services import import_games
from exchange.importing.change.undo import undo_import
from exchange.importing.games.reading import GamesFile
from exchange.importing.reading import Reading
from exchange.importing.values.text import text_of
from exchange.models import Import
from league.access import find, find_season
from league.models import League, Role
from league.people.names import with_authors
from league.seasons.queries.loading import load_season
from league.standings.tallies import TableRow
from league.writes import run_write
from web.base import bound, button, form_view, run_and_return, submit
from web.forms.fields import Cleaned
from web.importing.forms import (
    FileOrTextForm,
    ImportForm,
    NewTeamsForm,
    ReadingForm,
    answers_in,
    choices_in,
)

ROWS_SHOWN = 5
LEFT_OUT_SHOWN = 100
# The buttons that import. The second also says that the file is the whole season.
IMPORT, IMPORT_WHOLE = "import", "import_whole"

Report = TypeVar("Report", bound=ImportReport)
Shown = dict[str, object]


@form_view
def upload(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.ORGANIZER)
    form = bound(ImportForm, request, season=season)
    shown: Shown = {"season": season, "league": season.league, "form": form}

    def run(games: GamesFile, dry_run: bool) -> ImportReport:
        phase, _, group = form.cleaned_data.get("into", "").partition(":")
        report = import_games(
            actor=actor,
            season=season,
            games=games,
            dry_run=dry_run,
            phase=int(phase) if phase else None,
            group=group or None,
            complete=not dry_run and request.POST["step"] == IMPORT_WHOLE,
        )
        if dry_run and report.phase:
            shown["tables"] = _tables_of(report)
            shown["may_be_whole"] = may_be_completed(
                load_season(season).phase(report.phase.phase.pk)
            )
        return report

    teams = [entry.team.name for entry in season.entries.select_related("team")]
    if _preview_or_import(request, form, season.league, teams, run, shown):
        return redirect("import", season_id)
    shown["imports"] = [
        (made, _in_words(made))
        for made in with_authors(season.imports.defer("changes").reverse()[:20])
    ]
    return render(request, "importing/templates/import.html", shown)


@form_view
def upload_seasons(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league = find(League.objects.all(), actor, league_id, Role.ORGANIZER)
    form = bound(FileOrTextForm, request)
    shown: Shown = {"league": league, "form": form, "may_be_whole": True, "imports": []}

    def run(games: GamesFile, dry_run: bool) -> HistoryReport:
        is_whole = dry_run or request.POST["step"] == IMPORT_WHOLE
        report = import_seasons(
            actor=actor, league=league, games=games, dry_run=dry_run, complete=is_whole
        )
        shown["last_season"] = report.seasons[-1].name
        shown["tables"] = [
            table for season in report.seasons for table in _tables_of(season.report, season.name)
        ]
        return report

    teams = list(league.teams.values_list("name", flat=True))
    if _preview_or_import(request, form, league, teams, run, shown):
        return redirect("league", league_id)
    return render(request, "importing/templates/import.html", shown)


def _preview_or_import(
    request: HttpRequest,
    form: FileOrTextForm,
    league: League,
    teams: Sequence[str],
    run: Callable[[GamesFile, bool], Report],
    shown: Shown,
) -> bool:
    """Whether it imported. If not, `shown` has all that could be made of the file."""

    def act(data: Cleaned) -> ImportReport | None:
        # Choices that were made for another file's columns are dropped.
        sheet = request.POST.get("ask_sheet") or request.POST.get("sheet", "")
        sent: QueryDict = request.POST
        if data["columns_of"] != _digest(data["content"], sheet):
            sent = QueryDict(mutable=True)
            if data["columns_of"].startswith(_digest(data["content"])):
                sent.update({name: request.POST.get(name, "") for name in ("ask_sheet", "sheet")})
        reading = Reading(
            data["content"], choices_in(sent), "season" not in shown, answers_in(sent)
        )
        answer = reading.answers.get("sheet")
        source = _digest(data["content"], answer.value if answer else str(sent.get("sheet", "")))
        form.resend_with("columns_of", source)
        shown.update(_about_the_file(reading, sent))
        if reading.games is None:
            if reading.refusal and reading.refusal not in reading.questions:
                raise reading.refusal
            return None
        games = reading.games
        if read_as := NewTeamsForm.chosen_in(sent, games, teams):
            shown["new_teams"] = NewTeamsForm([], read_as, teams)
            games = games.with_teams_read_as(read_as)
        chosen = _digest(
            data["content"], reading.choices, read_as, data.get("into"), league.last_event
        )
        wants_import = request.POST.get("step") in (IMPORT, IMPORT_WHOLE)
        dry_run = not (wants_import and chosen == data["previewed"])
        if wants_import and dry_run:
            messages.error(
                request, "The file, a choice or the league has changed. Here is a new preview."
            )
        report = run(games, dry_run)
        form.resend_with("previewed", chosen)
        shown["new_teams"] = NewTeamsForm(report.new_teams, read_as, teams)
        return report

    report = submit(form, act)
    if report and not report.dry_run:
        messages.success(request, f"Imported {_in_words(report) or 'nothing new'}.")
        return True
    if report:
        shown["report"] = report
        shown["games"] = report.file.rows[:ROWS_SHOWN]
        shown["left_out"] = report.file.left_out[:LEFT_OUT_SHOWN]
    return False


def _digest(content: bytes, *choices: object) -> str:
    """It starts with that of the file alone."""
    parts = [content, repr(choices).encode()] if choices else [content]
    return "".join(hashlib.sha256(part).hexdigest()[:24] for part in parts)


def _about_the_file(reading: Reading, sent: QueryDict) -> Shown:
    shown: Shown = {
        "reading": ReadingForm(reading, sent),
        "doubts": [question.on_page for question in reading.questions],
    }
    if table := reading.table:
        indexes = range(len(table.columns.headings))
        shown["headings"] = table.columns.headings
        shown["first_rows"] = [
            [text_of(cell_at(row, i)).removesuffix(" 00:00:00")[:40] for i in indexes]
            for _, row in table.rows[:ROWS_SHOWN]
        ]
    return shown


def _tables_of(report: ImportReport, season: str = "") -> list[tuple[str, Sequence[TableRow]]]:
    """One for each group, under its title."""
    loaded = report.phase
    if loaded is None:
        return []
    if len(loaded.groups) == 1:
        return [(season, loaded.state.table())]
    start = f"{season}, " if season else ""
    return [(start + group.name, loaded.state.table(group.pk)) for group in loaded.groups]


def _in_words(made: ImportReport | Import) -> str:
    counts = {
        "result": made.results_recorded,
        "new fixture": made.fixtures_created,
        "changed fixture": made.fixtures_updated,
    }
    return ", ".join(counted(number, noun) for noun, number in counts.items() if number)


@button
def undo(request: HttpRequest, actor: Actor, import_id: int) -> HttpResponse:
    past_import = find(Import.objects.all(), actor, import_id, Role.ORGANIZER)
    back = reverse("import", args=[past_import.season_id])
    return run_and_return(
        request,
        lambda: run_write(actor, undo_import, past_import),
        "The import is taken back.",
        back,
    )
