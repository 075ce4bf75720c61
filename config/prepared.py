"""A queryset that is compiled once. Building a join costs far more than running it."""

from typing import Any, Generic, TypeVar

from django.db.models import Model, QuerySet
from django.db.models.query import get_related_populators

from config.database import fetch_one

M = TypeVar("M", bound=Model)

# No row has this id, so it marks the place of the real one.
_MARK = 2**63 - 1


class PreparedGet(Generic[M]):
    """`queryset.get(pk=…)`, with the unchanging steps of `ModelIterable` done once."""

    def __init__(self, queryset: QuerySet[M]) -> None:
        compiler: Any = queryset.filter(pk=_MARK).order_by().query.get_compiler("default")
        self._model = queryset.model
        self._sql, self._params = compiler.as_sql()
        self._compiler = compiler
        self._converters = compiler.get_converters([column[0] for column in compiler.select])
        self._own_columns = [field.attname for field in self._model._meta.concrete_fields]
        self._populators = get_related_populators(compiler.klass_info, compiler.select, "default")  # type: ignore[call-arg]

    def __call__(self, pk: int) -> M:
        raw = fetch_one(self._sql, *(pk if param == _MARK else param for param in self._params))
        if raw is None:
            raise self._model.DoesNotExist  # type: ignore[attr-defined]
        (row,) = self._compiler.apply_converters([raw], self._converters)
        found = self._model.from_db("default", self._own_columns, row[: len(self._own_columns)])
        for populator in self._populators:
            populator.populate(row, found)
        return found
