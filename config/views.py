"""The health check, and the answers for errors that no view handled."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions

from config.api.handler import as_api_error, error_body
from config.database import fetch_one


def error_response(request: HttpRequest, error: exceptions.APIException) -> HttpResponse:
    body, status = error_body(error), error.status_code
    if request.path.startswith(("/api/", "/healthz")):
        return JsonResponse(body, status=status)
    # Rendered without the request, so that it needs no session and no database.
    context = {"status": status, "errors": body["errors"], "path": request.path}
    return HttpResponse(render_to_string("web/error.html", context), status=status)


@csrf_exempt
def health(request: HttpRequest) -> HttpResponse:
    fetch_one("SELECT 1 FROM django_migrations LIMIT 1")
    return JsonResponse({"status": "ok"})


@csrf_exempt
def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    hint = "" if request.path.endswith("/") else " Addresses end with a slash."
    return error_response(request, exceptions.NotFound(f"Nothing is at this address.{hint}"))


def failure(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    error = as_api_error(exception or sys.exception())
    return error_response(request, error or exceptions.APIException())


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = "This form has expired, or cookies are blocked. Go back, reload, and send it again."
    return error_response(request, exceptions.PermissionDenied(detail))
