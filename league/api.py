"""What the routes of a league share: access, cached answers, and the choice of a table."""

from collections.abc import Callable
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpResponse, HttpResponseBase
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import ModelViewSet

from accounts.actor import Actor
from accounts.authentication import actor_of
from config import limits
from config.api.etags import etag_of
from config.api.fields import IdField
from config.api.serializers import PlainSerializer
from config.api.views import ApiView
from config.cache import cached
from config.database.transactions import snapshot
from league.access import Need, find, visible
from league.models import League, Role, Season
from league.writes import run_write

M = TypeVar("M", bound=Model)

CONFIRM = OpenApiParameter("confirm", str, description="Its name, to delete it with its results.")


class LeagueResource(ApiView, ModelViewSet[M]):
    lookup_value_converter = "id"
    editor: Need = Role.ORGANIZER

    @property
    def actor(self) -> Actor:
        return actor_of(self.request)

    def get_queryset(self) -> QuerySet[M]:
        return visible(super().get_queryset(), self.actor)

    def get_object(self) -> M:
        role = None if self.request.method in SAFE_METHODS else self.editor
        return find(super().get_queryset(), self.actor, self.kwargs["pk"], role)

    def cached_list(self, request: Request, parameter: str, of: type[Model]) -> HttpResponseBase:
        """A list is cached if `parameter` keeps it to one league or season."""

        def page() -> object:
            return ModelViewSet.list(self, request).data

        pk = request.query_params.get(parameter, "")
        if pk.isascii() and pk.isdecimal() and len(pk) < 19:
            return cached_json(request, int(pk), page, of)
        return Response(page())

    def create_in(self, parent: str, service: Callable[..., M], serializer: BaseSerializer[M]) -> M:
        """`parent` names the field of the body that holds the service's subject."""
        fields = dict(serializer.validated_data)
        return run_write(self.actor, service, fields.pop(parent), **fields)


def instance_of(serializer: BaseSerializer[M]) -> M:
    """What is being updated."""
    assert isinstance(serializer.instance, Model)
    return serializer.instance


def cached_json(
    request: Request, pk: int, build: Callable[[], object], of: type[Model] = Season
) -> HttpResponse:
    """For an answer about one season or league. `build` checks access, and gives the data.

    The key holds the reader and the league's version, which any write replaces. So an answer is
    never stale, and never reaches someone who has lost their access.
    """
    actor = actor_of(request)

    def rendered() -> tuple[bytes, str]:
        with snapshot():
            content = JSONRenderer().render(build())
        return content, etag_of(content)

    # A grant can expire with no write, so the reader must still see the league or the season.
    rows = visible(of._default_manager.filter(pk=pk), actor)
    version = list(rows.values_list("version" if of is League else "league__version"))
    # The host is in the key because paginated answers hold absolute URLs.
    address = (request.scheme, request.get_host(), request.get_full_path())
    if version:
        content, etag = cached((version, actor.identity, address), rendered)
    else:
        content, etag = rendered()
    return HttpResponse(content, "application/json", headers={"ETag": etag})


class TableQuery(PlainSerializer):
    phase = IdField(required=False, help_text="By default the first phase with a table.")
    group = serializers.CharField(
        required=False,
        max_length=limits.NAME_LENGTH,
        help_text="Its id or its name. By default all together.",
    )
