from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import services as users
from accounts.authentication import actor_of, client_address
from accounts.models import Token
from config.api import error_codes as codes
from config.api.fields import NameField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import Endpoint


class PasswordField(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(write_only=True, trim_whitespace=False, max_length=1000, **kwargs)


@extend_schema_serializer(examples=[sent("Log in", {"username": "admin", "password": "…"})])
class LoginSerializer(StrictSerializer):
    username = NameField()
    password = PasswordField()
    name = NameField(required=False, allow_blank=True, help_text="For the token.")


class TokenSerializer(PlainSerializer):
    token = serializers.CharField(help_text="Shown this once.")
    expiry = serializers.DateTimeField()


class PasswordChangeSerializer(StrictSerializer):
    old_password = PasswordField()
    new_password = PasswordField()


class TokenView(Endpoint):
    serializer_class = LoginSerializer
    permission_classes = [AllowAny]
    error_codes = {"post": codes.unauthorized("account_off")}

    def get_authenticators(self) -> list[BaseAuthentication]:
        # A client that still sends its expired token must be able to log in again.
        is_login = self.request is not None and self.request.method == "POST"
        return [] if is_login else super().get_authenticators()

    def get_authenticate_header(self, request: Request) -> str:
        return "Bearer"

    @extend_schema(summary="Log in", responses=TokenSerializer, auth=[{}])  # type: ignore[list-item]
    def post(self, request: Request) -> Response:
        body = self.body()
        name = body.pop("name", "")
        user = users.check_password(**body, address=client_address(request))
        secret, token = users.issue_token(user=user, name=name, actor=actor_of(request))
        return Response(TokenSerializer({"token": secret, "expiry": token.expiry}).data)

    @extend_schema(summary="Revoke the token in use")
    def delete(self, request: Request) -> Response:
        actor = actor_of(request)
        users.revoke_token(actor=actor, token_id=actor.token_id)
        return Response(status=204)


class ListedTokenSerializer(PlainSerializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    created_at = serializers.DateTimeField()
    expiry = serializers.DateTimeField()
    league = serializers.IntegerField(
        source="league_id", allow_null=True, help_text="The only one that a bot's token reaches."
    )
    role = serializers.CharField(help_text="The most that a bot may do. Empty for other tokens.")
    current = serializers.SerializerMethodField(help_text="Whether this request came with it.")

    def get_current(self, token: Token) -> bool:
        return token.pk == actor_of(self.context["request"]).token_id


class ListsTokens(Endpoint):
    serializer_class = ListedTokenSerializer
    ordering_fields = {"id": "id", "name": "name", "expiry": "expiry"}
    search_fields = ("name",)

    @extend_schema(summary="List your tokens", responses=ListedTokenSerializer(many=True))
    def get(self, request: Request) -> Response:
        tokens = Token.objects.filter(user=actor_of(request).account())
        return self.collection(tokens.filter(expiry__gt=timezone.now()))


class OwnTokenView(Endpoint):
    @extend_schema(summary="Revoke one of your tokens", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        token = Token.objects.get(pk=pk, user=actor.account())
        users.revoke_token(actor=actor, token_id=token.pk)
        return Response(status=204)


class PasswordView(Endpoint):
    serializer_class = PasswordChangeSerializer

    @extend_schema(summary="Change your password", responses={204: None})
    def post(self, request: Request) -> Response:
        """Your other tokens are revoked."""
        actor_of(request).account()
        users.change_password(
            actor=actor_of(request), **self.body(), address=client_address(request)
        )
        return Response(status=204)
