"""Importing a file of players, with a preview first."""

import hashlib

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.actor import Actor
from config.text import counted
from exchange.importing.cells.grids import cell_at
from exchange.importing.values.text import text_of
from exchange.squads.reading import ROLES, players_in, squads_table
from exchange.squads.services import SquadsReport, import_squads, preview_squads
from league.access import find
from league.models import League, Role
from league.writes import run_write
from web.base import bound, form_view, submit
from web.forms.fields import Cleaned, Form
from web.forms.files import KeptFileField, contents
from web.importing.forms import role_field
from web.importing.views import ROWS_SHOWN


class SquadsForm(Form):
    fields_by_attr = {"rows": "file"}

    # Stands for the file that the preview on the page was made from.
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)
    file = KeptFileField(
        label="Spreadsheet",
        help_text="CSV or xlsx, with the columns Team, Shirt, Name and Position.",
    )


@form_view
def upload(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    league = find(League.objects.all(), actor, league_id, Role.ORGANIZER)
    form = bound(SquadsForm, request)

    shown: dict[str, object] = {"league": league, "form": form}

    def act(data: Cleaned) -> SquadsReport:
        content = contents(data["file"])
        table, source = squads_table(content), hashlib.sha256(content).hexdigest()
        width = max(map(len, table.wide_rows), default=0)
        read = table.known_columns() or table.guessed_columns()
        columns = read
        if data["previewed"].startswith(source):
            roles = {index: request.POST.get(f"role_{index}", "") for index in range(width)}
            columns = {role: index for index, role in roles.items() if role in ROLES[:-1]}
        lists = Form(use_required_attribute=False)
        role_at = {index: role for role, index in columns.items()}
        for index in range(width):
            role = role_at.get(index, "ignored")
            lists.fields[f"role_{index}"] = role_field(f"Column {index + 1}", role, ROLES)
        shown["roles"] = list(lists)
        shown["first_rows"] = [
            [text_of(cell_at(row, index))[:40] for index in range(width)]
            for row in table.wide_rows[:ROWS_SHOWN]
        ]
        previewed = f"{source} {sorted(columns.items())}"
        form.resend_with("previewed", source)
        is_as_headed = columns == read and table.known_columns()
        file = players_in(table, {} if is_as_headed else columns)
        if data["previewed"] == previewed:
            return run_write(actor, import_squads, league, file=file)
        form.resend_with("previewed", previewed)
        return preview_squads(league, file)

    report = submit(form, act)
    if report and not report.dry_run:
        new = counted(report.players_created, "new player")
        messages.success(request, f"Imported {new}, and changed {report.players_updated}.")
        return redirect("league", league_id)
    return render(request, "importing/templates/squads.html", shown | {"report": report})
