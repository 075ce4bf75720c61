"""A resource that lives in a league: its readers may read it, and its organizers change it."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter
from rest_framework.permissions import SAFE_METHODS
from rest_framework.viewsets import ModelViewSet

from accounts.actor import actor_of
from league.access import require
from league.models import Role

CONFIRM = OpenApiParameter("confirm", str, description="Its name, to delete it with its results.")


class LeagueResource(ModelViewSet[Any]):
    lookup_value_converter = "id"
    # The field of a new one that says where it goes.
    parent_field: ClassVar[str] = "league"
    create_service: Any
    change_service: Any
    delete_service: Any

    def get_queryset(self) -> QuerySet[Any]:
        everything: Any = super().get_queryset()
        return everything.visible_to(actor_of(self.request))  # type: ignore[no-any-return]

    def get_object(self) -> Any:
        thing = self.get_queryset().get(pk=self.kwargs["pk"])
        if self.request.method not in SAFE_METHODS:
            require(actor_of(self.request), Role.ORGANIZER, thing)
        return thing

    def perform_create(self, serializer: Any) -> None:
        fields = serializer.validated_data
        require(actor_of(self.request), Role.ORGANIZER, fields[self.parent_field])
        serializer.instance = type(self).create_service(**fields)

    def perform_update(self, serializer: Any) -> None:
        type(self).change_service(serializer.instance, **serializer.validated_data)

    def perform_destroy(self, instance: Any) -> None:
        type(self).delete_service(instance)
