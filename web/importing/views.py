"""Importing a spreadsheet, with a preview first, and taking an import back."""

import hashlib

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.text import counted
from exchange.importing.cells import text_of
from exchange.importing.games import GamesFile, NoGames, games_in
from exchange.importing.grids import cell_at
from exchange.importing.kinds import columns_of
from exchange.importing.plan import ImportReport
from exchange.importing.questions import Question
from exchange.importing.services import import_games
from exchange.importing.table import Table, find_table
from exchange.importing.undo import undo_import
from exchange.models import Import
from league.access import find, find_season
from league.models import Role
from league.people.names import with_authors
from league.writes import run_write
from web.base import bound, button, form_view, run_and_return, submit
from web.forms.fields import Cleaned
from web.forms.files import contents
from web.importing.forms import Answers, ImportForm, NewTeamsForm, QuestionForm, ReadingForm

ROWS_SHOWN = 5
LEFT_OUT_SHOWN = 100


@form_view
def upload(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    season = find_season(actor, season_id, Role.ORGANIZER)
    form = bound(ImportForm, request, season=season)
    shown: dict[str, object] = {"season": season, "form": form}

    def act(data: Cleaned) -> ImportReport:
        file = contents(data["file"])
        sheet = data["sheet"] or request.POST.get("of_sheets", "")[:100]
        form.resend_with("sheet", sheet)
        source = hashlib.sha256(f"{sheet} ".encode() + file).hexdigest()
        # Choices that were made for another file's columns are dropped.
        sent = request.POST if data["columns_of"] == source else QueryDict()
        form.resend_with("columns_of", source)
        games, how = _read(find_table(file, sheet or None), data, sent, shown)
        teams = [entry.team.name for entry in season.entries.select_related("team")]
        if read_as := NewTeamsForm.chosen_in(sent, games, teams):
            shown["new_teams"] = NewTeamsForm([], read_as, teams)
            games = games.with_teams_read_as(read_as)
        phase, _, group = data.get("into", "").partition(":")
        chosen = hashlib.sha256(
            f"{source} {how} {read_as} {phase} {group} {season.league.last_event}".encode()
        ).hexdigest()
        wants_import = request.POST.get("step") == "import"
        dry_run = not (wants_import and chosen == data["previewed"])
        if wants_import and dry_run:
            messages.error(
                request, "The file, a choice or the season has changed. Here is a new preview."
            )
        report = import_games(
            actor=actor,
            season=season,
            games=games,
            dry_run=dry_run,
            phase=int(phase) if phase else None,
            group=group or None,
        )
        form.resend_with("previewed", chosen)
        shown["new_teams"] = NewTeamsForm(report.new_teams, read_as, teams)
        return report

    def act_or_ask(data: Cleaned) -> ImportReport | None:
        try:
            return act(data)
        except Question as question:
            shown["doubt"], shown["question"] = question.on_page, QuestionForm(question.choices)
            return None

    report = submit(form, act_or_ask)
    if report and not report.dry_run:
        messages.success(request, f"Imported {_in_words(report) or 'nothing new'}.")
        return redirect("import", season_id)
    if report:
        shown |= {
            "report": report,
            "games": report.file.rows[:ROWS_SHOWN],
            "left_out": report.file.left_out[:LEFT_OUT_SHOWN],
        }
    shown["imports"] = [
        (made, _in_words(made))
        for made in with_authors(season.imports.defer("changes").reverse()[:20])
    ]
    return render(request, "importing/templates/import.html", shown)


def _read(
    table: Table, data: Cleaned, sent: QueryDict, shown: dict[str, object]
) -> tuple[GamesFile, str]:
    """The games, and all the choices as text. Even if it is refused, the page gets its columns."""
    indexes = range(0 if table.cross_table else len(table.columns.headings))
    answers = Answers(sent, table.columns, indexes)
    table = table.with_roles(answers.roles)
    wanted = answers.wanted
    keep = sent.getlist("keep")
    other_labels = sent.getlist("keep")
    dates = data["date_order"] or None, data["year"]
    try:
        games = games_in(table, dates[0], wanted, keep, dates[1], answers.rulings)
        other_labels = list(games.other_labels)
    except NoGames as refusal:
        other_labels = list(refusal.other_labels)
        raise
    except Question:
        shown["first_rows"] = [
            [text_of(cell_at(row, i))[:40] for i in indexes] for _, row in table.rows[:ROWS_SHOWN]
        ]
        shown["headings"] = [table.columns.name_at(i) for i in indexes]
        raise
    finally:
        as_sent = answers.listed if table.columns.problem else {}
        columns = [
            column._replace(read_as=as_sent.get(i, column.read_as))
            for i, column in enumerate(columns_of(table))
        ]
        if table.columns.problem:  # Rows are chosen once the columns are settled.
            columns = [column._replace(values=()) for column in columns]
        shown["reading"] = reading = ReadingForm(
            columns[: len(indexes)], wanted, other_labels, keep, answers.rulings
        )
        first_cells = [
            [text_of(cell_at(row, i))[:40] for _, row in table.rows[:3]] for i in indexes
        ]
        shown["columns"] = list(zip(reading.roles(), first_cells, strict=True))
        shown["answered"] = answers.answered
    roles = sorted(table.columns.index_of.items())
    return games, f"{dates} {roles} {wanted} {keep} {sorted(answers.rulings.items())}"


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
