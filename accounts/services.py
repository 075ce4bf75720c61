"""Every change to users and tokens."""

from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from rest_framework.exceptions import AuthenticationFailed

from accounts import tokens
from accounts.guessing import counted_guess
from accounts.models import Token, User
from config.errors import Conflict, Invalid

TOKEN_DAYS = 90


def add_user(username: str, password: str, is_admin: bool = False) -> User:
    user = User(is_admin=is_admin, password=_hashed(password, "password"))
    _rename(user, username)
    user.save()
    return user


def change_user(
    user: User,
    username: str | None = None,
    password: str | None = None,
    is_admin: bool | None = None,
) -> User:
    """An admin's change. A new password revokes the user's tokens."""
    hashed = None if password is None else _hashed(password, "password")
    with transaction.atomic():
        if is_admin is False:
            _keep_an_admin(leaving=user)
        user = User.objects.select_for_update().get(pk=user.pk)
        if username is not None:
            _rename(user, username)
        if is_admin is not None:
            user.is_admin = is_admin
        if hashed:
            user.password = hashed
            user.tokens.all().delete()
        user.save()
    return user


@transaction.atomic
def delete_user(user: User) -> None:
    _keep_an_admin(leaving=user)
    user.delete()


def check_password(username: str, password: str, address: str) -> User:
    with counted_guess(username, address):
        user = User.objects.named(username)
        if user is None:
            make_password(password)  # An unknown name takes as long as a wrong password.
        if user is None or not user.check_password(password):
            raise AuthenticationFailed("The username or the password is wrong.")
    return user


def change_password(
    user: User, old_password: str, new_password: str, address: str, keep_token: int | None = None
) -> None:
    """Revokes every token but the one in use."""
    with counted_guess(user.username, address):
        if not user.check_password(old_password):
            raise Invalid("That is not your password.", "old_password")
    user.password = _hashed(new_password, "new_password")
    with transaction.atomic():
        user.save(update_fields=["password"])
        user.tokens.exclude(pk=keep_token or 0).delete()


@transaction.atomic
def issue_token(user: User, days: int = TOKEN_DAYS) -> tuple[str, Token]:
    now, secret = timezone.now(), tokens.new_secret(tokens.USER_PREFIX)
    user.tokens.filter(expiry__lte=now).delete()
    return secret, user.tokens.create(digest=tokens.digest(secret), expiry=now + timedelta(days))


def revoke_token(user_id: int, token_id: int) -> None:
    Token.objects.filter(pk=token_id, user_id=user_id).delete()


def _hashed(password: str, attr: str) -> str:
    try:
        validate_password(password)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), attr) from None
    return make_password(password)


def _rename(user: User, username: str) -> None:
    try:
        user.username = User._meta.get_field("username").clean(username, user)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), "username") from None
    if User.objects.named(username) not in (None, user):
        raise Conflict(f"There is already a user named {username}.", "username", "unique")


def _keep_an_admin(leaving: User) -> None:
    if list(User.objects.filter(is_admin=True).select_for_update()) == [leaving]:
        raise Conflict(f"{leaving.username} is the only admin. Make another one first.")
