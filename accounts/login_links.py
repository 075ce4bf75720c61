"""Logging in with no password, by an address that the server's own commands print."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import LoginLink, User
from accounts.secrets import LOGIN_PREFIX, digest, new_secret
from config.database.transactions import write_transaction
from config.errors import NotFound

LOGIN_LINK_MINUTES = 10


def first_admin() -> User | None:
    """A server with no user gets one, who has no password."""
    with write_transaction():
        if not User.objects.exists():
            User.objects.create_superuser("admin")
    return User.objects.filter(is_admin=True, is_active=True).first()


def make_login_link(user: User) -> str:
    """Gives its path."""
    secret, now = new_secret(LOGIN_PREFIX), timezone.now()
    with write_transaction():
        LoginLink.objects.filter(expires_at__lte=now).delete()
        expires_at = now + timedelta(minutes=LOGIN_LINK_MINUTES)
        user.login_links.create(digest=digest(secret), expires_at=expires_at)
    return f"/welcome/?token={secret}"


def user_to_log_in(secret: str) -> User | None:
    live = LoginLink.objects.filter(expires_at__gt=timezone.now(), user__is_active=True)
    link = live.filter(digest=digest(secret)).first()
    return link.user if link else None


def use_login_link(secret: str) -> User:
    with write_transaction():
        user = user_to_log_in(secret)
        # Of two phones that come at once, only one deletes the row.
        if user and LoginLink.objects.filter(digest=digest(secret)).delete()[0]:
            return user
    raise used_up()


def used_up() -> NotFound:
    return NotFound(
        "This address has been used, or has expired. For a new one, start Cardleague again or "
        "run: cardleague login"
    )
