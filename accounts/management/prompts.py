"""What the commands for users ask, and whom they are about."""

import getpass

from django.core.management import CommandError

from accounts.models import User


def ask_password() -> str:
    password = getpass.getpass("Password: ")
    if getpass.getpass("Password again: ") != password:
        raise CommandError("The two passwords differ.")
    return password


def user_named(name: str) -> User:
    user = User.objects.named(name)
    if user is None:
        raise CommandError(f"There is no user named {name}. Add one with: cardleague adduser")
    return user
