"""`users/`."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import ModelViewSet

from accounts import services as users
from accounts.api import PasswordField
from accounts.authentication import actor_of, client_address
from accounts.models import User
from config.api import error_codes as codes
from config.api.fields import NameField
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import ApiView, Endpoint
from config.server.network import shareable_url
from exchange.users.services import change_user, delete_own_account, delete_user


class UserSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    username = NameField()
    password = PasswordField(required=False, help_text="A new one revokes the user's tokens.")
    is_admin = serializers.BooleanField(required=False)

    active = serializers.BooleanField(
        source="is_active",
        required=False,
        help_text="False ends its tokens and logins for good, and closes its links.",
    )
    invited_by = serializers.CharField(
        source="invited_by.username", read_only=True, allow_null=True
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if self.instance is None and "password" not in attrs:
            raise serializers.ValidationError({"password": "A new user needs one."}, "required")
        if self.instance is None and not attrs.pop("is_active", True):
            raise serializers.ValidationError({"active": "A new user is active."})
        return attrs


class UserViewSet(ApiView, ModelViewSet[User]):
    """The users of this server. For admins only."""

    queryset = User.objects.select_related("invited_by")
    serializer_class = UserSerializer
    ordering_fields = {"id": "id", "username": "username"}
    search_fields = ("username",)
    lookup_value_converter = "id"
    error_codes = {
        "create": codes.conflict("unique"),
        "update": codes.conflict("last_organizer", "unique"),
        "destroy": codes.conflict("last_organizer"),
    }

    def check_permissions(self, request: Request) -> None:
        actor_of(request).require_admin()

    def perform_create(self, serializer: BaseSerializer[User]) -> None:
        serializer.instance = users.add_user(
            actor=actor_of(self.request), **serializer.validated_data
        )

    def perform_update(self, serializer: BaseSerializer[User]) -> None:
        serializer.instance = change_user(
            actor=actor_of(self.request), user=self.get_object(), **serializer.validated_data
        )

    def perform_destroy(self, instance: User) -> None:
        delete_user(actor=actor_of(self.request), user=instance)


class ResetLinkSerializer(PlainSerializer):
    url = serializers.CharField(help_text="Opens a page that sets a new password, once.")
    expires_at = serializers.DateTimeField()


class ResetLinkView(Endpoint):
    serializer_class = ResetLinkSerializer

    @extend_schema(
        summary="Make a link that resets a password",
        request=None,
        responses={201: ResetLinkSerializer},
    )
    def post(self, request: Request, pk: int) -> Response:
        """For an admin. It lasts 24 hours, and replaces any earlier one."""
        (actor := actor_of(request)).require_admin()
        path, expires_at = users.make_reset_link(actor=actor, user=User.objects.get(pk=pk))
        return self.answer({"url": shareable_url(request, path), "expires_at": expires_at}, 201)


class OwnPasswordSerializer(StrictSerializer):
    password = PasswordField()


class DeleteAccountView(Endpoint):
    serializer_class = OwnPasswordSerializer
    error_codes = {"post": codes.conflict("last_organizer")}

    @extend_schema(summary="Delete your account", responses={204: None})
    def post(self, request: Request) -> Response:
        """It is a 409 while you are the only organizer of a league that has anyone else in it."""
        (actor := actor_of(request)).account()
        delete_own_account(actor=actor, address=client_address(request), **self.body())
        return Response(status=204)
