"""Bearer secrets. Only their digests are stored."""

import hashlib
import secrets

from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

USER_PREFIX = "cl_"
LINK_PREFIX = "link_"


def new_secret(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    # A fast hash is enough: the secret is 192 random bits, not a password.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def bearer_secret(request: Request) -> str | None:
    header: str = request.META.get("HTTP_AUTHORIZATION", "")
    if not header:
        return None
    scheme, _, secret = header.partition(" ")
    if scheme.lower() != "bearer":
        raise AuthenticationFailed("Send the token as Authorization: Bearer TOKEN.")
    return secret.strip()
