"""What the OpenAPI schema says about every route."""

import re
from typing import Any, cast

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS

from config import limits
from config.api.downloads import CsvRenderer
from config.api.serializers import PlainSerializer
from config.api.views import ApiView


class ErrorEntrySerializer(PlainSerializer):
    # `leave_room_to_grow` lists its values, once every operation has given its own.
    code = serializers.CharField(help_text="A short name for the cause.")
    detail = serializers.CharField(help_text="A sentence to show to the user.")
    attr = serializers.CharField(allow_null=True, help_text="Such as `moves.3.discard`.")


class ErrorResponseSerializer(PlainSerializer):
    type = serializers.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = ErrorEntrySerializer(many=True)  # type: ignore[assignment]
    proposal = serializers.DictField(
        required=False,
        help_text="From an import that asks: the query parameters that would import the file as "
        "the server reads it. Each is a text, or a list of texts if it repeats.",
    )


ERRORS = {
    400: "The request is not valid.",
    401: "The token is missing or not valid.",
    403: "Your role does not allow this.",
    404: "This does not exist, or you may not see it.",
    429: "Too many requests.",
    500: "A fault in the server.",
    503: "The database is away or busy, or its disk is full.",
}
WRITE_ERRORS = {
    408: "The body stopped arriving.",
    409: "The request conflicts with what is stored.",
    413: "The body is past a limit.",
    415: "The body is not of a type that this route reads.",
}


IDEMPOTENCY_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "For a day, the same key answers what it answered first, and does nothing.",
    "schema": {"type": "string", "minLength": 1, "maxLength": limits.IDEMPOTENCY_KEY_LENGTH},
}
IF_NONE_MATCH = {
    "in": "header",
    "name": "If-None-Match",
    "description": "The `ETag` that you hold. If it still stands, the answer is a 304.",
    "schema": {"type": "string"},
}
IF_MATCH = {
    "in": "header",
    "name": "If-Match",
    "description": "The `ETag` that you read. If it no longer stands, the answer is a 412.",
    "schema": {"type": "string"},
}
ETAG = {"description": "For `If-None-Match` and `If-Match`.", "schema": {"type": "string"}}
SUMMARIES = {
    "list": "List the {}s",
    "create": "Add a {}",
    "retrieve": "Read a {}",
    "update": "Change a {}, giving every required field",
    "partial_update": "Change some fields of a {}",
    "destroy": "Delete a {}",
}
BINARY = OpenApiTypes.BINARY
FILE_BODY = {
    "multipart/form-data": {
        "type": "object",
        "required": ["file"],
        "properties": {"file": {"type": "string", "format": "binary"}},
    },
    "application/octet-stream": BINARY,
}


def a_file(media_type: str) -> dict[tuple[int, str], Any]:
    """Client generators know no image or workbook type, so plain bytes are listed too."""
    return {(200, media_type): BINARY, (200, "application/octet-stream"): BINARY}


def sent(name: str, value: Any) -> OpenApiExample:
    return OpenApiExample(name, value, request_only=True)


def answered(name: str, value: Any) -> OpenApiExample:
    return OpenApiExample(name, value, response_only=True)


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            if self._is_csv_route:
                self._describe_csv(operation)
            errors = ERRORS if self.method in SAFE_METHODS else ERRORS | WRITE_ERRORS
            parameters = operation.setdefault("parameters", [])
            if self.method == "POST":
                parameters.append(IDEMPOTENCY_KEY)
            elif self.method == "GET":
                parameters.append(IF_NONE_MATCH)
                operation["responses"]["304"] = {"description": "It has not changed."}
            elif hasattr(self.view, "get"):
                parameters.append(IF_MATCH)
                errors = errors | {412: "It has changed since you read it."}
            if self.method != "POST" and "200" in operation["responses"]:
                operation["responses"]["200"]["headers"] = {"ETag": ETAG}
            body = self.resolve_serializer(ErrorResponseSerializer, "response").ref
            for status, description in sorted(errors.items()):
                content = {"application/json": {"schema": body}}
                codes = self._error_codes(status)
                operation["responses"][str(status)] = {
                    "description": f"{description} Codes: {', '.join(codes)}.",
                    "x-error-codes": codes,
                    "content": content,
                }
        return operation

    def _error_codes(self, status: int) -> list[str]:
        view = cast(ApiView, self.view)
        handler = getattr(view, "action", self.method.lower())  # Only a viewset has an action.
        return view.error_codes_of(handler, self.method, status)

    @property
    def _is_csv_route(self) -> bool:
        return list(self.view.renderer_classes) == [CsvRenderer]

    def get_summary(self) -> str | None:
        view: Any = self.view
        usual = SUMMARIES.get(getattr(view, "action", ""))
        return usual and usual.format(view.queryset.model._meta.verbose_name)

    def get_operation_id(self) -> str:
        usual = super().get_operation_id()
        if not self._is_csv_route:
            return usual
        return re.sub(r"_?\.csv|_(list|retrieve)$", "", usual) + "_csv"

    def get_tags(self) -> list[str]:
        return [tag.removesuffix(".csv") for tag in super().get_tags()]

    def _describe_csv(self, operation: dict[str, Any]) -> None:
        csv = {"text/csv": {"schema": {"type": "string"}}}
        operation["summary"] += ", as CSV"
        operation["responses"]["200"] = {"description": "Every row.", "content": csv}
        listed = operation["parameters"]
        operation["parameters"] = [p for p in listed if not p["name"].startswith("page")]

    def map_renderers(self, attribute: str) -> list[Any]:
        """One type for each answer. `?format=csv` has its twin in a `.csv` route."""
        return super().map_renderers(attribute)[:1]

    def map_parsers(self) -> list[Any]:
        """One body type a route keeps generated clients simple."""
        return super().map_parsers()[:1]
