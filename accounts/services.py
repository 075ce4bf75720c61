"""Every change to users and tokens."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone

from accounts.actor import OPERATOR, Actor
from accounts.login_attempts import counted_login_attempt
from accounts.models import ResetLink, Token, User
from accounts.secrets import RESET_PREFIX, USER_PREFIX, digest, new_secret
from config.database.transactions import write_transaction
from config.errors import Conflict, Forbidden, Invalid, NotFound, WrongCredentials

TOKEN_DAYS = 90
RESET_LINK_LASTS = timedelta(hours=24)


def check_token_is_live(actor: Actor) -> None:
    """For use inside a write, since a token can be revoked while its request is under way."""
    if (
        actor.token_id
        and not Token.objects.filter(pk=actor.token_id, user__is_active=True).exists()
    ):
        raise WrongCredentials("This token has been revoked.")


@contextmanager
def admin_write(actor: Actor) -> Iterator[list[User]]:
    """Locks the admins, checks that the actor is still one, and gives them."""
    with write_transaction(actor.reserve_key):
        admins = list(
            User.objects.filter(is_admin=True, is_active=True).select_for_update(no_key=True)
        )
        check_token_is_live(actor)
        if not (actor.is_operator or any(admin.pk == actor.user_id for admin in admins)):
            raise Forbidden("Only an admin manages users.")
        if actor.check_if_match:
            actor.check_if_match()
        yield admins


def unsaved_user(username: str, password: str, is_admin: bool = False) -> User:
    """Hashing is slow, so it comes before any lock."""
    return User(username=username, is_admin=is_admin, password=hash_password(password, "password"))


def register(user: User) -> User:
    """A step of a write, for a caller that has checked its right to add the user."""
    set_username(user, user.username)
    user.save()
    return user


def add_user(*, actor: Actor, username: str, password: str, is_admin: bool = False) -> User:
    user = unsaved_user(username, password, is_admin)
    user.invited_by_id = actor.user_id
    with admin_write(actor):
        return register(user)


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
    _check_is_switched_on(user)
    return user


def _check_is_switched_on(user: User) -> None:
    if not user.is_active:
        raise WrongCredentials("This account is switched off. Ask an admin.", code="account_off")


def _check_login_still_holds(user: User) -> None:
    """A step of a write. The password may have changed since `user` was read and let in."""
    stored = locked_user(user)
    _check_is_switched_on(stored)
    if stored.get_session_auth_hash() != user.get_session_auth_hash():
        raise WrongCredentials("This login has just ended. Log in again.")


def change_password(*, actor: Actor, old_password: str, new_password: str, address: str) -> User:
    """Revokes every token but the one in use."""
    user = User.objects.get(pk=actor.account())
    check_own_password(user, old_password, address, "old_password")
    hashed = hash_password(new_password, "new_password")
    with write_transaction(actor.reserve_key):
        _check_login_still_holds(user)
        set_password(user, hashed, keep_token=actor.token_id)
    return user


def set_first_password(*, actor: Actor, password: str) -> User:
    """For someone who has come in by a login link."""
    hashed = hash_password(password, "password")
    with write_transaction(actor.reserve_key):
        user = locked_user(User(pk=actor.account()))
        if user.has_usable_password():
            raise Conflict("A password has been set meanwhile.")
        set_password(user, hashed)
    return user


def check_own_password(user: User, password: str, address: str, attr: str) -> None:
    with counted_login_attempt(user.username, address):
        if not user.check_password(password):
            raise Invalid("That is not your password.", attr)


def set_password(user: User, hashed: str, keep_token: int | None = None) -> None:
    """A step of a write. Whatever the old password gave ends with it, browsers' logins too."""
    user.password = hashed
    user.save(update_fields=["password"])
    _end_tokens_and_reset_links(user, keep_token)


def switch_account(user: User, is_active: bool) -> None:
    """A step of a write. Nothing that let the user in before the switch works after it."""
    user.is_active = is_active
    user.times_switched += 1
    user.save(update_fields=["is_active", "times_switched"])
    _end_tokens_and_reset_links(user)


def set_admin(user: User, is_admin: bool) -> None:
    """A step of a write."""
    user.is_admin = is_admin
    user.save(update_fields=["is_admin"])
    if not is_admin:
        user.reset_links_made.all().delete()


def _end_tokens_and_reset_links(user: User, keep_token: int | None = None) -> None:
    """The links that the user made go too, since whoever had the account could have made them."""
    user.tokens.exclude(pk=keep_token or 0).delete()
    ResetLink.objects.filter(Q(user=user) | Q(made_by=user)).delete()
    user.login_links.all().delete()


def make_reset_link(*, actor: Actor, user: User) -> tuple[str, datetime]:
    """Gives its path and when it expires. It replaces any earlier one."""
    secret = new_secret(RESET_PREFIX)
    expires_at = timezone.now() + RESET_LINK_LASTS
    with admin_write(actor):
        user = locked_user(user)
        if not user.is_active:
            raise Conflict(f"{user.username} is switched off. Switch the account on first.")
        fields = {"digest": digest(secret), "expires_at": expires_at, "made_by_id": actor.account()}
        ResetLink.objects.update_or_create(fields, user=user)
    return f"/reset/?token={secret}", expires_at


def user_to_reset(secret: str) -> User:
    live = ResetLink.objects.filter(expires_at__gt=timezone.now())
    if link := live.filter(digest=digest(secret)).first():
        return link.user
    raise NotFound("This link has been used, or has expired. Ask an admin for a new one.")


def reset_password(*, actor: Actor, secret: str, password: str) -> User:
    hashed = hash_password(password, "password")
    with write_transaction(actor.reserve_key):
        locked_user(user_to_reset(secret))
        user = user_to_reset(secret)  # Another phone may have used the link meanwhile.
        set_password(user, hashed)
    return user


def issue_token(
    *, user: User, days: int = TOKEN_DAYS, name: str = "", actor: Actor = OPERATOR
) -> tuple[str, Token]:
    now = timezone.now()
    secret = new_secret(USER_PREFIX)
    with write_transaction(actor.reserve_key):
        _check_login_still_holds(user)
        user.tokens.filter(expiry__lte=now).delete()
        expiry = now + timedelta(days)
        return secret, user.tokens.create(digest=digest(secret), expiry=expiry, name=name)


def revoke_token(*, actor: Actor, token_id: int | None) -> None:
    with write_transaction(actor.reserve_key):
        tokens = Token.objects.filter(pk=token_id or 0)
        is_the_one_in_use = token_id is not None and token_id == actor.token_id
        (tokens if is_the_one_in_use else tokens.filter(user_id=actor.account())).delete()


def hash_password(password: str, attr: str) -> str:
    try:
        validate_password(password)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), attr) from None
    return make_password(password)


def set_username(user: User, username: str) -> None:
    try:
        user.username = User._meta.get_field("username").clean(username, user)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), "username") from None
    if User.objects.named(username) not in (None, user):
        raise Conflict(f"There is already a user named {username}.", "username", "unique")


def keep_an_admin(admins: list[User], leaving: User) -> None:
    if admins == [leaving]:
        raise Conflict(f"{leaving.username} is the only admin. Make another one first.")
