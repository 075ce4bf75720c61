"""The health check, and the answers for errors that no view handled."""

import sys

from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt

from config.error_responses import as_refusal, error_body, error_headers, status_of
from config.errors import NotFound, Reason, Refusal


def _error_page(request: HttpRequest, status: int, reasons: list[Reason]) -> HttpResponse:
    # Rendered without the request, so that it needs no session and no database.
    context = {
        "status": status,
        "errors": [reason.on_page for reason in reasons],
        "path": request.path,
    }
    return HttpResponse(render_to_string("templates/error.html", context), status=status)


def _wants_json(request: HttpRequest) -> bool:
    return request.path.startswith(("/api/", "/healthz"))


def error_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    status = status_of(refusal)
    if _wants_json(request):
        return JsonResponse(error_body(refusal), status=status, headers=error_headers(refusal))
    return _error_page(request, status, refusal.reasons)


@csrf_exempt
def health(request: HttpRequest) -> HttpResponse:
    Session.objects.exists()
    return JsonResponse({"status": "ok"})


@csrf_exempt
def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    hint = "" if request.path.endswith("/") else " Addresses end with a slash."
    return error_response(request, NotFound(f"Nothing is at this address.{hint}"))


def failure(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    if refusal := as_refusal(exception or sys.exception()):
        return error_response(request, refusal)
    reason = Reason("A server error occurred.", None, "error")
    if _wants_json(request):
        return JsonResponse({"type": "server_error", "errors": [reason.for_api()]}, status=500)
    return _error_page(request, 500, [reason])
