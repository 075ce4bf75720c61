"""Logging in to the API with a user's token."""

from typing import cast

from django.http import HttpRequest
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.actor import Actor, Bot
from accounts.models import live_tokens
from accounts.secrets import LINK_PREFIX, digest
from config.errors import WrongCredentials


def actor_of(request: Request) -> Actor:
    return cast(Actor, request.user).sending(request)


def has_account(request: HttpRequest) -> bool:
    """For a page or the API, before its view has run or after."""
    if isinstance(request.user, Actor):  # The API has authenticated the request.
        return bool(request.user.user_id or request.user.token_id)
    if request.user.is_authenticated:
        return True
    try:
        return TokenAuthentication().authenticate(cast(Request, request)) is not None
    except WrongCredentials:
        return False


def client_address(request: HttpRequest) -> str:
    return str(BaseThrottle().get_ident(cast(Request, request)))[:100]


def bearer_secret(request: HttpRequest) -> str | None:
    header: str = request.META.get("HTTP_AUTHORIZATION", "")
    if not header:
        return None
    scheme, _, secret = header.partition(" ")
    if scheme.lower() != "bearer":
        raise WrongCredentials("Send the token as Authorization: Bearer TOKEN.")
    return secret.strip()


class BearerAuthentication(BaseAuthentication):
    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenAuthentication(BearerAuthentication):
    def authenticate(self, request: Request) -> tuple[Actor, None] | None:
        secret = bearer_secret(request)
        if secret is None or secret.startswith(LINK_PREFIX):
            return None
        token = live_tokens().filter(digest=digest(secret)).select_related("user").first()
        if token is None:
            raise WrongCredentials("This token is not valid, or has expired or been revoked.")
        user = token.user
        if token.league_id is None:
            return Actor(user.username, user.pk, user.is_admin, token.pk), None
        bot = Bot(token.name, token.league_id, token.role, user.pk)
        return Actor(user.username, user.pk, token_id=token.pk, bot=bot), None


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        description = "A user's token, a guest's, or a link's."
        return {"type": "http", "scheme": "bearer", "description": description}
