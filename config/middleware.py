"""What holds for every request, to the API or to a page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from config import limits
from config.errors import TooLarge
from config.views import error_response

Responder = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
# Swagger UI styles itself inline. Its scripts are files, like ours.
_DOCS_POLICY = f"{_POLICY}; style-src 'self' 'unsafe-inline'"


def add_policy_headers(get_response: Responder) -> Responder:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_docs = request.path == "/api/docs/"
        response["Content-Security-Policy"] = _DOCS_POLICY if is_docs else _POLICY
        # An answer depends on who asks and on the latest write, so no proxy may keep it.
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return respond


def body_size(request: HttpRequest) -> int:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    return int(length[:20]) if length.isdecimal() else 0


def refuse_large_bodies(get_response: Responder) -> Responder:
    def respond(request: HttpRequest) -> HttpResponse:
        if body_size(request) > limits.REQUEST_BYTES:
            detail = "The request is too large: a file has at most 10 MB, and a JSON body 1 MB."
            return error_response(request, TooLarge(detail))
        return get_response(request)

    return respond
