"""Turns any exception into the one error shape."""

from typing import Any

from django.core import exceptions as django_errors
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import Http404
from django.http.multipartparser import MultiPartParserError
from drf_standardized_errors.formatter import ExceptionFormatter
from drf_standardized_errors.handler import ExceptionHandler
from drf_standardized_errors.types import Error
from rest_framework import exceptions

from config import limits
from config.errors import Conflict, TooLarge, Unavailable


def as_api_error(error: BaseException | None) -> exceptions.APIException | None:
    """None for a fault of ours."""
    if isinstance(error, exceptions.APIException):
        return error
    if isinstance(error, Http404 | django_errors.ObjectDoesNotExist):
        return exceptions.NotFound("This does not exist, or you may not see it.")
    if isinstance(error, django_errors.PermissionDenied):
        return exceptions.PermissionDenied()
    if isinstance(error, django_errors.RequestDataTooBig):
        return TooLarge("The fields of a form hold at most 1 MB.")
    if isinstance(error, django_errors.DisallowedHost):
        return exceptions.ParseError("This server does not answer to that host name.")
    if isinstance(
        error, django_errors.SuspiciousOperation | django_errors.BadRequest | MultiPartParserError
    ):
        return exceptions.ParseError("The request is malformed, or has too many fields.")
    if isinstance(error, IntegrityError):
        return Conflict("Someone changed this at the same moment. Read it again and retry.")
    if isinstance(error, OperationalError | InterfaceError):
        return Unavailable()
    return None


class Handler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        return as_api_error(exc) or exc


class Formatter(ExceptionFormatter):
    def get_errors(self) -> list[Error]:
        errors = super().get_errors()[: limits.ERRORS_AT_ONCE]
        for error in errors:
            path = (error.attr or "").removesuffix("non_field_errors").rstrip(".")
            error.attr = path or None
        return errors


def error_body(error: exceptions.APIException) -> dict[str, Any]:
    context: Any = {}
    return dict(Formatter(error, context, error).run())


def describe(error: exceptions.APIException) -> str:
    """For a command line."""
    return "\n".join(entry["detail"] for entry in error_body(error)["errors"])
