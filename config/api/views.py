"""What the API's views share."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar, cast

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import OrderBy
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, URLResolver, path
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.views import APIView
from rest_framework.viewsets import ViewSetMixin

from config.api.downloads import CsvRenderer
from config.api.error_codes import ErrorCodes, common_to
from config.api.etags import etag_of, matches
from config.api.ordering import OrderingAndSearch
from config.api.serializers import validated
from config.errors import Invalid, Outdated
from config.request_keys import CHECK_IF_MATCH

T = TypeVar("T")


class ApiView(APIView):
    # False where the view has an ETag of its own, and checks `If-Match` against that.
    has_content_etag = True
    # By method. A write refuses any other parameter, since `?dry_run=true` must never be ignored.
    write_parameters: ClassVar[Mapping[str, Collection[str]]] = {}
    # By the name of the handler, such as "post" or "destroy": the codes that not every route has.
    error_codes: ClassVar[Mapping[str, ErrorCodes]] = {}
    # For a list. See `OrderingAndSearch`.
    ordering_fields: ClassVar[Mapping[str, str]] = {"id": "id"}
    search_fields: ClassVar[Collection[str]] = ()

    def usual_ordering(self) -> Sequence[OrderBy | str]:
        """For a list that is not in its model's order. Level rows keep it under `?ordering=`."""
        return ()

    @classmethod
    def error_codes_of(cls, handler: str, method: str, status: int) -> list[str]:
        """Every code that the handler can answer with, under that status."""
        if handler == "partial_update":  # It calls `update`.
            handler = "update"
        every = common_to(method) | cls.error_codes.get(handler, frozenset())
        return sorted(code for code_status, code in every if code_status == status)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        is_change = request.method in ("PUT", "PATCH", "DELETE")
        if not (is_change and self.has_content_etag and hasattr(self, "get")):
            return super().dispatch(request, *args, **kwargs)
        request.META[CHECK_IF_MATCH] = self._check_if_match
        response = super().dispatch(request, *args, **kwargs)
        if response.status_code == 200:
            response["ETag"] = self.current_etag(response)
        return response

    def _check_if_match(self) -> None:
        header = self.request.headers.get("If-Match")
        if header is not None and not matches(header, self.current_etag()):
            raise Outdated("This has changed since you read it. Read it again, and then retry.")

    def current_etag(self, answer: HttpResponseBase | None = None) -> str:
        """The one that a `GET` would send."""
        try:
            shown = answer or cast(Any, self).get(self.request, *self.args, **self.kwargs)
        except ObjectDoesNotExist:
            return ""
        if isinstance(shown, Response):
            return etag_of(JSONRenderer().render(shown.data))
        return etag_of(cast(HttpResponse, shown).content)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method in SAFE_METHODS or not request.META.get("QUERY_STRING"):
            return
        taken = set(self.write_parameters.get(str(request.method), ()))
        if CsvRenderer in self.renderer_classes and request.query_params.get("format") == "json":
            taken.add("format")
        if unknown := set(request.query_params) - taken:
            known = f"It takes: {', '.join(sorted(taken))}." if taken else "It takes none."
            detail = f"This write has no such query parameter. {known}"
            raise Invalid(detail, min(unknown)[:100] or "?", "unknown_field")


class Endpoint(ApiView, GenericAPIView[Any]):
    # No docstring: the schema would give it to every route that has none of its own.
    filter_backends = (OrderingAndSearch,)

    def page_of(self, items: Iterable[T]) -> list[T]:
        rows: Any = items
        return list(self.paginate_queryset(self.filter_queryset(rows)) or ())

    def body(self, **kwargs: Any) -> dict[str, Any]:
        shape: Any = self.get_serializer_class()
        return validated(shape, self.request.data, context=self.get_serializer_context(), **kwargs)

    def answer(self, value: object, status: int = 200) -> Response:
        return Response(self.get_serializer(value).data, status)

    def collection(
        self, items: Iterable[T], prepare: Callable[[Iterable[T]], list[T]] = list
    ) -> Response:
        page = prepare(self.page_of(items))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)


def csv_route(route: str, view: type[APIView], *actions: Any, **options: Any) -> URLPattern:
    """What `?format=csv` gives, as an operation of its own. A generated client needs that."""
    only_csv = {"renderer_classes": [CsvRenderer], "http_method_names": ["get", "head"]}
    return path(route, view.as_view(*actions, **only_csv, **options))


def resource_routes(**viewsets: type[ViewSetMixin]) -> list[URLPattern | URLResolver]:
    router = SimpleRouter(use_regex_path=False)
    for prefix, viewset in viewsets.items():
        router.register(prefix, viewset, basename=f"api-{prefix}")
    return router.urls
