"""What the API's views share."""

import hashlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.http import HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags
from rest_framework.generics import GenericAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from config.api.serializers import validated


class Endpoint(GenericAPIView[Any]):
    """A route that is not a plain resource."""

    filter_backends = ()

    def body(self, **kwargs: Any) -> dict[str, Any]:
        shape: Any = self.get_serializer_class()
        return validated(shape, self.request.data, context=self.get_serializer_context(), **kwargs)

    def answer(self, value: Any, status: int = 200) -> Response:
        return Response(self.get_serializer(value).data, status)

    def collection(self, items: Iterable[Any]) -> Response:
        page = self.paginate_queryset(items)  # type: ignore[arg-type]
        return self.get_paginated_response(self.get_serializer(page, many=True).data)


class Rendered(NamedTuple):
    """An answer that is ready to send, and so to keep."""

    content: bytes
    etag: str

    @classmethod
    def of(cls, data: Any) -> "Rendered":
        content = JSONRenderer().render(data)
        return cls(content, f'"{hashlib.sha256(content).hexdigest()[:32]}"')

    def response(self, request: Request) -> HttpResponse:
        held = request.META.get("HTTP_IF_NONE_MATCH")
        if held and {tag.removeprefix("W/") for tag in parse_etags(held)} & {self.etag, "*"}:
            return HttpResponseNotModified(headers={"ETag": self.etag})
        return HttpResponse(self.content, "application/json", headers={"ETag": self.etag})


def resource_routes(**viewsets: Any) -> list[Any]:
    router = SimpleRouter(use_regex_path=False)
    for prefix, viewset in viewsets.items():
        router.register(prefix, viewset, basename=f"api-{prefix}")
    return router.urls
