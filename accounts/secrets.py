"""Bearer secrets. Only their digests are stored."""

import hashlib
import secrets

USER_PREFIX = "cl_"
LINK_PREFIX = "link_"
SEAT_PREFIX = "seat_"
RESET_PREFIX = "reset_"
LOGIN_PREFIX = "login_"
INVITATION_PREFIX = "invite_"


def new_secret(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    # A fast hash is enough: the secret is 192 random bits, not a password.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
