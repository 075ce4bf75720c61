"""The fields of a model that are columns of its table."""

from typing import Any

from django.db.models import Field, Model


def column_fields(model: type[Model]) -> "list[Field[Any, Any]]":
    fields = (field for field in model._meta.get_fields() if isinstance(field, Field))
    return [field for field in fields if field.concrete and not field.many_to_many]
