"""`users/`."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import ModelViewSet

from accounts import services as users
from accounts.api import PasswordField
from accounts.authentication import actor_of
from accounts.models import User
from config.api.fields import NameField
from config.api.serializers import StrictSerializer
from config.api.views import ApiView
from exchange.users.services import delete_user


class UserSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    username = NameField()
    password = PasswordField(required=False, help_text="A new one revokes the user's tokens.")
    is_admin = serializers.BooleanField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if self.instance is None and "password" not in attrs:
            raise serializers.ValidationError({"password": "A new user needs one."}, "required")
        return attrs


class UserViewSet(ApiView, ModelViewSet[User]):
    """The users of this server. For admins only."""

    queryset = User.objects.all()
    serializer_class = UserSerializer
    lookup_value_converter = "id"

    def check_permissions(self, request: Request) -> None:
        actor_of(request).require_admin()

    def perform_create(self, serializer: BaseSerializer[User]) -> None:
        serializer.instance = users.add_user(
            actor=actor_of(self.request), **serializer.validated_data
        )

    def perform_update(self, serializer: BaseSerializer[User]) -> None:
        serializer.instance = users.change_user(
            actor=actor_of(self.request), user=self.get_object(), **serializer.validated_data
        )

    def perform_destroy(self, instance: User) -> None:
        delete_user(actor=actor_of(self.request), user=instance)
