"""`?ordering=` and `?search=`, for a list of rows from the database or of plain values.

Names are compared here and not in SQL, where each database has its own idea of case and accents.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.db.models import F, OrderBy, QuerySet
from rest_framework import serializers
from rest_framework.filters import BaseFilterBackend
from rest_framework.request import Request

from config import limits
from config.api.fields import NameField
from config.api.serializers import PlainSerializer, validated
from config.errors import Invalid, TooMuchWork
from config.text import without_accents

ROWS_AT_ONCE = 2000


class SortKey(NamedTuple):
    lookup: str
    is_descending: bool


class ListQuery(PlainSerializer):
    ordering = NameField(required=False, allow_blank=True)
    search = NameField(required=False, allow_blank=True)

    def validate_search(self, search: str) -> str:
        if len(search.split()) > limits.SEARCH_WORDS:
            detail = f"A search has at most {limits.SEARCH_WORDS} words."
            raise serializers.ValidationError(detail, "max_length")
        return search


class ChosenRows:
    """Some of a queryset's rows, in an order of our own. Only a slice that is taken is loaded."""

    def __init__(self, queryset: QuerySet[Any], ids: Sequence[int]) -> None:
        self.queryset, self.ids = queryset, ids

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, part: slice) -> list[Any]:
        # Given plain ids, SQLite may try each of them on every row of a join, which takes seconds.
        unindexed = self.queryset.order_by().alias(plain_id=F("pk") + 0)
        rows = {row.pk: row for row in unindexed.filter(plain_id__in=self.ids[part])}
        return [rows[pk] for pk in self.ids[part] if pk in rows]

    def batches_of_ids(self) -> Iterator[Sequence[int]]:
        for first in range(0, len(self.ids), ROWS_AT_ONCE):
            yield self.ids[first : first + ROWS_AT_ONCE]


class OrderingAndSearch(BaseFilterBackend):
    """A view's `ordering_fields` maps each name to its lookup. `search_fields` hold names."""

    def filter_queryset(self, request: Request, queryset: Any, view: Any) -> Any:
        is_asked = "ordering" in request.query_params or "search" in request.query_params
        if not is_asked or getattr(view, "detail", False):
            return queryset
        query = validated(ListQuery, request.query_params)
        order = _sort_keys(query.get("ordering", ""), view.ordering_fields)
        names = view.search_fields
        words = without_accents(query.get("search", "")).split() if names else []
        if not isinstance(queryset, QuerySet):
            return _choose_values(queryset, names, words, order)
        usual = [*(view.usual_ordering() or queryset.model._meta.ordering), "pk"]
        if words or any(key.lookup in names for key in order):
            return _choose_rows(queryset.order_by(*usual), names, words, order)
        if order:
            return queryset.order_by(*map(_for_the_database, order), *usual)
        return queryset

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        names = ", ".join(f"`{name}`" for name in view.ordering_fields)
        about = {"ordering": f"Any of {names}, with commas between. A `-` before one reverses it."}
        if view.search_fields:
            about["search"] = (
                f"Up to {limits.SEARCH_WORDS} words that the name must hold, "
                "whatever its letter case and accents."
            )
        return [
            {"in": "query", "name": name, "description": text, "schema": {"type": "string"}}
            for name, text in about.items()
        ]


def _sort_keys(ordering: str, lookups: Mapping[str, str]) -> list[SortKey]:
    keys: dict[str, SortKey] = {}
    for name in ordering.replace(",", " ").split():
        lookup = lookups.get(name.removeprefix("-"))
        if lookup is None:
            raise Invalid(f"This list can be ordered by: {', '.join(lookups)}.", "ordering")
        keys.setdefault(lookup, SortKey(lookup, name.startswith("-")))
    return list(keys.values())


def _for_the_database(key: SortKey) -> OrderBy:
    """Empty values come last either way."""
    column = F(key.lookup)
    return column.desc(nulls_last=True) if key.is_descending else column.asc(nulls_last=True)


def _choose_rows(
    rows: QuerySet[Any], names: Collection[str], words: Sequence[str], order: Sequence[SortKey]
) -> ChosenRows:
    if rows.order_by()[limits.ROWS_SEARCHED :].exists():
        raise TooMuchWork(
            f"At most {limits.ROWS_SEARCHED:,} rows can be searched, or ordered by a name. "
            "Narrow the list with a filter first."
        )
    lookups = _lookups_to_read(names, order)
    values = rows.values_list("pk", *lookups).iterator(ROWS_AT_ONCE)
    return ChosenRows(rows, _choose(values, names, words, order))


def _choose_values(
    items: Iterable[object], names: Collection[str], words: Sequence[str], order: Sequence[SortKey]
) -> list[Any]:
    lookups = _lookups_to_read(names, order)
    values = ((item, *(_read(item, lookup) for lookup in lookups)) for item in items)
    return _choose(values, names, words, order)


def _read(item: Any, lookup: str) -> Any:
    for name in lookup.split("__"):
        item = item[name] if isinstance(item, Mapping) else getattr(item, name)
    return item


def _lookups_to_read(names: Collection[str], order: Sequence[SortKey]) -> list[str]:
    return [*names, *(key.lookup for key in order if key.lookup not in names)]


def _choose(
    rows: Iterable[Sequence[Any]],
    names: Collection[str],
    words: Sequence[str],
    order: Sequence[SortKey],
) -> list[Any]:
    """Each row is an item and then its value for each of `_lookups_to_read`. Gives the items."""
    in_plain_letters = cache(without_accents)  # A long list has the same few names many times.
    found = []
    for item, *values in rows:
        plain_names = [in_plain_letters(name) for name in values[: len(names)]]
        searched = " ".join(plain_names)
        if all(word in searched for word in words):
            found.append((item, *plain_names, *values[len(names) :]))
    lookups = _lookups_to_read(names, order)
    # Python's sort keeps level rows in their order, so the first key is sorted by last.
    for lookup, is_descending in reversed(order):
        found = _sorted_by(found, 1 + lookups.index(lookup), is_descending)
    return [row[0] for row in found]


def _sorted_by(rows: list[tuple[Any, ...]], column: int, is_descending: bool) -> list[Any]:
    """Empty values come last either way."""
    filled = [row for row in rows if row[column] is not None]
    empty = [row for row in rows if row[column] is None]
    return sorted(filled, key=lambda row: row[column], reverse=is_descending) + empty
