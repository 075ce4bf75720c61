"""`?ordering=` and `?search=`, for a list of rows from the database or of plain values."""

import re
from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Any

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Lower
from rest_framework.fields import get_attribute
from rest_framework.filters import BaseFilterBackend
from rest_framework.request import Request

from config.api.fields import NameField
from config.api.serializers import PlainSerializer, validated
from config.errors import Invalid
from config.text import fold


class ListQuery(PlainSerializer):
    ordering = NameField(required=False, allow_blank=True)
    search = NameField(required=False, allow_blank=True)


class OrderingAndSearch(BaseFilterBackend):
    """A view's `ordering_fields` maps each name to its lookup. `search_fields` hold names."""

    def filter_queryset(self, request: Request, queryset: Any, view: Any) -> Any:
        if request.query_params.keys().isdisjoint({"ordering", "search"}):
            return queryset
        query = validated(ListQuery, request.query_params)
        for word in query.get("search", "").split() if view.search_fields else ():
            queryset = _containing(queryset, view.search_fields, word)
        names = [name.strip() for name in query.get("ordering", "").split(",") if name.strip()]
        known: Mapping[str, str] = view.ordering_fields
        if any(name.removeprefix("-") not in known for name in names):
            raise Invalid(f"This list can be ordered by: {', '.join(known)}.", "ordering")
        order = [(known[name.removeprefix("-")], name.startswith("-")) for name in names]
        return _in_order(queryset, order, view.search_fields) if order else queryset

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        names = ", ".join(f"`{name}`" for name in view.ordering_fields)
        about = {"ordering": f"Any of {names}, with commas between. A `-` before one reverses it."}
        if view.search_fields:
            about["search"] = "Words that the name must hold, in any letter case."
        return [
            {"in": "query", "name": name, "description": text, "schema": {"type": "string"}}
            for name, text in about.items()
        ]


def _containing(rows: Any, lookups: Iterable[str], word: str) -> Any:
    # Not `icontains`, which on SQLite knows the letter case of ASCII alone.
    pattern = "".join(
        f"(?:{c.lower()}|{c.upper()}|{c})" if c.isalpha() else re.escape(c) for c in word
    )
    if isinstance(rows, QuerySet):
        return rows.filter(Q(*((f"{own}__regex", pattern) for own in lookups), _connector=Q.OR))
    return [row for row in rows if any(re.search(pattern, _read(row, own)) for own in lookups)]


def _in_order(rows: Any, order: list[tuple[str, bool]], names: Iterable[str]) -> Any:
    """Rows that are level keep the list's usual order, and empty values come last."""
    if isinstance(rows, QuerySet):
        columns = ((Lower(own) if own in names else F(own), is_down) for own, is_down in order)
        wanted = [(c.desc if is_down else c.asc)(nulls_last=True) for c, is_down in columns]
        return rows.order_by(*wanted, *(rows.query.order_by or rows.model._meta.ordering), "pk")
    for lookup, is_down in reversed(order):
        values = [(_read(row, lookup), row) for row in rows]
        keyed = [(fold(value) if lookup in names else value, row) for value, row in values]
        rows = [row for _, row in sorted(keyed, key=itemgetter(0), reverse=is_down)]
    return rows


def _read(row: object, lookup: str) -> Any:
    return get_attribute(row, lookup.split("__"))
