"""Serializer fields that refuse bad input early and by name."""

from datetime import UTC, datetime
from typing import Any

from django import forms
from django.db.models import Model, QuerySet
from django_filters.filters import Filter
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from config import limits
from config.validators import check_printable, check_year, clean_name

MAX_ID = 2**63 - 1


class NameField(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=limits.NAME_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data))


class NotesField(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        kwargs = {"allow_blank": True, "required": False, **kwargs}
        super().__init__(max_length=limits.NOTES_LENGTH, validators=[check_printable], **kwargs)


class IdField(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=1, max_value=MAX_ID, **kwargs)


@extend_schema_field(int)
class VisibleField(serializers.PrimaryKeyRelatedField[Any]):
    """An id of something that the reader may see. Anything else does not exist."""

    default_error_messages = {"does_not_exist": "Nothing that you can see has the id {pk_value}."}

    def get_queryset(self) -> QuerySet[Model]:
        queryset: Any = super().get_queryset()
        return queryset.visible_to(self.context["request"].user)  # type: ignore[no-any-return]

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(IdField().run_validation(data))


class BoundedList(serializers.ListField):
    """Counts the items before it reads any."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class TimeField(serializers.DateTimeField):
    """Keeps a time as it is sent, because only the service knows the league's time zone."""

    def enforce_timezone(self, value: datetime) -> datetime:
        return value

    def to_internal_value(self, value: Any) -> datetime:
        time = super().to_internal_value(value)
        check_year(time.year)
        return time

    def to_representation(self, value: datetime) -> Any:
        offset = value.utcoffset()
        # Local mean time, before time zones, has seconds that an ISO offset cannot hold.
        return super().to_representation(
            value.astimezone(UTC) if offset and offset.seconds % 60 else value
        )


@extend_schema_field(int)
class IdFilter(Filter):
    field_class: Any = forms.IntegerField

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, min_value=0, max_value=MAX_ID, **kwargs)  # type: ignore[no-untyped-call]


class DatesField(BoundedList):
    """Gives them as ISO text, which is how they are stored."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(child=serializers.DateField(), max_length=limits.DATES_TO_SKIP, **kwargs)

    def to_internal_value(self, data: Any) -> list[str]:
        days = super().to_internal_value(data)
        for day in days:
            check_year(day.year)
        return [day.isoformat() for day in days]
