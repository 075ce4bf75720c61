"""Logging in to the API with a user's token."""

from typing import Any

from django.db import connections
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts import tokens
from accounts.actor import Actor
from config.database import fetch_one

_LIVE_TOKEN = (
    "SELECT u.username, u.id, u.is_admin, t.id FROM accounts_token t "
    "JOIN accounts_user u ON u.id = t.user_id WHERE t.digest = %s AND t.expiry > %s"
)


class BearerAuthentication(BaseAuthentication):
    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenAuthentication(BearerAuthentication):
    """Sets `request.auth` to the token's id."""

    def authenticate(self, request: Request) -> tuple[Actor, int] | None:
        secret = tokens.bearer_secret(request)
        if secret is None or secret.startswith(tokens.LINK_PREFIX):
            return None
        now = connections["default"].ops.adapt_datetimefield_value(timezone.now())
        row = fetch_one(_LIVE_TOKEN, tokens.digest(secret), now)
        if row is None:
            raise AuthenticationFailed("This token is not valid, or has expired or been revoked.")
        username, user_id, is_admin, token_id = row
        return Actor(username, user_id, bool(is_admin)), token_id


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        description = "A user's token, or the token of a scorekeeper link."
        return {"type": "http", "scheme": "bearer", "description": description}
