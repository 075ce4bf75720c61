"""Importing a file of players, with a preview first."""

import hashlib

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.actor import Actor
from config.text import counted
from exchange.squads.reading import read_squads
from exchange.squads.services import SquadsReport, import_squads, preview_squads
from league.access import find
from league.models import League, Role
from league.writes import run_write
from web.base import bound, form_view, submit
from web.forms.fields import Cleaned, Form
from web.forms.files import KeptFileField, contents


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

    def act(data: Cleaned) -> SquadsReport:
        content = contents(data["file"])
        file = read_squads(content)
        source = hashlib.sha256(content).hexdigest()
        if data["previewed"] == source:
            return run_write(actor, import_squads, league, file=file)
        form.resend_with("previewed", source)
        return preview_squads(league, file)

    report = submit(form, act)
    if report and not report.dry_run:
        new = counted(report.players_created, "new player")
        messages.success(request, f"Imported {new}, and changed {report.players_updated}.")
        return redirect("league", league_id)
    return render(
        request,
        "importing/templates/squads.html",
        {"league": league, "form": form, "report": report},
    )
