"""A form that arrives after its login has ended is kept, and sent again after a new one."""

from urllib.parse import urlsplit

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from config.errors import Forbidden
from config.views import error_response
from web.accounts.forms import LoginForm
from web.forms.files import kept_name, pack_file

_PREFIX = "again"


def _login_form(request: HttpRequest) -> LoginForm:
    was_sent = f"{_PREFIX}-username" in request.POST
    return LoginForm(request, data=request.POST if was_sent else None, prefix=_PREFIX)


def log_in_to_resend(request: HttpRequest) -> HttpResponse | None:
    """Logs in if the form has come from `resend_page`. Gives that page again if it cannot."""
    if request.method != "POST":
        return None
    form = _login_form(request)
    if not form.is_bound:
        return None
    if not form.is_valid():
        return resend_page(request, 401, needs_login=True, form=form)
    auth.login(request, form.get_user())
    return None


def resend_page(
    request: HttpRequest, status: int, *, needs_login: bool, form: LoginForm | None = None
) -> HttpResponse:
    kept = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if not (name.startswith(("csrf", _PREFIX)) or "password" in name)
    ]
    for name in request.FILES:
        kept += [(kept_name(name), pack_file(file)) for file in request.FILES.getlist(name)]
    login = (form or LoginForm(request, prefix=_PREFIX)) if needs_login else None
    response = render(
        request, "accounts/templates/resend.html", {"kept": kept, "form": login}, status=status
    )
    response["Cache-Control"] = "no-store"
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Logging in again in another tab outdates a form's token. Only our own forms are kept."""
    if urlsplit(request.headers.get("Origin", "")).netloc == request.get_host():
        return resend_page(request, 403, needs_login=False)
    detail = "This form has expired, or cookies are blocked. Go back, reload, and send it again."
    return error_response(request, Forbidden(detail))
