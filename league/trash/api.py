"""`trash/`."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import IdField, NameField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from league.trash.queries import find_in_trash, trash_of
from league.trash.services.erasing import finish_erasing
from league.trash.services.trash import begin_erasing, restore
from league.writes import run_write


class TrashItemSerializer(PlainSerializer):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(["league", "season", "team"])
    name = serializers.CharField(source="thing.name")
    league = serializers.IntegerField(source="league_id")
    object_id = serializers.IntegerField(source="thing.pk", help_text="Its id, once it is back.")
    deleted_at = serializers.DateTimeField()
    erased_at = serializers.DateTimeField(help_text="When it will be erased for good.")


class TrashQuery(PlainSerializer):
    league = IdField(required=False)


class TrashView(Endpoint):
    ordering_fields = {"id": "id", "name": "thing__name", "deleted_at": "deleted_at"}
    search_fields = ("thing__name",)
    serializer_class = TrashItemSerializer

    @extend_schema(
        summary="List what is in the trash",
        parameters=[TrashQuery],
        responses=TrashItemSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """Of the leagues that you organize, the latest first."""
        return self.collection(
            list(trash_of(actor_of(request)).filter(**validated(TrashQuery, request.query_params)))
        )


class TrashItemView(Endpoint):
    error_codes = {
        "delete": codes.conflict(
            "next_season_exists", "season_closed", "season_in_trash", "team_in_trash"
        )
    }

    @extend_schema(summary="Erase it now, for good", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        item = find_in_trash(actor := actor_of(request), pk)
        run_write(actor, begin_erasing, item)
        finish_erasing(item)
        return Response(status=204)


class RestoreSerializer(StrictSerializer):
    name = NameField(required=False, help_text="For a team whose name has been taken since.")


class RestoreView(Endpoint):
    serializer_class = RestoreSerializer
    error_codes = {
        "post": codes.conflict(
            "next_season_exists", "season_closed", "season_in_trash", "team_in_trash", "unique"
        )
    }

    @extend_schema(
        summary="Restore it", responses=TrashItemSerializer, examples=[sent("As it was", {})]
    )
    def post(self, request: Request, pk: int) -> Response:
        """It comes back with its ids. A league's webhooks come back paused."""
        item = find_in_trash(actor := actor_of(request), pk)
        return Response(TrashItemSerializer(run_write(actor, restore, item, **self.body())).data)
