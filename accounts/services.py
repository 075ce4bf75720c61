"""Every change to users and tokens."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts.actor import OPERATOR, Actor
from accounts.login_attempts import counted_login_attempt
from accounts.models import Token, User
from accounts.secrets import USER_PREFIX, digest, new_secret
from config.database.transactions import write_transaction
from config.errors import Conflict, Forbidden, Invalid, NotFound, WrongCredentials

TOKEN_DAYS = 90


def check_token_is_live(actor: Actor) -> None:
    """For use inside a write, since a token can be revoked while its request is under way."""
    if actor.token_id and not Token.objects.filter(pk=actor.token_id).exists():
        raise WrongCredentials("This token has been revoked.")


@contextmanager
def admin_write(actor: Actor) -> Iterator[list[User]]:
    """Locks the admins, checks that the actor is still one, and gives them."""
    with write_transaction(actor.reserve_key):
        admins = list(User.objects.filter(is_admin=True).select_for_update(no_key=True))
        check_token_is_live(actor)
        if not (actor.is_operator or any(admin.pk == actor.user_id for admin in admins)):
            raise Forbidden("Only an admin manages users.")
        if actor.check_if_match:
            actor.check_if_match()
        yield admins


def unsaved_user(username: str, password: str, is_admin: bool = False) -> User:
    """Hashing is slow, so it comes before any lock."""
    return User(username=username, is_admin=is_admin, password=_hashed(password, "password"))


def register(user: User) -> User:
    """A step of a write, for a caller that has checked its right to add the user."""

    _rename(user, user.username)
    user.save()
    return user


def add_user(*, actor: Actor, username: str, password: str, is_admin: bool = False) -> User:
    user = unsaved_user(username, password, is_admin)
    with admin_write(actor):
        return register(user)


def change_user(
    *,
    actor: Actor,
    user: User,
    username: str | None = None,
    password: str | None = None,
    is_admin: bool | None = None,
) -> User:
    """A new password revokes the user's tokens."""
    hashed = None if password is None else _hashed(password, "password")
    with admin_write(actor) as admins:
        user = locked_user(user)
        if is_admin is False:
            keep_an_admin(admins, leaving=user)
        if username is not None:
            _rename(user, username)
        if is_admin is not None:
            user.is_admin = is_admin
        if hashed:
            user.password = hashed
            user.tokens.all().delete()
        user.save()
    return user


def locked_user(user: User) -> User:
    if found := User.objects.select_for_update(no_key=True).filter(pk=user.pk).first():
        return found
    raise NotFound


def check_password(*, username: str, password: str, address: str) -> User:
    with counted_login_attempt(username, address):
        user = User.objects.named(username)
        if user is None:
            make_password(password)  # An unknown name takes as long as a wrong password.
        if user is None or not user.check_password(password):
            raise WrongCredentials("The username or the password is wrong.")
    return user


def change_password(*, actor: Actor, old_password: str, new_password: str, address: str) -> User:
    """Revokes every token but the one in use."""
    user = User.objects.get(pk=actor.account())
    with counted_login_attempt(user.username, address):
        if not user.check_password(old_password):
            raise Invalid("That is not your password.", "old_password")
    user.password = _hashed(new_password, "new_password")
    with write_transaction(actor.reserve_key):
        user.save(update_fields=["password"])
        user.tokens.exclude(pk=actor.token_id or 0).delete()
    return user


def issue_token(
    *, user: User, days: int = TOKEN_DAYS, name: str = "", actor: Actor = OPERATOR
) -> tuple[str, Token]:
    now, secret = timezone.now(), new_secret(USER_PREFIX)
    with write_transaction(actor.reserve_key):
        user.tokens.filter(expiry__lte=now).delete()
        expiry = now + timedelta(days)
        return secret, user.tokens.create(digest=digest(secret), expiry=expiry, name=name)


def revoke_token(*, actor: Actor, token_id: int | None) -> None:
    with write_transaction(actor.reserve_key):
        Token.objects.filter(pk=token_id or 0, user_id=actor.account()).delete()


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


def keep_an_admin(admins: list[User], leaving: User) -> None:
    if admins == [leaving]:
        raise Conflict(f"{leaving.username} is the only admin. Make another one first.")
