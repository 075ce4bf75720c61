"""What the pages share: who is asking, and how a service's refusal is shown."""

import hashlib
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from config.error_responses import as_refusal, status_of
from config.errors import Forbidden, NotFound, NotLoggedIn, Refusal, TryLater, WrongCredentials
from config.request_keys import BROWSER_ACTOR
from config.views import error_response
from league.people.sessions import browser_actor, holds_revoked_link
from web.accounts.resending import log_in_to_resend, resend_page
from web.forms.fields import Cleaned, Form

T = TypeVar("T")
F = TypeVar("F", bound=Form)
View = Callable[..., HttpResponse]
ShowRefusal = Callable[[HttpRequest, Refusal], HttpResponse]

_NO_ACCESS = (NotFound, NotLoggedIn, Forbidden, WrongCredentials)
_IDS_IN_A_SEASON = {"season_id", "fixture_id", "team_id", "claim_id", "person_id", "home_id"}
_REVOKED = (
    "Your link has been revoked, or you have made an account. Log in, or ask the organizer for a "
    "new code."
)


def _view(show_refusal: ShowRefusal, *methods: str) -> Callable[[View], View]:
    """Calls the view with the request, the actor, and then the values in its address, in order."""

    def decorate(view: View) -> View:
        @require_http_methods(list(methods))
        @wraps(view)
        def respond(request: HttpRequest, **kwargs: int | str) -> HttpResponse:
            try:
                if login_page := log_in_to_resend(request):
                    return login_page
                actor = request.META[BROWSER_ACTOR] = browser_actor(request)
                return view(request, actor, *kwargs.values())
            except (Refusal, ObjectDoesNotExist, Http404) as error:
                refusal = as_refusal(error) or NotFound()
                is_about_a_season = bool(kwargs.keys() & _IDS_IN_A_SEASON)
                if (
                    isinstance(refusal, _NO_ACCESS)
                    and is_about_a_season
                    and _has_lost_its_link(request)
                ):
                    refusal = NotFound(_REVOKED, code="link_revoked")
                return show_refusal(request, refusal)

        return respond

    return decorate


def _has_lost_its_link(request: HttpRequest) -> bool:
    return holds_revoked_link(request) and not browser_actor(request).is_authenticated


def _login_has_ended(request: HttpRequest, refusal: Refusal) -> bool:
    is_explained = refusal.reasons[0].code == "link_revoked"
    is_a_guest = isinstance(refusal, Forbidden) and browser_actor(request).is_someone
    is_known = is_a_guest or request.user.is_authenticated
    return isinstance(refusal, _NO_ACCESS) and not (is_explained or is_known)


def _refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if HtmxDetails(request) and not isinstance(refusal, TryLater):
        return HttpResponseClientRefresh()  # The whole page then says what is wrong.
    if request.method == "POST" and _login_has_ended(request, refusal):
        return resend_page(request, status_of(refusal), needs_login=True)
    if isinstance(refusal, NotLoggedIn):
        return redirect_to_login(request.get_full_path(), "login")
    return error_response(request, refusal)


def _refusal_for_script(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    problem = refusal.on_page
    if _login_has_ended(request, refusal):
        problem = "Your login has ended. Reload and log in again: your cards are kept."
    return JsonResponse({"problem": problem}, status=status_of(refusal))


page = _view(_refusal_page, "GET", "HEAD")
form_view = _view(_refusal_page, "GET", "HEAD", "POST")
button = _view(_refusal_page, "POST")


def script_view(method: str) -> Callable[[View], View]:
    """For a request from a page's script, which gets a refusal as JSON."""
    return _view(_refusal_for_script, method)


def bound(form_class: type[F], request: HttpRequest, **kwargs: Any) -> F:
    sent = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    return form_class(*sent, **kwargs)


def submit(form: Form, act: Callable[[Cleaned], T]) -> T | None:
    """Gives what `act` gives, or None with each error beside its field."""
    if not form.is_valid():
        return None
    try:
        return act(form.cleaned_data)
    except (NotFound, NotLoggedIn, Forbidden, WrongCredentials):
        raise
    except Refusal as refusal:
        form.add_refusal(refusal)
        return None


class NotAgreed(Exception):
    """Its `context` makes `form.html` show the consequences, and ask."""

    def __init__(self, sentences: Sequence[str], digest: str) -> None:
        self.context = {"consequences": sentences, "agreed": digest}


def check_agreed(request: HttpRequest, sentences: Sequence[str]) -> None:
    """Call it under the lock, so that what was agreed to is what happens."""
    digest = hashlib.sha256("\n".join(sentences).encode()).hexdigest()[:16]
    if request.POST.get("agreed") != digest:
        raise NotAgreed(sentences, digest)


def form_page(
    request: HttpRequest,
    form: Form,
    act: Callable[[Cleaned], HttpResponse | str],
    back: str,
    **text: object,
) -> HttpResponse:
    """A page that is one form. `act` gives a response, or a sentence to show on the `back` page."""
    try:
        outcome = submit(form, act)
    except NotAgreed as question:
        outcome, text = None, text | question.context
    if isinstance(outcome, HttpResponse):
        return outcome
    if outcome:
        messages.success(request, outcome)
        return redirect(back)
    return render(request, "templates/form.html", {"form": form, "back": back, **text})


def run_and_return(
    request: HttpRequest, act: Callable[[], object], done: str, back: str
) -> HttpResponse:
    """For a button with no fields. The `back` page says `done`, or why not."""
    try:
        act()
        messages.success(request, done)
    except Refusal as refusal:
        messages.error(request, refusal.on_page)
    return redirect(back)
