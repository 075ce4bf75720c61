from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone

from config import limits
from config.text import name_key


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username_key=name_key(username or ""))

    def named(self, username: str) -> "User | None":
        return self.filter(username_key=name_key(username)).first()

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        """For Django's `createsuperuser`."""
        user = User(username=username, is_admin=True)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    username = models.CharField(
        max_length=limits.NAME_LENGTH, unique=True, validators=[UnicodeUsernameValidator()]
    )
    # Phones capitalize the first letter, so a name matches in any letter case.
    username_key = models.CharField(max_length=64, unique=True)
    is_admin = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    invited_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # Part of each browser session's hash, so that switching on again brings no login back.
    times_switched = models.PositiveIntegerField(default=0)

    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"

    class Meta:
        ordering = ["id"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = name_key(self.username)
        super().save(*args, **kwargs)

    def get_session_auth_hash(self) -> str:
        """A browser is logged out once this differs from what its session holds."""
        of_the_password = super().get_session_auth_hash()
        if self.times_switched:
            return f"{of_the_password}:{self.times_switched}"
        return of_the_password


class Token(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    expiry = models.DateTimeField()
    # A bot's token reaches only this league, with at most this role. The id of an erased league is
    # never used again, so it need not be a foreign key.
    league_id = models.BigIntegerField(null=True)
    role = models.CharField(max_length=12, blank=True, default="")

    class Meta:
        ordering = ["id"]


def live_tokens() -> models.QuerySet[Token]:
    return Token.objects.filter(expiry__gt=timezone.now(), user__is_active=True)


class ResetLink(models.Model):
    """Lets its holder set the user's password, once."""

    user = models.OneToOneField(User, models.CASCADE, related_name="+")
    # An admin. The link ends when they stop being one.
    made_by = models.ForeignKey(User, models.CASCADE, related_name="reset_links_made")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class LoginLink(models.Model):
    """Logs its holder in, once. Only a command on the server makes one."""

    user = models.ForeignKey(User, models.CASCADE, related_name="login_links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class PasswordGuess(models.Model):
    """A password that was wrong, or is still being checked. All workers count the same rows."""

    username_key = models.CharField(max_length=64)
    address = models.CharField(max_length=100)
    made_at = models.DateTimeField(db_index=True)


class RememberedRequest(models.Model):
    """A POST that came with a key, so that a repeat of it does nothing.

    The row is made in the request's own transaction. The key and the sender's token are not
    stored, and without them neither the digests nor the answer can be read.
    """

    key_digest = models.CharField(max_length=64, unique=True)
    body_digest = models.CharField(max_length=64)
    # Tells the request that made this row from its repeats.
    attempt = models.UUIDField()
    sealed_answer = models.BinaryField(null=True)
    made_at = models.DateTimeField(default=timezone.now, db_index=True)
