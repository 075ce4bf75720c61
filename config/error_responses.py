"""The HTTP status, body and headers of each kind of refusal."""

from django.core import exceptions as django_errors
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import Http404
from django.http.multipartparser import MultiPartParserError

from config import errors, limits

STATUSES: dict[type[errors.Refusal], int] = {
    errors.Invalid: 400,
    errors.NotLoggedIn: 401,
    errors.WrongCredentials: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.TimedOut: 408,
    errors.Conflict: 409,
    errors.Outdated: 412,
    errors.TooLarge: 413,
    errors.Throttled: 429,
    errors.Unavailable: 503,
}


def status_of(refusal: errors.Refusal) -> int:
    return next(status for kind, status in STATUSES.items() if isinstance(refusal, kind))


def error_body(refusal: errors.Refusal) -> dict[str, object]:
    status = status_of(refusal)
    kind = "server_error" if status >= 500 else "client_error"
    is_validation = status == 400 and refusal.reasons[0].code != "parse_error"
    body: dict[str, object] = {
        "type": "validation_error" if is_validation else kind,
        "errors": [reason.for_api() for reason in refusal.reasons[: limits.ERRORS_AT_ONCE]],
    }
    if refusal.proposal:
        body["proposal"] = refusal.proposal
    return body


def error_headers(refusal: errors.Refusal) -> dict[str, str]:
    if isinstance(refusal, errors.TryLater):
        return {"Retry-After": str(refusal.wait_seconds)}
    return {"WWW-Authenticate": "Bearer"} if status_of(refusal) == 401 else {}


def as_refusal(error: BaseException | None) -> errors.Refusal | None:
    """Django's and the database's errors in our terms. None for a fault of ours."""
    if isinstance(error, errors.Refusal):
        return error
    if isinstance(error, Http404 | django_errors.ObjectDoesNotExist):
        return errors.NotFound()
    if isinstance(error, django_errors.DisallowedHost):
        return errors.Invalid("This server does not answer to that host name.", code="parse_error")
    if isinstance(
        error, django_errors.SuspiciousOperation | django_errors.BadRequest | MultiPartParserError
    ):
        detail = "The request is malformed, or has too many fields."
        return errors.Invalid(detail, code="parse_error")
    if isinstance(error, IntegrityError):
        return errors.Conflict("Someone changed this at the same moment. Read it again and retry.")
    if isinstance(error, OperationalError | InterfaceError):
        return errors.Unavailable()
    return None
