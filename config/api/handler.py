"""Turns any exception into the one error shape."""

from drf_standardized_errors.formatter import ExceptionFormatter
from drf_standardized_errors.handler import ExceptionHandler
from drf_standardized_errors.types import Error
from rest_framework import exceptions
from rest_framework.renderers import JSONRenderer
from rest_framework.response import Response

from config import errors, limits
from config.error_responses import as_refusal, error_body, error_headers, status_of


class Handler(ExceptionHandler):
    def run(self) -> Response | None:
        if request := self.context["request"]:
            # An error is JSON even where CSV was asked for.
            request.accepted_renderer = JSONRenderer()
            request.accepted_media_type = JSONRenderer.media_type
        if (refusal := as_refusal(self.exc)) is None:
            return super().run()
        response = Response(error_body(refusal), status_of(refusal), headers=error_headers(refusal))
        if isinstance(refusal, errors.Unavailable):
            self.report_exception(exceptions.APIException(str(refusal)), response)
        return response


class Formatter(ExceptionFormatter):
    def get_errors(self) -> list[Error]:
        found = super().get_errors()[: limits.ERRORS_AT_ONCE]
        for error in found:
            path = (error.attr or "").removesuffix("non_field_errors").rstrip(".")
            error.attr = path or None
        return found
