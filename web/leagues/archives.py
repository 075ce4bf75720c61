"""Loading the archive of a league from another server."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.actor import Actor
from config import limits
from exchange.archives.services import load_archive
from web.base import bound, form_page, form_view
from web.forms.fields import Cleaned, Form, NameField
from web.forms.files import contents


class ArchiveForm(Form):
    file = forms.FileField(
        widget=forms.FileInput({"data-megabytes": limits.ARCHIVE_BYTES // limits.MEGABYTE}),
        label="Archive",
        help_text="On the other server, tap Save the archive on the league's page.",
    )
    name = NameField(label="League's name", required=False, help_text="Empty keeps its name.")


@form_view
def upload(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.account()

    def act(data: Cleaned) -> HttpResponse:
        league = load_archive(actor=actor, file=contents(data["file"]), name=data["name"])
        messages.success(request, f"{league.name} is here. Give each person a code to get back in.")
        return redirect("league", league.pk)

    return form_page(
        request,
        bound(ArchiveForm, request),
        act,
        "/",
        title="Bring a league from another server",
        action="Load the archive",
        intro="It becomes a new private league, with all its seasons, and you are its organizer.",
    )
