"""Serializer bases: no unknown field passes.

They have no docstrings, because the schema would describe every subclass with them.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail

from config import limits


# An answer or a query string. It exists to name the type argument once.
class PlainSerializer(serializers.Serializer[Any]):
    pass


# A request body. Read-only fields that are sent back are ignored.
class StrictSerializer(PlainSerializer):
    def to_internal_value(self, data: Any) -> Any:
        fields = self.fields
        unknown = [key for key in data if key not in fields] if isinstance(data, Mapping) else []
        if unknown:
            known = ", ".join(name for name, field in fields.items() if not field.read_only)
            detail = ErrorDetail(
                f"There is no such field. The fields are: {known}.", "unknown_field"
            )
            errors = {key[:100] or "?": [detail] for key in unknown[: limits.ERRORS_AT_ONCE]}
            raise serializers.ValidationError(errors)
        return super().to_internal_value(data)


class Named(PlainSerializer):
    id = serializers.IntegerField()
    name = serializers.CharField()


class DryRunQuery(PlainSerializer):
    dry_run = serializers.BooleanField(required=False, help_text="Report, and store nothing.")


S = TypeVar("S", bound=PlainSerializer)


def validated(shape: type[S], data: Any, **kwargs: Any) -> dict[str, Any]:
    serializer = shape(data=data, **kwargs)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


# A body that restates a model. Declare only the fields that differ from the model's.
class StrictModelSerializer(StrictSerializer, serializers.ModelSerializer[Any]):
    pass
